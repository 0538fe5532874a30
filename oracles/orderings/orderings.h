// Holds the code for a kernel's one atomic against the target's memory model. No interleaving of
// threads could show that an ordering or a scope was lost.
#pragma once

#include "core/failure.h"
#include "core/target.h"

#include <llvm/IR/Function.h>

namespace lanediff::orderings {

/// Absent if the code is strong enough. Else Unsupported or WeakOrdering.
std::optional<Failure> objectionTo(const Code& code, const llvm::Function& kernel,
                                   const Target& target);

} // namespace lanediff::orderings
