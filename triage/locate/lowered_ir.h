// Puts what code generation's passes leave in the IR into terms that the reference runs.
#pragma once

#include <llvm/IR/Module.h>

namespace lanediff::triage {

/// AMDGPU's control-flow intrinsics become what they mean to one lane. Approximations that a pass
/// has brought in, and `original` does not have, get the values that the emulator gives them.
void makeRunnable(llvm::Module& lowered, const llvm::Module& original);

} // namespace lanediff::triage
