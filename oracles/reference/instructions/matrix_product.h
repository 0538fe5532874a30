// A matrix product, whichever intrinsic asks for it.
#pragma once

#include "core/matrix_layout.h"
#include "oracles/reference/instructions/packed_operand.h"
#include "oracles/reference/instructions/wave.h"

namespace lanediff::reference {

/// No manual says in which order or precision floats are summed, so the reference gives up on an
/// element unless every order gives the same. With `keepsRest`, bits of the result that hold no
/// element are those of C.
void emitProduct(Decoder& decoder, const matrix::Product& product,
                 const std::array<Packed, 3>& operands, bool keepsRest = false);

void requireWholeWave(const Wave& wave);

} // namespace lanediff::reference
