// Floating-point values for which LangRef allows a few results, or a range of them, and the
// integers that are computed from a few.
#pragma once

#include "oracles/reference/float_format.h"
#include "oracles/reference/losses.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/SmallVector.h>

#include <vector>

namespace lanediff::reference {

/// One value that a floating-point cell may have.
struct Number {
  /// What a later operation with `contract` may use in place of the rounded value.
  enum class Unrounded : uint8_t { None, Product, SquareRoot };

  double value = 0;
  /// The factors, for a product.
  double left = 0, right = 0;
  /// If not 0, anything within this many ULPs of the exact result will do.
  float tolerance = 0;
  Unrounded unrounded = Unrounded::None;
  /// For a NaN.
  bool maySignal = false;

  static Number product(double a, double b) {
    return {.value = a * b, .left = a, .right = b, .unrounded = Unrounded::Product};
  }

  void negate() {
    value = -value;
    left = -left;
  }
};

using Numbers = llvm::SmallVector<Number, 4>;

class AllowedFloats {
public:
  /// The cell that is any one of `numbers`. With an `inherited` loss, it is the reference that
  /// cannot tell which.
  Cell anyOf(llvm::ArrayRef<Number> numbers, FloatFormat format, Losses& losses, Loss inherited);

  /// Appends what a cell may be, read as `format`. False if that is too much to list. Poison counts
  /// as the value it would have had.
  bool list(const Cell& cell, FloatFormat format, Numbers& numbers) const;
  /// What a result inherits from a cell that `list` was asked about.
  Loss lossDespiteListing(const Cell& cell, FloatFormat format) const;

  /// Runs a function of plain bits over each combination of what the operands may be. Absent unless
  /// some are among a few numbers, none of them NaN, and the others are specified.
  std::optional<Cell> overBits(llvm::ArrayRef<Cell> operands, unsigned width, Losses& losses,
                               llvm::function_ref<Cell(llvm::ArrayRef<uint64_t>)> compute);

  /// These two take a cell whose kind is Choice.
  bool allows(const Cell& cell, uint64_t bits) const;
  std::vector<ExpectedFloat> optionsOf(const Cell& cell) const;

private:
  struct Entry {
    uint32_t first;
    uint8_t count;
    /// Absent if the entry is in `patterns`, not in `pool`.
    std::optional<FloatFormat> format;
  };

  using Patterns = llvm::SmallVector<uint64_t, 4>;

  /// Empty if the cell is not specified and has no exact list.
  Patterns patternsOf(const Cell& cell) const;

  llvm::ArrayRef<Number> numbersOf(const Entry& entry) const {
    return llvm::ArrayRef(pool).slice(entry.first, entry.count);
  }

  std::vector<Entry> entries;
  std::vector<Number> pool;
  std::vector<uint64_t> patterns;
};

} // namespace lanediff::reference
