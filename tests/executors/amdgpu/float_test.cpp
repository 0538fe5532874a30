// Float instructions, against the ISA manuals, the host's arithmetic and APFloat.
#include "core/random.h"
#include "tests/executors/amdgpu/programs.h"

namespace lanediff::amdgpu::testing {
namespace {

uint64_t f(float value) { return std::bit_cast<uint32_t>(value); }
uint64_t d(double value) { return std::bit_cast<uint64_t>(value); }

std::string inMode(unsigned offset, unsigned size, unsigned value, const std::string& code) {
  return llvm::formatv("s_setreg_imm32_b32 hwreg(HW_REG_MODE, {0}, {1}), {2}\n{3}", offset, size,
                       value, code);
}

std::string predicate(const std::string& code) { return code + "\n v_cndmask_b32 v6, 0, 1, vcc"; }

constexpr uint64_t quiet = 0x7fc00000, signalling = 0x7f800001, infinity = 0x7f800000;

TEST(AmdgpuFloat, Arithmetic) {
  checkExamples(
      "gfx950",
      {
          {"v_subrev_f32 v6, v0, v2", f(1), f(3), 0, f(2)},
          {"v_add_f32 v6, -|v0|, neg(0.5)", f(2), 0, 0, f(-2.5)},
          {"v_mul_f32 v6, v0, v2 clamp", f(2), f(3), 0, f(1)},
          {"v_add_f32 v6, v0, v0 clamp", quiet, 0, 0, 0},
          {"v_med3_f16 v6, v0, v2, v4", 0x3c00, 0x4400, 0x4000, 0x4000},
          {"v_cvt_pkrtz_f16_f32 v6, v0, v2 clamp", f(-2), f(3), 0, 0x3c000000},
          {"v_add_f32 v6, -v0, v2", signalling, quiet, 0, 0xffc00001},
          {"v_fmamk_f32 v6, v0, 0x41200000, v2", f(2), f(1), 0, f(21)},
          // As the number of an operand, 0xf2 would be 1.0.
          {"v_fmaak_f32 v6, v0, v2, 0xf2", 0, f(1), 0, 0xf2},
          {"v_mov_b32 v6, v4\n v_fmac_f32 v6, v0, v2", f(2), f(3), f(1), f(7)},
          {"v_mul_f64 v[6:7], v[0:1], 0.15915494309189532", d(1), 0, 0, 0x3fc45f306dc9c882},
          {"v_ceil_f64 v[6:7], 0x40040000", 0, 0, 0, d(3)},
          {"v_add_f16 v6, 0.15915494, v0", 0, 0, 0, 0x3118},
          {"v_fract_f32 v6, v0", f(-1e-20F), 0, 0, 0x3f7fffff},
          {"v_rndne_f32 v6, v0", f(2.5), 0, 0, f(2)},
          {"v_frexp_mant_f32 v6, v0\n v_frexp_exp_i32_f32 v7, v0", f(-12), 0, 0,
           uint64_t{4} << 32 | f(-0.75)},
          {"v_ldexp_f32 v6, v0, v2", f(1), 0x80000000, 0, 0},
          {"v_mul_legacy_f32 v6, v0, v2", infinity, 0, 0, 0},
          {"v_pk_add_f16 v6, v0, 1.0 op_sel_hi:[1,0] neg_hi:[1,0]", 0x40004000, 0, 0, 0xbc004200},
          {"v_pk_mul_f32 v[6:7], v[0:1], 2.0 op_sel:[1,0] op_sel_hi:[0,0]", f(3) << 32 | f(5), 0, 0,
           f(10) << 32 | f(6)},
          {"v_fma_mix_f32 v6, v0, -v2, v4 op_sel:[1,0,0] op_sel_hi:[1,0,0]", 0x40000000, f(3), f(1),
           f(-5)},
          {"v_fma_mixhi_f16 v6, v0, v2, v4 op_sel_hi:[1,0,0]", 0x4000, f(1.5), f(1), 0x4400dddd},
          {"v_dot2_f32_f16 v6, v0, v2, v4", 0x40003c00, 0x42004400, f(1), f(11)},
      });
}

// The first six are the inputs that llvm-project pull 201896 lists.
TEST(AmdgpuFloat, TheMedianSortsNegativeZeroFirst) {
  const char* single = "v_med3_f32 v6, v0, v2, v4";
  uint64_t minus = f(-0.0F);
  for (const char* processor : {"gfx942", "gfx1100"})
    checkExamples(processor, {{single, minus, minus, 0, minus},
                              {single, minus, 0, minus, minus},
                              {single, 0, minus, minus, minus},
                              {single, f(-2), minus, 0, minus},
                              {single, minus, f(-2), 0, minus},
                              {single, minus, 0, f(-2), minus},
                              {single, minus, 0, 0, 0},
                              {single, minus, 0, f(2), 0}});
  checkExamples("gfx942", {{"v_med3_f16 v6, v0, v2, v4", 0x8000, 0, 0xc000, 0x8000}});
}

TEST(AmdgpuFloat, OrderAndClass) {
  checkExamples("gfx950",
                {
                    {"v_min_f32 v6, v0, v2", 0, f(-0.0F), 0, f(-0.0F)},
                    {"v_max_f32 v6, v0, v2", quiet, f(-1), 0, f(-1)},
                    {"v_max_f32 v6, v0, v2", signalling, f(-1), 0, quiet | 1},
                    {inMode(9, 1, 0, "v_max_f32 v6, v0, v2"), signalling, f(-1), 0, f(-1)},
                    {"v_med3_f32 v6, v0, v2, v4", f(3), quiet, f(2), f(2)},
                    {"v_maximum3_f32 v6, v0, v2, v4", f(3), quiet, f(2), quiet},
                    {predicate("v_cmp_lg_f32 vcc, v0, v2"), quiet, 0, 0, 0},
                    {predicate("v_cmp_neq_f32 vcc, v0, v2"), quiet, 0, 0, 1},
                    {predicate("v_cmp_ge_f64 vcc, v[0:1], v[2:3]"), d(-0.0), 0, 0, 1},
                    {predicate("v_cmp_class_f32 vcc, v0, v2"), 0x80000001, 1 << 4, 0, 1},
                    {predicate("v_cmp_class_f16 vcc, v0, v2"), 0x7c01, 0x3fe, 0, 0},
                });
}

TEST(AmdgpuFloat, Modes) {
  checkExamples("gfx942",
                {
                    {"v_add_f32 v6, v0, v0", 0x00400000, 0, 0, 0x00800000},
                    {inMode(4, 2, 2, "v_add_f32 v6, v0, v0"), 0x00400000, 0, 0, 0},
                    {inMode(4, 2, 1, "v_mul_f32 v6, 0.5, v0"), 0x80800000, 0, 0, 0x80000000},
                    {inMode(0, 2, 1, "v_add_f32 v6, v0, v2"), f(1), f(1e-20F), 0, f(1) + 1},
                    {inMode(2, 2, 3, "v_cvt_f16_f32 v6, v0"), f(1e9), 0, 0, 0x7bff},
                    {"v_add_f32 v6, v0, v0 mul:4", f(1), 0, 0, f(2)},
                    {inMode(4, 6, 0, "v_add_f32 v6, v0, v0 mul:4"), f(1), 0, 0, f(8)},
                });
  checkExamples("gfx1100",
                {
                    {"s_denorm_mode 12\n v_add_f32 v6, v0, v0", 0x00400000, 0, 0, 0},
                    {"v_cvt_pk_i16_f32 v6, v0, v2", f(-1.5), f(1e9), 0, 0x7fffffff},
                    {"s_round_mode 2\n v_sub_f32 v6, v0, v2", f(1), f(1e-20F), 0, f(1) - 1},
                    {"v_mov_b32 v6, v4\n v_fmac_f16 v6.h, v0.l, v2.l", 0x4000, 0x4000, 0x3c001234,
                     0x45001234},
                });
}

TEST(AmdgpuFloat, ConversionsAndApproximations) {
  checkExamples("gfx950",
                {
                    {"v_cvt_u32_f32 v6, v0", f(-1), 0, 0, 0},
                    {"v_cvt_i32_f32 v6, v0", infinity, 0, 0, 0x7fffffff},
                    {"v_cvt_i32_f64 v6, v[0:1]", d(-2.9), 0, 0, 0xfffffffe},
                    {"v_cvt_f32_u32 v6, v0", 0xffffffff, 0, 0, f(4294967296.0F)},
                    {"v_cvt_f32_ubyte2 v6, v0", 0x00ff0000, 0, 0, f(255)},
                    {"v_cvt_pkrtz_f16_f32 v6, v0, v2", f(1e9), f(1), 0, 0x3c007bff},
                    {"v_cvt_pk_bf16_f32 v6, v0, v2", 0x3f808000, 0x3f818000, 0, 0x3f823f80},
                    {"v_rcp_f32 v6, v0", 0x80000001, 0, 0, 0xff800000},
                    {"v_rsq_f16 v6, v0", 0x4400, 0, 0, 0x3800},
                    {"v_log_f32 v6, v0", 0x80000000, 0, 0, 0xff800000},
                    {"v_exp_f32 v6, v0", 0x80000000, 0, 0, f(1)},
                    {"v_sin_f32 v6, v0", 0xff7fffff, 0, 0, 0},
                    {"v_sin_f32 v6, v0", 0x80000000, 0, 0, 0x80000000},
                    {"v_cos_f32 v6, v0", f(0.25), 0, 0, 0},
                });
  const Source third{
      "v_rcp_f32 v0, 0x40400000\n v_mov_b32 v1, 0\n global_store_dword v1, v0, s[10:11]"};
  EXPECT_EQ(contentsOf<uint32_t>(run(third, {0})), std::vector{0x3eaaaaabU});
  EXPECT_EQ(contentsOf<uint32_t>(run(third, {0}, 1, {.approximation = Approximation::Down})),
            std::vector{0x3eaaaaaaU});
  EXPECT_TRUE(run({"v_rcp_f32 v0, v0"}, {0}).approximate);
  EXPECT_FALSE(run({"v_add_f32 v0, v0, v0"}, {0}).approximate);
}

/// Runs `code` on every element, which it finds and leaves in v6.
std::vector<uint32_t> mapElements(const std::string& code, const std::vector<uint32_t>& inputs) {
  Source source{"v_lshl_add_u32 v8, s12, 8, v8\n v_lshlrev_b32 v8, 2, v8\n"
                "global_load_dword v6, v8, s[10:11]\n s_waitcnt vmcnt(0)\n" +
                    code + "\n global_store_dword v8, v6, s[10:11]",
                "gfx950", ".amdhsa_float_denorm_mode_32 3"};
  Dispatch dispatch{"k", {uint32_t(inputs.size() / 256)}, {256}, {bufferOf(inputs)}};
  return contentsOf<uint32_t>(emulate(assemble(source), dispatch, {}));
}

llvm::APFloat floatOf(const llvm::fltSemantics& format, uint32_t bits) {
  unsigned width = llvm::APFloat::getSizeInBits(format);
  return {format, llvm::APInt(32, bits).zextOrTrunc(width)};
}

llvm::APFloat converted(llvm::APFloat value, const llvm::fltSemantics& to) {
  bool lost = false;
  value.convert(to, llvm::APFloat::rmNearestTiesToEven, &lost);
  return value;
}

void checkConversion(const std::string& code, const llvm::fltSemantics& from,
                     const llvm::fltSemantics& to, const std::vector<uint32_t>& inputs) {
  std::vector<uint32_t> results = mapElements(code, inputs);
  ASSERT_EQ(results.size(), inputs.size());
  for (auto [input, result] : llvm::zip(inputs, results)) {
    llvm::APFloat expected = converted(floatOf(from, input), to), actual = floatOf(to, result);
    ASSERT_TRUE(expected.isNaN() ? actual.isNaN() : expected.bitwiseIsEqual(actual))
        << code << " of " << llvm::utohexstr(input);
  }
}

TEST(AmdgpuFloat, ConvertsEvery16BitValueAsApFloatDoes) {
  struct Narrow {
    const llvm::fltSemantics& format;
    const char *widen, *narrow;
  };
  const llvm::fltSemantics& single = llvm::APFloat::IEEEsingle();
  for (const Narrow& type :
       {Narrow{llvm::APFloat::IEEEhalf(), "v_cvt_f32_f16 v6, v6", "v_cvt_f16_f32 v6, v6"},
        Narrow{llvm::APFloat::BFloat(), "v_cvt_f32_bf16 v6, v6", "v_cvt_pk_bf16_f32 v6, v6, 0"}}) {
    auto widened = [&](uint32_t bits) -> uint64_t {
      return converted(floatOf(type.format, bits), single).bitcastToAPInt().getZExtValue();
    };
    std::vector<uint32_t> all, nearTies;
    for (uint32_t bits = 0; bits < 1 << 16; ++bits) {
      all.push_back(bits);
      uint32_t middle = (widened(bits) + widened(bits + 1)) / 2;
      nearTies.insert(nearTies.end(), {uint32_t(widened(bits)), middle - 1, middle, middle + 1});
    }
    checkConversion(type.widen, type.format, single, all);
    checkConversion(type.narrow, single, type.format, nearTies);
  }
}

/// Favours the exponents at which the division sequence changes course, and plain fractions.
template <class T, class Bits> T awkward(Random& random) {
  constexpr unsigned fractionBits = std::numeric_limits<T>::digits - 1;
  constexpr unsigned top = 2 * std::numeric_limits<T>::max_exponent - 1;
  std::array<unsigned, 5> exponents{random.below(top + 1), random.below(3), top - random.below(4),
                                    top / 2 - 2 + random.below(5),
                                    fractionBits - 2 + random.below(6)};
  Bits mask = (Bits{1} << fractionBits) - 1;
  std::array<Bits, 4> fractions{Bits(random.next()),
                                Bits(random.next()) & (mask >> random.below(fractionBits)),
                                random.below(3), mask - random.below(3)};
  T magnitude = std::bit_cast<T>(Bits{exponents[random.below(5)]} << fractionBits |
                                 (fractions[random.below(4)] & mask));
  return random.below(2) ? magnitude : -magnitude;
}

template <class T, class Bits>
void checkAgainstHost(const char* type, const char* operation, T (*host)(T, T)) {
  std::string ir = llvm::formatv(R"(
    define amdgpu_kernel void @k(ptr addrspace(1) %as, ptr addrspace(1) %bs) {{
      %thread = call i32 @llvm.amdgcn.workitem.id.x()
      %group = call i32 @llvm.amdgcn.workgroup.id.x()
      %first = mul i32 %group, 256
      %i = add i32 %first, %thread
      %pa = getelementptr {0}, ptr addrspace(1) %as, i32 %i
      %pb = getelementptr {0}, ptr addrspace(1) %bs, i32 %i
      %a = load {0}, ptr addrspace(1) %pa
      %b = load {0}, ptr addrspace(1) %pb
      %r = {1}
      store {0} %r, ptr addrspace(1) %pa
      ret void
    })",
                                 type, operation);
  constexpr uint32_t groups = 400;
  Random random(1);
  std::vector<T> as, bs;
  for (uint32_t i = 0; i < groups * 256; ++i) {
    as.push_back(awkward<T, Bits>(random));
    bs.push_back(awkward<T, Bits>(random));
  }
  Dispatch dispatch{"k", {groups}, {256}, {bufferOf(as), bufferOf(bs)}};
  std::vector<T> results = contentsOf<T>(emulate(compile(ir, "gfx942", 2), dispatch, {}));
  ASSERT_EQ(results.size(), as.size());
  for (auto [a, b, actual] : llvm::zip(as, bs, results)) {
    T expected = host(a, b);
    ASSERT_TRUE(std::isnan(expected) ? std::isnan(actual)
                                     : std::bit_cast<Bits>(expected) == std::bit_cast<Bits>(actual))
        << operation << std::hexfloat << " of " << a << " and " << b << " gave " << actual
        << ", not " << expected;
  }
}

TEST(AmdgpuFloat, CompiledDivisionAndSquareRootRoundAsTheHostDoes) {
  checkAgainstHost<float, uint32_t>("float", "fdiv float %a, %b",
                                    [](float a, float b) { return a / b; });
  checkAgainstHost<double, uint64_t>("double", "fdiv double %a, %b",
                                     [](double a, double b) { return a / b; });
  checkAgainstHost<float, uint32_t>("float", "call float @llvm.sqrt(float %a)",
                                    [](float a, float) { return std::sqrt(a); });
  checkAgainstHost<double, uint64_t>("double", "call double @llvm.sqrt(double %a)",
                                     [](double a, double) { return std::sqrt(a); });
}

} // namespace
} // namespace lanediff::amdgpu::testing
