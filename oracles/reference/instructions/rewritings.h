// The rewritings that fast-math flags allow, as far as the IR round an instruction tells of them.
#pragma once

#include <llvm/IR/Instruction.h>

namespace lanediff::reference {

/// Backends divide 16-bit floats, and take their roots, in single precision. `contract` on both
/// sides lets them leave out the rounding between that and its neighbour, also across `fpext` and
/// `fneg`.
bool mayKeepPrecision(const llvm::Instruction& instruction);

/// Whether `contract` lets LLVM rewrite (x + 1) * y as fma(x, y, y).
bool mayDistribute(const llvm::Instruction& instruction);

} // namespace lanediff::reference
