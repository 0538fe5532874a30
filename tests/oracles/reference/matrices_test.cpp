// Matrix products and buffers. Expected values are worked out from the manuals.

#include "tests/oracles/reference/harness.h"
#include "tests/support/failures.h"

namespace lanediff::reference {
namespace {

using testing::HasSubstr;

std::string on(const std::string& processor) { return R"("target-cpu"=")" + processor + '"'; }

ValueCase mfma(const std::string& a, const std::string& c, const std::string& expected,
               unsigned threads = 64) {
  return {
      "%f = uitofp i32 %t to float\n%d = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float " +
          a + ", float 2.0, <4 x float> splat (float " + c +
          "), i32 0, i32 0, i32 0)\n%r = extractelement <4 x float> %d, i32 1",
      "float",
      expected,
      "",
      on("gfx942"),
      18,
      threads};
}

TEST(Matrices, AProductIsExpectedOnlyWhereEveryOrderGivesIt) {
  // Row 5 of A is in lanes 5, 21, 37 and 53.
  expectValues({mfma("%f", "1.0", "43690000"), mfma("%f", "33554432.0", "????????"),
                mfma("0x7FF0000000000000", "0.0", "????????")},
               Backend::AMDGPU);
  Interpreted partial(Snippet{.body = mfma("%f", "0.0", "").code,
                              .threads = 40,
                              .backend = Backend::AMDGPU,
                              .attributes = on("gfx942")});
  EXPECT_THAT(partial.shown(0, 4), HasSubstr("not all lanes"));
}

TEST(Matrices, EightBitFloatsDependOnTheProcessor) {
  auto row = [](const char* processor, const char* expected) {
    return ValueCase{"call float @llvm.amdgcn.cvt.f32.fp8(i32 16384, i32 1)", "float", expected, "",
                     on(processor)};
  };
  expectValues({row("gfx942", "3f800000"),
                row("gfx950", "40000000"),
                {"call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.f32(i32 -1, float 100.0, float -3.0, "
                 "float 2.0, i32 2)",
                 "i32", "ffb7ffff", "", on("gfx950")}},
               Backend::AMDGPU);
}

TEST(Matrices, OnlyWhatIsStoredOfAnOpaqueFragmentIsExpected) {
  const std::string load = R"(
    %f = call {i32, i32} @llvm.nvvm.wmma.m8n8k32.load.c.row.s32.p0(ptr %in)
    %x = extractvalue {i32, i32} %f, 0
    %y = extractvalue {i32, i32} %f, 1
  )";
  Interpreted stored(Snippet{
      .body =
          load + "call void @llvm.nvvm.wmma.m8n8k32.store.d.col.s32.p0(ptr %out, i32 %x, i32 %y)",
      .threads = 32});
  EXPECT_EQ(stored.shown(32, 4), "00000002");
  EXPECT_EQ(
      Interpreted(Snippet{.body = load + "store i32 %x, ptr %mine", .threads = 32}).shown(0, 4),
      "????????");
}

/// `%rsrc` describes the first `records` of `%in`, and `%fat` points to its start.
ValueCase buffer(unsigned stride, unsigned records, const std::string& code,
                 const std::string& type, const std::string& expected) {
  return {llvm::formatv("%rsrc = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p0(ptr "
                        "%in, i16 {0}, i64 {1}, i32 159744)\n"
                        "%fat = addrspacecast ptr addrspace(8) %rsrc to ptr addrspace(7)\n{2}",
                        stride, records, code),
          type, expected, "", on("gfx942")};
}

TEST(Buffers, WhatIsOutOfRangeReadsAsZeroAndIsNotWritten) {
  const std::string
      raw = "%r = call i64 @llvm.amdgcn.raw.ptr.buffer.load.i64(ptr addrspace(8) %rsrc, ",
      indexed = "%r = call i32 @llvm.amdgcn.struct.ptr.buffer.load.i32(ptr addrspace(8) %rsrc, ",
      fat = "%p = getelementptr i32, ptr addrspace(7) %fat, i32 2\n";
  expectValues(
      {
          buffer(0, 16, raw + "i32 4, i32 4, i32 0)", "i64", "0000000400000003"),
          buffer(0, 12, raw + "i32 8, i32 0, i32 0)", "i64", "0000000000000003"),
          buffer(8, 2, indexed + "i32 1, i32 4, i32 0, i32 0)", "i32", "00000004"),
          buffer(8, 1, indexed + "i32 1, i32 4, i32 0, i32 0)", "i32", "00000000"),
          buffer(0, 12, fat + "%r = load i32, ptr addrspace(7) %p", "i32", "00000003"),
          buffer(0, 8, fat + "%r = load i32, ptr addrspace(7) %p", "i32", "00000000"),
          buffer(0, 8,
                 fat + "store i32 9, ptr addrspace(7) %p\n%q = getelementptr i32, ptr %in, i32 "
                       "2\n%r = load i32, ptr %q",
                 "i32", "00000003"),
          buffer(0, 8,
                 "call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add.i32(i32 5, ptr addrspace(8) "
                 "%rsrc, i32 0, i32 0, i32 0)\n%r = load i32, ptr %in",
                 "i32", "00000006"),
          buffer(0, 12,
                 fat + "%s = alloca ptr addrspace(7), addrspace(5)\nstore ptr addrspace(7) %p, ptr "
                       "addrspace(5) %s\n"
                       "%q = load ptr addrspace(7), ptr addrspace(5) %s\n%r = atomicrmw add ptr "
                       "addrspace(7) %q, i32 1 monotonic",
                 "i32", "00000003"),
      },
      Backend::AMDGPU);
}

TEST(Buffers, WhatTheManualsLeaveOpenIsUnsupported) {
  for (auto [code, why] :
       {std::pair("call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %rsrc, i32 4, "
                  "i32 8, i32 0)",
                  "whether it is in range"),
        {"%i = ptrtoint ptr addrspace(7) %fat to i32", "bits of a buffer pointer"}}) {
    Interpreted run(Snippet{.body = buffer(0, 8, code, "", "").code,
                            .backend = Backend::AMDGPU,
                            .attributes = on("gfx942")});
    EXPECT_EQ(test::endingOf(run.result), test::Ending::Unsupported);
    EXPECT_THAT(run.shown(0, 4), HasSubstr(why));
  }
}

} // namespace
} // namespace lanediff::reference
