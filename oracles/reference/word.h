// A native integer of 1 to 64 bits with APInt's interface, so that one lambda serves both.
#pragma once

#include "oracles/reference/cell.h"

#include <llvm/ADT/APInt.h>

#include <bit>

namespace lanediff::reference {

class Word {
public:
  Word(unsigned width, uint64_t value) : bits(value & lowBits(width)), width(width) {}

  static Word getAllOnes(unsigned width) { return {width, ~uint64_t{0}}; }
  static Word getSignedMinValue(unsigned width) { return {width, uint64_t{1} << (width - 1)}; }

  unsigned getBitWidth() const { return width; }
  uint64_t getZExtValue() const { return bits; }
  int64_t getSExtValue() const { return int64_t(bits << (64 - width)) >> (64 - width); }
  uint64_t getLimitedValue(uint64_t limit) const { return std::min(bits, limit); }

  bool isZero() const { return bits == 0; }
  bool isAllOnes() const { return bits == lowBits(width); }
  bool isNegative() const { return bits >> (width - 1); }
  bool isMinSignedValue() const { return bits == uint64_t{1} << (width - 1); }

  bool operator==(Word other) const { return bits == other.bits; }
  bool ult(Word other) const { return bits < other.bits; }
  bool slt(Word other) const { return getSExtValue() < other.getSExtValue(); }

  Word operator~() const { return {width, ~bits}; }
  Word operator-() const { return {width, -bits}; }
  Word operator+(Word other) const { return {width, bits + other.bits}; }
  Word operator-(Word other) const { return {width, bits - other.bits}; }
  Word operator*(Word other) const { return {width, bits * other.bits}; }
  Word operator&(Word other) const { return {width, bits & other.bits}; }
  Word operator|(Word other) const { return {width, bits | other.bits}; }
  Word operator^(Word other) const { return {width, bits ^ other.bits}; }

  Word udiv(Word other) const { return {width, bits / other.bits}; }
  Word urem(Word other) const { return {width, bits % other.bits}; }
  uint64_t urem(uint64_t divisor) const { return bits % divisor; }
  // The host traps on the one quotient that overflows.
  Word sdiv(Word other) const {
    return other.isAllOnes() ? -*this : Word(width, getSExtValue() / other.getSExtValue());
  }
  Word srem(Word other) const {
    return Word(width, other.isAllOnes() ? 0 : getSExtValue() % other.getSExtValue());
  }

  Word umul_ov(Word other, bool& overflow) const { // NOLINT(readability-identifier-naming)
    uint64_t product = 0;
    overflow = __builtin_mul_overflow(bits, other.bits, &product) || product > lowBits(width);
    return {width, product};
  }
  Word smul_ov(Word other, bool& overflow) const { // NOLINT(readability-identifier-naming)
    int64_t product = 0;
    overflow = __builtin_mul_overflow(getSExtValue(), other.getSExtValue(), &product) ||
               Word(width, product).getSExtValue() != product;
    return Word(width, product);
  }

  // Amounts are less than the width.
  Word shl(unsigned amount) const { return {width, bits << amount}; }
  Word lshr(unsigned amount) const { return {width, bits >> amount}; }
  Word ashr(unsigned amount) const { return Word(width, getSExtValue() >> amount); }

  Word trunc(unsigned to) const { return {to, bits}; }
  Word zext(unsigned to) const { return {to, bits}; }
  Word sext(unsigned to) const { return Word(to, getSExtValue()); }

  unsigned popcount() const { return std::popcount(bits); }
  unsigned countLeadingZeros() const { return std::countl_zero(bits) - (64 - width); }
  unsigned countTrailingZeros() const { return std::min<unsigned>(std::countr_zero(bits), width); }
  Word byteSwap() const { return {width, __builtin_bswap64(bits) >> (64 - width)}; }
  Word reverseBits() const { return {width, __builtin_bitreverse64(bits) >> (64 - width)}; }

private:
  uint64_t bits;
  unsigned width;
};

template <class Int> bool uaddOverflows(const Int& a, const Int& b) { return (a + b).ult(a); }
template <class Int> bool saddOverflows(const Int& a, const Int& b) {
  return (~(a ^ b) & (a ^ (a + b))).isNegative();
}
template <class Int> bool ssubOverflows(const Int& a, const Int& b) {
  return ((a ^ b) & (a ^ (a - b))).isNegative();
}
template <class Int> bool umulOverflows(const Int& a, const Int& b) {
  bool overflow = false;
  (void)a.umul_ov(b, overflow);
  return overflow;
}
template <class Int> bool smulOverflows(const Int& a, const Int& b) {
  bool overflow = false;
  (void)a.smul_ov(b, overflow);
  return overflow;
}

} // namespace lanediff::reference
