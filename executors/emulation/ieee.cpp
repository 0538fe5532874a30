#include "executors/emulation/ieee.h"

#include <llvm/Support/MathExtras.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace lanediff::emulation::ieee {
namespace {

using Wide = unsigned __int128;

int bitWidth(Wide a) {
  return a >> 64 ? 128 - std::countl_zero(uint64_t(a >> 64)) : 64 - std::countl_zero(uint64_t(a));
}

/// The finite number ±significand * 2^exponent. Where bits were lost, the lowest bit is set, and
/// lies far enough below the format's precision that it only breaks ties.
struct Number {
  bool negative;
  Wide significand;
  int exponent;

  /// The same nonzero number with a significand of `bits` bits.
  Number widened(int bits) const {
    int shift = bits - bitWidth(significand);
    return {negative, significand << shift, exponent - shift};
  }
};

Number unpack(Format format, uint64_t a) {
  int field = int(format.abs(a) >> format.fractionBits);
  uint64_t fraction = a & (format.smallestNormal() - 1);
  return {format.isNegative(a), field ? fraction | format.smallestNormal() : fraction,
          std::max(field, 1) - format.bias() - int(format.fractionBits)};
}

uint64_t withSign(Format format, bool negative, uint64_t magnitude) {
  return negative ? magnitude | format.signBit() : magnitude;
}

Wide shiftRightSticky(Wide a, int count) {
  if (count >= 128) return a != 0;
  return a >> count | Wide((a >> count << count) != a);
}

bool roundsAway(Rounding mode, bool negative) {
  return mode == Rounding::AwayFromZero || mode == (negative ? Rounding::Down : Rounding::Up);
}

/// The magnitude of `a` in units of 2^exponent, rounded to an integer.
Wide inUnits(const Number& a, int exponent, Rounding mode) {
  int shift = exponent - a.exponent;
  if (shift <= 0) return a.significand << -shift;
  Wide quarters = shift == 1 ? a.significand << 1 : shiftRightSticky(a.significand, shift - 2);
  Wide whole = quarters >> 2;
  auto rest = unsigned(quarters & 3);
  if (mode == Rounding::NearestEven) return whole + (rest == 3 || (rest == 2 && (whole & 1)));
  return whole + (rest != 0 && roundsAway(mode, a.negative));
}

uint64_t round(Format format, const Number& a, Rounding mode) {
  if (a.significand == 0) return withSign(format, a.negative, 0);
  int leading = std::max(a.exponent + bitWidth(a.significand) - 1, 1 - format.bias());
  // The leading one, and any carry out of the fraction, add themselves to the exponent field.
  Wide magnitude = (Wide(leading + format.bias() - 1) << format.fractionBits) +
                   inUnits(a, leading - int(format.fractionBits), mode);
  if (magnitude >= format.infinity()) {
    bool overflows = mode == Rounding::NearestEven || roundsAway(mode, a.negative);
    magnitude = overflows ? format.infinity() : format.largest();
  }
  return withSign(format, a.negative, uint64_t(magnitude));
}

Number product(const Number& a, const Number& b) {
  return {a.negative != b.negative, a.significand * b.significand, a.exponent + b.exponent};
}

Number sum(Number a, Number b, Rounding mode) {
  Number cancelled{mode == Rounding::Down, 0, 0};
  if (a.significand == 0 && b.significand == 0) return a.negative == b.negative ? a : cancelled;
  if (a.significand == 0) return b;
  if (b.significand == 0) return a;
  // A product has at most 106 bits, so a shift that loses any leaves no room for cancellation.
  a = a.widened(126);
  b = b.widened(126);
  if (std::pair(a.exponent, a.significand) < std::pair(b.exponent, b.significand)) std::swap(a, b);
  Wide smaller = shiftRightSticky(b.significand, a.exponent - b.exponent);
  a.significand = a.negative == b.negative ? a.significand + smaller : a.significand - smaller;
  return a.significand ? a : cancelled;
}

/// The host rounds to nearest in its own two formats. Its results for infinities and NaNs need no
/// rounding, so they serve every format and mode.
template <class... Bits> bool hostCan(Format format, Rounding mode, Bits... operands) {
  return (mode == Rounding::NearestEven && (format == binary32 || format == binary64)) ||
         !(format.isFinite(operands) && ...);
}

template <class Operation, class... Bits>
uint64_t onHost(Format format, Operation operation, Bits... operands) {
  if (format != binary32) return fromDouble(format, operation(toDouble(format, operands)...));
  float result = operation(std::bit_cast<float>(uint32_t(operands))...);
  return std::isnan(result) ? format.quietNaN() : std::bit_cast<uint32_t>(result);
}

/// The magnitude of a number rounded to an integer, at most `limit`.
uint64_t integerMagnitude(Format format, uint64_t a, uint64_t limit, Rounding mode) {
  if (format.isNaN(a)) return 0;
  Number number = unpack(format, a);
  if (format.isInfinite(a) || number.exponent > 64) return limit;
  return uint64_t(std::min<Wide>(inUnits(number, 0, mode), limit));
}

} // namespace

