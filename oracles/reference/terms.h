// What bounds the error of an expression whose operations have `reassoc`, however it is rearranged.
#pragma once

#include "oracles/reference/number.h"

namespace lanediff::reference {

struct Terms {
  /// Of an operand that is no part of such an expression.
  explicit Terms(llvm::ArrayRef<Number> numbers);

  static Terms sum(const Terms& a, const Terms& b);
  static Terms product(const Terms& a, const Terms& b);
  /// `divisor` is what these terms come to.
  Terms inverse(llvm::ArrayRef<Number> divisor) const;
  Terms root() const;

  /// Whether every order gives the same bits.
  bool isExact(FloatFormat format) const;
  bool mayOverflow(FloatFormat format) const;
  /// How far from the result of one order that of another may lie.
  double errorBound(FloatFormat format) const;

  /// The value of the expression if every term were positive.
  double magnitude = 0;
  /// A power of two that divides every term, or 0.
  double quantum = INFINITY;
  /// Bounds on what any choice of its factors comes to, but for zero.
  double largest = 1, smallest = 1;
  /// The error that the value's enclosure allows for already.
  double margin = 0;
  uint32_t operations = 0;
  bool isSum = false;
};

} // namespace lanediff::reference
