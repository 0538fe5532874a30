#include "executors/amdgpu/isa/vector.h"

namespace lanediff::amdgpu {

VectorEntry::VectorEntry(Table& table, const llvm::Twine& names, VectorOp op, const Traits& traits)
    : table(table), op(op) {
  this->op.traits = traits;
  table.add(names, this->op);
}

const VectorEntry& VectorEntry::also(const llvm::Twine& names, const Traits& traits) const {
  VectorOp variant = op;
  variant.traits = traits;
  table.add(names, variant);
  return *this;
}

const VectorEntry& VectorEntry::inForm(VectorOp::Form form, const llvm::Twine& names) const {
  VectorOp variant = op;
  variant.form = form;
  table.add(names, variant);
  return *this;
}

const VectorEntry& VectorEntry::packed(const llvm::Twine& names) const {
  return inForm(VectorOp::Form::Packed, names);
}

const VectorEntry& VectorEntry::reversed(const llvm::Twine& names) const {
  VectorOp variant = op;
  variant.reversed = true;
  table.add(names, variant);
  return *this;
}

const VectorEntry& VectorEntry::accumulating(const llvm::Twine& names, VectorOp::Form form) const {
  VectorOp variant = op;
  variant.accumulates = true;
  variant.form = form;
  table.add(names, variant);
  return *this;
}

const VectorEntry& VectorEntry::writingExec(const llvm::Twine& names) const {
  VectorOp variant = op;
  variant.writesExec = true;
  table.add(names, variant);
  return *this;
}

VectorEntry VectorEntry::scalar(const llvm::Twine& names) const {
  VectorOp variant = op;
  variant.isScalar = true;
  return {table, names, variant, op.traits};
}

} // namespace lanediff::amdgpu
