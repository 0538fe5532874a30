// Where a value in a buffer came from.
#include "core/processor.h"
#include "executors/amdgpu/slicing.h"
#include "tests/executors/amdgpu/programs.h"
#include "tests/executors/generated.h"
#include "tests/executors/slices.h"

namespace lanediff::amdgpu::testing {
namespace {

/// Four threads run the body, and each then stores v1 to its own dword. That of thread 1 is sliced.
Slice sliceOf(const std::string& body, const std::string& processor = "gfx942") {
  std::string store = processor == "gfx1100" ? "global_store_b32" : "global_store_dword";
  std::string code = assemble(
      {"v_lshlrev_b32 v9, 2, v8\n" + body + "\n" + store + " v9, v1, s[10:11]", processor});
  Dispatch dispatch{.block = {4}, .args = {bufferOf<uint32_t>({10, 11, 12, 13})}};
  Slice found =
      slice(code, test::targetNamed(processor), dispatch, {.checksHazards = false}, {0, 4, 4, 1});
  EXPECT_EQ(test::detailOf(found.execution), "");
  found.steps.pop_back();
  return found;
}

TEST(AmdgpuSlicing, FollowsDataAndControl) {
  const std::string load = "global_load_dword v2, v9, s[10:11]\ns_waitcnt vmcnt(0)\n";
  const std::string masked = "v_cmp_eq_u32 vcc, 11, v2\ns_and_saveexec_b64 s[0:1], vcc\n";
  const std::string restore = "\ns_or_b64 exec, exec, s[0:1]";
  const std::vector<std::pair<std::string, const char*>> cases{
      {"v_mov_b32 v3, 1\nv_not_b32 v1, v2", "v_not_b32_e32"},
      // Through LDS, and one of two addresses.
      {"v_not_b32 v3, v2\nv_bfrev_b32 v4, v2\nds_write2_b32 v9, v3, v4 offset1:8\n"
       "ds_read_b32 v1, v9 offset:32\ns_waitcnt lgkmcnt(0)",
       "v_bfrev_b32_e32 ds_write2_b32 ds_read_b32"},
      // The lane is on, it is off, and the branch has ended.
      {masked + "v_not_b32 v1, 0" + restore, "v_cmp_eq_u32_e32 s_and_saveexec_b64 v_not_b32_e32"},
      {"v_bfrev_b32 v1, 1\nv_cmp_eq_u32 vcc, 12, v2\ns_and_saveexec_b64 s[0:1], vcc\n"
       "v_not_b32 v1, 0" +
           restore,
       "v_bfrev_b32_e32 v_cmp_eq_u32_e32 s_and_saveexec_b64"},
      {masked + "v_not_b32 v3, 0" + restore + "\nv_not_b32 v1, v2", "v_not_b32_e32"},
      {"v_not_b32 v1, v2\ns_cmp_eq_u32 1, 1\ns_cbranch_scc1 1\nv_mov_b32 v1, 0",
       "v_not_b32_e32 s_cmp_eq_u32 s_cbranch_scc1"}};
  for (const auto& [body, expected] : cases)
    EXPECT_EQ(test::opcodesOf(sliceOf(load + body), 1),
              std::string("global_load_dword ") + expected)
        << body;
}

TEST(AmdgpuSlicing, FollowsOtherLanes) {
  const std::string load = "global_load_dword v2, v9, s[10:11]\ns_waitcnt vmcnt(0)\n";
  for (auto [body, expected] : std::initializer_list<std::pair<const char*, const char*>>{
           {"v_mov_b32_dpp v1, v2 quad_perm:[0,3,0,0]", "v_mov_b32_dpp"},
           {"v_readlane_b32 s0, v2, 3\nv_mov_b32 v1, s0", "v_readlane_b32 v_mov_b32_e32"},
           {"v_mov_b32 v3, 12\nds_bpermute_b32 v1, v3, v2\ns_waitcnt lgkmcnt(0)",
            "v_mov_b32_e32 ds_bpermute_b32"}}) {
    Slice found = sliceOf(load + body);
    EXPECT_EQ(test::opcodesOf(found, 1), std::string("global_load_dword@3 ") + expected);
    // Loads have their value, and not what the register holds until the wait.
    EXPECT_THAT(found.steps.front().value, ::testing::ElementsAre(13, 0, 0, 0));
    EXPECT_THAT(found.steps.back().value, ::testing::ElementsAre(13, 0, 0, 0));
  }
}

TEST(AmdgpuSlicing, TakesOneHalfOfADualInstruction) {
  Slice found =
      sliceOf("v_not_b32 v2, 0\nv_bfrev_b32 v3, 1\nv_dual_mov_b32 v4, v2 :: v_dual_mov_b32 v1, v3",
              "gfx1100");
  EXPECT_EQ(test::opcodesOf(found, 1), "v_bfrev_b32_e32 v_dual_mov_b32");
}

TEST(AmdgpuSlicing, IsFaithfulOnGeneratedKernels) {
  for (const std::string& processor : oneOfEachFamily())
    test::forEachGenerated(processor, 40, [&](llvm::StringRef code, const Dispatch& dispatch) {
      RunOptions options{.maxSteps = 10'000};
      test::expectFaithfulSlice(
          emulate(code, dispatch, options), dispatch, [&](const Watched& watched) {
            return slice(code, test::targetNamed(processor), dispatch, options, watched);
          });
    });
}

} // namespace
} // namespace lanediff::amdgpu::testing
