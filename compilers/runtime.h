// What front ends leave for the runtime to supply.
#pragma once

#include "compilers/libraries.h"

namespace lanediff {

/// The `__ockl_*` functions behind HIP's threadIdx, blockIdx, blockDim and gridDim.
const Library& launchQueries();

/// A launch has no size for `extern __shared__` arrays, so they become one static array of 32 KiB,
/// or of what the other variables leave of 48 KiB.
void defineDynamicSharedMemory(llvm::Module& module);

} // namespace lanediff
