// What steers the generator: repeats of known bugs, and features of the emitted code.
#include "campaign/guidance/mutator.h"
#include "campaign/steering.h"
#include "executors/code_features.h"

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

TEST(CodeFeatures, IgnoreNumbersButNotKindsModifiersOrWhoFeedsWhom) {
  auto of = [](llvm::StringRef text) { return featuresOf(text); };
  EXPECT_EQ(of("  0x10  v_add_u32_e32 v1, v2, v3"), of("  0x1c  v_add_u32_e32 v7, v8, v19"));
  EXPECT_NE(of("  0x10  v_add_u32_e32 v1, v2, v3"), of("  0x10  v_add_u32_e32 v1, s2, v3"));
  EXPECT_NE(of("  0x10  v_add_u32_e64 v1, v2, v3"), of("  0x10  v_add_u32_e64 v1, v2, v3 clamp"));
  EXPECT_EQ(of("\tadd.s32 %r1, %r2, 5;"), of("\t@%p1 add.s32 %r7, %r8, 77; // other"));
  EXPECT_NE(of("\tadd.s32 %r1, %r2, 5;"), of("\tadd.s32 %r1, %r2, %r3;"));
  EXPECT_EQ(of("add.s32 %r1, %r2, 5;\nshl.b32 %r3, %r2, 1;").size(), 2U);
  EXPECT_EQ(of("add.s32 %r1, %r2, 5;\nshl.b32 %r3, %r1, 1;").size(), 3U);
  EXPECT_EQ(
      of("0x0 v_mad_u64_u32 v[2:3], vcc, v0, v1, 0\n0x8 v_lshlrev_b64 v[4:5], 1, v[2:3]").size(),
      3U);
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
