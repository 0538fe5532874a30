// One GPU, driven from a worker that is replaced when its driver fails.
#pragma once

#include "executors/gpu/driver.h"
#include "process/subprocess.h"

namespace lanediff::gpu {

/// Code that is known to be good, and what it must leave in its buffers.
struct Canary {
  Batch batch;
  std::vector<Bytes> result;
  /// What keeps memory busy for a batch that asks for it.
  Module stress;
};

class DeviceWorker {
public:
  DeviceWorker(Device device, DriverOpener open, Canary canary);

  /// The canary must pass in each new worker. An error means that it did not, or that the driver
  /// said it is broken, and says nothing about the code.
  llvm::Expected<BatchResult> run(Batch batch);

  /// Runs the canary, in the worker that is there.
  llvm::Error checkHealth();

private:
  llvm::Expected<BatchResult> attempt(const Batch& batch);
  llvm::Error broken(const llvm::Twine& cause);

  Device device;
  Canary canary;
  process::Subprocess worker;
};

} // namespace lanediff::gpu
