// Runs code on a card or an emulator, and works out who is to blame when a card disagrees.
#pragma once

#include "executors/gpu/device_worker.h"

#include <map>

namespace lanediff {

struct ExecutorOptions {
  /// Those to use. Code that none of them can run goes to an emulator.
  std::vector<gpu::Device> devices;
  /// Workers with consecutive numbers take turns among the devices that suit a target.
  unsigned worker = 0;
  /// Whether code that runs on a card also runs on the emulator.
  bool crossCheck = false;
  process::Seconds timeLimit{30};
  /// Whether PTX that is too new for the driver is unsupported, rather than emulated.
  bool insistsOnCard = false;

  const gpu::Device* deviceFor(const Target& target) const;
};

struct Job {
  const Target& target;
  const Code& code;
  const Dispatch& dispatch;
  RunOptions emulation;
  /// Says whether an execution is right.
  llvm::function_ref<Result(const Execution&)> assess;
};

class ExecutorChoice {
public:
  explicit ExecutorChoice(ExecutorOptions options) : options(std::move(options)) {}

  /// The first execution that `assess` sees is the one that the verdict is about. An error means
  /// that the driver or the device is broken.
  llvm::Expected<Result> run(const Job& job);

  /// The CPU time of the cards' workers since the last call.
  process::Seconds collectCpuTime();

  const ExecutorOptions options;

private:
  llvm::Expected<DeviceWorker&> cardFor(const gpu::Device& device);

  std::map<const gpu::Device*, DeviceWorker> cards;
};

} // namespace lanediff
