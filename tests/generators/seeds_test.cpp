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
      {"widths", 0x17564b182d3aa347},          {"cached-loads", 0xae3952eea96f6020},
      {"atomics", 0xd9fc36ee603aa972},         {"floats", 0xf3d2e2b533fed146},
      {"control-flow", 0x4eedc16e8cbb7de3},    {"lanes", 0x61138c81b7c4ffc2},
      {"memory", 0x92db4c52a91fdfc6},          {"calls", 0xcdcc65c3788cc248},
      {"orderings", 0x3c7204f26ebab193},       {"nvvm-builtins", 0x4703b2a433736a09},
      {"amdgcn-builtins", 0x57b5ea3dad13c434}, {"elementwise", 0xbb0f9f635dbd4b0f},
      {"intrinsics", 0x8507ca4d50d28213},      {"pressure", 0x4708e0ecab587407},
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
