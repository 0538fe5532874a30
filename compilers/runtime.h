// What front ends leave for the runtime to supply.
#pragma once

#include "compilers/libraries.h"

namespace lanediff {

/// The `__ockl_*` functions behind HIP's threadIdx, blockIdx, blockDim and gridDim.
const Library& launchQueries();

/// Says that an AMDGPU module has no use for the runtime's host calls, heap and queues, unless it
/// has. A kernel that asks for the hostcall buffer starts only on a machine with PCIe atomics.
void declineRuntimeServices(llvm::Module& module);

/// Of an AMDGPU module.
void setCodeObjectVersion(llvm::Module& module, unsigned version);

} // namespace lanediff
