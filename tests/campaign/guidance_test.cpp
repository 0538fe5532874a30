// What steers the generator: repeats of known bugs, and features of the emitted code.
#include "campaign/guidance/mutator.h"
#include "campaign/steering.h"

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
