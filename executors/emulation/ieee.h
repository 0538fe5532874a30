// IEEE 754 arithmetic on bit patterns, rounded once, in any format and rounding mode.
//
// Operands are zero-extended bit patterns. Subnormals are kept. Every NaN result is the format's
// `quietNaN()`: payloads differ between machines, so each emulator applies its own rule afterwards.
#pragma once

#include <cstdint>

namespace lanediff::emulation::ieee {

enum class Rounding { NearestEven, TowardZero, Down, Up, AwayFromZero };

struct Format {
  unsigned exponentBits, fractionBits;

  constexpr unsigned width() const { return 1 + exponentBits + fractionBits; }
  constexpr int bias() const { return (1 << (exponentBits - 1)) - 1; }
  constexpr uint64_t signBit() const { return uint64_t{1} << (width() - 1); }
  constexpr uint64_t smallestNormal() const { return uint64_t{1} << fractionBits; }
  constexpr uint64_t one() const { return bias() * smallestNormal(); }
  constexpr uint64_t infinity() const { return signBit() - smallestNormal(); }
  constexpr uint64_t largest() const { return infinity() - 1; }
  constexpr uint64_t quietBit() const { return smallestNormal() >> 1; }
  constexpr uint64_t quietNaN() const { return infinity() | quietBit(); }

  constexpr uint64_t abs(uint64_t a) const { return a & (signBit() - 1); }
  constexpr uint64_t negate(uint64_t a) const { return a ^ signBit(); }
  constexpr bool isNegative(uint64_t a) const { return (a & signBit()) != 0; }
  constexpr bool isZero(uint64_t a) const { return abs(a) == 0; }
  constexpr bool isSubnormal(uint64_t a) const { return !isZero(a) && abs(a) < smallestNormal(); }
  constexpr bool isFinite(uint64_t a) const { return abs(a) < infinity(); }
  constexpr bool isInfinite(uint64_t a) const { return abs(a) == infinity(); }
  constexpr bool isNaN(uint64_t a) const { return abs(a) > infinity(); }
  constexpr bool isSignalling(uint64_t a) const { return isNaN(a) && !(a & quietBit()); }
  /// A subnormal becomes the zero of its sign.
  constexpr uint64_t flush(uint64_t a) const { return isSubnormal(a) ? a & signBit() : a; }

  constexpr bool operator==(const Format&) const = default;
};

inline constexpr Format binary16{5, 10}, bfloat16{8, 7}, binary32{8, 23}, binary64{11, 52};

uint64_t add(Format format, uint64_t a, uint64_t b, Rounding mode = Rounding::NearestEven);
uint64_t multiply(Format format, uint64_t a, uint64_t b, Rounding mode = Rounding::NearestEven);
uint64_t divide(Format format, uint64_t a, uint64_t b, Rounding mode = Rounding::NearestEven);
uint64_t squareRoot(Format format, uint64_t a, Rounding mode = Rounding::NearestEven);
/// (a * b + c) * 2^scale.
uint64_t fma(Format format, uint64_t a, uint64_t b, uint64_t c,
             Rounding mode = Rounding::NearestEven, int scale = 0);
/// a * 2^exponent.
uint64_t ldexp(Format format, uint64_t a, int exponent, Rounding mode = Rounding::NearestEven);
uint64_t roundToIntegral(Format format, uint64_t a, Rounding mode);

uint64_t convert(Format to, Format from, uint64_t a, Rounding mode = Rounding::NearestEven);
/// Exact, so host comparisons of the results are IEEE comparisons of the operands.
double toDouble(Format format, uint64_t a);
uint64_t fromDouble(Format format, double a, Rounding mode = Rounding::NearestEven);

uint64_t fromSigned(Format format, int64_t a, Rounding mode = Rounding::NearestEven);
uint64_t fromUnsigned(Format format, uint64_t a, Rounding mode = Rounding::NearestEven);
/// These two clamp to the range of a `width`-bit integer, and give 0 for NaN.
int64_t toSigned(Format format, uint64_t a, unsigned width, Rounding mode);
uint64_t toUnsigned(Format format, uint64_t a, unsigned width, Rounding mode);

} // namespace lanediff::emulation::ieee
