// A seed is how people name a kernel in reports and scripts, so it keeps its meaning.
#include "formats/case_file.h"
#include "generators/generator.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff::test {
namespace {

using namespace generators;

TEST(Generator, ASeedGivesTheKernelsThatTheReleaseGave) {
  // A change to a profile's features changes its hash, and belongs in the changelog.
  constexpr std::pair<const char*, uint64_t> hashes[] = {
      {"widths", 0x4d8dea1cbffc9fd6},          {"cached-loads", 0x5303a1f8a083d77a},
      {"atomics", 0x2123f152e7bacf76},         {"floats", 0xffa73bc461f21955},
      {"control-flow", 0x4c7fa2fdb5299c11},    {"lanes", 0x843543e6f2b60e5f},
      {"memory", 0x6b6f8c9df2944f6c},          {"calls", 0x0dacbec990604be1},
      {"orderings", 0x8fb4a7f227f9712e},       {"nvvm-builtins", 0x08680e63aa0f70d2},
      {"amdgcn-builtins", 0xb87e40e341f66862}, {"elementwise", 0x2be97dda71d6cd90},
  };
  for (auto [profile, hash] : hashes) {
    Recipe recipe{unwrap(profilesNamed({profile})), {targetNamed("sm_90"), targetNamed("gfx942")}};
    std::string text;
    for (uint64_t index = 0; index < 20; ++index) {
      Generated generated = generate(recipe, 1, index);
      text += printCase(*generated.module, generated.launch);
    }
    EXPECT_EQ(xxh3_64bits(text), hash) << profile;
  }
}

} // namespace
} // namespace lanediff::test
