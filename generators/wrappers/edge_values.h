// Arguments for functions that nothing is known about.
#pragma once

#include "generators/wrappers/harness.h"

namespace lanediff::wrappers {

/// For the `position`th number that a function takes. Row 0 has ones, and the next rows small
/// numbers, which suit indices and counts. Then come all pairs of a few extremes for the first two
/// positions, and then edge values at random.
Column edgeValues(llvm::Type* type, unsigned position);

/// `number` as the type's bits.
llvm::APInt bitsOf(llvm::Type* type, int64_t number);

} // namespace lanediff::wrappers
