// One device allocation, kept between kernels, that holds a launch's buffers between guard zones.
#pragma once

#include "core/execution.h"
#include "executors/gpu/driver.h"

namespace lanediff::gpu {

class Arena {
public:
  explicit Arena(Driver& driver) : driver(driver) {}

  /// Launches the kernel that the driver has loaded. A changed guard zone is a Fault.
  Execution run(const Dispatch& dispatch);

private:
  void reserve(uint64_t size);

  Driver& driver;
  Address base = 0;
  uint64_t capacity = 0;
};

} // namespace lanediff::gpu
