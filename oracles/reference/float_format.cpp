#include "oracles/reference/float_format.h"

#include <bit>
#include <cmath>

namespace lanediff::reference {

std::optional<FloatFormat> FloatFormat::of(const llvm::Type* type) {
  switch (type->getScalarType()->getTypeID()) {
  case llvm::Type::HalfTyID: return FloatFormat(Half);
  case llvm::Type::BFloatTyID: return FloatFormat(BFloat);
  case llvm::Type::FloatTyID: return FloatFormat(Float);
  case llvm::Type::DoubleTyID: return FloatFormat(Double);
  default: return std::nullopt;
  }
}

bool FloatFormat::isSubnormal(double value) const {
  return value != 0 && std::abs(value) < smallestNormal();
}

double FloatFormat::decode(uint64_t bits) const {
  if (id == Double) return std::bit_cast<double>(bits);
  if (id == Float) return std::bit_cast<float>(uint32_t(bits));
  if (id == BFloat) return std::bit_cast<float>(uint32_t(bits << 16));
  uint64_t magnitude = bits & ~signBit();
  // Moved to a double's fields, a half differs from its value only by the exponent's bias.
  double value = magnitude > infinity()    ? NAN
                 : magnitude == infinity() ? INFINITY
                                           : std::bit_cast<double>(magnitude << 42) * 0x1p1008;
  return bits & signBit() ? -value : value;
}

uint64_t FloatFormat::encode(double value) const {
  if (id == Double) return std::bit_cast<uint64_t>(value);
  if (id == Float) return std::bit_cast<uint32_t>(float(value));
  if (id == BFloat) return std::bit_cast<uint32_t>(float(value)) >> 16;
  uint64_t magnitude =
      std::isinf(value) ? infinity() : std::bit_cast<uint64_t>(std::abs(value) * 0x1p-1008) >> 42;
  return magnitude | (std::signbit(value) ? signBit() : 0);
}

double FloatFormat::ulp(double value) const {
  int exponent = int(std::bit_cast<uint64_t>(value) >> 52 & 0x7ff) - 1023;
  return std::ldexp(1.0, std::max(exponent, minExponent()) - precision() + 1);
}

double FloatFormat::round(double value) const {
  if (id == Double || !std::isfinite(value)) return value;
  if (id == Float) return float(value);
  double step = ulp(value), rounded = std::nearbyint(value / step) * step;
  return std::abs(rounded) >= (id == Half ? 0x1p16 : 0x1p128) ? rounded * INFINITY : rounded;
}

double FloatFormat::fma(double a, double b, double c) const {
  if (id == Double) return std::fma(a, b, c);
  double product = a * b, sum = product + c;
  if (!std::isfinite(sum)) return sum;
  // Rounding the sum to odd (by the error that Knuth's two-sum finds) makes a second rounding safe.
  double virtualC = sum - product, error = (product - (sum - virtualC)) + (c - virtualC);
  if (error != 0 && std::bit_cast<uint64_t>(sum) % 2 == 0)
    sum = std::nextafter(sum, error * INFINITY);
  return round(sum);
}

Cell FloatFormat::cell(double value, bool maySignal) const {
  if (!std::isnan(value)) return {.bits = encode(value)};
  return {.bits = infinity() | (maySignal ? 1 : quietBit()),
          .unknown = lowBits(width()) & ~infinity(),
          .tag = id,
          .kind = Kind::NaN};
}

} // namespace lanediff::reference
