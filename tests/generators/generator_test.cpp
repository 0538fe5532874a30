#include "generators/feature.h"
#include "generators/generator.h"
#include "oracles/comparison.h"
#include "oracles/subject.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>
#include <llvm/IR/Verifier.h>

using namespace llvm;

namespace lanediff::test {
namespace {

using namespace generators;

Recipe recipeOf(std::vector<const Profile*> profiles, StringRef target = "sm_90") {
  return {std::move(profiles), {targetNamed(target)}};
}

std::string textOf(const Recipe& recipe, uint64_t seed, uint64_t index) {
  Case generated = generate(recipe, seed, index);
  return printCase(*generated.module, *generated.launch);
}

void expectValidAndDefined(const Case& generated, StringRef target) {
  ASSERT_FALSE(verifyModule(*generated.module, &errs()));
  Subject subject = unwrap(prepare(*generated.module, *generated.launch, targetNamed(target)));
  EXPECT_EQ(subject.reference.ending, reference::Interpretation::Ending::Finished)
      << subject.reference.detail;
}

TEST(Generator, EveryFeatureAloneIsValidAndDefined) {
  for (const Profile& profile : allProfiles())
    for (Family family : profile.families)
      for (const Feature& feature : family) {
        Profile alone{"alone", 1, {feature}};
        for (uint64_t index = 0; index < 6; ++index) {
          SCOPED_TRACE(feature.name.str() + " " + std::to_string(index));
          expectValidAndDefined(generate(recipeOf({&alone}), 1, index), "sm_90");
        }
      }
}

TEST(Generator, MixedKernelsAreDefinedAndOfTheStatedSize) {
  Recipe recipe = recipeOf(unwrap(profilesNamed({})));
  for (uint64_t index = 0; index < 300; ++index) {
    SCOPED_TRACE(index);
    Case generated = generate(recipe, 2, index);
    expectValidAndDefined(generated, index % 2 == 0 ? "sm_90" : "gfx942");
    EXPECT_GE(generated.module->getInstructionCount(), 50U);
    EXPECT_LE(generated.module->getInstructionCount(), 400U);
    EXPECT_GE(generated.launch->grid.volume() * generated.launch->block.volume(), 128U);
  }
}

TEST(Generator, IsAFunctionOfSeedAndIndexThatReadsBack) {
  Recipe recipe = recipeOf(unwrap(profilesNamed({})));
  std::set<std::string> distinct;
  for (uint64_t index = 0; index < 20; ++index) {
    std::string text = textOf(recipe, index % 2, index / 2);
    EXPECT_TRUE(text == textOf(recipe, index % 2, index / 2));
    Case read = caseOf(text);
    EXPECT_TRUE(text == printCase(*read.module, *read.launch));
    distinct.insert(text);
  }
  EXPECT_EQ(distinct.size(), 20U);
}

TEST(Generator, UsesOnlyWhatTheTargetHas) {
  std::vector<const Profile*> atomics = unwrap(profilesNamed({"atomics"}));
  auto uses = [&](StringRef target, StringRef word) {
    return any_of(seq(12), [&](int index) {
      return StringRef(textOf(recipeOf(atomics, target), 3, index)).contains(word);
    });
  };
  EXPECT_TRUE(uses("sm_90", "\"cluster\""));
  EXPECT_FALSE(uses("sm_80", "\"cluster\""));
  EXPECT_TRUE(uses("sm_70", "load atomic"));
  EXPECT_FALSE(uses("sm_60", "load atomic"));
}

} // namespace
} // namespace lanediff::test
