// One GPU, driven from a worker that is replaced whenever anything goes wrong.
#pragma once

#include "core/execution.h"
#include "executors/gpu/driver.h"
#include "process/subprocess.h"

namespace lanediff {

/// Code that is known to be good, and what it must leave in its buffers.
struct Canary {
  Code code;
  Dispatch dispatch;
  std::vector<Bytes> result;
};

class DeviceWorker {
public:
  /// `timeLimit` is for loading, and again for running.
  DeviceWorker(gpu::Device device, gpu::DriverOpener open, Canary canary,
               process::Seconds timeLimit);

  /// The canary must pass before the first kernel and after every failure. An error means that it
  /// did not, or that the driver said it is broken, and says nothing about the code.
  llvm::Expected<Execution> run(const Code& code, const Dispatch& dispatch,
                                gpu::Jit jit = gpu::Jit::Default);

  /// Runs the canary, in the worker that is there.
  llvm::Error checkHealth();

  const gpu::Device device;
  /// What the worker has used. It is for the caller to collect.
  process::Seconds cpuTime{};

private:
  llvm::Expected<Execution> attempt(const Code& code, const Dispatch& dispatch, gpu::Jit jit);
  llvm::Error broken(const llvm::Twine& cause);

  Canary canary;
  process::Seconds timeLimit;
  process::Subprocess worker;
  bool isTrusted = false;
};

} // namespace lanediff
