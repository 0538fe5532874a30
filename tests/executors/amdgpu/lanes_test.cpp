// Data that crosses lanes. Each lane offers its own number, in v8.
#include "tests/executors/amdgpu/programs.h"

namespace lanediff::amdgpu::testing {
namespace {

constexpr uint32_t kept = uint32_t(untouched);

struct Movement {
  std::string code;
  /// Some lanes, and what each must end up with.
  std::map<unsigned, uint32_t> expected;
};

void checkMovements(const std::string& processor, llvm::ArrayRef<Movement> movements) {
  for (const Movement& movement : movements) {
    SCOPED_TRACE(movement.code);
    std::vector<uint64_t> lanes = evaluate({movement.code}, processor);
    if (lanes.empty()) continue;
    for (auto [lane, value] : movement.expected)
      EXPECT_EQ(uint32_t(lanes[lane]), value) << "lane " << lane;
  }
}

TEST(AmdgpuLanes, Cdna) {
  checkMovements(
      "gfx950",
      {
          {"v_mov_b32 v6, v8 quad_perm:[1,1,3,0]", {{4, 5}, {6, 7}, {7, 4}}},
          {"v_mov_b32 v6, v8 row_shr:2", {{17, kept}, {18, 16}}},
          {"v_mov_b32 v6, v8 row_shl:2 bound_ctrl:1", {{13, 15}, {14, 0}}},
          {"v_mov_b32 v6, v8 row_ror:1", {{16, 31}, {17, 16}}},
          {"v_mov_b32 v6, v8 wave_shr:1", {{0, kept}, {32, 31}}},
          {"v_mov_b32 v6, v8 row_half_mirror bank_mask:0x2", {{3, kept}, {20, 19}}},
          {"v_mov_b32 v6, v8 row_bcast:15 row_mask:0xa", {{20, 15}, {40, kept}, {50, 47}}},
          {"v_mov_b32 v6, v8 row_bcast:31 row_mask:0xc", {{20, kept}, {63, 31}}},
          {"v_sub_u32 v6, v8, v8 row_shl:3", {{1, 3}}},
          {"s_mov_b64 exec, 6\n v_mov_b32 v6, v8 row_shr:1", {{1, kept}, {2, 1}, {3, kept}}},
          {"s_mov_b64 exec, 12\n v_readfirstlane_b32 s0, v8\n v_mov_b32 v6, s0", {{3, 2}}},
          {"s_mov_b32 s0, 69\n v_readlane_b32 s0, v8, s0\n s_mov_b64 exec, 0\n v_writelane_b32 v6, "
           "s0, 9",
           {{8, kept}, {9, 5}}},
          {"v_mbcnt_lo_u32_b32 v6, 5, 0\n v_mbcnt_hi_u32_b32 v6, -1, v6",
           {{2, 1}, {3, 2}, {40, 10}}},
          {"v_lshlrev_b32 v0, 2, v8\n s_mov_b64 exec, 7\n ds_bpermute_b32 v6, v0, v8 offset:260",
           {{0, 1}, {1, 2}, {2, 0}, {3, kept}}},
          {"v_and_b32 v0, 4, v8\n ds_permute_b32 v6, v0, v8", {{0, 59}, {1, 63}, {2, 0}}},
          {"ds_swizzle_b32 v6, v8 offset:swizzle(SWAP,16)", {{1, 17}, {50, 34}}},
          {"ds_swizzle_b32 v6, v8 offset:swizzle(QUAD_PERM,3,2,1,0)", {{36, 39}}},
          {"ds_swizzle_b32 v6, v8 offset:0xc020", {{0, 1}, {31, 0}, {63, 32}}},
          {"ds_swizzle_b32 v6, v8 offset:0xe010", {{1, 8}, {2, 4}, {17, 24}}},
          {"v_mov_b32 v0, v8\n v_permlane32_swap_b32 v6, v0", {{1, kept}, {33, 1}}},
      });
}

TEST(AmdgpuLanes, Rdna) {
  checkMovements(
      "gfx1100",
      {
          {"v_mov_b32 v6, v8 dpp8:[7,6,5,4,3,2,1,0]", {{9, 14}}},
          {"v_mov_b32 v6, v8 row_xmask:5", {{17, 20}}},
          {"s_mov_b32 exec_lo, 1\n v_mov_b32 v6, v8 row_share:3 fi:1", {{0, 3}}},
          {"v_add3_u32_e64_dpp v6, v8, v8, 1 row_mirror", {{2, 16}}},
          {"s_mov_b32 s0, 0x87654321\n s_mov_b32 s1, 0x0fedcba9\n v_permlane16_b32 v6, v8, s0, s1",
           {{0, 1}, {15, 0}, {31, 16}}},
          {"v_permlanex16_b32 v6, v8, -1, -1", {{0, 31}, {16, 15}}},
      });
}

} // namespace
} // namespace lanediff::amdgpu::testing
