// Makes the module that a target's compiler, and the reference, are given.
#pragma once

#include "core/target.h"

#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>

namespace lanediff {

/// A copy of the kernel and what it reaches, with the target's triple, layout and processor. NVVM
/// becomes AMDGCN where the target needs it. An error names what has no counterpart there.
llvm::Expected<std::unique_ptr<llvm::Module>> retarget(const llvm::Function& kernel,
                                                       const Target& target);

} // namespace lanediff
