// The decoded form. Every example of the other tests is also audited as it runs.
#include "executors/amdgpu/decoding.h"
#include "tests/executors/amdgpu/programs.h"
#include "tests/executors/effects.h"

namespace lanediff::amdgpu::testing {
namespace {

using decoded::Flow;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// The instructions that come before a body.
constexpr unsigned prologue = 4;

std::vector<decoded::Instruction> decodeBody(const char* body, const char* processor = "gfx942") {
  return std::get<0>(decode(assemble({body, processor}), test::targetNamed(processor)))
      .at(0)
      .instructions;
}

struct Row {
  const char *code, *effects;
};

void expectEffects(const char* processor, bool isModelled, std::initializer_list<Row> rows) {
  for (auto [code, effects] : rows) {
    decoded::Instruction instruction = decodeBody(code, processor).at(prologue);
    EXPECT_EQ(test::wordsFor(instruction.effects), effects) << code;
    EXPECT_EQ(instruction.isModelled, isModelled) << code;
  }
}

TEST(AmdgpuDecoding, EffectsAreThoseOfTheManual) {
  expectEffects(
      "gfx942", /*isModelled=*/true,
      {
          {"s_mov_b32 s0, s1", "s0 <- s1"},
          {"s_add_u32 s0, s1, 7", "s0 scc <- s1"},
          {"s_addc_u32 s0, s1, s2", "s0 scc <- s1 s2 scc"},
          {"s_cselect_b32 s0, s1, s2", "s0 <- s1 s2 scc"},
          {"s_cmp_eq_u32 s1, m0", "scc <- m0 s1"},
          {"s_and_saveexec_b64 s[0:1], vcc", "exec0 exec1 s0 s1 scc <- exec0 exec1 vcc0 vcc1"},
          {"s_movrels_b32 s0, s4", "s0 <- m0 s4+m0"},
          {"s_cbranch_vccz 0", "<- vcc0 vcc1"},
          {"v_add_co_u32 v0, vcc, s1, v2", "v0 vcc0 vcc1 <- exec0 exec1 s1 v2"},
          {"v_fmac_f32 v0, v1, v2", "v0 <- exec0 exec1 mode v0 v1 v2"},
          {"v_mov_b32_dpp v0, v1 row_shr:1", "v0 <- exec0 exec1 v0 v1"},
          {"v_not_b32_sdwa v0, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_1",
           "v0&ff00 <- exec0 exec1 v1&ffff0000"},
          {"v_accvgpr_read_b32 v0, a3", "v0 <- a3 exec0 exec1"},
          {"v_readlane_b32 s0, v1, s2", "s0 <- s2 v1"},
          {"s_load_dwordx2 s[0:1], s[2:3], 0", "s0 s1 <- s2 s3; load 8 constant; lgkmcnt"},
          {"flat_store_byte v[0:1], v2",
           "<- exec0 exec1 v0 v1 v2&ffff; store 1 generic; lgkmcnt; vmcnt"},
          {"ds_read2_b32 v[0:1], v2 offset1:1",
           "v0 v1 <- exec0 exec1 v2; load 4 shared; load 4 shared; lgkmcnt"},
          {"ds_bpermute_b32 v0, v1, v2", "v0 <- exec0 exec1 v1 v2; lgkmcnt"},
          {"s_waitcnt vmcnt(2)", "<-; wait vmcnt 2"},
      });
  expectEffects(
      "gfx1100", /*isModelled=*/true,
      {
          {"v_cmpx_eq_u32 v0, v1", "exec0 <- exec0 v0 v1"},
          {"v_dual_cndmask_b32 v0, v1, v2 :: v_dual_mov_b32 v3, s4",
           "v0 v3 <- exec0 s4 v1 v2 vcc0"},
          {"v_movreld_b32 v0, v1", "v0+m0 <- exec0 m0 v1"},
          {"scratch_load_d16_hi_b16 v0, off, s1", "v0&ffff0000 <- exec0 s1; load 2 private; vmcnt"},
          {"global_atomic_add_u32 v0, v1, s[2:3]", "<- exec0 s2 s3 v0 v1; update 4 global; vscnt"},
          {"global_atomic_add_u32 v4, v0, v1, s[2:3] glc",
           "v4 <- exec0 s2 s3 v0 v1; update 4 global; vmcnt"},
          {"s_waitcnt_vscnt null, 0", "<-; wait vscnt 0"},
      });
}

TEST(AmdgpuDecoding, InstructionsWithoutSemanticsHaveEffectsToo) {
  expectEffects("gfx942", /*isModelled=*/false,
                {
                    {"v_cubeid_f32 v0, v1, s2, v3", "v0 <- exec0 exec1 mode s2 v1 v3"},
                    {"buffer_load_format_x v0, v1, s[4:7], 0 offen",
                     "v0 <- exec0 exec1 s4 s5 s6 s7 v1; load 0 buffer; vmcnt"},
                });
}

TEST(AmdgpuDecoding, SuccessorsFollowBranches) {
  std::vector<decoded::Instruction> code =
      decodeBody("top: s_cbranch_scc0 out\n v_mov_b32 v0, 0x12345\n s_branch top\n out: "
                 "s_swappc_b64 s[0:1], s[2:3]\n"
                 ".long 0xffffffff\n s_setpc_b64 s[0:1]");
  ASSERT_EQ(code.size(), prologue + 7);
  EXPECT_THAT(code[4].successors, ElementsAre(5, 7));
  EXPECT_THAT(code[5].successors, ElementsAre(6));
  EXPECT_THAT(code[6].successors, ElementsAre(4));
  EXPECT_EQ(code[7].effects.flow, Flow::Call);
  EXPECT_THAT(code[7].successors, ElementsAre(8));
  EXPECT_EQ(code[8].mnemonic, "");
  for (unsigned last : {8, 9, 10}) EXPECT_THAT(code[last].successors, IsEmpty());
}

TEST(AmdgpuDecoding, SyntaxIsTakenApart) {
  decoded::Instruction instruction =
      decodeBody("v_add_f64 v[0:1], -|s[2:3]|, 1.0 clamp mul:2").at(prologue);
  EXPECT_EQ(instruction.mnemonic, "v_add_f64");
  EXPECT_TRUE(instruction.has("clamp"));
  EXPECT_EQ(instruction.modifiers.back().value, "2");
  ASSERT_EQ(instruction.operands.size(), 3U);
  const decoded::Operand& source = instruction.operands[1];
  EXPECT_TRUE(source.file == decoded::File::Scalar && source.width == 64 && source.negated &&
              source.absolute);
  EXPECT_EQ(instruction.operands[2].kind, decoded::Operand::Kind::Constant);
}

TEST(AmdgpuDecoding, TakesProcessorsThatTheEmulatorLacks) {
  std::string code = compile(R"(
    define amdgpu_kernel void @k(ptr addrspace(1) %out, i1 %skips) {
      br i1 %skips, label %end, label %work
    work:
      store i32 1, ptr addrspace(1) %out
      br label %end
    end:
      ret void
    })",
                             "gfx803", 2);
  std::vector<decoded::Instruction> all =
      std::get<0>(decode(code, test::targetNamed("gfx803"))).at(0).instructions;
  auto count = [&](auto test) { return llvm::count_if(all, test); };
  EXPECT_EQ(count([](auto& each) { return each.isModelled; }), 0);
  EXPECT_EQ(count([](auto& each) { return each.successors.size() == 2; }), 1);
  EXPECT_EQ(count([](auto& each) { return each.effects.flow == Flow::End; }), 1);
  EXPECT_THAT(test::wordsFor(all[all.size() - 2].effects), ::testing::EndsWith("store 0 generic"));
}

} // namespace
} // namespace lanediff::amdgpu::testing
