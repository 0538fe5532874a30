// What attributes, metadata and fast-math flags promise about a value, and what breaking it does.
#pragma once

#include "oracles/reference/decoder.h"

#include <llvm/IR/ConstantRange.h>

namespace lanediff::reference {

class Promises {
public:
  explicit Promises(llvm::AttributeSet attributes) { add(attributes); }
  /// About the instruction's result.
  explicit Promises(const llvm::Instruction& instruction);

  bool any() const {
    return !ranges.empty() || excluded != llvm::fcNone || nonNull || alignment || noUndef ||
           dereferenceable != 0;
  }

  /// Emits the checks, which may turn the registers of `slot` to poison.
  void enforce(Decoder& decoder, Slot slot, llvm::Type* type) const;

private:
  void add(llvm::AttributeSet attributes);
  /// Absent where that depends on unspecified bits.
  std::optional<bool> holdsFor(Machine& machine, llvm::Type* scalar,
                               llvm::ArrayRef<Cell> limbs) const;
  void checkDefined(Machine& machine, const Cell& cell, Thread thread) const;

  /// Each entry is a union of ranges, in which the value must lie.
  std::vector<std::vector<llvm::ConstantRange>> ranges;
  llvm::FPClassTest excluded = llvm::fcNone;
  llvm::MaybeAlign alignment;
  uint64_t dereferenceable = 0;
  bool nonNull = false, noUndef = false;
};

} // namespace lanediff::reference
