// Expected values are LangRef's rules, or come from APFloat by way of LLVM's constant folder.

#include "core/random.h"
#include "tests/oracles/reference/harness.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

TEST(Floats, NaNs) {
  expectValues({
      {"fsub half 0xH7C00, 0xH7C00", "half", "NaN"},
      {"fadd half 0xH7C01, 1.0", "half", "NaN"},

      {"%n = fdiv half 0.0, 0.0\n%r = fcmp uno half %n, 0.0", "i1", "1"},
      {"%n = fdiv half 0.0, 0.0\n%r = call half @llvm.copysign(half 1.0, half %n)", "half", "?c00"},
      {"%n = fdiv half 0.0, 0.0\n%r = call half @llvm.minnum(half 1.0, half %n)", "half", "3c00"},
      {"%n = fdiv half 0.0, 0.0\n%r = call i1 @llvm.is.fpclass(half %n, i32 3)", "i1", "1"},
      {"call i1 @llvm.is.fpclass(half 0xH7C01, i32 2)", "i1", "0"},
      {"call half @llvm.minnum(half 1.0, half 0xH7C01)", "half", "0x3c00 or a NaN"},
      {"call half @llvm.maxnum(half -0.0, half 0.0)", "half", "0x0 or 0x8000"},
      {"call half @llvm.minimum(half 0.0, half -0.0)", "half", "8000"},
      {"call half @llvm.maximum(half 1.0, half 0xH7E00)", "half", "NaN"},
      {"call half @llvm.minimumnum(half 1.0, half 0xH7C01)", "half", "3c00"},
  });
}

TEST(Floats, DeviationsHoldOnlyForTheirBackend) {
  const std::string negate = "fneg half 0xH7C01", sine = "call half @llvm.sin(half 0.0)";
  const std::string copySign = "call half @llvm.copysign(half 0xH7E55, half -1.0)";
  auto addSubnormalAt = [](const std::string& pointer) {
    return "store i32 1, " + pointer + "\natomicrmw fadd " + pointer +
           ", float 0.0 monotonic\n%r = load i32, " + pointer;
  };
  expectValues({{negate, "half", "NaN"},
                {copySign, "half", "NaN"},
                {sine, "half", "0000"},
                {addSubnormalAt("ptr %in"), "i32", "0x1 or 0x0 or 0x80000000"},
                {addSubnormalAt("ptr addrspace(3) @s"), "i32", "00000001",
                 "@s = addrspace(3) global i32 poison"}});
  expectValues({{negate, "half", "fc01"},
                {copySign, "half", "fe55"},
                {sine, "half", "0000"},
                {addSubnormalAt("ptr %in"), "i32", "00000001"}},
               Backend::AMDGPU);
}

// CDNA3, the pseudocode and examples of each instruction.
TEST(Floats, AMDGCNIntrinsics) {
  auto call = [](const std::string& type, const std::string& rest, const std::string& expected) {
    return ValueCase{"call " + type + " @llvm.amdgcn." + rest, type, expected};
  };
  expectValues(
      {call("half", "fmed3(half 4.0, half 1.0, half 2.0)", "4000"),
       call("half", "fmed3(half 2.0, half 0xH7E00, half 1.0)", "3c00"),
       call("half", "fmed3(half 2.0, half 0xH7C01, half 1.0)", "0x4000 or a NaN or 0x3c00"),
       call("float", "fmul.legacy(float -0.0, float 0x7FF0000000000000)", "00000000"),
       call("float", "fmul.legacy(float -2.0, float 1.0)", "c0000000"),
       call("half", "fract(half -1.25)", "3a00"),
       call("float", "fract(float 0xB810000000000000)", "3f7fffff"),
       call("half", "fract(half 0xH7C00)", "NaN"), call("half", "frexp.mant(half -6.0)", "ba00"),
       call("i32", "frexp.exp(float 0.125)", "fffffffe"),
       call("i16", "frexp.exp(half 0xH7C00)", "0000"),
       call("float", "rcp(float -2.0)", "0xbeffffff within 1.5 ULPs"),
       call("float", "rcp(float 0xC7E0000000000000)", "80000000"),
       call("<2 x half>", "cvt.pkrtz(float 2051.0, float -65536.0)", "fbff6801"),
       call("i1", "class(float -0.0, i32 32)", "1"), call("i1", "class(float -0.0, i32 64)", "0")},
      Backend::AMDGPU);
}

TEST(Floats, ContractMayKeepAPromotedQuotientsPrecisionAcrossAnExtension) {
  auto sum = [](const std::string& flags) {
    return "%q = fdiv " + flags + " half 1.0, 3.0\n%w = fpext half %q to float\n" +
           "%n = fneg float %w\n%r = fadd contract float %n, 0.0";
  };
  expectValues({{sum("contract"), "float", "0xbeaaa000 within 8192.0 ULPs"},
                {sum(""), "float", "beaaa000"}});
}

