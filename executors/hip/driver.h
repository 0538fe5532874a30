// AMD cards, through HIP's module API.
#pragma once

#include "executors/gpu/driver.h"

#include <memory>

namespace lanediff::hip {

/// Loads and initialises the library, or throws gpu::DriverError.
std::unique_ptr<gpu::Driver> openDriver();

} // namespace lanediff::hip
