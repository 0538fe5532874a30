// Vector float arithmetic, in half, single and double precision.
#include "executors/amdgpu/isa/float_math.h"

#include <numbers>

namespace lanediff::amdgpu {
namespace {

using Denormals = Traits::Denormals;
using Form = VectorOp::Form;
using ieee::Rounding;
using Env = const Context&;

constexpr auto cleared = Traits::OtherHalf::Cleared;

/// Where there is no IEEE mode, the instructions have `_num` in their names.
template <class T> T choose(Extreme which, Mode mode, T a, T b) {
  return mode.isIeee() ? extreme(which, mode, a, b) : extremeNumber(which, a, b);
}

template <class T> T min(Env env, T a, T b) { return choose(Extreme::Min, env.mode, a, b); }
template <class T> T max(Env env, T a, T b) { return choose(Extreme::Max, env.mode, a, b); }

/// Hardware sorts -0 below +0 (llvm-project pull 201896), although the manuals' pseudocode looks
/// for the greatest with a comparison that cannot tell them apart.
template <class T> T median(Env env, T a, T b, T c) {
  if (a.isNaN() || b.isNaN() || c.isNaN()) return min(env, min(env, a, b), c);
  return max(env, min(env, a, b), min(env, max(env, a, b), c));
}

/// IEEE 754-2019's minimum and maximum, which any NaN wins.
template <class T> T propagating(Extreme which, T a, T b) {
  return a.isNaN() ? quieted(a) : b.isNaN() ? quieted(b) : extreme(which, {}, a, b);
}

template <class T> T minimum(T a, T b) { return propagating(Extreme::Min, a, b); }
template <class T> T maximum(T a, T b) { return propagating(Extreme::Max, a, b); }

/// A stem's mnemonics for a type, with and without `_num`.
std::string bothNames(const char* stem, const std::string& type) {
  return llvm::formatv("{0}_{1} {0}_num_{1}", stem, type);
}

template <class T> T integral(T a, Rounding rounding) {
  return propagateNaN(ieee::roundToIntegral(T::format, a.bits, rounding), {a});
}

template <class T> T fraction(Mode mode, T a) {
  T difference = sum(mode, a, -integral(a, Rounding::Down));
  return difference.bits == T::format.one() ? T{difference.bits - 1} : difference;
}

template <class T> int exponentOf(T a) {
  int exponent = 0;
  if (a.isFinite()) std::frexp(a.value(), &exponent);
  return exponent;
}

template <class T> void addArithmetic(VectorDefiner vector, const std::string& type) {
  using Exponent = std::conditional_t<std::is_same_v<T, F16>, i16, i32>;
  std::string integer = "i" + std::to_string(8 * sizeof(Exponent));

  vector("v_add_" + type, [](Env env, T a, T b) { return sum(env.mode, a, b); })
      .packed("v_pk_add_" + type)
      .scalar("s_add_" + type);
  vector("v_sub_" + type, [](Env env, T a, T b) { return sum(env.mode, a, -b); })
      .reversed("v_subrev_" + type)
      .scalar("s_sub_" + type);
  vector("v_mul_" + type, [](Env env, T a, T b) { return product(env.mode, a, b); })
      .packed("v_pk_mul_" + type)
      .scalar("s_mul_" + type);
  VectorEntry fma = vector("v_fma_" + type + " v_fmaak_" + type + " v_fmamk_" + type,
                           [](Env env, T a, T b, T c) { return fused(env.mode, a, b, c); });
  fma.accumulating("v_fmac_" + type).packed("v_pk_fma_" + type);
  fma.scalar("s_fmaak_" + type + " s_fmamk_" + type).accumulating("s_fmac_" + type);
  if constexpr (std::is_same_v<T, F16>)
    fma.accumulating("v_pk_fmac_f16", Form::Packed)
        .also("v_fma_legacy_f16", {.otherHalf = cleared});

  vector("v_trunc_" + type, [](T a) {
    return integral(a, Rounding::TowardZero);
  }).scalar("s_trunc_" + type);
  vector("v_ceil_" + type, [](T a) { return integral(a, Rounding::Up); }).scalar("s_ceil_" + type);
  vector("v_floor_" + type, [](T a) {
    return integral(a, Rounding::Down);
  }).scalar("s_floor_" + type);
  vector("v_rndne_" + type, [](T a) {
    return integral(a, Rounding::NearestEven);
  }).scalar("s_rndne_" + type);
  vector("v_fract_" + type, [](Env env, T a) { return fraction(env.mode, a); });

  // No exponent matters beyond the range of a double's subnormals.
  vector("v_ldexp_" + type, [](Env env, T a, Exponent n) {
    return scaled(env.mode, a, std::clamp<int>(n, -4096, 4096));
  });
  vector("v_frexp_mant_" + type, [](T a) { return scaled({}, a, -exponentOf(a)); });
  vector("v_frexp_exp_" + integer + "_" + type, [](T a) { return Exponent(exponentOf(a)); });
}

template <class T> void addMixed(VectorDefiner vector, const std::string& type) {
  auto fma = [](Env env, F32 a, F32 b, F32 c) { return fused(env.mode, a, b, c); };
  VectorOp op = vectorOp(&decltype(fma)::operator());
  op.traits.narrow = T::type;
  for (const auto& [form, name] :
       {std::pair(Form::Mixed, T::type == Type::F16 ? "v_fma_mix_f32" : "v_fma_mix_f32_" + type),
        {Form::MixedLow, "v_fma_mixlo_" + type},
        {Form::MixedHigh, "v_fma_mixhi_" + type}}) {
    op.form = form;
    vector.table.add(name, op);
  }
}

template <class T> void addOrdering(VectorDefiner vector, const std::string& type) {
  vector(bothNames("v_min", type), [](Env env, T a, T b) { return min(env, a, b); })
      .packed(bothNames("v_pk_min", type))
      .scalar(bothNames("s_min", type));
  vector(bothNames("v_max", type), [](Env env, T a, T b) { return max(env, a, b); })
      .packed(bothNames("v_pk_max", type))
      .scalar(bothNames("s_max", type));
  vector("v_minimum_" + type, [](T a, T b) { return minimum(a, b); })
      .packed("v_pk_minimum_" + type)
      .scalar("s_minimum_" + type);
  vector("v_maximum_" + type, [](T a, T b) { return maximum(a, b); })
      .packed("v_pk_maximum_" + type)
      .scalar("s_maximum_" + type);
}

/// Only the packed forms exist. They round to nearest whatever the mode is (CDNA5 7.7).
void addBfloats(VectorDefiner vector) {
  vector("v_add_bf16", [](BF16 a, BF16 b) { return sum({}, a, b); }).packed("v_pk_add_bf16");
  vector("v_mul_bf16", [](BF16 a, BF16 b) { return product({}, a, b); }).packed("v_pk_mul_bf16");
  vector("v_fma_bf16", [](BF16 a, BF16 b, BF16 c) {
    return fused({}, a, b, c);
  }).packed("v_pk_fma_bf16");
  addOrdering<BF16>(vector, "bf16");
}

template <class T> void addOrderingOfThree(VectorDefiner vector, const std::string& type) {
  // The manuals are silent on the other half. AMD's emulator, rocjitsu, clears it.
  constexpr Traits clearing{.otherHalf = cleared};
  vector(
      bothNames("v_min3", type), [](Env env, T a, T b, T c) { return min(env, min(env, a, b), c); },
      clearing)
      .packed(bothNames("v_pk_min3", type));
  vector(
      bothNames("v_max3", type), [](Env env, T a, T b, T c) { return max(env, max(env, a, b), c); },
      clearing)
      .packed(bothNames("v_pk_max3", type));
  vector(
      bothNames("v_med3", type), [](Env env, T a, T b, T c) { return median(env, a, b, c); },
      clearing);
  vector(bothNames("v_maxmin", type),
         [](Env env, T a, T b, T c) { return min(env, max(env, a, b), c); });
  vector(bothNames("v_minmax", type),
         [](Env env, T a, T b, T c) { return max(env, min(env, a, b), c); });
  vector("v_minimum3_" + type, [](T a, T b, T c) {
    return minimum(minimum(a, b), c);
  }).packed("v_pk_minimum3_" + type);
  vector("v_maximum3_" + type, [](T a, T b, T c) {
    return maximum(maximum(a, b), c);
  }).packed("v_pk_maximum3_" + type);
  vector("v_minimummaximum_" + type, [](T a, T b, T c) { return maximum(minimum(a, b), c); });
  vector("v_maximumminimum_" + type, [](T a, T b, T c) { return minimum(maximum(a, b), c); });
}

/// Two roundings and no denormals.
template <class T> T unfused(Mode mode, T a, T b, T c) {
  return sum(mode, T{T::format.flush(product(mode, a, b).bits)}, c);
}

void addLegacy(VectorDefiner vector) {
  auto mad = [](Env env, F16 a, F16 b, F16 c) { return unfused(env.mode, a, b, c); };
  vector("v_mad_f16", mad, {.denormals = Denormals::Flushed})
      .accumulating("v_mac_f16")
      .also("v_mad_legacy_f16 v_madak_f16 v_madmk_f16",
            {.denormals = Denormals::Flushed, .otherHalf = cleared});
  vector("v_mad_f32 v_madak_f32 v_madmk_f32",
         [](Env env, F32 a, F32 b, F32 c) { return unfused(env.mode, a, b, c); },
         {.denormals = Denormals::Flushed})
      .accumulating("v_mac_f32");

  // Direct3D 9: zero times anything is zero.
  vector("v_mul_legacy_f32 v_mul_dx9_zero_f32", [](Env env, F32 a, F32 b) {
    return a.isZero() || b.isZero() ? F32{0} : product(env.mode, a, b);
  });
  vector("v_fma_dx9_zero_f32 v_fma_legacy_f32", [](Env env, F32 a, F32 b, F32 c) {
    return a.isZero() || b.isZero() ? c : fused(env.mode, a, b, c);
  }).accumulating("v_fmac_dx9_zero_f32 v_fmac_legacy_f32");
}

/// Half precision is promised to 0.51 ULP, which leaves no room to move.
template <class T> Rounding approximation(Env env) {
  return widthOf(T::type) == 16 ? Rounding::NearestEven : env.approximation;
}

template <class T> T approximate(Env env, double value) {
  return {ieee::fromDouble(T::format, value, approximation<T>(env))};
}

/// sin(2*pi*turns), reduced exactly so that whole and half turns give zero.
double sineOfTurns(double turns) {
  if (turns == 0) return turns;
  double part = turns - std::round(turns);
  if (std::abs(part) > 0.25) part = std::copysign(0.5, part) - part;
  return std::sin(2 * std::numbers::pi * part);
}

double cosineOfTurns(double turns) {
  return sineOfTurns(0.25 - std::abs(turns - std::round(turns)));
}

template <class T> void addApproximations(VectorDefiner vector, const std::string& type) {
  constexpr bool isSingle = std::is_same_v<T, F32>;
  constexpr Traits traits{.denormals = isSingle ? Denormals::Flushed : Denormals::ByMode,
                          .approximate = true};
  vector(
      "v_rcp_" + type + " v_rcp_iflag_" + type,
      [](Env env, T a) {
        return T{ieee::divide(T::format, T::format.one(), a.bits, approximation<T>(env))};
      },
      traits)
      .scalar("v_s_rcp_" + type);
  vector(
      "v_sqrt_" + type,
      [](Env env, T a) { return T{ieee::squareRoot(T::format, a.bits, approximation<T>(env))}; },
      traits)
      .scalar("v_s_sqrt_" + type);
  vector(
      "v_rsq_" + type,
      [](Env env, T a) {
        return approximate<T>(env, 1 / std::sqrt(static_cast<long double>(a.value())));
      },
      traits)
      .scalar("v_s_rsq_" + type);
  if constexpr (!std::is_same_v<T, F64>) {
    vector(
        "v_exp_" + type, [](Env env, T a) { return approximate<T>(env, std::exp2(a.value())); },
        traits)
        .scalar("v_s_exp_" + type);
    vector(
        "v_log_" + type, [](Env env, T a) { return approximate<T>(env, std::log2(a.value())); },
        traits)
        .scalar("v_s_log_" + type);
    vector("v_sin_" + type,
           [](Env env, T a) { return approximate<T>(env, sineOfTurns(a.value())); },
           {.approximate = true});
    vector("v_cos_" + type,
           [](Env env, T a) { return approximate<T>(env, cosineOfTurns(a.value())); },
           {.approximate = true});
  }
}

} // namespace

void addFloatInstructions(Table& table) {
  VectorDefiner vector{table};
  addArithmetic<F16>(vector, "f16");
  addArithmetic<F32>(vector, "f32");
  addArithmetic<F64>(vector, "f64");
  addBfloats(vector);
  addMixed<F16>(vector, "f16");
  addMixed<BF16>(vector, "bf16");
  addOrdering<F16>(vector, "f16");
  addOrdering<F32>(vector, "f32");
  addOrdering<F64>(vector, "f64");
  addOrderingOfThree<F16>(vector, "f16");
  addOrderingOfThree<F32>(vector, "f32");
  addApproximations<F16>(vector, "f16");
  addApproximations<BF16>(vector, "bf16");
  addApproximations<F32>(vector, "f32");
  addApproximations<F64>(vector, "f64");
  addLegacy(vector);
}

} // namespace lanediff::amdgpu
