#include "compilers/variations.h"

#include <gmock/gmock.h>

#include <set>

namespace lanediff::test {
namespace {

using testing::ElementsAre;
using testing::Field;

Configuration plain(llvm::StringRef target) {
  return {.target = llvm::cantFail(Target::parse(target)), .passes = "default<O2>"};
}

TEST(Variations, LeaveMostConfigurationsAlone) {
  unsigned unchanged = 0;
  for (uint64_t seed = 0; seed < 1000; ++seed) {
    Configuration configuration = varied(plain("sm_90"), seed, seed);
    unchanged += configuration.passes == "default<O2>" && configuration.compiler.options.empty();
  }
  EXPECT_GT(unchanged, 450U);
  EXPECT_LT(unchanged, 650U);
}

TEST(Variations, AnOptionCanBeTakenBack) {
  std::set<std::string> seen;
  for (const char* target : {"sm_90", "gfx942"})
    for (uint64_t seed = 0; seed < 1000; ++seed) {
      Configuration configuration = varied(plain(target), seed, seed);
      if (configuration.compiler.options.empty()) continue;
      seen.insert(configuration.compiler.options.front());
      EXPECT_THAT(plainerThan(configuration).front().compiler.options, testing::IsEmpty());
    }
  EXPECT_GT(seen.size(), 30U);
}

TEST(Variations, PassesAreDroppedOneAtATimeAndTheUsersOptionsStay) {
  Configuration configuration = plain("gfx942");
  configuration.compiler.options = {"-amdgpu-dump-hsa-metadata"};
  configuration.passes = "function(sroa,gvn),simplifycfg<a,b>";
  EXPECT_THAT(plainerThan(configuration),
              ElementsAre(Field(&Configuration::passes, "simplifycfg<a,b>"),
                          Field(&Configuration::passes, "function(sroa,gvn)")));
}

} // namespace
} // namespace lanediff::test
