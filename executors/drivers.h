// Which drivers and GPUs this machine has.
#pragma once

#include "executors/gpu/driver.h"

#include <memory>

namespace lanediff {

struct DriverReport {
  ExecutorKind driver = ExecutorKind::Cuda;
  std::vector<gpu::Device> devices;
  /// Why there are none.
  std::string problem;
  /// Whether that is more than the absence of a library or of a card.
  bool isBroken = false;
};

/// Asks the backend's driver from a disposable worker, so this process never loads it.
DriverReport survey(Backend backend);

/// Only a worker may call this.
std::unique_ptr<gpu::Driver> openDriver(ExecutorKind driver);

} // namespace lanediff
