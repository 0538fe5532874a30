// The three instructions that surround the Newton-Raphson steps of a float division.
//
// The manuals' pseudocode does not divide correctly as it stands. We depart from it in four places,
// each marked, and a test holds the whole sequence against the host's division.
#include "executors/amdgpu/isa/float_math.h"

namespace lanediff::amdgpu {
namespace {

template <class T> int biasedExponent(T a) {
  return T::format.abs(a.bits) >> T::format.fractionBits;
}

template <class T> constexpr int step = std::is_same_v<T, F64> ? 128 : 64;

template <class T> bool quotientIsTiny(T numerator, T denominator) {
  u64 quotient =
      ieee::divide(T::format, numerator.bits, denominator.bits, ieee::Rounding::TowardZero);
  return T::format.abs(quotient) < T::format.smallestNormal();
}

/// Scales `a`, which is one of the other two, so that no step of the division meets a denormal.
/// The carry says that the quotient has been scaled as a result.
template <class T> Carrying<T> divisionScale(T a, T denominator, T numerator) {
  constexpr bool isDouble = std::is_same_v<T, F64>;
  constexpr int hugeGap = isDouble ? 768 : 96, tinyExponent = isDouble ? 53 : 23;
  auto by = [&](int exponent) { return scaled({}, a, exponent); };
  auto only = [&](T which, int exponent) {
    return Carrying<T>{a.bits == which.bits ? by(exponent) : a, true};
  };

  if (numerator.isZero() || denominator.isZero()) return {{T::format.quietNaN()}, false};
  if (biasedExponent(numerator) - biasedExponent(denominator) >= hugeGap)
    return only(denominator, step<T>);
  if (T::format.isSubnormal(denominator.bits)) return {by(step<T>), false};
  bool isTiny = quotientIsTiny(numerator, denominator);
  // Departure: the manuals scale a huge denominator up, which would overflow.
  if (quotientIsTiny(T{T::format.one()}, denominator))
    return isTiny ? only(denominator, -step<T>) : Carrying<T>{by(-step<T>), false};
  if (isTiny) return only(numerator, step<T>);
  return {biasedExponent(numerator) <= tinyExponent ? by(step<T>) : a, false};
}

/// Departures: the factor must undo `divisionScale`'s, so it has that size, and its direction
/// depends on whether the quotient `c` is large or small.
template <class T> T divisionFma(Mode mode, T a, T b, T c, bool isScaled) {
  int scale = biasedExponent(c) > T::format.bias() ? step<T> : -step<T>;
  return fused(mode, a, b, c, isScaled ? scale : 0);
}

template <class T> T divisionFixup(Mode mode, T quotient, T denominator, T numerator) {
  constexpr ieee::Format format = T::format;
  u64 sign = (denominator.bits ^ numerator.bits) & format.signBit();
  if (numerator.isNaN()) return quieted(numerator);
  if (denominator.isNaN()) return quieted(denominator);
  if ((denominator.isZero() && numerator.isZero()) ||
      (!denominator.isFinite() && !numerator.isFinite()))
    return -T{format.quietNaN()};
  if (denominator.isZero() || !numerator.isFinite()) return {sign | format.infinity()};
  if (!denominator.isFinite() || numerator.isZero()) return {sign};

  if constexpr (!std::is_same_v<T, F16>) {
    constexpr int underflowGap = format.bias() + format.fractionBits, farOutOfRange = 4096;
    T unit{sign | format.one()};
    if (biasedExponent(denominator) - biasedExponent(numerator) > underflowGap)
      return scaled(mode, unit, -farOutOfRange);
    // Departure: the manuals test the denominator again, which cannot be infinite here.
    if (!quotient.isFinite()) return scaled(mode, unit, farOutOfRange);
  }
  return {sign | format.abs(quotient.bits)};
}

template <class T> VectorEntry addFixup(VectorDefiner vector, const std::string& type) {
  return vector("v_div_fixup_" + type, [](const Context& context, T quotient, T d, T n) {
    return divisionFixup(context.mode, quotient, d, n);
  });
}

template <class T> void addSequence(VectorDefiner vector, const std::string& type) {
  vector("v_div_scale_" + type, [](T a, T d, T n) { return divisionScale(a, d, n); });
  vector("v_div_fmas_" + type,
         [](const Context& context, T a, T b, T c, bool isScaled) {
           return divisionFma(context.mode, a, b, c, isScaled);
         },
         {.denormals = Traits::Denormals::InputsKept});
  addFixup<T>(vector, type);
}

} // namespace

void addDivisionInstructions(Table& table) {
  VectorDefiner vector{table};
  addSequence<F32>(vector, "f32");
  addSequence<F64>(vector, "f64");
  addFixup<F16>(vector, "f16")
      .also("v_div_fixup_legacy_f16", {.otherHalf = Traits::OtherHalf::Cleared});
}

} // namespace lanediff::amdgpu
