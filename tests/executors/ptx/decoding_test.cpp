// The decoded form. Every example of the other tests is also audited as it runs.
#include "executors/ptx/decoding.h"
#include "tests/executors/effects.h"

#include <gmock/gmock.h>

namespace lanediff::ptx {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<decoded::Instruction> decodeBody(const std::string& body) {
  std::string text = ".version 8.8\n.target sm_90\n.address_size 64\n.shared .b8 s[64];\n"
                     ".extern .func (.param .b32 r) g(.reg .b32 n);\n.func (.reg .b32 out) f() {\n"
                     ".reg .b32 a, b, c, d; .reg .b64 w; .reg .pred p, q; .param .b32 r;\n" +
                     body + ";\n}";
  return std::get<0>(decode(text)).at(0).instructions;
}

TEST(Decoding, EffectsAreThoseOfTheManual) {
  for (auto [code, effects, isModelled] :
       std::initializer_list<std::tuple<const char*, const char*, bool>>{
           {"add.s32 a, b, 1", "% <- %", true},
           {"@!p add.s32 a, b, c", "% <- % % %", true},
           {"add.cc.s32 a, b, b", "% carry <- %", true},
           {"subc.s32 a, b, 1", "% <- % carry", true},
           {"setp.lt.s32 p|q, a, 0", "% % <- %", true},
           {"mov.b64 {a, _}, w", "% <- %", true},
           {"mov.u32 a, %tid.x", "% <- special", true},
           {"ld.global.v2.b32 {a, b}, [w+8]", "% % <- %; load 8 global", true},
           {"st.shared.b8 [s], a", "<- %; store 1 shared", true},
           {"atom.cas.b32 a, [w], b, c", "% <- % % %; update 4 generic", true},
           {"cp.async.ca.shared.global [s], [w], 8", "<- %; store 8 shared; load 8 global", true},
           {"prefetch.L1 [w]", "<- %", true},
           {"call (r), g, (a)", "<- %; store 4 parameter", true},
           {"ret", "<- %", true},
           {"ldmatrix.sync.aligned.m8n8.x2.shared.b16 {a, b}, [w]", "% % <- %; load 8 shared",
            true},
           {"stmatrix.sync.aligned.m16n8.x1.trans.b8 [w], {a}", "<- % %; store 0 generic", false},
           {"@p wgmma.other a, b", "% <- % % %", false}}) {
    decoded::Instruction instruction = decodeBody(code).front();
    EXPECT_EQ(test::wordsFor(instruction.effects), effects) << code;
    EXPECT_EQ(instruction.isModelled, isModelled) << code;
  }
}

TEST(Decoding, AReadNamesThePlaceOfTheLastWrite) {
  std::vector<decoded::Instruction> code =
      decodeBody("mov.b32 a, 1; mov.b32 b, 2; not.b32 c, b; novel.b32 d, a; not.b32 out, d; ret");
  EXPECT_THAT(code[2].effects.reads, ElementsAre(code[1].effects.writes[0]));
  EXPECT_THAT(code[3].effects.reads, testing::Contains(code[0].effects.writes[0]));
  EXPECT_THAT(code[4].effects.reads, ElementsAre(code[3].effects.writes[0]));
  EXPECT_THAT(code[5].effects.reads, ElementsAre(code[4].effects.writes[0]));
}

TEST(Decoding, SuccessorsFollowBranchesAndGuards) {
  std::vector<decoded::Instruction> code =
      decodeBody("A: @p bra C; B: bra A; C: @q ret; T: .branchtargets A, B; brx.idx a, T; exit");
  EXPECT_THAT(code[0].successors, ElementsAre(1, 2));
  EXPECT_THAT(code[1].successors, ElementsAre(0));
  EXPECT_THAT(code[2].successors, ElementsAre(3));
  EXPECT_THAT(code[3].successors, ElementsAre(0, 1));
  EXPECT_THAT(code[4].successors, IsEmpty());
}

TEST(Decoding, SyntaxIsTakenApart) {
  decoded::Instruction instruction = decodeBody("ld.acquire.gpu.b32 a, [w+4]").front();
  EXPECT_EQ(instruction.opcode, "ld.acquire.gpu.b32");
  EXPECT_EQ(instruction.mnemonic, "ld");
  EXPECT_TRUE(instruction.has("gpu") && !instruction.has("ld"));
  ASSERT_EQ(instruction.operands.size(), 2U);
  EXPECT_TRUE(instruction.operands[1].width == 64 && instruction.operands[1].hasOffset);
  EXPECT_TRUE(std::holds_alternative<Failure>(decode("no PTX")));
}

} // namespace
} // namespace lanediff::ptx
