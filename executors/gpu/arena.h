// One device allocation, kept between kernels, that holds launches' buffers between guard zones.
#pragma once

#include "executors/gpu/driver.h"

namespace lanediff::gpu {

class Arena {
public:
  explicit Arena(Driver& driver) : driver(driver) {}

  struct Launch {
    Kernel kernel;
    const Dispatch& dispatch;
  };

  /// While one kernel runs, the buffers of the one before and of the one after it are copied. A
  /// changed guard zone is a Fault. The `stress` is started just before each.
  std::vector<Execution> run(llvm::ArrayRef<Launch> launches, const Launch* stress = nullptr);

private:
  void reserve(uint64_t size);

  Driver& driver;
  Address base = 0;
  uint64_t capacity = 0;
};

} // namespace lanediff::gpu
