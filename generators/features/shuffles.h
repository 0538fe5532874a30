// The operands of NVVM's shuffles, which the forms with and without `.sync` share.
#pragma once

#include "generators/builder.h"

namespace lanediff::generators {

/// The value, the lane or distance, and the word that packs segment width and clamp.
Builder::Values shuffleOperands(Builder& b, llvm::Intrinsic::ID id);

} // namespace lanediff::generators