uint64_t add(Format format, uint64_t a, uint64_t b, Rounding mode) {
  if (hostCan(format, mode, a, b)) return onHost(format, std::plus(), a, b);
  return round(format, sum(unpack(format, a), unpack(format, b), mode), mode);
}

uint64_t multiply(Format format, uint64_t a, uint64_t b, Rounding mode) {
  if (hostCan(format, mode, a, b)) return onHost(format, std::multiplies(), a, b);
  return round(format, product(unpack(format, a), unpack(format, b)), mode);
}

uint64_t divide(Format format, uint64_t a, uint64_t b, Rounding mode) {
  if (hostCan(format, mode, a, b) || format.isZero(a) || format.isZero(b))
    return onHost(format, std::divides(), a, b);
  Number x = unpack(format, a).widened(126), y = unpack(format, b).widened(60);
  Wide quotient = x.significand / y.significand;
  quotient |= Wide(quotient * y.significand != x.significand);
  return round(format, {x.negative != y.negative, quotient, x.exponent - y.exponent}, mode);
}

uint64_t squareRoot(Format format, uint64_t a, Rounding mode) {
  if (hostCan(format, mode, a) || format.isZero(a) || format.isNegative(a))
    return onHost(format, [](auto x) { return std::sqrt(x); }, a);
  Number x = unpack(format, a).widened(120);
  if (x.exponent % 2 != 0) x = x.widened(121);
  auto root = Wide(std::sqrt(double(x.significand)));
  root = (root + x.significand / root) / 2; // Newton's step never lands below the root.
  while (root * root > x.significand) --root;
  return round(format, {false, root | Wide(root * root != x.significand), x.exponent / 2}, mode);
}

uint64_t fma(Format format, uint64_t a, uint64_t b, uint64_t c, Rounding mode, int scale) {
  bool finite = format.isFinite(a) && format.isFinite(b) && format.isFinite(c);
  if (!finite || (scale == 0 && hostCan(format, mode)))
    return onHost(format, [](auto x, auto y, auto z) { return std::fma(x, y, z); }, a, b, c);
  Number result = sum(product(unpack(format, a), unpack(format, b)), unpack(format, c), mode);
  constexpr int beyondEveryRange = 1 << 13;
  result.exponent += std::clamp(scale, -beyondEveryRange, beyondEveryRange);
  return round(format, result, mode);
}

uint64_t ldexp(Format format, uint64_t a, int exponent, Rounding mode) {
  return fma(format, a, format.one(), a & format.signBit(), mode, exponent);
}

uint64_t roundToIntegral(Format format, uint64_t a, Rounding mode) {
  if (format.isNaN(a)) return format.quietNaN();
  Number x = unpack(format, a);
  if (format.isInfinite(a) || x.exponent >= 0) return a;
  return round(format, {x.negative, inUnits(x, 0, mode), 0}, mode);
}

uint64_t convert(Format to, Format from, uint64_t a, Rounding mode) {
  if (from.isNaN(a)) return to.quietNaN();
  if (from.isInfinite(a)) return withSign(to, from.isNegative(a), to.infinity());
  return to == from ? a : round(to, unpack(from, a), mode);
}

double toDouble(Format format, uint64_t a) {
  if (format == binary32) return std::bit_cast<float>(uint32_t(a));
  return std::bit_cast<double>(convert(binary64, format, a));
}

uint64_t fromDouble(Format format, double a, Rounding mode) {
  return convert(format, binary64, std::bit_cast<uint64_t>(a), mode);
}

uint64_t fromSigned(Format format, int64_t a, Rounding mode) {
  return round(format, {a < 0, a < 0 ? -uint64_t(a) : uint64_t(a), 0}, mode);
}

uint64_t fromUnsigned(Format format, uint64_t a, Rounding mode) {
  return round(format, {false, a, 0}, mode);
}

int64_t toSigned(Format format, uint64_t a, unsigned width, Rounding mode) {
  uint64_t largest = llvm::maxIntN(width);
  return int64_t(format.isNegative(a) ? -integerMagnitude(format, a, largest + 1, mode)
                                      : integerMagnitude(format, a, largest, mode));
}

uint64_t toUnsigned(Format format, uint64_t a, unsigned width, Rounding mode) {
  return format.isNegative(a) ? 0 : integerMagnitude(format, a, llvm::maxUIntN(width), mode);
}

} // namespace lanediff::emulation::ieee
