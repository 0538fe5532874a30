// What kinds of operation a reduced kernel is made of.
#pragma once

#include "core/case.h"

#include <set>

namespace lanediff::triage {

struct Shape {
  std::set<std::string> parts;
  /// Whether it only computes, so that each emitted instruction was selected for one of the parts.
  bool isArithmetic = true;
  /// Whether it does arithmetic on integers of more than 32 bits.
  bool isWide = false;
  /// "half", "bfloat" and "vectors", if it computes with them.
  std::set<std::string> types;
};

/// Constants, widths, predicates and the order of operands are left out, and so is what only
/// narrows or repacks a value, unless the kernel has nothing else. Where reduction could not do
/// without an odd type in memory or in a call, or an initialiser, that is the whole shape.
Shape shapeOf(const Case& testCase);

/// The name under which operations that backends treat alike are counted.
std::string familyOf(const llvm::Instruction& instruction);

} // namespace lanediff::triage
