// Holds the reference and the PTX emulator against CUDA's host code for its narrow conversions.
#include "core/elements.h"
#include "formats/case_file.h"
#include "judge/judge.h"
#include "tests/support/cases.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>

#if __has_include(<cuda_fp4.h>)
#include <cuda_fp4.h>
#endif

using namespace llvm;

namespace lanediff::test {
namespace {

#if __has_include(<cuda_fp4.h>)

/// Thread `t` has `t` in the upper half of its word, and its complement in the lower. The call gets
/// the word as `%packed` halves or bfloats, as the singles `%a` (its upper half) and `%b`, and the
/// bits of `t` that `valid` keeps as `%pair`.
void expectAsOnHost(const std::string& type, const std::string& call,
                    function_ref<uint32_t(uint32_t)> host, uint32_t valid = 0xffff) {
  CaseFile input =
      caseOf(formatv(R"(
    ; LANEDIFF: {{"grid": [256], "block": [256], "args": [{{"type": "i32", "count": 65536}]}
    define ptx_kernel void @k(ptr %out) {{
      %x = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
      %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
      %first = shl i32 %block, 8
      %t = or i32 %first, %x
      %upper = shl i32 %t, 16
      %lower = xor i32 %t, 65535
      %word = or i32 %upper, %lower
      %a = bitcast i32 %upper to float
      %b = bitcast i32 %word to float
      %packed = bitcast i32 %word to <2 x {3}>
      %kept = and i32 %t, {2}
      %pair = trunc i32 %kept to i16
      %r = call {0} @llvm.nvvm.{1}
      %to = getelementptr i32, ptr %out, i32 %t
      store {0} %r, ptr %to
      ret void
    })",
                     type, call, valid, StringRef(call).starts_with("bf16") ? "bfloat" : "half")
                 .str());
  Bytes& expect = std::get<Buffer>(input.launch->args[0]).expect.emplace();
  for (uint32_t t = 0; t <= 0xffff; ++t)
    appendElement(expect, APInt(32, host((t & valid) << 16 | (t ^ 0xffff))));

  // Preparing holds `expect` against the reference, and judging the emulator against that.
  Judge judge;
  Target target = targetNamed("sm_120a");
  Result result =
      unwrap(judge.judge(unwrap(judge.prepare(*input.module, *input.launch, target)), {target}));
  EXPECT_EQ(nameOf(result.verdict()), "pass") << call << ": " << test::detailOf(result);
  EXPECT_GT(result.comparedBits, result.writtenBits / 100 * 95) << call;
}

float2 singlesOf(uint32_t word) {
  return {std::bit_cast<float>(word), std::bit_cast<float>(word & 0xffff0000)};
}

template <class Pair> uint32_t wordOf(Pair pair) { return pair.x | uint32_t{pair.y} << 16; }

void expectBothWays(const std::string& name, const std::string& suffix, uint32_t valid,
                    function_ref<uint32_t(float2)> narrow,
                    function_ref<__half2_raw(uint16_t)> widen) {
  expectAsOnHost("i16", "ff.to." + name + suffix + "(float %a, float %b)",
                 [&](uint32_t word) { return narrow(singlesOf(word)); });
  expectAsOnHost(
      "<2 x half>", name + ".to.f16x2.rn(i16 %pair)",
      [&](uint32_t word) { return wordOf(widen(word >> 16)); }, valid);
}

TEST(NarrowFloats, EightBits) {
  for (auto [name, kind] : {std::pair<std::string, __nv_fp8_interpretation_t>("e4m3x2", __NV_E4M3),
                            {"e5m2x2", __NV_E5M2}}) {
    expectBothWays(
        name, ".rn", 0xffff,
        [&](float2 pair) { return __nv_cvt_float2_to_fp8x2(pair, __NV_SATFINITE, kind); },
        [&](uint16_t pair) { return __nv_cvt_fp8x2_to_halfraw2(pair, kind); });
    expectAsOnHost("i16", "f16x2.to." + name + ".rn(<2 x half> %packed)", [&](uint32_t word) {
      return __nv_cvt_halfraw2_to_fp8x2({uint16_t(word), uint16_t(word >> 16)}, __NV_SATFINITE,
                                        kind);
    });
  }
}

TEST(NarrowFloats, SixAndFourBits) {
  for (auto [name, kind] : {std::pair("e2m3x2", __NV_E2M3), {"e3m2x2", __NV_E3M2}})
    expectBothWays(
        name, ".rn.satfinite", 0x3f3f,
        [&](float2 pair) { return __nv_cvt_float2_to_fp6x2(pair, kind, cudaRoundNearest); },
        [&](uint16_t pair) { return __nv_cvt_fp6x2_to_halfraw2(pair, kind); });
  expectBothWays(
      "e2m1x2", ".rn.satfinite", 0xff,
      [](float2 pair) { return __nv_cvt_float2_to_fp4x2(pair, __NV_E2M1, cudaRoundNearest); },
      [](uint16_t pair) { return __nv_cvt_fp4x2_to_halfraw2(pair, __NV_E2M1); });
}

TEST(NarrowFloats, Scales) {
  for (auto [mode, rounding] :
       {std::pair<std::string, cudaRoundMode>(".rz", cudaRoundZero), {".rp", cudaRoundPosInf}})
    for (auto [suffix, saturation] :
         {std::pair(mode, __NV_NOSAT), {mode + ".satfinite", __NV_SATFINITE}}) {
      expectAsOnHost("i16", "ff.to.ue8m0x2" + suffix + "(float %a, float %b)", [&](uint32_t word) {
        return __nv_cvt_float2_to_e8m0x2(singlesOf(word), saturation, rounding);
      });
      expectAsOnHost("i16", "bf16x2.to.ue8m0x2" + suffix + "(<2 x bfloat> %packed)",
                     [&](uint32_t word) {
                       return __nv_cvt_bfloat162raw_to_e8m0x2(
                           {uint16_t(word), uint16_t(word >> 16)}, saturation, rounding);
                     });
    }
  expectAsOnHost("<2 x bfloat>", "ue8m0x2.to.bf16x2(i16 %pair)",
                 [](uint32_t word) { return wordOf(__nv_cvt_e8m0x2_to_bf162raw(word >> 16)); });
}

#else

TEST(NarrowFloats, AgainstCudaHeaders) { GTEST_SKIP() << "CUDA's cuda_fp4.h was not found"; }

#endif

} // namespace
} // namespace lanediff::test
