// Runs a function of plain bits as a target's intrinsic that stays within a lane.
#pragma once

#include "oracles/reference/decoder.h"

namespace lanediff::reference {

/// One number per operand, or per element of a vector operand.
using Operands = llvm::ArrayRef<uint64_t>;

/// Whether the result can depend on which NaN a floating-point operand is.
enum class Payloads { Matter, AreIgnored };

/// `compute(operands, element)` gives each element of the result. If an operand has unspecified
/// bits that matter, and is not one of a few numbers, all of the result is unspecified.
void emitBuiltin(Decoder& decoder, std::function<Cell(Operands, unsigned)> compute,
                 Payloads payloads = Payloads::Matter);

enum class Sign { Unsigned, Signed };

/// The `index`th field of `width` bits.
int64_t field(uint64_t packed, unsigned index, unsigned width, Sign sign = Sign::Unsigned);

} // namespace lanediff::reference
