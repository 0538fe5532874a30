// The floating-point rules that arithmetic, conversions, atomics and reductions have in common.
#pragma once

#include "executors/ptx/isa/table.h"

namespace lanediff::ptx {

constexpr u64 canonicalNaN(ieee::Format format) { return format.signBit() - 1; }

/// Applies `.sat`, `.relu` and `.satfinite` to a rounded result, and makes a NaN canonical.
u64 clampResult(const Qualifiers& qualifiers, ieee::Format format, u64 result);

/// Applies the operation to each element of the mnemonic's type, with all of its modifiers.
u64 applyToFloats(const Qualifiers& qualifiers, Operation operation, u64 a, u64 b, u64 c);

/// For `.ftz` on bfloat operands, which ptxas rejects.
inline constexpr Form refusedFlush{[](Decoder&) { invalidCode(".ftz on a bfloat instruction"); },
                                   nullptr};

u64 floatAdd(const Qualifiers& qualifiers, u64 a, u64 b, u64);
/// Of three operands; repeat one to have two.
u64 floatMin(const Qualifiers& qualifiers, u64 a, u64 b, u64 c);
u64 floatMax(const Qualifiers& qualifiers, u64 a, u64 b, u64 c);

} // namespace lanediff::ptx
