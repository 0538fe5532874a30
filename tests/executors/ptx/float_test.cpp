// What PTX adds to IEEE arithmetic: modifiers, packing and special cases, as the manual has them.
#include "tests/executors/ptx/snippet.h"

namespace lanediff::ptx {
namespace {

constexpr uint64_t one = 0x3f800000, two = 0x40000000, minusOne = 0xbf800000, sign = 0x80000000;
constexpr uint64_t infinity = 0x7f800000, nan = 0x7fc00000, canonical = 0x7fffffff;
constexpr uint64_t doubleOne = 0x3ff0000000000000, doubleNaN = 0xfff8000000000123;

TEST(Floats, Arithmetic) {
  expectResults({
      {"add.f32 d, a, b", {one, 1}, one},
      {"add.rp.f32 d, a, b", {one, 1}, one + 1},
      {"add.rp.ftz.f32 d, a, b", {one, 1}, one},
      {"sub.rm.f32 d, a, b", {one, one}, sign},
      {"sub.rz.f64 d64, a64, b64", {doubleOne, 1}, doubleOne - 1},
      {"mul.ftz.f32 d, a, b", {0x80800000, 0x3f000000}, sign},
      {"mul.f32 d, a, b", {infinity, 0}, canonical},
      {"mul.sat.f32 d, a, b", {infinity, 0}, 0},
      {"add.sat.f32 d, a, b", {one, one}, one},
      {"add.f64 d64, a64, b64", {doubleOne, doubleNaN}, doubleNaN},
      // (1 + 2^-23)^2 - (1 + 2^-22) is 2^-46 only if the product is not rounded.
      {"fma.rn.f32 d, a, a, b", {one + 1, minusOne + 2}, 0x28800000},
      {"div.rz.f32 d, a, b", {one, 0x40400000}, 0x3eaaaaaa},
      {"rcp.rn.f32 d, a", {0x40400000}, 0x3eaaaaab},
      {"sqrt.rp.f32 d, a", {two}, 0x3fb504f4},
      {"add.f32x2 d64, a64, b64", {one << 32 | two, one << 32 | minusOne}, two << 32 | one},
      {"add.f16x2 d, a, b", {0x3c000001, 0x3c000001}, 0x40000002},
      {"add.ftz.f16x2 d, a, b", {0x3c000001, 0x3c000001}, 0x40000000},
      {"fma.rn.relu.bf16x2 d, a, b, c", {0xbf804000, 0x3f804000, 0}, 0x00004080},
      {"fma.rn.f32.f16 d, a16, b16, c", {0x4000, 0x3c00, minusOne}, one},
  });
}

TEST(Floats, SignsExtremesAndTests) {
  expectResults({
      {"neg.f32 d, a", {0}, sign},
      {"neg.f32 d, a", {nan}, canonical},
      {"abs.f64 d64, a64", {doubleNaN}, doubleNaN},
      {"abs.ftz.f16x2 d, a", {0xbc008001}, 0x3c000000},
      {"copysign.f32 d, a, b", {minusOne, nan + 1}, sign + nan + 1},
      {"min.f32 d, a, b", {0, sign}, sign},
      {"max.f32 d, a, b", {sign, 0}, 0},
      {"min.f32 d, a, b", {nan, two}, two},
      {"min.NaN.f32 d, a, b", {two, nan}, canonical},
      {"max.xorsign.abs.f32 d, a, b", {minusOne, 0x3f000000}, minusOne},
      {"min.abs.f32 d, a, b, c", {two, nan, minusOne}, one},
      {"max.NaN.f16x2 d, a, b", {0x7e00bc00, 0x3c00c000}, 0x7fffbc00},
      {"testp.normal.f32 p, a; testp.subnormal.f32 q, a", {0}, 1},
      {"testp.finite.f32 p, a; testp.infinite.f32 q, a", {infinity}, 2},
      {"testp.number.f64 p, a64; testp.notanumber.f64 q, a64", {doubleNaN}, 2},
  });
}

TEST(Floats, Comparisons) {
  expectResults({
      {"setp.ne.f32 p, a, b; setp.neu.f32 q, a, b", {nan, one}, 2},
      {"setp.eq.f32 p, a, b; setp.eq.ftz.f32 q, a, b", {1, sign}, 2},
      {"setp.lt.f16x2 p|q, a, b", {0xbc003c00, 0}, 2},
      {"set.gt.f16x2.f16x2 d, a, b", {0xbc003c00, 0}, 0x00003c00},
      {"set.nan.u32.bf16x2 d, a, b", {0x7fc00000, 0}, 0xffff0000},
      {"slct.b32.f32 d, a, b, c", {4, 8, sign}, 4},
      {"slct.b32.f32 d, a, b, c", {4, 8, nan}, 8},
      {"slct.ftz.b32.f32 d, a, b, c", {4, 8, sign + 1}, 4},
  });
}

TEST(Floats, Conversions) {
  expectResults({
      {"cvt.rni.s32.f32 d, a", {0x40200000}, 2},
      {"cvt.rmi.s32.f32 d, a", {sign + 1}, 0xffffffff},
      {"cvt.rmi.ftz.s32.f32 d, a", {sign + 1}, 0},
      {"cvt.rzi.u16.f32 d16, a", {infinity}, 0xffff},
      {"cvt.rzi.u32.f32 d, a", {minusOne}, 0},
      {"cvt.rzi.s32.f32 d, a", {nan}, 0},
      {"cvt.rzi.u32.f64 d, a64", {doubleNaN}, sign},
      {"cvt.rzi.s64.f16 d64, a16", {0x7e00}, sign << 32},
      {"cvt.rz.f32.u32 d, a", {0xffffffff}, 0x4f7fffff},
      {"cvt.rn.f32.s16 d, a16", {0xffff}, minusOne},
      {"cvt.rn.f16.u32 d16, a", {65520}, 0x7c00},
      {"cvt.rpi.f32.f32 d, a", {0xbf000000}, sign},
      {"cvt.sat.f32.f32 d, a", {two}, one},
      {"cvt.ftz.f32.f16 d, a16", {1}, 0x33800000},
      {"cvt.ftz.f64.f32 d64, a", {1}, 0},
      // Just above a tie, by a bit that single precision would lose.
      {"cvt.rn.f16.f64 d16, a64", {0x3ff0020000000001}, 0x3c01},
      {"cvt.rn.satfinite.f16.f32 d16, a", {sign + infinity}, 0xfbff},
      {"cvt.rn.relu.bf16x2.f32 d, a, b", {one, minusOne}, 0x3f800000},
      {"cvt.rna.tf32.f32 d, a", {one + 0x1000}, one + 0x2000},
      {"cvt.rn.tf32.f32 d, a", {one + 0x1000}, one},
  });
}

TEST(Floats, NarrowConversions) {
  expectResults({
      {"cvt.rn.satfinite.e4m3x2.f32 d16, a, b", {one, sign + infinity}, 0x38fe},
      {"cvt.rn.satfinite.relu.e5m2x2.f16x2 d16, a", {0x7e00bc00}, 0x7f00},
      {"cvt.rn.satfinite.e2m3x2.f32 d16, a, b", {nan, minusOne}, 0x1f28},
      {".reg .b8 n; cvt.rn.satfinite.e2m1x2.f32 n, a, b; cvt.u16.u8 d16, n",
       {0x40200000, 0x3e800000},
       0x40},
      {"cvt.rn.relu.f16x2.e3m2x2 d, a16", {0x2c1f}, 0x00004f00},
      {"cvt.rp.ue8m0x2.f32 d16, a, b", {one + 1, infinity}, 0x80ff},
      {"cvt.rn.bf16x2.ue8m0x2 d, a16", {0x007f}, 0x00403f80},
  });
}

TEST(Floats, ConvertsEvery16BitValueAsApFloatDoes) {
  using llvm::APFloat;
  auto bitsAs = [](APFloat value, const llvm::fltSemantics& to) {
    bool lost = false;
    value.convert(to, APFloat::rmNearestTiesToEven, &lost);
    return (value.isNaN() ? llvm::APInt::getSignedMaxValue(APFloat::getSizeInBits(to))
                          : value.bitcastToAPInt())
        .getZExtValue();
  };
  for (auto [type, format] :
       {std::pair<std::string, const llvm::fltSemantics*>("f16", &APFloat::IEEEhalf()),
        {"bf16", &APFloat::BFloat()}}) {
    // Widens `t`, and narrows the single that lies halfway to the next number.
    uint32_t halfUlp = 1U << (23 - APFloat::semanticsPrecision(*format));
    std::vector<uint64_t> results =
        Snippet{
            .body = llvm::formatv(
                "cvt.u16.u32 a16, t; cvt.f32.{0} x, a16; or.b32 y, x, {1}; cvt.rn.{0}.f32 b16, y;"
                "cvt.u32.u16 y, b16; mov.b64 d64, {{x, y}",
                type, halfUlp),
            .block = {256},
            .grid = {256}}
            .results();
    for (uint32_t t = 0; t <= 0xffff; ++t) {
      uint64_t wide = bitsAs(APFloat(*format, llvm::APInt(16, t)), APFloat::IEEEsingle());
      uint64_t narrow = bitsAs(APFloat(std::bit_cast<float>(uint32_t(wide) | halfUlp)), *format);
      ASSERT_EQ(results[t], narrow << 32 | wide) << type << " " << t;
    }
  }
}

TEST(Floats, ApproximationsMoveOnRequest) {
  using enum Approximation;
  for (auto [approximation, third] :
       {std::pair(Nearest, 0xbeaaaaab), {Down, 0xbeaaaaaa}, {Up, 0xbeaaaaab}}) {
    Snippet snippet{.body = "rcp.approx.f32 d, a",
                    .inputs = {0xc0400000},
                    .options = {.approximation = approximation}};
    EXPECT_EQ(snippet.results()[0], third);
    snippet.body = "ex2.approx.f32 d, 0.5";
    EXPECT_EQ(snippet.results()[0], approximation == Up ? 0x3fb504f4 : 0x3fb504f3);
    snippet.body = "rcp.rn.f32 d, a";
    EXPECT_EQ(snippet.results()[0], 0xbeaaaaab);
  }
}

TEST(Floats, Approximations) {
  expectResults({
      {"ex2.approx.f32 d, a", {minusOne}, 0x3f000000},
      {"ex2.approx.f16x2 d, a", {0xfc003c00}, 0x00004000},
      {"lg2.approx.ftz.f32 d, a", {1}, sign + infinity},
      {"sin.approx.f32 d, a", {sign}, sign},
      {"cos.approx.f32 d, a", {infinity}, canonical},
      {"tanh.approx.f32 d, a", {sign + infinity}, minusOne},
      {"rsqrt.approx.f32 d, a", {0x40800000}, 0x3f000000},
      {"div.approx.f32 d, a, b", {0x7f000000, 0xff000000}, sign},
      {"div.full.f32 d, a, b", {0x7f000000, 0xff000000}, minusOne},
      {"rcp.approx.ftz.f64 d64, a64", {0x40000000ffffffff}, 0x3fe0000000000000},
      {"rsqrt.approx.ftz.f64 d64, a64", {doubleNaN}, 0x7fffffff00000000},
  });
  EXPECT_TRUE(Snippet{"sqrt.approx.f32 d, a"}.run().approximate);
  EXPECT_FALSE(Snippet{"sqrt.rn.f32 d, a; @p sqrt.approx.f32 d, a"}.run().approximate);
}

} // namespace
} // namespace lanediff::ptx
