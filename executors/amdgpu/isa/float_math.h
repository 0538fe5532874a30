// Float operations under a wave's mode, which the vector unit and the atomics share.
#pragma once

#include "executors/amdgpu/isa/vector.h"

namespace lanediff::amdgpu {

template <class T> T quieted(T a) { return {a.bits | T::format.quietBit()}; }

/// A NaN result is the first NaN among the sources, quieted. That shows where LLVM uses arithmetic
/// for a bit operation, as it does `v_pk_add_f32` for a vector `fneg`.
template <class T> T propagateNaN(u64 result, std::initializer_list<T> sources) {
  if (T::format.isNaN(result))
    for (T source : sources)
      if (source.isNaN()) return quieted(source);
  return {result};
}

template <class T> T sum(Mode mode, T a, T b) {
  return propagateNaN(ieee::add(T::format, a.bits, b.bits, mode.rounding(T::type)), {a, b});
}

template <class T> T product(Mode mode, T a, T b) {
  return propagateNaN(ieee::multiply(T::format, a.bits, b.bits, mode.rounding(T::type)), {a, b});
}

/// (a * b + c) * 2^scale.
template <class T> T fused(Mode mode, T a, T b, T c, int scale = 0) {
  return propagateNaN(ieee::fma(T::format, a.bits, b.bits, c.bits, mode.rounding(T::type), scale),
                      {a, b, c});
}

template <class T> T scaled(Mode mode, T a, int exponent) {
  return propagateNaN(ieee::ldexp(T::format, a.bits, exponent, mode.rounding(T::type)), {a});
}

/// Of two numbers. -0 is below +0.
template <class T> bool isBelow(T a, T b) {
  if (a.isNegative() != b.isNegative()) return a.isNegative();
  return a.isNegative() ? a.bits > b.bits : a.bits < b.bits;
}

enum class Extreme { Min, Max };

/// V_MIN_F32 and V_MAX_F32: a NaN loses, but in IEEE mode a signalling one wins and is quieted.
template <class T> T extreme(Extreme which, Mode mode, T a, T b) {
  if (mode.isIeee() && T::format.isSignalling(a.bits)) return quieted(a);
  if (mode.isIeee() && T::format.isSignalling(b.bits)) return quieted(b);
  if (a.isNaN()) return b;
  if (b.isNaN()) return a;
  return isBelow(a, b) == (which == Extreme::Min) ? a : b;
}

/// IEEE 754-2019's minimumNumber and maximumNumber: any NaN loses (RDNA4 V_MIN_NUM_F32).
template <class T> T extremeNumber(Extreme which, T a, T b) {
  return a.isNaN() && b.isNaN() ? quieted(a) : extreme(which, {}, a, b);
}

} // namespace lanediff::amdgpu
