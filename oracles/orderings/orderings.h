// Holds the code for a kernel's one atomic against the target's memory model. No interleaving of
// threads could show that an ordering or a scope was lost.
#pragma once

#include "core/result.h"
#include "core/target.h"

#include <llvm/IR/Function.h>

namespace lanediff::orderings {

/// Absent if the code is strong enough. Else `unsupported`, or `wrong-code` whose detail is its
/// `rule`, a phrase that depends only on the cause, then "; " and the particulars.
std::optional<Result> objectionTo(const Code& code, const llvm::Function& kernel,
                                  const Target& target);

} // namespace lanediff::orderings
