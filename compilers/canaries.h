// Proves that an LLVM newer than the linked one reads kernels as they are meant.
#pragma once

#include "compilers/compiler.h"

namespace lanediff {

/// Compiles a few kernels with and without a mode, a scope or an attribute. An error names one that
/// changes the linked LLVM's code and not this one's, or says why it takes no kernel. How the other
/// versions read IR is known, so they are not asked.
llvm::Error checkCanaries(const Toolchain& compiler, llvm::ArrayRef<Target> targets,
                          CompilerLimits limits = {});

} // namespace lanediff
