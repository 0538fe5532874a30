// What one atomic operation does to the value at its location.
#pragma once

#include "oracles/reference/allowed_floats.h"

#include <llvm/IR/Instructions.h>

namespace lanediff::reference {

struct Update {
  enum class Form : uint8_t { Load, ReadModifyWrite, CompareExchange, WeakCompareExchange };

  Form form = Form::Load;
  /// For ReadModifyWrite. A store is an exchange whose result goes unused.
  llvm::AtomicRMWInst::BinOp operation = llvm::AtomicRMWInst::Xchg;
  uint8_t width = 0;
  /// For floating-point operations.
  std::optional<FloatFormat> format;
  bool mayFlushSubnormals = false;
  Cell operand;
  /// What a compare-and-exchange looks for.
  Cell expected;

  /// The value that the operation leaves, if it finds `old`. A floating-point operation that has
  /// several allowed results gives up, with the loss `ifSeveral`.
  Cell apply(const Cell& old, Loss ifSeveral = 0) const;
  /// Like `apply`, but lists the results where it can.
  Cell applyListing(const Cell& old, Loss ifSeveral, AllowedFloats& allowedFloats,
                    Losses& losses) const;
  /// The flag that a compare-and-exchange returns.
  Cell succeeds(const Cell& old) const;

  bool operator==(const Update&) const = default;
};

/// What an `atomicrmw` on integers of any width leaves.
llvm::APInt applyInteger(llvm::AtomicRMWInst::BinOp operation, const llvm::APInt& old,
                         const llvm::APInt& value);

} // namespace lanediff::reference
