// Values that are only bounded, on their way through a kernel.
#include "core/random.h"
#include "tests/oracles/reference/harness.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

using testing::HasSubstr;

/// `%e` is 8 within 2 ULPs. The code stores to `%out`.
Interpreted after(const std::string& code, unsigned threads = 1) {
  return Interpreted(Snippet{
      .body = "%e = call float @llvm.nvvm.ex2.approx.f32(float 3.0)\n" + code, .threads = threads});
}

Interpreted floatAfter(const std::string& code) {
  return after(code + "\nstore float %r, ptr %out");
}

bool allows(const Interpreted& run, float value) {
  const Expectation& expectation = run.result.expectation;
  EXPECT_TRUE(expectation.losses.empty());
  Cell cell = expectation.buffers[1].contents.read(0, 4);
  auto bits = std::bit_cast<uint32_t>(value);
  return cell.kind == Kind::Choice ? expectation.allowedFloats.allows(cell, bits)
                                   : cell == Cell{bits};
}

TEST(Enclosures, FlowThroughArithmeticAndSelections) {
  for (auto [code, value] : std::initializer_list<std::pair<const char*, float>>{
           {"%r = fmul float %e, %e", 64},
           {"%r = fdiv float -1.0, %e", -0.125},
           {"%w = fpext float %e to double\n%s = fmul double %w, %w\n%q = call double "
            "@llvm.sqrt(double %s)\n%r = fptrunc double %q to float",
            8},
           {"%c = fcmp olt float %e, 9.0\n%r = select i1 %c, float %e, float 0.0", 8},
           {"%r = call float @llvm.log2(float %e)", 3},
           {"%m = fmul float %e, 12.5\n%r = call float @llvm.sin(float %m)", std::sin(100.0F)},
           {"%r = frem float %e, 3.0", 2}}) {
    SCOPED_TRACE(code);
    Interpreted run = floatAfter(code);
    EXPECT_TRUE(allows(run, value));
    EXPECT_FALSE(allows(run, value * 1.001F));
    EXPECT_FALSE(allows(run, NAN));
  }
}

TEST(Enclosures, AThresholdInsideAllowsBothSidesAndNothingBetween) {
  Interpreted run =
      floatAfter("%c = fcmp oeq float %e, 8.0\n%r = select i1 %c, float 1.0, float 3.0");
  EXPECT_TRUE(allows(run, 1));
  EXPECT_TRUE(allows(run, 3));
  EXPECT_FALSE(allows(run, 2));
  EXPECT_EQ(after("%r = fptosi float %e to i32\nstore i32 %r, ptr %out").shown(0, 4), "0x7 or 0x8");
}

TEST(Enclosures, SurviveBeingCutUpAndPutTogether) {
  Interpreted run = floatAfter(R"(%w = fmul float %e, 0x3FF19999A0000000
    %x = fmul float %w, %w
    %y = fmul float %x, %x
    %i = bitcast float %y to i32
    %z = zext i32 %i to i64
    %s = shl nuw i64 %z, 32
    store i64 %s, ptr %in
    %p = getelementptr i8, ptr %in, i32 4
    %v = load <2 x i16>, ptr %p
    %r = bitcast <2 x i16> %v to float)");
  EXPECT_TRUE(allows(run, 5996.9546F));
  EXPECT_FALSE(allows(run, 5997));
}

TEST(Enclosures, SpecialValuesStayExact) {
  expectValues(
      {{"call float @llvm.exp(float 0xFFF0000000000000)", "float", "00000000"},
       {"call afn float @llvm.log(float 0.0)", "float", "ff800000"},
       {"call float @llvm.log(float -1.0)", "float", "NaN"},
       {"%e = call float @llvm.exp(float 1.0)\n%r = fmul float %e, -0.0", "float", "80000000"}});
}

TEST(Enclosures, OneThatIsTooWideIsGivenUpOn) {
  Interpreted run = floatAfter("%d = fsub float %e, 8.0\n%r = fmul float %d, 1.0e+10");
  ASSERT_EQ(run.result.expectation.losses.size(), 1);
  EXPECT_THAT(run.result.expectation.losses.begin()->second.what, HasSubstr("too wide"));
}

TEST(Enclosures, AReassociatedSumAllowsEveryOrder) {
  Random random(1);
  for (unsigned round = 0; round < 50; ++round) {
    std::vector<float> terms(5);
    std::string code = "%s0 = fadd float 0.0, 0.0\n";
    for (auto [index, term] : enumerate(terms)) {
      term = std::ldexp(float(random.below(1 << 24)), -24 - int(random.below(12))) *
             (index % 3 ? 1.0F : -1.0F);
      code += formatv("%s{0} = fadd reassoc float %s{1}, {2:x}\n", index + 1, index,
                      std::bit_cast<uint64_t>(double(term)));
    }
    Interpreted run = after(code + "store float %s5, ptr %out");
    sort(terms);
    do ASSERT_TRUE(allows(run, std::accumulate(terms.begin(), terms.end(), 0.0F))) << code;
    while (std::ranges::next_permutation(terms).found);
    EXPECT_FALSE(allows(run, std::accumulate(terms.begin(), terms.end(), 0.001F)));
  }
}

TEST(Enclosures, ReassociationOfSmallWholeNumbersIsExact) {
  Interpreted run = floatAfter("%a = fadd reassoc float 3.0, 4.0\n%r = fmul reassoc float %a, 5.0");
  EXPECT_TRUE(allows(run, 35));
  EXPECT_FALSE(allows(run, std::nextafter(35.0F, 36.0F)));
}

TEST(Enclosures, AnAtomicSumHasTheBoundOfAnyOrder) {
  Interpreted run = after("atomicrmw fadd ptr %out, float %e monotonic", 64);
  EXPECT_TRUE(allows(run, 512.001F));
  EXPECT_FALSE(allows(run, 504));
}

TEST(Enclosures, EachHalfOfADenormalModeMeansWhatItSays) {
  auto in = [](const char* mode, const char* operands, const char* expected) {
    return ValueCase{std::string("fmul float ") + operands, "float", expected, "",
                     formatv(R"("denormal-fp-math"="{0}")", mode)};
  };
  const char *scalesUp = "0x3800000000000000, 0x47D0000000000000",
             *scalesDown = "0x3810000000000000, 0.5";
  expectValues({in("ieee,preserve-sign", scalesUp, "00000000"),
                in("preserve-sign,ieee", scalesUp, "3f000000"),
                in("ieee,preserve-sign", scalesDown, "00400000"),
                in("preserve-sign,ieee", scalesDown, "0x400000 or 0x0"),
                in("ieee,preserve-sign", "0x3800000000000000, 1.0", "0x400000 or 0x0")});
}

} // namespace
} // namespace lanediff::reference