TEST(Floats, FlagsAndConversions) {
  expectValues({
      {"fdiv nnan half 0.0, 0.0", "half", "poison"},
      {"fdiv ninf half 1.0, 0.0", "half", "poison"},
      {"fdiv ninf half 1.0, 0xH7C00", "half", "poison"},
      {"fcmp nnan oeq half 0xH7E00, 0.0", "i1", "poison"},
      {"fneg nnan half 0xH7E00", "half", "poison"},
      {"select ninf i1 true, half 0xH7C00, half 0.0", "half", "poison"},
      {"fdiv nsz half 1.0, 0.0", "half", "0x7c00 or 0xfc00"},
      {"fadd nsz half 1.0, 0.0", "half", "3c00"},
      {"call nofpclass(inf) half @llvm.fabs(half 0xHFC00)", "half", "poison"},
      {"fptoui half -0.5 to i8", "i8", "00"},
      {"fptoui half -1.0 to i8", "i8", "poison"},
      {"fptosi half 128.0 to i8", "i8", "poison"},
      {"fptosi half -1.5 to i1", "i1", "1"},
      {"fptosi half 1.0 to i1", "i1", "poison"},
      {"uitofp nneg i8 -1 to half", "half", "poison"},
      {"call i8 @llvm.fptosi.sat(half 0xH7E00)", "i8", "00"},
      {"call i32 @llvm.lround(half -2.5)", "i32", "fffffffd"},
      {"call i32 @llvm.lrint(half -2.5)", "i32", "fffffffe"},
      {"call i32 @llvm.lround(float 0x4200000000000000)", "i32", "????????"},
      {"call {half, i16} @llvm.frexp(half 6.0)", "{half, i16}", "00033a00"},
      {"call half @llvm.vector.reduce.fadd(half 2048.0, <2 x half> splat (half 1.0))", "half",
       "6800"},
      {"atomicrmw fadd ptr %in, <2 x half> splat (half 1.0) monotonic", "<2 x half>", "00000001"},
  });
}

TEST(Floats, ContractionAllowsEitherResult) {
  // (1 + 2^-10)^2 - (1 + 2^-9) is 2^-20, or 0 if the product is rounded first.
  auto pair = [](const std::string& multiply, const std::string& add) {
    return "%p = fmul " + multiply + " half 0xH3C01, 0xH3C01\n%n = fneg half %p\n%r = fadd " + add +
           " half %n, 0xH3C02";
  };
  expectValues({
      {"call half @llvm.fma(half 0xH3C01, half 0xH3C01, half 0xHBC02)", "half", "0010"},
      {"call half @llvm.fmuladd(half 0xH3C01, half 0xH3C01, half 0xHBC02)", "half", "0x0 or 0x10"},
      {"call half @llvm.fmuladd(half 2.0, half 3.0, half 1.0)", "half", "4700"},
      {pair("contract", "contract"), "half", "0x0 or 0x8010"},
      {"%p = fmul contract half 0xH3C01, 0xH3C01\n%n = fmul half %p, -1.0\n%r = fadd contract half "
       "%n, 0xH3C02",
       "half", "0x0 or 0x8010"},
      {"%p = fadd contract half 0xH7800, 0xH7800\n%r = fsub contract half %p, 0xH7800", "half",
       "0x7c00 or 0x7800"},
      {"%p = call contract bfloat @llvm.sqrt(bfloat 14.0)\n%r = call contract bfloat "
       "@llvm.sqrt(bfloat %p)",
       "bfloat", "0x3ff7 within 0.5 ULPs"},
      {"%p = call contract <2 x bfloat> @llvm.sqrt(<2 x bfloat> splat (bfloat 14.0))\n"
       "%e = extractelement <2 x bfloat> %p, i32 1\n%r = call contract bfloat @llvm.sqrt(bfloat "
       "%e)",
       "bfloat", "0x3ff7 within 0.5 ULPs"},
      {pair("contract", ""), "half", "0000"},
      {pair("", "contract"), "half", "0000"},
      {"%p = fmul contract half 0xH3C01, 0xH3C01\n%w = fpext half %p to float\n"
       "%r = fsub contract float %w, 0x3FF0080000000000",
       "float", "0x0 or 0x35800000"},
  });
}

TEST(Floats, DenormalModes) {
  const std::string keepSign = R"("denormal-fp-math"="preserve-sign")";
  const std::string singleOnly = R"("denormal-fp-math-f32"="preserve-sign")";
  expectValues({{"fmul half 0xH8400, 0.5", "half", "8200", "", singleOnly},
                {"fmul bfloat 0xR8080, 0.5", "bfloat", "0x8040 or 0x8000", "",
                 R"("denormal-fp-math-f32"="ieee,preserve-sign")"},
                {"fneg half 0xH0001", "half", "8001", "", keepSign}},
               Backend::AMDGPU);
  expectValues({
      {"fmul half 0xH8400, 0.5", "half", "8200"},
      {"fmul half 0xH8400, 0.5", "half", "0x8200 or 0x8000", "", keepSign},
      {"fmul half 0xH8400, 0.5", "half", "0x8200 or 0x0", "",
       R"("denormal-fp-math"="positive-zero")"},
      {"fmul half 0xH8400, 0.5", "half", "0x8200 or 0x8000", "", singleOnly},
      {"fcmp oeq half 0xH0001, 0.0", "i1", "?", "", keepSign},
      {"fneg half 0xH0001", "half", "0x8001 or 0x0 or 0x8000", "", keepSign},
  });
}

