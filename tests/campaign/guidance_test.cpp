// What steers the generator: repeats of known bugs, and features of the emitted code.
#include "campaign/guidance/mutant_source.h"
#include "campaign/guidance/mutator.h"
#include "campaign/steering.h"
#include "formats/case_file.h"
#include "generators/feature_source.h"
#include "judge/judge.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>
#include <llvm/ADT/SetOperations.h>

namespace lanediff::test {
namespace {

TEST(Steering, DampsOnlyTheFeatureThatRepeatsHaveInCommon) {
  campaign::FeatureRecords records;
  Random random(1);
  for (int kernel = 0; kernel < 3000; ++kernel) {
    std::vector<std::string> features(12);
    for (std::string& feature : features)
      ++records[feature = std::to_string(random.below(100))].uses;
    if (llvm::is_contained(features, "7") && random.below(2) == 0)
      campaign::blame(records, features);
  }
  Damping damping = campaign::dampingFor(records);
  EXPECT_THAT(damping, testing::ElementsAre(
                           testing::Pair("7", testing::AllOf(testing::Gt(0), testing::Lt(0.05)))));
}

TEST(Steering, WeighsFeaturesByTheirBugsForTheirTime) {
  using namespace std::chrono_literals;
  campaign::FeatureRecords records;
  auto use = [&](const std::string& feature, std::chrono::milliseconds time, int bugs) {
    for (int kernel = 0; kernel < 1000; ++kernel) campaign::countUses(records, {feature}, time);
    for (; bugs > 0; --bugs) campaign::credit(records, {feature});
  };
  use("cheap", 10ms, 10);
  use("slow and rich", 100ms, 100);
  use("slow and poor", 100ms, 10);
  use("cheap and not yet lucky", 0ms, 0);
  EXPECT_THAT(campaign::dampingFor(records),
              testing::ElementsAre(testing::Pair("slow and poor", 0.25)));
}

std::set<uint32_t> activityOn(llvm::StringRef body, llvm::StringRef passes,
                              Activity activity = Activity::Watched) {
  CaseFile input = unwrap(
      parseCase(R"(; LANEDIFF: {"grid": [1], "block": [1], "args": [{"type": "i32", "count": 64}]}
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  %x = load i32, ptr addrspace(1) %p
)" + body.str() + "\n store i32 %y, ptr addrspace(1) %p\n ret void }",
                ""));
  Configuration configuration{Target::defaultFor(Backend::AMDGPU), llvm::CodeGenOptLevel::Default,
                              passes.str()};
  Judge judge;
  Artifacts artifacts;
  EXPECT_FALSE(
      unwrap(judge.judge(unwrap(judge.prepare(*input.module, *input.launch, configuration.target)),
                         configuration, {.activity = activity, .artifacts = &artifacts}))
          .failure);
  return {artifacts.activity.begin(), artifacts.activity.end()};
}

TEST(Activity, TellsWhichPassesChangedTheCode) {
  const char *sum = "%y = add i32 %x, 1", *plain = "none";
  EXPECT_THAT(activityOn(sum, plain, Activity::Ignored), testing::IsEmpty());
  EXPECT_EQ(activityOn(sum, plain), activityOn("%y = add i32 %x, 2", plain));
  EXPECT_EQ(activityOn(sum, plain), activityOn(sum, "function(sroa)"));
  EXPECT_NE(activityOn(sum, plain),
            activityOn("%odd = or i32 %x, 1\n %y = udiv i32 7, %odd", plain));
  // As many instructions as before, but another one.
  EXPECT_NE(activityOn(sum, plain), activityOn("%y = sub i32 %x, -1", "function(instcombine)"));
}

/// Each kernel reaches one new feature.
unsigned mutantsAmong(unsigned kernels, std::vector<campaign::MutantSource::Parent> known,
                      bool othersPass, bool mutantsPass) {
  generators::Recipe recipe{llvm::cantFail(generators::profilesNamed({"widths"})),
                            Target::defaults()};
  generators::FeatureSource plain(recipe, 1);
  campaign::MutantSource source(std::make_unique<generators::FeatureSource>(recipe, 1), 22,
                                std::move(known), 1);
  unsigned mutants = 0;
  for (uint32_t index = 0; index < kernels; ++index) {
    bool isMutant =
        unwrap(source.produce(index, {})).features != unwrap(plain.produce(index)).features;
    mutants += isMutant;
    source.learn({{index}, !(isMutant ? mutantsPass : othersPass), std::chrono::milliseconds(50)});
  }
  return mutants;
}

TEST(Mutants, ComeFromPassingKernelsAndFromKnownCases) {
  EXPECT_GT(mutantsAmong(40, {}, true, true), 8U);
  EXPECT_EQ(mutantsAmong(40, {}, false, true), 0U);
  campaign::MutantSource::Parent known{
      R"(; LANEDIFF: {"grid": [1], "block": [1], "args": [{"type": "i32", "count": 1}]}
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @k(ptr %p) {
  %x = load i32, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %p
  ret void
})",
      Target::defaults()};
  EXPECT_GT(mutantsAmong(40, {known, {"no IR", Target::defaults()}}, false, true), 8U);
  // Its mutants repeat its bug, so it is soon left alone.
  EXPECT_EQ(mutantsAmong(40, {known}, false, false), 2U);
}

TEST(Seeds, SurviveEncodingAndCrossByStrand) {
  generators::Recipe recipe{llvm::cantFail(generators::profilesNamed({"widths"})),
                            Target::defaults()};
  campaign::Seed one{1, generators::generate(recipe, 1, 0).genome},
      other{2, generators::generate(recipe, 2, 0).genome};
  EXPECT_EQ(campaign::Seed::decode(one.encode()).genome, one.genome);

  auto featuresIn = [&](const campaign::Seed& seed) {
    std::vector<llvm::StringRef> features = generators::generate(recipe, seed.genome).features;
    return std::set(features.begin(), features.end());
  };
  std::set<llvm::StringRef> onlyOthers = llvm::set_difference(featuresIn(other), featuresIn(one));
  campaign::Mutator mutator(recipe, 1);
  // Only variations are rewarded, so it soon makes little else.
  for (uint64_t seed = 0; seed < 12; ++seed)
    mutator.reward(mutator.mutate(one, Random(seed)).genome.front() == one.genome.front() ? 100 : 0,
                   std::chrono::milliseconds(50));
  size_t byCrossing = 0, byMutating = 0;
  for (uint64_t seed = 0; seed < 20; ++seed) {
    byCrossing +=
        llvm::set_intersection(featuresIn(mutator.cross(one, other, Random(seed))), onlyOthers)
            .size();
    byMutating +=
        llvm::set_intersection(featuresIn(mutator.mutate(one, Random(seed))), onlyOthers).size();
  }
  EXPECT_GT(byCrossing, 2 * byMutating);
}

} // namespace
} // namespace lanediff::test
