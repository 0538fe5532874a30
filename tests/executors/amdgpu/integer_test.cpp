// Integer instructions, against the pseudocode and the functional examples of the ISA manuals.
#include "tests/executors/amdgpu/programs.h"

namespace lanediff::amdgpu::testing {
namespace {

/// Leaves s6 in v6, and SCC in v7.
std::string withScc(const std::string& code) {
  return code + "\n s_cselect_b32 s7, 1, 0\n v_mov_b32 v6, s6\n v_mov_b32 v7, s7";
}

std::string wide(const std::string& code) {
  return code + "\n v_mov_b32 v6, s6\n v_mov_b32 v7, s7";
}

/// Leaves the lane's bit of VCC in v7.
std::string withVcc(const std::string& code) { return code + "\n v_cndmask_b32 v7, 0, 1, vcc"; }

constexpr uint64_t set = uint64_t{1} << 32;

TEST(AmdgpuInteger, ScalarUnit) {
  checkExamples(
      "gfx942",
      {
          {withScc("s_add_u32 s6, s0, s2"), 0xffffffff, 2, 0, set | 1},
          {withScc("s_add_i32 s6, s0, s2"), 0xffffffff, 2, 0, 1},
          {withScc("s_add_i32 s6, s0, s2"), 0x7fffffff, 1, 0, set | 0x80000000},
          {withScc("s_sub_u32 s6, s0, s2\n s_subb_u32 s6, s1, s3"), 0, 1, 0, set | 0xffffffff},
          {withScc("s_lshl3_add_u32 s6, s0, s2"), 0x20000001, 1, 0, set | 9},
          {withScc("s_min_i32 s6, s0, s2"), 0xffffffff, 1, 0, set | 0xffffffff},
          {withScc("s_absdiff_i32 s6, s0, s2"), 0x80000000, 1, 0, set | 0x7fffffff},
          {withScc("s_abs_i32 s6, s0"), 0x80000000, 0, 0, set | 0x80000000},
          {withScc("s_bfe_i32 s6, s0, 0x40004"), 0x90, 0, 0, set | 0xfffffff9},
          {withScc("s_bfe_u32 s6, s0, 0x200004"), 0xf0000000, 0, 0, set | 0x0f000000},
          {withScc("s_bcnt0_i32_b32 s6, s0"), 0xffffffff, 0, 0, 0},
          {withScc("s_addk_i32 s6, 0xffff"), 0, 0, 0, 0xdddddddc},
          {withScc("s_cmpk_lt_u32 s0, 0xffff"), 0x10000, 0, 0, 0xdddddddd},
          {withScc("s_cmpk_gt_i32 s0, 0xffff"), 0, 0, 0, set | 0xdddddddd},
          {withScc("s_bitcmp1_b64 s[0:1], 97"), 2 * set, 0, 0, set | 0xdddddddd},
          {withScc("s_wqm_b32 s6, s0"), 0x0102, 0, 0, set | 0x0f0f},
          {"s_flbit_i32 s6, s0\n v_mov_b32 v6, s6", 0xffff3333, 0, 0, 16},
          {"s_ff1_i32_b32 s6, s0\n v_mov_b32 v6, s6", 0, 0, 0, 0xffffffff},
          {wide("s_mov_b64 s[6:7], 0xffffff00"), 0, 0, 0, 0xffffff00},
          {wide("s_mov_b64 s[6:7], -2"), 0, 0, 0, ~uint64_t{1}},
          {wide("s_mov_b64 s[6:7], 1.0"), 0, 0, 0, 0x3ff0000000000000},
          {wide("s_ashr_i64 s[6:7], 0x80000000, 4"), 0, 0, 0, 0xfffffffff8000000},
          {wide("s_bfm_b64 s[6:7], 8, 28"), 0, 0, 0, 0xff0000000},
          {wide("s_mov_b64 exec, s[2:3]\n s_andn2_saveexec_b64 s[4:5], s[0:1]\n"
                "s_mov_b64 s[6:7], exec\n s_mov_b64 exec, -1"),
           0b1100, 0b1010, 0, 0b0100},
          {"s_mov_b32 m0, 2\n s_nop 0\n s_movrels_b32 s6, s0\n v_mov_b32 v6, s6", 1, 2, 0, 2},
      });
}

TEST(AmdgpuInteger, VectorArithmetic) {
  checkExamples(
      "gfx942",
      {
          {"v_subrev_u32 v6, v0, v2", 1, 5, 0, 4},
          {"v_sub_u32 v6, v0, v2 clamp", 1, 5, 0, 0},
          {"v_add_i32 v6, v0, v2 clamp", 0x7fffffff, 5, 0, 0x7fffffff},
          {withVcc("v_add_co_u32 v6, vcc, v0, v2"), 0xffffffff, 2, 0, set | 1},
          {withVcc("s_mov_b64 vcc, -1\n v_subbrev_co_u32 v6, vcc, v0, v2, vcc"), 5, 5, 0,
           set | 0xffffffff},
          {"v_mul_i32_i24 v6, v0, v2", 0x12ffffff, 0xff000003, 0, 0xfffffffd},
          {"v_mul_hi_u32_u24 v6, v0, v2", 0xffffffff, 0xffffffff, 0, 0xffff},
          {"v_mul_hi_i32 v6, v0, v2", 0x80000000, 2, 0, 0xffffffff},
          {"v_mad_u64_u32 v[6:7], vcc, v0, v2, v[4:5]", 0xffffffff, 0xffffffff, 1,
           0xfffffffe00000002},
          {"v_mad_i64_i32 v[6:7], vcc, v0, v2, -1", 0xffffffff, 2, 0, ~uint64_t{2}},
          {"v_lshl_add_u64 v[6:7], v[0:1], 4, v[4:5]", 0xf0000000, 0, 1, 0xf00000001},
          {"v_lshl_add_u64 v[6:7], v[0:1], 5, v[4:5]", 2, 0, 1, 3},
          {"v_med3_i32 v6, v0, v2, v4", 7, 0xffffffff, 3, 3},
          {"v_msad_u8 v6, v0, v2, v4", 0x05050505, 0x00090001, 1, 9},
          {"v_dot4_i32_i8 v6, v0, v2, v4", 0xff020304, 0x02020202, 1, 17},
          {"v_dot8_u32_u4 v6, v0, v2, v4 clamp", 0xf, 0xf, 0xffffffff, 0xffffffff},
          {"v_dot2c_i32_i16 v6, v0, v2", 0xffff0003, 0x00020001, 0, 0xddddddde},
          {withVcc("v_cmp_lt_i64 vcc, v[0:1], v[2:3]"), ~uint64_t{0}, 0, 0, set | 0xdddddddd},
          {withVcc("v_cmp_le_u16 vcc, v0, v2"), 0x00018000, 0x00027fff, 0, 0xdddddddd},
          {"v_cmpx_ne_u32 vcc, v0, v2\n v_mov_b32 v6, 0", 1, 1, 0, 0xdddddddd},
      });
}

TEST(AmdgpuInteger, VectorBits) {
  checkExamples(
      "gfx950",
      {
          {"v_ashrrev_i32 v6, v0, v2", 36, 0x80000000, 0, 0xf8000000},
          {"v_lshlrev_b64 v[6:7], v0, v[2:3]", 97, 1, 0, 2 * set},
          {"v_bfe_i32 v6, v0, 28, 8", 0x90000000, 0, 0, 0xfffffff9},
          {"v_bfe_u32 v6, v0, 0, 32", 0xffffffff, 0, 0, 0},
          {"v_alignbit_b32 v6, v0, v2, 40", 0x11223344, 0x55667788, 0, 0x44556677},
          {"v_perm_b32 v6, v0, v2, v4", 0x11223344, 0x55668877, 0x0c0d0804, 0x00ffff44},
          {"v_ffbh_i32 v6, v0", 0xfffffffe, 0, 0, 31},
          {"v_ffbh_u32 v6, v0", 0x100000ff, 0, 0, 3},
          {"v_bitop3_b32 v6, v0, v2, v4 bitop3:0xea", 0b1100, 0b1010, 0b0001, 0b1001},
          {"v_ashr_pk_i8_i32 v6, v0, v2, 1", 0xfffff000, 10, 0, 0xdddd0580},
          {"v_accvgpr_write_b32 a1, v0\n v_accvgpr_read_b32 v6, a1", 9, 0, 0, 9},
          {"v_pk_mov_b32 v[6:7], v[0:1], v[2:3] op_sel:[1,0]", set | 2, 3, 0, 3 * set | 1},
          {"s_set_gpr_idx_on 2, gpr_idx(SRC0)\n v_mov_b32 v6, v0\n s_set_gpr_idx_off", 1, 2, 0, 2},
      });
}

TEST(AmdgpuInteger, PartsOfRegisters) {
  checkExamples(
      "gfx942",
      {
          {"v_add_u16 v6, v0, v2", 0x1ffff, 2, 0, 1},
          {"v_ashrrev_i16 v6, 4, v0", 0x8000, 0, 0, 0xf800},
          {"v_add_u16 v6, 0x3c00, v0", 1, 0, 0, 0x3c01},
          // v_add_u16 v6, 1.0, v0 with the inline constant, whose low half is zero.
          {".long 0x4c0c00f2", 1, 0, 0, 1},
          {"v_mad_u16 v6, v0, v2, v4", 2, 3, 4, 0xdddd000a},
          {"v_mad_legacy_u16 v6, v0, v2, v4", 2, 3, 4, 10},
          {"v_mad_u16 v6, v0, v2, v4 op_sel:[1,0,0,1]", 0x20000, 3, 4, 0x000adddd},
          {"v_pk_sub_i16 v6, v0, v2 clamp", 0x80000005, 0x00010007, 0, 0x8000fffe},
          {"v_pk_add_u16 v6, v0, 1", 0x00100020, 0, 0, 0x00100021},
          {"v_pk_add_u16 v6, v0, 1 op_sel:[1,0] op_sel_hi:[0,0]", 0x00100020, 0, 0, 0x00210011},
          {"v_add_u32_sdwa v6, sext(v0), v2 src0_sel:BYTE_1 src1_sel:WORD_1", 0x8000, 0x10000, 0,
           0xffffff81},
          {"v_add_u16_sdwa v6, v0, v2 src0_sel:BYTE_0", 0x1ff, 1, 0, 0x100},
          {"v_mov_b32_sdwa v6, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PAD", 0x181, 0, 0, 0x8100},
          {"v_mov_b32_sdwa v6, v0 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT", 0x181, 0, 0, 0xffff8100},
          {"v_mov_b32_sdwa v6, v0 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE", 0x181, 0, 0,
           0xdddd81dd},
      });
}

TEST(AmdgpuInteger, Rdna) {
  checkExamples("gfx1100",
                {
                    {"v_add_nc_u16 v6.l, v0.h, v2.l", 0x10000, 2, 0, 0xdddd0003},
                    {"v_mov_b16 v6.h, v0.l", 0x1234, 0, 0, 0x1234dddd},
                    {"v_swap_b16 v6.l, v6.h\n v_swap_b16 v6.h, v0.l", 0x1234, 0, 0, 0x1234dddd},
                    {"v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, v0\n v_dual_mov_b32 v6, v0 :: "
                     "v_dual_mov_b32 v7, v1",
                     set | 2, 0, 0, 2 * set | 1},
                    {"s_mov_b32 vcc_lo, -1\n v_dual_mov_b32 v7, 0 :: v_dual_cndmask_b32 v6, v0, v2",
                     1, 2, 0, 2},
                    {"v_add_co_u32 v6, s6, v0, v2\n v_add_co_ci_u32 v7, null, 0, 0, s6", 0xffffffff,
                     2, 0, set | 1},
                    {"v_cmpx_eq_u32 v0, v2\n v_mov_b32 v6, 0", 1, 2, 0, 0xdddddddd},
                    {"v_dot4_i32_iu8 v6, v0, v2, v4 neg_lo:[1,0,0]", 0xff, 0xff, 0, 0xffffff01},
                    {"v_pk_add_u16 v6, v0, 0x20003", 0x100010, 0, 0, 0x120013},
                    {"v_pk_add_u16 v6, v0, 0x3c00", 0x100010, 0, 0, 0x103c10},
                    {"v_maxmin_i32 v6, v0, v2, v4", 1, 9, 5, 5},
                    {"s_mov_b32 m0, 4\n v_movreld_b32 v2, v0", 7, 0, 0, 7},
                });
}

} // namespace
} // namespace lanediff::amdgpu::testing
