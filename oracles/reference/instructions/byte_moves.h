// Integer instructions that only move the bytes of floats about, as when two halves are packed.
#pragma once

#include "oracles/reference/instructions/integer_operation.h"

namespace lanediff::reference {

/// Byte `i` of the result is byte `sources[i]` of the operands, which count eight each, or else
/// zero.
using ByteSources = std::array<std::optional<uint8_t>, 8>;
Cell gatherBytes(Splices& splices, llvm::ArrayRef<Cell> operands, unsigned operandSize,
                 const ByteSources& sources, unsigned size);

/// Absent unless an operand has such bytes, the step only moves them, and its flags hold.
std::optional<Cell> moveBytes(const IntegerStep& step, Frame& frame, unsigned element,
                              Thread thread);

} // namespace lanediff::reference
