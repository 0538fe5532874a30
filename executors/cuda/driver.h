// NVIDIA cards, through the CUDA Driver API.
#pragma once

#include "executors/gpu/driver.h"

#include <memory>

namespace lanediff::cuda {

/// Loads and initialises the library, or throws gpu::DriverError.
std::unique_ptr<gpu::Driver> openDriver();

} // namespace lanediff::cuda
