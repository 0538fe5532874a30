// The instructions that only some families have, by the pseudocode of their manuals.
#include "tests/executors/amdgpu/programs.h"

namespace lanediff::amdgpu::testing {
namespace {

uint64_t f(float value) { return std::bit_cast<uint32_t>(value); }
uint64_t d(double value) { return std::bit_cast<uint64_t>(value); }

constexpr uint64_t quiet = 0x7fc00000, signalling = 0x7f800001;

/// Its result is in s6, or s[6:7].
Example scalar(const std::string& code, uint64_t a, uint64_t b, uint64_t expected) {
  return {code + "\n v_mov_b32 v6, s6\n v_mov_b32 v7, s7", a, b, 0, expected};
}

Example comparison(const std::string& name, uint64_t a, uint64_t b, bool expected) {
  return scalar("s_cmp_" + name + " s0, s2\n s_cselect_b32 s6, 1, 0", a, b, expected);
}

/// Of 16 bits, in a register whose other half is zero.
Example half(const std::string& code, uint64_t a, uint64_t b, uint64_t c, uint64_t expected) {
  return {code + "\n v_and_b32 v6, 0xffff, v6", a, b, c, expected};
}

TEST(AmdgpuFamilies, ScalarFloats) {
  checkExamples("gfx1201",
                {
                    scalar("s_add_f32 s6, s0, s2", f(1.5), f(2), f(3.5)),
                    scalar("s_sub_f32 s6, s0, s2", f(1.5), f(2), f(-0.5)),
                    scalar("s_mul_f32 s6, s0, s2", f(1.5), f(2), f(3)),
                    scalar("s_add_f16 s6, s0, s2", 0xffff3c00, 0x4000, 0x4200),
                    scalar("s_sub_f16 s6, s0, s2", 0x3c00, 0x4000, 0xbc00),
                    scalar("s_mul_f16 s6, s0, s2", 0x4200, 0x4000, 0x4600),
                    scalar("s_mov_b32 s6, 1.0\n s_fmac_f32 s6, s0, s2", f(2), f(3), f(7)),
                    scalar("s_mov_b32 s6, 0x3c00\n s_fmac_f16 s6, s0, s2", 0x4000, 0x4200, 0x4700),
                    scalar("s_fmaak_f32 s6, s0, s2, 0x41200000", f(2), f(3), f(16)),
                    scalar("s_fmamk_f32 s6, s0, 0x41200000, s2", f(2), f(3), f(23)),
                    scalar("s_min_num_f32 s6, s0, s2", signalling, f(2), f(2)),
                    scalar("s_max_num_f32 s6, s0, s2", f(-0.F), 0, 0),
                    scalar("s_min_num_f16 s6, s0, s2", 0x3c00, 0xc000, 0xc000),
                    scalar("s_max_num_f16 s6, s0, s2", 0x7e00, 0xc000, 0xc000),
                    scalar("s_minimum_f32 s6, s0, s2", f(1), quiet, quiet),
                    scalar("s_maximum_f32 s6, s0, s2", f(1), f(2), f(2)),
                    scalar("s_minimum_f16 s6, s0, s2", 0, 0x8000, 0x8000),
                    scalar("s_maximum_f16 s6, s0, s2", 0x7e00, 0x3c00, 0x7e00),
                    scalar("s_ceil_f32 s6, s0", f(-1.5), 0, f(-1)),
                    scalar("s_floor_f32 s6, s0", f(-1.5), 0, f(-2)),
                    scalar("s_trunc_f32 s6, s0", f(1.75), 0, f(1)),
                    scalar("s_rndne_f32 s6, s0", f(2.5), 0, f(2)),
                    scalar("s_ceil_f16 s6, s0", 0x3e00, 0, 0x4000),
                    scalar("s_floor_f16 s6, s0", 0x3e00, 0, 0x3c00),
                    scalar("s_trunc_f16 s6, s0", 0xbe00, 0, 0xbc00),
                    scalar("s_rndne_f16 s6, s0", 0x3e00, 0, 0x4000),
                    scalar("s_cvt_f32_i32 s6, s0", 0xfffffffe, 0, f(-2)),
                    scalar("s_cvt_f32_u32 s6, s0", 0x80000000, 0, f(2147483648.F)),
                    scalar("s_cvt_i32_f32 s6, s0", f(-1e20F), 0, 0x80000000),
                    scalar("s_cvt_u32_f32 s6, s0", f(-1), 0, 0),
                    scalar("s_cvt_f16_f32 s6, s0", f(1.5), 0, 0x3e00),
                    scalar("s_cvt_f32_f16 s6, s0", 0x40003c00, 0, f(1)),
                    scalar("s_cvt_hi_f32_f16 s6, s0", 0x40003c00, 0, f(2)),
                    scalar("s_cvt_pk_rtz_f16_f32 s6, s0, s2", f(1.9999F), f(2), 0x40003fff),
                    scalar("v_s_exp_f32 s6, s0", f(3), 0, f(8)),
                    scalar("v_s_log_f32 s6, s0", f(8), 0, f(3)),
                    scalar("v_s_rcp_f32 s6, s0", f(4), 0, f(0.25)),
                    scalar("v_s_rsq_f32 s6, s0", f(4), 0, f(0.5)),
                    scalar("v_s_sqrt_f32 s6, s0", f(4), 0, f(2)),
                    scalar("v_s_exp_f16 s6, s0", 0x4000, 0, 0x4400),
                    scalar("v_s_log_f16 s6, s0", 0x4400, 0, 0x4000),
                    scalar("v_s_rcp_f16 s6, s0", 0x4000, 0, 0x3800),
                    scalar("v_s_rsq_f16 s6, s0", 0x4400, 0, 0x3800),
                    scalar("v_s_sqrt_f16 s6, s0", 0x4400, 0, 0x4000),
                });
  // By which of less, equal, greater and unordered makes each true.
  llvm::SmallVector<llvm::StringRef> names(
      llvm::split("lt eq le gt lg ge o u nge nlg ngt nle neq nlt", ' '));
  for (auto [index, name] : llvm::enumerate(names))
    for (auto [bit, single, narrow] :
         {std::tuple(1, f(0), 0), {2, f(1), 0x3c00}, {4, f(2), 0x4000}, {8, quiet, 0x7e00}})
      checkExamples("gfx1151",
                    {comparison(name.str() + "_f32", single, f(1), (index + 1) & bit),
                     comparison(name.str() + "_f16", narrow, 0x3c00, (index + 1) & bit)});
}

TEST(AmdgpuFamilies, ScalarIntegersOfGfx12) {
  const std::string carry = "\n s_cselect_b32 s7, 1, 0", borrowed = "s_cmp_eq_u32 0, 0\n";
  checkExamples(
      "gfx1201",
      {
          scalar("s_add_co_u32 s6, s0, s2" + carry, 0xffffffff, 2, 0x1'00000001),
          scalar("s_add_co_i32 s6, s0, s2" + carry, 0x7fffffff, 1, 0x1'80000000),
          scalar("s_sub_co_u32 s6, s0, s2" + carry, 1, 2, 0x1'ffffffff),
          scalar("s_sub_co_i32 s6, s0, s2" + carry, 0x80000000, 1, 0x1'7fffffff),
          scalar(borrowed + "s_add_co_ci_u32 s6, s0, s2", 1, 2, 4),
          scalar(borrowed + "s_sub_co_ci_u32 s6, s0, s2", 5, 2, 2),
          scalar("s_mov_b32 s6, s0\n s_addk_co_i32 s6, 0xffff", 5, 0, 4),
          scalar("s_add_nc_u64 s[6:7], s[0:1], s[2:3]", 0x1'ffffffff, 1, 0x2'00000000),
          scalar("s_sub_nc_u64 s[6:7], s[0:1], s[2:3]", 0x2'00000000, 1, 0x1'ffffffff),
          scalar("s_mul_u64 s[6:7], s[0:1], s[2:3]", 0x1'00000003, 5, 0x5'0000000f),
          {"v_mad_co_u64_u32 v[6:7], null, v0, v2, v[4:5]", 0x80000000, 4, 1, 0x2'00000001},
          {"v_mad_co_i64_i32 v[6:7], null, v0, v2, v[4:5]", 0xffffffff, 4, 1, uint64_t(-3)},
      });
}

TEST(AmdgpuFamilies, ExtremesOfIeee2019) {
  checkExamples("gfx1201",
                {
                    {"v_min_num_f32 v6, v0, v2", signalling, f(1), 0, f(1)},
                    {"v_max_num_f32 v6, v0, v2", f(1), signalling, 0, f(1)},
                    {"v_min_num_f64 v[6:7], v[0:1], v[2:3]", d(1), d(-2), 0, d(-2)},
                    {"v_max_num_f64 v[6:7], v[0:1], v[2:3]", d(1), d(-2), 0, d(1)},
                    {"v_minimum_f32 v6, v0, v2", f(1), signalling, 0, 0x7fc00001},
                    {"v_maximum_f32 v6, v0, v2", f(-0.F), 0, 0, 0},
                    {"v_minimum_f64 v[6:7], v[0:1], v[2:3]", 0, d(-0.), 0, d(-0.)},
                    {"v_maximum_f64 v[6:7], v[0:1], v[2:3]", d(1), d(3), 0, d(3)},
                    {"v_min3_num_f32 v6, v0, v2, v4", f(2), quiet, f(1), f(1)},
                    {"v_max3_num_f32 v6, v0, v2, v4", f(2), quiet, f(1), f(2)},
                    {"v_med3_num_f32 v6, v0, v2, v4", f(3), f(1), f(2), f(2)},
                    {"v_minmax_num_f32 v6, v0, v2, v4", f(3), f(1), f(2), f(2)},
                    {"v_maxmin_num_f32 v6, v0, v2, v4", f(3), f(1), f(2), f(2)},
                    {"v_minimummaximum_f32 v6, v0, v2, v4", f(3), f(1), f(0), f(1)},
                    {"v_maximumminimum_f32 v6, v0, v2, v4", f(3), f(1), f(4), f(3)},
                    half("v_min_num_f16 v6, v0, v2", 0x7d00, 0x3c00, 0, 0x3c00),
                    half("v_max_num_f16 v6, v0, v2", 0x4000, 0x3c00, 0, 0x4000),
                    half("v_minimum_f16 v6, v0, v2", 0x7e00, 0x3c00, 0, 0x7e00),
                    half("v_maximum_f16 v6, v0, v2", 0x4000, 0x3c00, 0, 0x4000),
                    half("v_min3_num_f16 v6, v0, v2, v4", 0x4200, 0x3c00, 0x4000, 0x3c00),
                    half("v_max3_num_f16 v6, v0, v2, v4", 0x4200, 0x3c00, 0x4000, 0x4200),
                    half("v_med3_num_f16 v6, v0, v2, v4", 0x4200, 0x3c00, 0x4000, 0x4000),
                    half("v_minmax_num_f16 v6, v0, v2, v4", 0x4200, 0x3c00, 0, 0x3c00),
                    half("v_maxmin_num_f16 v6, v0, v2, v4", 0x4200, 0x3c00, 0x4400, 0x4200),
                    half("v_minimummaximum_f16 v6, v0, v2, v4", 0x4200, 0x3c00, 0, 0x3c00),
                    half("v_maximumminimum_f16 v6, v0, v2, v4", 0x4200, 0x3c00, 0x4400, 0x4200),
                    {"v_pk_min_num_f16 v6, v0, v2", 0x7e004000, 0x3c003c00, 0, 0x3c003c00},
                    {"v_pk_max_num_f16 v6, v0, v2", 0x7e004000, 0x3c003c00, 0, 0x3c004000},
                    {"v_pk_minimum_f16 v6, v0, v2", 0x7e004000, 0x3c003c00, 0, 0x7e003c00},
                    {"v_pk_maximum_f16 v6, v0, v2", 0x7e004000, 0x3c003c00, 0, 0x7e004000},
                });
}

TEST(AmdgpuFamilies, Cdna1AndRdna2) {
  checkExamples("gfx908", {
                              {"v_mad_f32 v6, v0, v2, v4", f(2), f(3), f(1), f(7)},
                              // It rounds its product, and flushes.
                              {"v_mad_f32 v6, v0, v0, v4", 0x3f800001, 0, 0xbf800002, 0},
                              {"v_mov_b32 v6, v4\n v_mac_f32 v6, v0, v2", 1, f(1), 0, 0},
                              {"v_madak_f32 v6, v0, v2, 0x41200000", f(2), f(3), 0, f(16)},
                              {"v_madmk_f32 v6, v0, 0x41200000, v2", f(2), f(3), 0, f(23)},
                          });
  checkExamples("gfx1030",
                {
                    {"v_fma_legacy_f32 v6, v0, v2, v4", 0, quiet, f(1), f(1)},
                    {"v_mov_b32 v6, v4\n v_fmac_legacy_f32 v6, v0, v2", 0x7f800000, 0, f(2), f(2)},
                });
  const char* dot = "v_dot2_f32_f16 v6, v0, v2, v4";
  checkExamples("gfx90a", {{dot, 0x0200, 0x7800, 0, 0}});
  checkExamples("gfx942", {{dot, 0x0200, 0x7800, 0, f(1)}});
}

TEST(AmdgpuFamilies, Cdna5) {
  checkExamples(
      "gfx1250",
      {
          {"v_add_nc_u64 v[6:7], v[0:1], v[2:3]", 0x1'ffffffff, 1, 0, 0x2'00000000},
          {"v_add_nc_u64 v[6:7], 0x123456789, v[2:3]", 0, 1, 0, 0x1'2345678a},
          {"v_sub_nc_u64 v[6:7], v[0:1], v[2:3]", 0, 1, 0, UINT64_MAX},
          {"v_mul_u64 v[6:7], v[0:1], v[2:3]", 0x1'00000003, 5, 0, 0x5'0000000f},
          {"v_min_i64 v[6:7], v[0:1], v[2:3]", UINT64_MAX, 1, 0, UINT64_MAX},
          {"v_max_i64 v[6:7], v[0:1], v[2:3]", UINT64_MAX, 1, 0, 1},
          {"v_min_u64 v[6:7], v[0:1], v[2:3]", UINT64_MAX, 1, 0, 1},
          {"v_max_u64 v[6:7], v[0:1], v[2:3]", UINT64_MAX, 1, 0, UINT64_MAX},
          {"v_mad_u32 v6, v0, v2, v4", 0x80000001, 2, 3, 5},
          {"v_mad_nc_u64_u32 v[6:7], v0, v2, v[4:5]", 0x80000000, 4, 1, 0x2'00000001},
          {"v_mad_nc_i64_i32 v[6:7], v0, v2, v[4:5]", 0xffffffff, 4, 1, uint64_t(-3)},
          {"v_add_min_i32 v6, v0, v2, v4", 1, 2, 0xffffffff, 0xffffffff},
          {"v_add_max_i32 v6, v0, v2, v4", 1, 2, 0xffffffff, 3},
          {"v_add_min_u32 v6, v0, v2, v4", 1, 2, 0xffffffff, 3},
          {"v_add_max_u32 v6, v0, v2, v4", 1, 2, 9, 9},
          {"v_pk_add_min_i16 v6, v0, v2, v4", 0x10001, 0x20002, 0xffff0009, 0xffff0003},
          {"v_pk_add_max_i16 v6, v0, v2, v4", 0x10001, 0x20002, 0xffff0009, 0x00030009},
          {"v_pk_add_min_u16 v6, v0, v2, v4", 0x10001, 0x20002, 0xffff0001, 0x00030001},
          {"v_pk_add_max_u16 v6, v0, v2, v4", 0x10001, 0x20002, 0xffff0001, 0xffff0003},
          {"v_pk_min3_i16 v6, v0, v2, v4", 0x10001, 0x20002, 0xffff0009, 0xffff0001},
          {"v_pk_max3_i16 v6, v0, v2, v4", 0x10001, 0x20002, 0xffff0009, 0x00020009},
          {"v_pk_min3_u16 v6, v0, v2, v4", 0x10001, 0x20002, 0xffff0009, 0x00010001},
          {"v_pk_max3_u16 v6, v0, v2, v4", 0x10001, 0x20002, 0xffff0009, 0xffff0009},
          {"v_pk_min3_num_f16 v6, v0, v2, v4", 0x3c004200, 0x40004000, 0x7e004400, 0x3c004000},
          {"v_pk_max3_num_f16 v6, v0, v2, v4", 0x3c004200, 0x40004000, 0x7e004400, 0x40004400},
          {"v_pk_add_bf16 v6, v0, v2", 0x3f804000, 0x40004000, 0, 0x40404080},
          {"v_pk_mul_bf16 v6, v0, v2", 0x3f804040, 0x40004000, 0, 0x400040c0},
          {"v_pk_fma_bf16 v6, v0, v2, v4", 0x3f804040, 0x40004000, 0x3f803f80, 0x404040e0},
          {"v_pk_min_num_bf16 v6, v0, v2", 0x3f807fc0, 0x40004000, 0, 0x3f804000},
          {"v_pk_max_num_bf16 v6, v0, v2", 0x3f804040, 0x40004000, 0, 0x40004040},
          // A constant is a single, whose upper half has to be selected.
          {"v_pk_add_bf16 v6, v0, 1.0 op_sel:[0,1] op_sel_hi:[1,0]", 0x40004000, 0, 0, 0x40004040},
          {"v_fma_mix_f32_bf16 v6, v0, v2, v4 op_sel_hi:[1,0,0]", 0x4040, f(2), f(1), f(7)},
          {"v_fma_mixlo_bf16 v6, v0, v2, v4", f(3), f(2), f(1), 0xdddd40e0},
          {"v_fma_mixhi_bf16 v6, v0, v2, v4", f(3), f(2), f(1), 0x40e0dddd},
          half("v_rcp_bf16 v6, v0", 0x4080, 0, 0, 0x3e80),
          half("v_rsq_bf16 v6, v0", 0x4080, 0, 0, 0x3f00),
          half("v_sqrt_bf16 v6, v0", 0x4080, 0, 0, 0x4000),
          half("v_exp_bf16 v6, v0", 0x4000, 0, 0, 0x4080),
          half("v_log_bf16 v6, v0", 0x4080, 0, 0, 0x4000),
          half("v_sin_bf16 v6, v0", 0x3e80, 0, 0, 0x3f80),
          half("v_cos_bf16 v6, v0", 0, 0, 0, 0x3f80),
          {"v_dual_mov_b32 v7, 0 :: v_dual_bitop2_b32 v6, v0, v2 bitop3:0x14", 0xc, 0xa, 0, 6},
          {"v_mov_b32 v6, 1\n s_add_pc_i64 4\n v_mov_b32 v6, 2", 0, 0, 0, 1},
          {"s_call_i64 s[4:5], 1\n s_branch 2\n v_mov_b32 v6, 3\n s_set_pc_i64 s[4:5]", 0, 0, 0, 3},
      });
}

TEST(AmdgpuFamilies, RegistersPast255) {
  Source source{"s_set_vgpr_msb 0x40\n v_mov_b32 v1, 7\n s_set_vgpr_msb 0\n v_mov_b32 v1, 9\n"
                "s_set_vgpr_msb 1\n v_mov_b32 v2, v1\n s_set_vgpr_msb 0\n v_mov_b32 v0, 0\n"
                "global_store_b32 v0, v2, s[10:11]\n global_store_b32 v0, v1, s[10:11] offset:4",
                "gfx1250", "", 272};
  EXPECT_THAT(contentsOf<uint32_t>(run(source, {0, 0})), ::testing::ElementsAre(7, 9));
}

TEST(AmdgpuFamilies, AnImmediateForModeSetsTheMsbsOnGfx1250) {
  auto stored = [](const char* processor) {
    Source source{"v_mov_b32 v1, 9\n s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 0x1001\n"
                  "v_mov_b32 v1, 7\n s_set_vgpr_msb 0\n global_store_b32 v0, v1, s[10:11]",
                  processor, "", 272};
    return contentsOf<uint32_t>(run(source, {0})).front();
  };
  EXPECT_EQ(stored("gfx1250"), 9);
  EXPECT_EQ(stored("gfx1251"), 7);
}

TEST(AmdgpuFamilies, NarrowFloats) {
  checkExamples(
      "gfx942",
      {
          {"v_cvt_f32_fp8 v6, v0", 0x7f, 0, 0, f(240)},
          {"v_cvt_f32_bf8_sdwa v6, v0 src0_sel:BYTE_1", 0x7f00, 0, 0, f(57344)},
          {"v_cvt_pk_f32_fp8_sdwa v[6:7], v0 src0_sel:WORD_1", 0x01400000, 0, 0,
           f(0x1p-10F) << 32 | f(1)},
          {"v_cvt_pk_f32_bf8 v[6:7], v0", 0xc001, 0, 0, f(-1) << 32 | f(0x1p-17F)},
          // There is no negative zero, and 0x80 is the NaN.
          {"v_cvt_pk_fp8_f32 v6, v0, v2", f(-0.F), f(300), 0, 0xdddd8000},
          {"v_cvt_pk_bf8_f32 v6, v0, -v2 op_sel:[0,0,1]", f(1.125), f(1.375), 0, 0xc240dddd},
      });
  checkExamples("gfx1201", {
                               {"v_cvt_f32_fp8 v6, v0 byte_sel:2", 0x7e0000, 0, 0, f(448)},
                               {"v_cvt_pk_f32_bf8 v[6:7], v0 op_sel:[1,0]", 0xfc010000, 0, 0,
                                0xff800000'00000000 | f(0x1p-16F)},
                               {"v_cvt_pk_fp8_f32 v6, v0, v2", f(-0.F), f(500), 0, 0xdddd7f80},
                               {"v_cvt_pk_bf8_f32 v6, v0, v2", f(1), f(1e6), 0, 0xdddd7c3c},
                           });
  checkExamples("gfx1250", {
                               half("v_cvt_f16_fp8 v6, v0 byte_sel:1", 0x3800, 0, 0, 0x3c00),
                               half("v_cvt_f16_bf8 v6, v0", 0x41, 0, 0, 0x4100),
                               {"v_cvt_pk_f16_fp8 v6, v0", 0x4038, 0, 0, 0x40003c00},
                               {"v_cvt_pk_f16_bf8 v6, v0", 0xc041, 0, 0, 0xc0004100},
                               half("v_cvt_pk_fp8_f16 v6, v0", 0x40003c00, 0, 0, 0x4038),
                               half("v_cvt_pk_bf8_f16 v6, v0", 0x40003c00, 0, 0, 0x403c),
                           });
}

/// 1 and -1.5, from CDNA4 table 30, go there and back. Only the exponent of a scale counts.
TEST(AmdgpuFamilies, ScaledNarrowFloats) {
  for (auto [narrow, both] : {std::pair("fp8", 0xbc38), {"bf8", 0xbe3c}, {"fp4", 0xb2}}) {
    uint64_t kept = (both > 0xff ? 0xdddd0000 : 0xdddddd00) | both;
    auto code = [&](const char* pattern) { return llvm::formatv(pattern, narrow).str(); };
    checkExamples(
        "gfx950",
        {
            {code("v_cvt_scalef32_pk_{0}_f32 v6, v0, v2, v4"), f(4), f(-6), f(5), kept},
            {code("v_cvt_scalef32_pk_{0}_f16 v6, v0, v4"), 0xc6004400, 0, f(4), kept},
            {code("v_cvt_scalef32_pk_{0}_bf16 v6, v0, v4"), 0xc0c04080, 0, f(4), kept},
            {code("v_cvt_scalef32_pk_f32_{0} v[6:7], v0, v4"), kept, 0, f(4), f(-6) << 32 | f(4)},
            {code("v_cvt_scalef32_pk_f16_{0} v6, v0, v4"), kept, 0, f(4), 0xc6004400},
            {code("v_cvt_scalef32_pk_bf16_{0} v6, v0, v4"), kept, 0, f(4), 0xc0c04080},
        });
  }
  checkExamples("gfx950",
                {
                    {"v_cvt_scalef32_f32_fp8 v6, v0, v4 op_sel:[1,0,0]", 0x3800, 0, f(0.5), f(0.5)},
                    {"v_cvt_scalef32_f32_bf8 v6, v0, v4 op_sel:[0,1,0]", 0x3c0000, 0, f(2), f(2)},
                    {"v_cvt_scalef32_pk_fp4_f32 v6, v0, v2, 1.0 op_sel:[0,0,0,1]", f(100), f(0.2F),
                     0, 0xdd07dddd},
                });

  struct Wide {
    const char *name, *to;
    unsigned last;
    uint32_t first, second;
  };
  for (auto [narrow, both] : {std::pair("fp6", 0x2cU << 6 | 0x08), {"bf6", 0x2eU << 6 | 0x0c}})
    for (Wide wide : {Wide{"f32", "2xpk16", 63, 0x40000000, 0xc0400000},
                      {"f16", "pk32", 47, 0xc2004000, 0},
                      {"bf16", "pk32", 47, 0xc0404000, 0}}) {
      std::string body = "v_mov_b32 v0, 0\n";
      for (unsigned i = 16; i < 48; ++i)
        body += llvm::formatv("v_mov_b32 v{0}, {1}\n", i,
                              i == 16   ? wide.first
                              : i == 32 ? wide.second
                                        : 0);
      body +=
          llvm::formatv("v_cvt_scalef32_{0}_{1}_{2} v[2:7], v[16:31], {3} 2.0\n"
                        "v_cvt_scalef32_pk32_{2}_{1} v[32:{4}], v[2:7], 2.0\n"
                        "global_store_dword v0, v2, s[10:11]\n"
                        "global_store_dwordx2 v0, v[32:33], s[10:11] offset:4",
                        wide.to, narrow, wide.name, wide.last == 63 ? "v[32:47]," : "", wide.last);
      EXPECT_THAT(contentsOf<uint32_t>(run({body, "gfx950", "", 128}, {0, 0, 0})),
                  ::testing::ElementsAre(both, wide.first, wide.second));
    }
}

} // namespace
} // namespace lanediff::amdgpu::testing