TEST(Floats, AWaveHasOneDenormalMode) {
  auto endingWith = [](const std::string& mode) {
    Interpreted run(
        Snippet{.body = "call void @f()",
                .rest = R"(define void @f() "denormal-fp-math"=")" + mode + "\" { ret void }",
                .backend = Backend::AMDGPU});
    return test::endingOf(run.result);
  };
  EXPECT_EQ(endingWith("preserve-sign"), test::Ending::Unsupported);
  EXPECT_EQ(endingWith("dynamic"), test::Ending::Finished);
  EXPECT_EQ(endingWith("ieee"), test::Ending::Finished);
}

TEST(Floats, SixteenBitFormatsAgreeWithAPFloatOnEveryValue) {
  for (auto [id, semantics] : {std::pair{FloatFormat::Half, &APFloat::IEEEhalf()},
                               std::pair{FloatFormat::BFloat, &APFloat::BFloat()}}) {
    FloatFormat format(id);
    for (unsigned bits = 0; bits < 0x10000; ++bits) {
      APFloat number(*semantics, APInt(16, bits));
      ASSERT_EQ(format.isNaN(bits), number.isNaN());
      if (number.isNaN()) continue;
      double value = format.decode(bits), tie = value + std::copysign(format.ulp(value) / 2, value);
      ASSERT_EQ(value, number.convertToDouble());
      for (double near : {value, tie, std::nextafter(tie, 0), std::nextafter(tie, tie * 2)}) {
        APFloat rounded(near);
        bool inexact = false;
        rounded.convert(*semantics, RoundingMode::NearestTiesToEven, &inexact);
        ASSERT_EQ(format.encode(format.round(near)), rounded.bitcastToAPInt().getZExtValue())
            << near;
      }
    }
  }
}

/// Few bits of significand give ties, and the exponents are extreme or close together.
std::string edgeNumber(Random& random, const fltSemantics& semantics, StringRef type) {
  unsigned width = APFloat::semanticsSizeInBits(semantics);
  unsigned fraction = APFloat::semanticsPrecision(semantics) - 1;
  uint64_t top = lowBits(width - fraction - 1);
  uint64_t exponents[] = {0, 1, top, top - 1, top / 2, top / 2 + random.below(15), top / 2 - 1};
  uint64_t fractions[] = {0, random.next(), uint64_t{1} << random.below(fraction), ~uint64_t{0}};
  uint64_t bits = uint64_t{random.below(2)} << (width - 1) |
                  exponents[random.below(7)] << fraction |
                  (fractions[random.below(4)] & lowBits(fraction));
  return formatv("bitcast (i{0} u0x{1:x-} to {2})", width, bits, type);
}

TEST(Floats, AgreeWithTheConstantFolder) {
  // {0} is the type, {1} to {3} are values, and {4} is an i128.
  std::vector<std::string> forms{"call {0} @llvm.fma({0} {1}, {0} {2}, {0} {3})",
                                 "call {0} @llvm.ldexp({0} {1}, i32 -13)",
                                 "call i128 @llvm.fptosi.sat({0} {1})",
                                 "call i8 @llvm.fptoui.sat({0} {1})",
                                 "fptosi {0} {1} to i72",
                                 "fptoui {0} {1} to i8",
                                 "sitofp i128 {4} to {0}",
                                 "uitofp i128 {4} to {0}"};
  for (std::string name :
       {"fadd", "fsub", "fmul", "fdiv", "frem", "fcmp ole", "fcmp ugt", "fcmp one"})
    forms.push_back(name + " {0} {1}, {2}");
  for (std::string name : {"minimum", "maximum", "minimumnum", "maximumnum"})
    forms.push_back("call {0} @llvm." + name + "({0} {1}, {0} {2})");
  for (std::string name : {"floor", "ceil", "trunc", "round", "roundeven"})
    forms.push_back("call {0} @llvm." + name + "({0} {1})");

  Random random(2);
  unsigned checked = 0;
  for (const std::string& form : forms)
    for (auto [type, semantics] :
         {std::pair{"half", &APFloat::IEEEhalf()}, std::pair{"bfloat", &APFloat::BFloat()},
          std::pair{"float", &APFloat::IEEEsingle()}, std::pair{"double", &APFloat::IEEEdouble()}})
      for (unsigned round = 0; round < 40; ++round) {
        auto value = [&] { return edgeNumber(random, *semantics, type); };
        APInt integer = APInt(128, {random.next(), random.next()}).ashr(random.below(128));
        checked +=
            checkAgainstFolder(formatv(/*Validate=*/false, form.c_str(), type, value(), value(),
                                       value(), toString(integer, 10, /*Signed=*/true)));
      }
  EXPECT_GT(checked, 3000U);
}

} // namespace
} // namespace lanediff::reference
