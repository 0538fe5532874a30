// Inline assembly, the driver's functions, and LangRef's rarer intrinsics.
#include "tests/oracles/reference/harness.h"

namespace lanediff::reference {
namespace {

using testing::HasSubstr;

ValueCase assembly(const std::string& text, const char* constraints, const char* arguments,
                   const char* expected, const char* type = "i32") {
  return {llvm::formatv(R"(call {0} asm "{1}", "{2}"({3}))", type, text, constraints, arguments),
          type, expected};
}

std::string endingOf(const std::string& body, Backend backend = Backend::NVPTX,
                     const std::string& rest = "") {
  return test::detailOf(
      Interpreted(Snippet{.body = body, .rest = rest, .backend = backend}).result);
}

// The PTX ISA, each instruction's semantics.
TEST(InlineAssembly, Ptx) {
  expectValues({
      assembly("bfe.s32 $0, $1, 4, 4;", "=r,r", "i32 128", "fffffff8"),
      assembly("bfi.b32 $0, $1, $2, 28, 8;", "=r,r,r", "i32 255, i32 1", "f0000001"),
      assembly("shr.s32 $0, $1, $2;", "=r,r,n", "i32 -5, i32 77", "ffffffff"),
      assembly("lop3.b32 $0, $1, 12, 10, 0x96;", "=r,r", "i32 1", "00000007"),
      assembly("{.reg .b32 t; add.cc.u32 t, $1, 1; addc.u32 $0, 6, 0;}", "=r,r", "i32 -1",
               "00000007"),
      assembly("{.reg .pred p; setp.lt.s32 p, $0, 0; @!p bra done; neg.s32 $0, $0; done: }", "=r,0",
               "i32 -9", "00000009"),
      assembly("cvt.rzi.sat.s8.f32 $0, $1;", "=r,f", "float -300.0", "ffffff80"),
      assembly("cvt.rp.f16.f32 $0, $1;", "=h,f", "float 2049.0", "6801", "i16"),
      assembly("fma.rn.f16x2 $0, $1, $1, $1;", "=r,r", "i32 u0x40003c00", "46004000"),
      assembly("set.gt.u32.f16x2 $0, $1, $2;", "=r,r,r", "i32 u0x40003c00, i32 u0x3c004000",
               "ffff0000"),
      assembly("ld.global.u32 $0, [$1+8];", "=r,l,~{memory}", "ptr %in", "00000003"),
      assembly("atom.max.relaxed.gpu.s32 $0, [$1], 9;", "=r,l,~{memory}", "ptr %in", "00000001"),
      assembly("div.u32 $0, 1, $1;", "=r,r", "i32 0", "????????"),
  });
}

TEST(InlineAssembly, Amdgpu) {
  expectValues(
      {assembly(R"(s_waitcnt vmcnt(0)\0Av_lshlrev_b32 $0, 33, $1)", "=v,v", "i32 3", "00000006"),
       assembly("v_fma_f32 $0, -$1, 2.0, |$1|", "=v,v", "float -1.0", "40400000", "float"),
       assembly("s_xor_b32 $0, $1, 0xff", "=s,s,~{scc}", "i32 1", "000000fe"),
       assembly("", "=v,0", "i16 7", "0007", "i16")},
      Backend::AMDGPU);
}

TEST(InlineAssembly, WhatIsNotTranslatedIsNamed) {
  EXPECT_THAT(endingOf(R"(call i32 asm "addc.u32 $0, 1, 2;", "=r"())"), HasSubstr("carry"));
  EXPECT_THAT(endingOf(R"(call i32 asm "add.odd.u32 $0, 1, 2;", "=r"())"),
              HasSubstr("add.odd.u32"));
  EXPECT_THAT(endingOf(R"(call i32 asm "v_mov_b32 $0, 1\0Av_or_b32 $0, $0, $1", "=v,v"(i32 %t))",
                       Backend::AMDGPU),
              HasSubstr("early clobber"));
}

TEST(Runtime, TheHeapAndAssertions) {
  const char* driver =
      "declare ptr @malloc(i64)\ndeclare void @free(ptr)\ndeclare void @__assertfail()";
  std::string block = "%p = call ptr @malloc(i64 8)\nstore i32 5, ptr %p\n";
  expectValues({{block + "%r = load i32, ptr %p", "i32", "00000005", driver}});
  EXPECT_THAT(endingOf(block + "call void @free(ptr %p)\nload i32, ptr %p", Backend::NVPTX, driver),
              HasSubstr("lifetime"));
  EXPECT_THAT(endingOf("call void @__assertfail()", Backend::NVPTX, driver),
              HasSubstr("assertion"));
}

TEST(Runtime, VariadicArgumentsAreReadInTurn) {
  expectValues({{"call i64 (...) @second(i32 1, i64 7)", "i64", "0000000000000007",
                 "define i64 @second(...) {\n%l = alloca ptr\ncall void @llvm.va_start(ptr %l)\n"
                 "va_arg ptr %l, i32\n%r = va_arg ptr %l, i64\nret i64 %r }"}});
}

TEST(Intrinsics, ThatLangRefDefinesByOthers) {
  expectValues({
      {"call i8 @llvm.smul.fix(i8 3, i8 2, i32 1)", "i8", "03"},
      {"call i8 @llvm.smul.fix(i8 3, i8 -3, i32 1)", "i8", "0xfc or 0xfb"},
      {"call i8 @llvm.udiv.fix.sat(i8 200, i8 1, i32 4)", "i8", "ff"},
      {"call i8 @llvm.clmul(i8 5, i8 6)", "i8", "1e"},
      {"call <2 x i8> @llvm.vector.reverse(<2 x i8> <i8 1, i8 2>)", "<2 x i8>", "0102"},
      {"call <4 x i8> @llvm.vector.interleave2(<2 x i8> <i8 1, i8 2>, <2 x i8> <i8 3, i8 4>)",
       "<4 x i8>", "04020301"},
      {"call <2 x i32> @llvm.masked.expandload(ptr %in, <2 x i1> <i1 0, i1 1>, <2 x i32> splat "
       "(i32 9))",
       "<2 x i32>", "0000000100000009"},
      {"call i8 @llvm.vp.reduce.add(i8 1, <3 x i8> <i8 2, i8 4, i8 8>, <3 x i1> <i1 0, i1 1, i1 "
       "1>, i32 2)",
       "i8", "05"},
      {R"(call half @llvm.fptrunc.round(float 2051.0, metadata !"round.downward"))", "half",
       "6801"},
  });
}

TEST(Pointers, NullIsCastToNullOnAmdgpu) {
  expectValues(
      {{"%p = addrspacecast ptr null to ptr addrspace(3)\n%r = ptrtoint ptr addrspace(3) %p to i32",
        "i32", "ffffffff"},
       {"%p = inttoptr i32 -1 to ptr addrspace(5)\n%q = addrspacecast ptr addrspace(5) %p to "
        "ptr\n%r = icmp eq ptr %q, null",
        "i1", "1"}},
      Backend::AMDGPU);
}

} // namespace
} // namespace lanediff::reference
