// NVVM's intrinsics, written out in AMDGCN's.
#pragma once

#include "core/target.h"

#include <llvm/IR/Module.h>

namespace lanediff {

/// Replaces every call that has a counterpart, and leaves the others.
void lowerNvvmIntrinsics(llvm::Module& module, const Target& target);

} // namespace lanediff
