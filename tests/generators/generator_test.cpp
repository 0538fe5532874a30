#include "core/nvvm_builtins.h"
#include "formats/case_file.h"
#include "formats/files.h"
#include "generators/feature.h"
#include "generators/generator.h"
#include "judge/prepared_case.h"
#include "tests/support/cases.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>
#include <llvm/IR/Verifier.h>

using namespace llvm;

namespace lanediff::test {
namespace {

using namespace generators;

Recipe recipeOf(std::vector<const Profile*> profiles, StringRef target = "sm_90") {
  return {std::move(profiles), {targetNamed(target)}};
}

std::string textOf(const Case& generated) {
  std::string text;
  // The comment that lists a block's predecessors has them in the order they were made in.
  std::string printed = printCase(*generated.module, generated.launch);
  for (StringRef line : split(printed, '\n')) (text += line.split("; preds").first) += '\n';
  return text;
}

void expectValidAndDefined(const Generated& generated, const Target& target) {
  using Ending = test::Ending;
  ASSERT_FALSE(verifyModule(*generated.module, &errs()));
  PreparedCase prepared = unwrap(prepare(*generated.module, generated.launch, target));
  EXPECT_EQ(test::endingOf(prepared.reference), Ending::Finished)
      << test::detailOf(prepared.reference);
}

Recipe recipeForAll(std::vector<const Profile*> profiles) {
  return {std::move(profiles),
          {targetNamed("sm_90"), targetNamed("gfx950"), targetNamed("gfx1100"),
           targetNamed("sm_120a")}};
}

TEST(Generator, EveryFeatureAloneIsValidAndDefined) {
  for (const Profile& profile : allProfiles())
    for (Family family : profile.families)
      for (const Feature& feature : family) {
        Profile alone = profile;
        alone.families = {feature};
        for (uint64_t index = 0; index < 4; ++index) {
          SCOPED_TRACE(feature.name.str() + " " + std::to_string(index));
          Generated generated = generate(recipeForAll({&alone}), 1, index);
          expectValidAndDefined(generated, generated.targets[index % generated.targets.size()]);
        }
      }
}

TEST(Generator, TheWidestTypeWidensToItself) {
  Frame frame{Geometry{}};
  Choices choose(1, 0);
  Support support{{targetNamed("gfx942")}, 22, false};
  Builder b(frame, choose, support);
  EXPECT_EQ(b.wider(b.getInt128Ty()), b.getInt128Ty());
}

TEST(Generator, NoProfileGivesAnInvalidOrUndefinedKernel) {
  for (const Profile& profile : allProfiles())
    for (uint64_t index = 0; index < 40; ++index) {
      SCOPED_TRACE(profile.name.str() + " " + std::to_string(index));
      Generated generated = generate(recipeForAll({&profile}), 7, index);
      expectValidAndDefined(generated, generated.targets[index % generated.targets.size()]);
    }
}

/// The names of the NVVM intrinsics that the profile calls on the processors.
std::set<std::string> builtinsReached(unsigned kernels) {
  std::set<std::string> names;
  for (StringRef processor : {"sm_60", "sm_120a"})
    for (uint64_t index = 0; index < kernels; ++index) {
      Generated generated =
          generate(recipeOf(unwrap(profilesNamed({"nvvm-builtins"})), processor), 8, index);
      for (const Function& function : *generated.module) {
        if (function.use_empty() || !function.isIntrinsic()) continue;
        names.insert(
            {function.getName().str(), Intrinsic::getBaseName(function.getIntrinsicID()).str()});
        if (function.isTargetIntrinsic())
          EXPECT_TRUE(nvvm::isAvailable(function.getIntrinsicID(),
                                        widthOf(function.getReturnType()),
                                        generated.targets.front(), 22))
              << function.getName().str() << " on " << processor.str();
      }
    }
  return names;
}

TEST(Generator, ReachesEveryNvvmBuiltinOnlyWhereItExists) {
  std::set<std::string> reached = builtinsReached(500);
  for (const nvvm::Builtins& row : nvvm::allBuiltins())
    for (Intrinsic::ID id : row.ids) {
      std::string name = Intrinsic::getBaseName(id).str();
      // Those with `.sync` belong to the profile `lanes`.
      EXPECT_TRUE(reached.contains(name) || StringRef(name).contains(".sync")) << name;
    }
}

TEST(Generator, ReachesAllThatClangEmits) {
  if (StringRef(LANEDIFF_OUTSIDE_INPUTS).empty())
    GTEST_SKIP() << "LANEDIFF_OUTSIDE_INPUTS is not set";
  std::set<std::string> reached = builtinsReached(2000);
  std::string listed = unwrap(readFile(LANEDIFF_OUTSIDE_INPUTS "/nvvm-builtins.txt"));
  for (StringRef name : split(StringRef(listed).trim(), '\n'))
    EXPECT_EQ(reached.contains(name.str()), !(name.contains(".ftz") && name.contains("bf16")))
        << name.str();
}

TEST(Generator, MixedKernelsAreDefinedAndOfTheStatedSize) {
  Recipe recipe = recipeForAll(unwrap(profilesNamed({})));
  for (uint64_t index = 0; index < 250; ++index) {
    SCOPED_TRACE(index);
    Generated generated = generate(recipe, 2, index);
    expectValidAndDefined(generated, generated.targets[index % generated.targets.size()]);
    auto isOfMatrices = [](StringRef feature) { return feature.starts_with("matrix"); };
    if (generated.launch.checksOrderings || any_of(generated.features, isOfMatrices)) continue;
    bool isPressed = any_of(generated.features, [](StringRef feature) {
      return feature.starts_with("live-values") || feature.starts_with("big-frame");
    });
    EXPECT_GE(generated.module->getInstructionCount(), 10U);
    EXPECT_LE(generated.module->getInstructionCount(), isPressed ? 2000U : 400U);
    EXPECT_GE(generated.launch.grid.volume() * generated.launch.block.volume(), 128U);
  }
}

TEST(Generator, ItsGenomeGivesAKernelAgainAndMutantsAreDefined) {
  Recipe recipe = recipeForAll(unwrap(profilesNamed({})));
  Random random(4);
  for (uint64_t index = 0; index < 60; ++index) {
    SCOPED_TRACE(index);
    Generated seeded = generate(recipe, 4, index), again = generate(recipe, seeded.genome);
    EXPECT_TRUE(textOf(seeded) == textOf(again));
    EXPECT_EQ(seeded.genome, again.genome);

    Genome genome = seeded.genome;
    for (std::vector<uint8_t>& section : genome) {
      section[random.below(section.size())] = random.next();
      if (random.below(3) == 0) section.resize(random.below(section.size()));
    }
    Generated mutant = generate(recipe, genome);
    expectValidAndDefined(mutant, mutant.targets.back());
  }
}

TEST(Generator, DampedFeaturesGrowRareButStay) {
  Recipe recipe = recipeOf(unwrap(profilesNamed({"atomics"})));
  auto uses = [&] {
    size_t total = 0;
    for (uint64_t index = 0; index < 60; ++index)
      total += count(generate(recipe, 5, index).features, "atomicrmw");
    return total;
  };
  size_t undamped = uses();
  recipe.damping["atomicrmw"] = 0.1;
  EXPECT_THAT(uses(), testing::AllOf(testing::Gt(0U), testing::Lt(undamped / 3)));
}

TEST(Generator, AProfileOfOneBackendIsForItsTargetsOnly) {
  Recipe recipe = recipeForAll(unwrap(profilesNamed({"amdgcn-builtins"})));
  std::set<std::string> seen;
  for (uint64_t index = 0; index < 10; ++index) {
    Generated generated = generate(recipe, 6, index);
    ASSERT_EQ(generated.targets.size(), 1U);
    seen.insert(generated.targets.front().name());
  }
  EXPECT_THAT(seen, testing::ElementsAre("gfx1100", "gfx950"));

  Target nvidia = targetNamed("sm_90");
  EXPECT_THAT(toString(profilesNamed({"amdgcn-builtins"}, nvidia).takeError()),
              testing::HasSubstr("needs an amdgpu target"));
  EXPECT_FALSE(is_contained(unwrap(profilesNamed({}, nvidia)), recipe.profiles.front()));
}

TEST(Generator, IsAFunctionOfSeedAndIndexThatReadsBack) {
  Recipe recipe = recipeOf(unwrap(profilesNamed({})));
  std::set<std::string> distinct;
  for (uint64_t index = 0; index < 20; ++index) {
    std::string text = textOf(generate(recipe, index % 2, index / 2));
    EXPECT_TRUE(text == textOf(generate(recipe, index % 2, index / 2)));
    CaseFile read = caseOf(text);
    EXPECT_EQ(text, textOf(Case(*read.module, *read.launch)));
    distinct.insert(text);
  }
  EXPECT_EQ(distinct.size(), 20U);
}

TEST(Generator, UsesOnlyWhatTheTargetHas) {
  std::vector<const Profile*> atomics = unwrap(profilesNamed({"atomics"}));
  auto uses = [&](StringRef target, StringRef word) {
    return any_of(seq(12), [&](int index) {
      return StringRef(textOf(generate(recipeOf(atomics, target), 3, index))).contains(word);
    });
  };
  EXPECT_TRUE(uses("sm_90", "\"cluster\""));
  EXPECT_FALSE(uses("sm_80", "\"cluster\""));
  EXPECT_TRUE(uses("sm_70", "load atomic"));
  EXPECT_FALSE(uses("sm_60", "load atomic"));
}

TEST(Generator, UsesOnlyWhatTheLlvmVersionHas) {
  auto uses = [](unsigned version, StringRef profile, StringRef word) {
    Recipe recipe = recipeOf(unwrap(profilesNamed({profile.str()})));
    recipe.llvmVersion = version;
    return any_of(seq(30), [&](int index) {
      return StringRef(textOf(generate(recipe, 3, index))).contains(word);
    });
  };
  for (auto [profile, word] :
       {std::pair{"atomics", "usub_"}, {"atomics", "syncscope"}, {"floats", "bfloat"}}) {
    EXPECT_TRUE(uses(22, profile, word)) << word;
    EXPECT_FALSE(uses(16, profile, word)) << word;
  }
}

} // namespace
} // namespace lanediff::test
