// The four floating-point types, whose values are all held exactly in a host `double`.
#pragma once

#include "oracles/reference/cell.h"

#include <llvm/IR/Type.h>

#include <cmath>

namespace lanediff::reference {

class FloatFormat {
public:
  enum Id : uint8_t { Half, BFloat, Float, Double };

  explicit FloatFormat(Id id) : id(id) {}
  /// Of a scalar or of a vector's elements; absent for other types.
  static std::optional<FloatFormat> of(const llvm::Type* type);
  /// Of a cell whose kind is NaN.
  static FloatFormat ofNaN(const Cell& cell) { return FloatFormat(Id(cell.tag)); }

  unsigned width() const { return id == Double ? 64 : id == Float ? 32 : 16; }
  /// With the hidden bit.
  int precision() const { return id == Double ? 53 : id == Float ? 24 : id == Half ? 11 : 8; }
  /// That of the smallest normal number.
  int minExponent() const { return id == Double ? -1022 : id == Half ? -14 : -126; }
  uint64_t signBit() const { return uint64_t{1} << (width() - 1); }
  uint64_t infinity() const { return (signBit() - 1) & ~lowBits(precision() - 1); }
  double smallestNormal() const {
    return id == Double ? 0x1p-1022 : id == Half ? 0x1p-14 : 0x1p-126;
  }

  double largest() const { return decode(infinity() - 1); }
  /// The first and the last bit pattern, of each sign.
  std::array<std::pair<uint64_t, uint64_t>, 2> rangesOfNaN() const {
    return {{{infinity() + 1, signBit() - 1}, {signBit() + infinity() + 1, lowBits(width())}}};
  }

  bool isNaN(uint64_t bits) const { return (bits & ~signBit()) > infinity(); }
  bool isSignalling(uint64_t bits) const { return isNaN(bits) && !(bits & quietBit()); }
  bool isSubnormal(double value) const;

  double decode(uint64_t bits) const;
  /// `value` is one of the format's numbers, and not a NaN.
  uint64_t encode(double value) const;
  /// To the nearest of the format's numbers, ties to even.
  double round(double value) const;
  /// a * b + c, rounded once. For a format narrower than double, a * b must be exact in a double.
  double fma(double a, double b, double c) const;
  /// The distance from `value` to the format's next number away from zero.
  double ulp(double value) const;

  /// The cell for a number. LangRef leaves a computed NaN's sign and payload open.
  Cell cell(double value, bool maySignal = false) const;
  bool isSomeNaN(const Cell& cell) const { return cell.kind == Kind::NaN && cell.tag == id; }

  bool operator==(const FloatFormat&) const = default;

private:
  uint64_t quietBit() const { return uint64_t{1} << (precision() - 2); }

  Id id;
};

} // namespace lanediff::reference
