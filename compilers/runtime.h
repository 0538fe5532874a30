// What front ends leave for the runtime to supply.
#pragma once

#include "compilers/libraries.h"

namespace lanediff {

/// The `__ockl_*` functions behind HIP's threadIdx, blockIdx, blockDim and gridDim.
const Library& launchQueries();

} // namespace lanediff
