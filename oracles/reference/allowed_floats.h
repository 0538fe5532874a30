// Floating-point values for which LangRef allows a few results, or ranges of them, and the
// integers that are computed from a few.
#pragma once

#include "oracles/reference/losses.h"
#include "oracles/reference/splices.h"
#include "oracles/reference/terms.h"

namespace lanediff::reference {

class AllowedFloats {
public:
  /// The most values that are listed one by one.
  static constexpr size_t few = 16;
  using Patterns = llvm::SmallVector<uint64_t, 4>;

  /// The cell that is any one of `numbers`. With an `inherited` loss, it is the reference that
  /// cannot tell which. With `terms`, it is part of an expression that may be rearranged.
  Cell anyOf(llvm::ArrayRef<Number> numbers, FloatFormat format, Losses& losses, Loss inherited,
             const Terms* terms = nullptr);
  /// Likewise for bit patterns. What `isOpen` comes only from bits that LangRef leaves open.
  Cell anyOf(llvm::ArrayRef<uint64_t> choices, Losses& losses, bool isOpen = false);

  /// Appends what a cell may be, read as `format`. False if that is not known. Poison counts as the
  /// value it would have had.
  bool list(const Cell& cell, FloatFormat format, Numbers& numbers) const;
  /// What a result inherits from a cell that `list` was asked about.
  Loss lossDespiteListing(const Cell& cell, FloatFormat format) const;
  /// Null unless `anyOf` was given some.
  const Terms* termsOf(const Cell& cell, FloatFormat format) const;

  /// Empty unless the cell is one of a few, none of them NaN.
  Patterns patternsOf(const Cell& cell) const;
  /// Runs a function of plain bits over each combination of what the operands may be. Absent unless
  /// all have `patternsOf`.
  std::optional<Cell> overBits(llvm::ArrayRef<Cell> operands, unsigned width, Losses& losses,
                               llvm::function_ref<Cell(llvm::ArrayRef<uint64_t>)> compute);

  /// The rest take a cell whose kind is Choice. A range includes both of its bit patterns.
  llvm::SmallVector<std::pair<uint64_t, uint64_t>, 4> rangesOf(const Cell& cell) const;
  bool allows(const Cell& cell, uint64_t bits) const;
  bool isTooWide(const Cell& cell) const;
  std::vector<ExpectedFloat> optionsOf(const Cell& cell) const;

  Splices splices;

private:
  struct Entry {
    uint32_t first;
    uint8_t count;
    /// Absent if the entry is in `patterns`, not in `pool`.
    std::optional<FloatFormat> format;
    std::optional<uint32_t> terms;
  };

  Patterns patternsOf(const Entry& entry) const;
  Patterns patternsOfSpliced(const Cell& cell) const;

  llvm::ArrayRef<Number> numbersOf(const Entry& entry) const {
    return entry.format ? llvm::ArrayRef(pool).slice(entry.first, entry.count)
                        : llvm::ArrayRef<Number>();
  }

  std::vector<Entry> entries;
  std::vector<Number> pool;
  std::vector<uint64_t> patterns;
  std::vector<Terms> expressions;
};

} // namespace lanediff::reference
