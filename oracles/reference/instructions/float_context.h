// What a floating-point lambda knows of its instruction, and where it puts the results that LangRef
// allows.
#pragma once

#include "oracles/reference/number.h"

#include <llvm/ADT/APInt.h>
#include <llvm/IR/FMF.h>
#include <llvm/IR/Instruction.h>

namespace lanediff::reference {

inline constexpr const char* unboundedError = "a result whose error has no known bound";

/// An operand that is a range comes as each of its ends, and all results between theirs are taken
/// to be allowed. So a lambda has to be monotonic in each operand, from zero to one and from one
/// on, on either side. Any other must heed `span`.
class FloatContext {
public:
  /// Rounds to the result's type. One rounding of a sum, product, quotient or root that was first
  /// rounded to a double is still correct, as a double has over twice the other types' precision.
  void yield(double value) { yield(Number{.value = value}); }
  void yield(Number number);
  /// Anything within that many ULPs of the value will do, but a zero or an infinity that comes from
  /// one is exact.
  void yieldWithin(double value, float ulps);
  /// Likewise, with an absolute error.
  void yieldNear(double value, double error);
  /// Anything but a NaN will do, unless the value is one.
  void yieldAnyNumber(double value);
  /// For an integer result.
  void yieldInteger(const llvm::APInt& value);
  /// LangRef or the manual allows any result.
  void yieldUnspecified() { unspecified = true; }
  /// They allow less, but the reference cannot say what. `what` is a literal, as for `Losses`.
  void giveUp(const char* what) { givenUp = what; }
  void yieldPoison() { poisoned = true; }
  /// For a lambda that is not monotonic. Ranges are then spelled out, or else given up on.
  void takeOnlyPoints() { needsPoints |= span != 0; }

  const llvm::Instruction* instruction = nullptr;
  llvm::FastMathFlags flags;
  /// Of the result, and absent if that is an integer.
  std::optional<FloatFormat> format;
  unsigned width = 0;
  /// The width of the widest range that an operand stands for.
  double span = 0;
  /// Whether an operand may be a signalling NaN.
  bool maySignal = false;

private:
  friend class FloatStep;

  void add(const Number& number);
  void addBetween(Bounds bounds, Number::Unrounded unrounded);
  /// Adds a result with the zeros that it may turn into.
  void allow(const Number& number);
  bool isExactSpecialCase(double value) const;

  llvm::DenormalMode::DenormalModeKind outputMode = llvm::DenormalMode::IEEE;
  float tolerance = 0;
  llvm::ArrayRef<Number> operands;
  Numbers numbers;
  llvm::SmallVector<llvm::APInt, 2> integers;
  /// Set while an operand is one that must be flushed. LLVM may still fold x * 1 to x.
  std::optional<double> onlyMagnitude;
  const char* givenUp = nullptr;
  bool unspecified = false, poisoned = false, flagFailed = false;
  bool needsPoints = false;
};

bool breaksFlags(double value, llvm::FastMathFlags flags);

/// The zeros that a subnormal may be flushed to.
llvm::SmallVector<double, 2> flushedTo(double subnormal, llvm::DenormalMode::DenormalModeKind mode);

} // namespace lanediff::reference
