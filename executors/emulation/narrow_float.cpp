#include "executors/emulation/narrow_float.h"

#include <algorithm>
#include <cmath>

namespace lanediff::emulation {
namespace {

using enum matrix::Number;

ieee::Format formatOf(matrix::Number number) {
  if (number == F16) return ieee::binary16;
  if (number == BF16) return ieee::bfloat16;
  return number == F64 ? ieee::binary64 : ieee::binary32;
}

} // namespace

NarrowFloat NarrowFloat::of(matrix::Number number) {
  switch (number) {
  case E4M3: return {{4, 3}, 7, 0x7e};
  case E5M2: return {{5, 2}, 15, 0x7b};
  case E4M3Fnuz: return {{4, 3}, 8, 0x7f, false};
  case E5M2Fnuz: return {{5, 2}, 16, 0x7f, false};
  case E2M3: return {{2, 3}, 1, 0x1f};
  case E3M2: return {{3, 2}, 3, 0x1f};
  default: return {{2, 1}, 1, 0x7};
  }
}

double NarrowFloat::valueOf(uint64_t code) const {
  uint64_t magnitude = fields.abs(code), fraction = code % fields.smallestNormal();
  if (!hasNegativeZero && code == fields.signBit()) return NAN;
  int field = int(magnitude >> fields.fractionBits), last = 1 - bias - int(fields.fractionBits);
  double value = field ? std::ldexp(fraction + fields.smallestNormal(), last + field - 1)
                       : std::ldexp(fraction, last);
  if (magnitude > largest) value = magnitude == fields.infinity() ? INFINITY : NAN;
  return fields.isNegative(code) ? -value : value;
}

uint64_t NarrowFloat::nearestTo(double magnitude) const {
  if (std::isinf(magnitude)) return UINT32_MAX;
  int exponent = std::max(std::ilogb(magnitude), 1 - bias);
  double units = std::nearbyint(std::ldexp(magnitude, int(fields.fractionBits) - exponent));
  return (exponent + bias - 1) * fields.smallestNormal() + uint64_t(units);
}

double valueOf(matrix::Number number, uint64_t bits) {
  constexpr uint64_t belowTf32 = 0x1fff;
  if (matrix::bitsOf(number) <= 8) return NarrowFloat::of(number).valueOf(bits);
  return ieee::toDouble(formatOf(number), number == Tf32 ? bits & ~belowTf32 : bits);
}

uint64_t bitsOf(matrix::Number number, double value) {
  return ieee::fromDouble(formatOf(number), value);
}

} // namespace lanediff::emulation
