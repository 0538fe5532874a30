// Each rule, with one wait state fewer than its source asks for, and with just enough.
#include "executors/amdgpu/hazards/rules.h"
#include "tests/executors/amdgpu/programs.h"

namespace lanediff::amdgpu::testing {
namespace {

using ::testing::HasSubstr;

/// The name of the rule that is broken, or how else the run ended.
std::string outcomeOf(const std::string& processor, const std::string& body) {
  std::string start = "v_mov_b32 v0, 0\n v_mov_b32 v1, 0\n s_mov_b64 s[4:5], s[10:11]\n"
                      "s_mov_b32 s6, 64\n s_mov_b32 s7, 0x27000\n s_mov_b32 s8, 0\n s_nop 7\n";
  Execution execution =
      run({start + body, processor, "", 128, true}, std::vector<uint32_t>(16), 64);
  const Fault* fault = execution.failure ? std::get_if<Fault>(&*execution.failure) : nullptr;
  return fault && fault->rule == Fault::Rule::Hazard ? fault->hazard : test::detailOf(execution);
}

struct Pair {
  const char *processor, *rule;
  unsigned wait;
  const char *first, *second;
  const char* filler = "s_nop 0";
};

constexpr const char *mfma8 = "v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[16:31]",
                     *mfma2 = "v_mfma_f32_4x4x4f16 a[0:3], v[0:1], v[2:3], a[4:7]",
                     *sgemm = "v_mfma_f32_16x16x4f32 a[0:3], v0, v1, a[4:7]",
                     *dgemm = "v_mfma_f64_16x16x4f64 a[0:7], v[0:1], v[2:3], a[8:15]",
                     *readA = "v_accvgpr_read_b32 v4, a1",
                     *wmma5 = "v_wmma_f32_16x16x32_f16 v[16:23], v[24:31], v[32:39], v[40:47]";

constexpr Pair pairs[] = {
    {"gfx90a", "setreg-then-use", 2, "s_setreg_b32 hwreg(HW_REG_MODE, 0, 2), s8",
     "s_getreg_b32 s0, hwreg(HW_REG_MODE, 4, 2)"},
    {"gfx90a", "valu-mask-then-zero-flag", 5, "v_cmp_eq_u32 vcc, v0, v1", "v_mov_b32 v2, vccz"},
    {"gfx908", "valu-sgpr-then-lane-select", 4, "v_readfirstlane_b32 s0, v0",
     "v_readlane_b32 s1, v1, s0"},
    {"gfx90a", "valu-vcc-then-div-fmas", 4, "v_div_scale_f32 v2, vcc, v0, v0, v1",
     "v_div_fmas_f32 v3, v0, v0, v0"},
    {"gfx90a", "valu-sgpr-then-vmem", 5, "v_readfirstlane_b32 s8, v0",
     "buffer_load_dword v2, off, s[4:7], s8"},
    {"gfx942", "salu-m0-then-use", 1, "s_mov_b32 m0, 0", "s_movrels_b32 s0, s1"},
    {"gfx942", "salu-m0-then-use", 1, "s_mov_b32 m0, 0", "global_load_lds_dword v0, s[10:11]"},
    {"gfx90a", "valu-vgpr-then-dpp", 2, "v_mov_b32 v2, 1", "v_mov_b32_dpp v3, v2 row_shl:1"},
    {"gfx90a", "valu-exec-then-dpp", 5, "v_cmpx_eq_u32 vcc, v0, v1",
     "v_mov_b32_dpp v3, v2 row_shl:1"},
    {"gfx90a", "store-data-overwritten", 1, "global_store_dwordx4 v0, v[4:7], s[10:11]",
     "v_mov_b32 v6, 0"},
    {"gfx942", "store-data-overwritten", 2, "global_store_dwordx3 v0, v[4:6], s[10:11]",
     "v_mov_b32 v6, 0"},
    {"gfx942", "", 0, "global_store_dwordx2 v0, v[4:5], s[10:11]", "v_mov_b32 v5, 0"},
    {"gfx950", "store-data-overwritten", 1, "buffer_store_dwordx4 v[4:7], off, s[4:7], s8",
     "v_mov_b32 v4, 0"},
    {"gfx90a", "", 0, "buffer_store_dwordx4 v[4:7], off, s[4:7], s8", "v_mov_b32 v4, 0"},
    {"gfx942", "valu-sgpr-then-valu", 2, "v_cmp_eq_u32 vcc, v0, v1",
     "v_cndmask_b32 v2, v0, v1, vcc"},
    {"gfx942", "", 0, "v_add_co_u32 v2, vcc, v0, v1", "v_addc_co_u32 v3, vcc, v0, v1, vcc"},
    {"gfx942", "valu-exec-then-valu", 2, "v_cmpx_eq_u32 vcc, v0, v1", "v_mov_b32 v2, exec_lo"},
    {"gfx942", "valu-exec-then-lane", 4, "v_cmpx_eq_u32 vcc, v0, v1", "v_readfirstlane_b32 s0, v0"},
    {"gfx942", "valu-vgpr-then-readlane", 1, "v_mov_b32 v2, 1", "v_readlane_b32 s0, v2, 0"},
    {"gfx942", "shifted-result-then-valu", 1, "v_not_b32_sdwa v2, v0 dst_sel:WORD_1",
     "v_mov_b32 v3, v2"},
    {"gfx942", "trans-then-valu", 1, "v_rcp_f32 v2, v0", "v_mov_b32 v3, v2"},
    {"gfx942", "", 0, "v_rcp_f32 v2, v0", "v_sqrt_f32 v3, v2"},
    {"gfx950", "valu-exec-then-permlane", 4, "v_cmpx_eq_u32 vcc, v0, v1",
     "v_permlane16_swap_b32 v2, v3"},
    {"gfx950", "valu-vgpr-then-permlane", 2, "v_mov_b32 v2, 1", "v_permlane32_swap_b32 v2, v3"},
    {"gfx90a", "clause-overwrites-source", 1, "s_load_dword s0, s[10:11], 0",
     "s_load_dwordx2 s[10:11], s[4:5], 0"},
    {"gfx90a", "clause-overwrites-source", 1, "global_load_dword v2, v0, s[10:11]",
     "global_load_dword v1, v1, s[10:11]"},
    {"gfx90a", "clause-overwrites-source", 1,
     "global_store_dword v0, v2, s[10:11]\nglobal_load_dword v2, v0, s[10:11]",
     "global_load_dword v3, v0, s[10:11]"},
    {"gfx90a", "", 0, "global_store_dword v0, v2, s[10:11]", "global_load_dword v2, v0, s[10:11]"},
    {"gfx942", "valu-exec-then-mfma", 4, "v_cmpx_eq_u32 vcc, v0, v1", mfma2},
    {"gfx908", "valu-then-mfma", 2, "v_mov_b32 v1, 0", mfma2},
    {"gfx908", "valu-then-mfma", 1, "v_accvgpr_write_b32 a4, 0", mfma2},
    {"gfx942", "valu-then-mfma", 2, "v_accvgpr_write_b32 a4, 0", mfma2},
    {"gfx908", "accumulator-write-then-read", 3, "v_accvgpr_write_b32 a1, 0", readA},
    {"gfx942", "dot-then-use", 3, "v_dot4_i32_i8 v2, v0, v1, v3", "v_mov_b32 v4, v2"},
    {"gfx942", "", 0, "v_dot4_i32_i8 v2, v0, v1, v3", "v_dot4_i32_i8 v2, v0, v1, v2"},
    {"gfx942", "", 0, mfma8, "v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]"},
    {"gfx942", "mfma-then-addend", 9, mfma8, mfma2},
    {"gfx950", "mfma-then-addend", 10, mfma8, mfma2},
    {"gfx90a", "mfma-then-addend", 16, mfma8, mfma2},
    {"gfx942", "mfma-then-addend", 2, mfma2, "v_mfma_f32_4x4x4f16 a[0:3], v[0:1], v[2:3], a[0:3]"},
    {"gfx942", "mfma-then-factor", 5, mfma2, "v_mfma_f32_4x4x4f16 a[8:11], a[0:1], v[2:3], 0"},
    {"gfx908", "mfma-then-use", 18, mfma8, readA},
    {"gfx90a", "mfma-then-use", 19, mfma8, readA},
    {"gfx942", "mfma-then-use", 11, mfma8, readA},
    {"gfx950", "mfma-then-use", 12, mfma8, readA},
    {"gfx942", "mfma-then-use", 10, sgemm, readA},
    {"gfx942", "mfma-then-use", 11, dgemm, readA},
    {"gfx942", "mfma-then-use", 18, dgemm, "global_store_dword v0, a1, s[10:11]"},
    {"gfx942", "mfma-addend-overwritten", 7, mfma8, "v_accvgpr_write_b32 a17, 0"},
    {"gfx1100", "trans-then-valu", 6, "v_rcp_f32 v2, v0", "v_mov_b32 v3, v2", "v_nop"},
    {"gfx1100", "trans-then-valu", 1, "v_rcp_f32 v2, v0", "v_mov_b32 v3, v2",
     "s_waitcnt_depctr 0xfff"},
    {"gfx1100", "trans-then-valu", 1, "v_rcp_f32 v2, v0", "v_mov_b32 v3, v2",
     "ds_bpermute_b32 v4, v0, v1"},
    {"gfx1151", "", 0, "v_rcp_f32 v2, v0", "v_mov_b32 v3, v2"},
    {"gfx1100+wave64", "lane-mask-overwritten", 1,
     "v_cndmask_b32 v2, v0, v1, s[0:1]\n s_mov_b64 s[0:1], 0", "s_mov_b64 s[2:3], s[0:1]",
     "s_waitcnt_depctr 0xfffe"},
    {"gfx1100", "valu-exec-then-permlane", 1, "v_cmpx_eq_u32 v0, v1",
     "v_permlane16_b32 v2, v3, 0, 0", "v_mov_b32 v4, v4"},
    {"gfx1100", "wmma-then-factor", 1,
     "v_wmma_f32_16x16x16_f16 v[16:23], v[24:31], v[32:39], v[16:23]",
     "v_wmma_f32_16x16x16_f16 v[40:47], v[16:23], v[32:39], v[40:47]", "v_nop"},
    {"gfx1201", "salu-sgpr-then-use", 1, "v_mov_b32 v0, s1\n s_mov_b32 s0, 0x42",
     "s_mov_b32 s2, s0", "s_wait_alu 0xfffe"},
    {"gfx1201", "", 0, "s_mov_b32 s0, 0x42", "v_mov_b32 v0, s0"},
    {"gfx1201", "", 0,
     "v_mov_b32 v2, vcc_lo\n s_mov_b32 vcc_lo, 0\n v_add_co_u32 v2, vcc_lo, v0, v1\n s_wait_alu "
     "0xfffd",
     "v_mov_b32 v3, vcc_lo"},
    {"gfx1100+wave64", "", 0,
     "v_cndmask_b32 v2, v0, v1, s[0:1]\n s_load_b32 s0, s[10:11]\n s_waitcnt 0\n s_mov_b64 s[0:1], "
     "0",
     "s_mov_b64 s[2:3], s[0:1]"},
    {"gfx1201", "valu-sgpr-then-valu", 1, "v_mov_b32 v0, s1\n v_readfirstlane_b32 s0, v0",
     "v_mov_b32 v2, s0", "s_wait_alu 0xf1ff"},
    {"gfx1201", "valu-sgpr-then-valu", 1, "v_mov_b32 v2, vcc_lo\n v_cmp_eq_u32 vcc_lo, v0, v1",
     "v_mov_b32 v2, vcc_lo", "s_wait_alu 0xfffd"},
    {"gfx1250", "setreg-then-msbs", 1, "s_setreg_b32 hwreg(HW_REG_WAVE_MODE, 0, 2), s8",
     "s_set_vgpr_msb 0"},
    {"gfx1250", "trans-then-valu", 1, "v_rcp_f32 v2, v0", "v_mov_b32 v3, v2", "v_nop"},
    {"gfx1250", "trans-source-overwritten", 1, "v_rcp_f32 v2, v0", "v_mov_b32 v0, 0", "v_nop"},
    {"gfx1250", "wmma-then-use", 4, wmma5, "v_dual_mov_b32 v2, v0 :: v_dual_mov_b32 v3, v17",
     "v_nop"},
    {"gfx1250", "wmma-factor-overwritten", 4, wmma5, "v_mov_b32 v33, 0", "v_nop"},
    {"gfx1250", "wmma-addend-overwritten", 4, wmma5, "v_mov_b32 v41, 0", "v_nop"},
    {"gfx1250", "wmma-then-factor", 5, wmma5,
     "v_wmma_f32_16x16x32_f16 v[40:47], v[16:23], v[32:39], 0", "v_nop"},
};

TEST(AmdgpuHazards, EachRuleAsksForItsWaitAndNoMore) {
  std::set<llvm::StringRef> tried;
  for (const Pair& pair : pairs) {
    SCOPED_TRACE(
        llvm::formatv("{0}: {1}, then {2}", pair.processor, pair.first, pair.second).str());
    auto with = [&](unsigned count) {
      std::vector<llvm::StringRef> lines(count + 2, pair.filler);
      lines.front() = pair.first;
      lines.back() = pair.second;
      return outcomeOf(pair.processor, llvm::join(lines, "\n"));
    };
    EXPECT_EQ(with(pair.wait), "");
    if (pair.wait > 0) EXPECT_EQ(with(pair.wait - 1), pair.rule);
    tried.insert(pair.rule);
  }
  for (const hazards::Rule& rule : hazards::rules())
    EXPECT_TRUE(tried.contains(rule.name)) << rule.name.str();
}

TEST(AmdgpuHazards, FollowThePathThatIsTaken) {
  auto with = [](const char* branch) {
    return outcomeOf("gfx942",
                     llvm::formatv("s_cmp_eq_u32 s8, 0\n {0}\n {1} past\n s_nop 15\n past: {2}",
                                   mfma8, branch, readA));
  };
  EXPECT_EQ(with("s_cbranch_scc1"), "mfma-then-use");
  EXPECT_EQ(with("s_cbranch_scc0"), "");
}

TEST(AmdgpuHazards, NameBothInstructionsAndTheSource) {
  Execution execution = run({"v_rcp_f32 v2, v0\n v_mov_b32 v3, v2", "gfx942", "", 24, true}, {0});
  EXPECT_THAT(test::detailOf(execution),
              ::testing::AllOf(HasSubstr("trans-then-valu (the manual's section 4.5): 0 of 1"),
                               HasSubstr("`v_rcp_f32_e32 v2, v0`"),
                               HasSubstr("`v_mov_b32_e32 v3, v2`")));
}

TEST(AmdgpuHazards, DualIssue) {
  // v_dual_mov_b32 v2, v0 :: v_dual_mov_b32 v3, v1 and the same with v4, which no assembler takes.
  constexpr const char *apart = ".long 0xca100100, 0x02020101",
                       *oneBank = ".long 0xca100100, 0x02020104";
  EXPECT_EQ(outcomeOf("gfx1100", apart), "");
  EXPECT_EQ(outcomeOf("gfx1100", oneBank), "dual-issue-bank");
  EXPECT_EQ(outcomeOf("gfx1201", oneBank), "");
  EXPECT_EQ(outcomeOf("gfx1250", "v_dual_add_f32 v4, v1, v4 :: v_dual_mul_f32 v5, v2, v4"),
            "dual-issue-dependency");
  EXPECT_EQ(outcomeOf("gfx1250", "v_dual_add_f32 v6, v1, v4 :: v_dual_mul_f32 v5, v2, v4"), "");
}

} // namespace
} // namespace lanediff::amdgpu::testing
