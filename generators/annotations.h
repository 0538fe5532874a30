// What front ends say of a whole kernel: true promises, hints, budgets and debug information. None
// of it changes what the kernel computes.
#pragma once

#include "core/case.h"
#include "generators/choices.h"

namespace lanediff::generators {

struct Annotation {
  /// Steering knows it by this, as it does a feature.
  llvm::StringLiteral name;
  /// Of kernels.
  unsigned percent;
  void (*apply)(Case& kernel, Choices& choose);
  /// Whether it may leave too few registers for a statement of assembly or a matrix product.
  bool limitsRegisters = false;
};

llvm::ArrayRef<Annotation> allAnnotations();

} // namespace lanediff::generators
