// One value that a floating-point cell may have, or a range of them. A list of these is an
// enclosure: it says which of NaN, the infinities and the zeros a value may be, and bounds the
// rest.
#pragma once

#include "oracles/reference/float_format.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/FloatingPointMode.h>
#include <llvm/ADT/SmallVector.h>

namespace lanediff::reference {

struct Number {
  /// What a later operation with `contract` may use in place of the rounded value.
  enum class Unrounded : uint8_t {
    None,
    /// Some other result of 16 bits, which backends compute in single precision.
    Promoted,
    SquareRoot,
    /// Of `left` and `right`.
    Product,
    /// Of factors that are not kept. It lies within one ULP.
    SomeProduct,
  };

  /// Of a range, the end that is nearer to zero.
  double value = 0;
  /// If not 0, the other end, which is finite and has the same sign.
  double last = 0;
  double left = 0, right = 0;
  Unrounded unrounded = Unrounded::None;
  /// For a NaN.
  bool maySignal = false;

  static Number product(double a, double b) {
    return {.value = a * b, .left = a, .right = b, .unrounded = Unrounded::Product};
  }

  bool isRange() const { return last != 0; }
  double farEnd() const { return isRange() ? last : value; }

  void negate() {
    value = -value;
    last = -last;
    left = -left;
  }
};

using Numbers = llvm::SmallVector<Number, 4>;

/// The least and the greatest of some values, with -0 below +0. NaNs are left out.
struct Bounds {
  double low = INFINITY, high = -INFINITY;

  Bounds() = default;
  Bounds(double low, double high) : low(low), high(high) {}
  explicit Bounds(llvm::ArrayRef<Number> numbers);

  void include(double value);
  bool empty() const { return low > high; }
  double magnitude() const { return std::max(std::abs(low), std::abs(high)); }
};

/// Appends every number of the format that a value within the bounds may be rounded to.
void appendRange(Numbers& numbers, Bounds bounds, FloatFormat format,
                 Number::Unrounded unrounded = Number::Unrounded::None);

/// Joins the numbers that lie close together into ranges, until only a few are left.
void coarsen(Numbers& numbers, FloatFormat format);

/// Replaces ranges by their members. False, with nothing changed, if that makes more than `most`.
bool spellOut(Numbers& numbers, FloatFormat format, size_t most);

/// A finite number, with its neighbours on its own side of zero.
Number withNeighbours(const Number& number, FloatFormat format);

/// Whether holding a value to these would let gross mistakes pass.
bool isTooWide(llvm::ArrayRef<Number> numbers);

llvm::FPClassTest classOf(const Number& number, FloatFormat format);

} // namespace lanediff::reference
