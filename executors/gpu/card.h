// One GPU, which all of a command's processes feed. It has one context, however many they are.
#pragma once

#include "executors/gpu/device_worker.h"
#include "process/shared_worker.h"

namespace lanediff::gpu {

/// Processes that are forked later can use their copy of it.
class Card {
public:
  using CanaryMaker = std::function<llvm::Expected<Canary>()>;

  /// The canary is made, and the driver opened, at the first request.
  Card(Device device, DriverOpener open, CanaryMaker makeCanary);

  /// As `DeviceWorker`'s.
  llvm::Expected<BatchResult> run(const Batch& batch) const;
  llvm::Error checkHealth() const;

  const Device device;

private:
  llvm::Expected<nlohmann::json> call(const nlohmann::json& request) const;

  process::SharedWorker supervisor;
};

} // namespace lanediff::gpu
