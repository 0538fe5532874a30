// Tells the IR that front ends emit, and that LLVM's passes make of it, from all that is valid.
#pragma once

#include <llvm/IR/Module.h>

namespace lanediff::triage {

/// How many different types and constructs it has that are not everyday.
unsigned exoticPartsOf(const llvm::Module& module);

inline bool isEveryday(const llvm::Module& module) { return exoticPartsOf(module) == 0; }

} // namespace lanediff::triage
