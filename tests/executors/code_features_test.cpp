// What guidance and the sample for ptxas see of emitted code.
#include "compilers/compiler.h"
#include "executors/code_features.h"

#include <gmock/gmock.h>

namespace lanediff::test {
namespace {

Code ptxWith(const std::string& body) {
  return {Backend::NVPTX, ".version 8.0\n.target sm_90\n.address_size 64\n"
                          ".entry k() { .reg .b32 %r<9>; .reg .pred %p;\n" +
                              body + "}"};
}

Code codeObjectWith(const std::string& body, const char* processor = "gfx942") {
  llvm::Triple triple = tripleOf(Backend::AMDGPU);
  std::string ir = llvm::formatv(R"(target datalayout = "{0}" target triple = "{1}"
    define amdgpu_kernel void @k() {{ call void asm sideeffect "{2}", ""() ret void })",
                                 triple.computeDataLayout(), triple.str(), body);
  Code code = cantFail(Compiler().compile(ir, {cantFail(Target::parse(processor))})).code;
  EXPECT_FALSE(code.bytes.empty()) << body;
  return code;
}

TEST(CodeFeatures, OfPtxIgnoreNumbersButNotKindsOrWhoFeedsWhom) {
  auto of = [](const char* body) { return featuresOf(ptxWith(body)); };
  EXPECT_EQ(of("add.s32 %r1, %r2, 5;"), of("@%p add.s32 %r7, %r8, 77; // other\n"));
  EXPECT_NE(of("add.s32 %r1, %r2, 5;"), of("add.s32 %r1, %r2, %r3;"));
  size_t ofReturn = of("").size();
  EXPECT_EQ(of("add.s32 %r1, %r2, 5; shl.b32 %r3, %r2, 1;").size(), ofReturn + 2);
  EXPECT_EQ(of("add.s32 %r1, %r2, 5; shl.b32 %r3, %r1, 1;").size(), ofReturn + 3);
  EXPECT_EQ(of("add.cc.s32 %r1, %r2, 5; addc.s32 %r3, %r2, 1;").size(), ofReturn + 3);
  EXPECT_THAT(featuresOf(Code{Backend::NVPTX, "no PTX"}), testing::IsEmpty());
}

TEST(CodeFeatures, OfACodeObjectIgnoreNumbersButNotKindsModifiersOrWhoFeedsWhom) {
  auto of = [](const char* body) { return featuresOf(codeObjectWith(body)); };
  EXPECT_EQ(of("v_add_u32_e32 v1, v2, v3"), of("v_add_u32_e32 v7, v8, v19"));
  EXPECT_NE(of("v_add_u32_e32 v1, v2, v3"), of("v_add_u32_e32 v1, s2, v3"));
  EXPECT_NE(of("v_add_u32_e64 v1, v2, v3"), of("v_add_u32_e64 v1, v2, v3 clamp"));
  for (const char* processor : {"gfx942", "gfx803"})
    EXPECT_EQ(
        featuresOf(codeObjectWith("v_lshlrev_b64 v[2:3], 1, v[0:1]\\0Av_not_b32 v4, v3", processor))
            .size(),
        featuresOf(codeObjectWith("s_nop 0", processor)).size() + 2)
        << processor;
  EXPECT_THAT(featuresOf(Code{Backend::AMDGPU, "no ELF"}), testing::IsEmpty());
}

TEST(CodeFeatures, OpcodesIncludeThoseThatNeverRunOrAreNotModelled) {
  EXPECT_THAT(opcodesIn(ptxWith("exit; { @%p novel.b32 %r1; } L: not.b32 %r1, %r2;")),
              testing::ElementsAre("exit", "not.b32", "novel.b32", "ret"));
}

} // namespace
} // namespace lanediff::test
