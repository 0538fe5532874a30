// Packs code for a card: many kernels in one module, and assembled here if there is a ptxas.
#pragma once

#include "compilers/ptxas.h"
#include "executors/gpu/card.h"

namespace lanediff {

struct CardJob {
  const Target& target;
  const Code& code;
  const Dispatch& dispatch;
  uint64_t stackBytes = 0;
  /// More than one only in a batch of one job. Memory is then kept busy, and each has a result.
  unsigned launches = 1;
};

/// What a driver must be told of the stack, from what the emulator saw of the same launch.
uint64_t stackBytesFor(const Execution& emulated, Backend backend);

class CardRunner {
public:
  CardRunner(std::optional<Ptxas> ptxas, process::Seconds timeLimit)
      : ptxas(std::move(ptxas)), timeLimit(timeLimit) {}

  /// An error means that the driver or the device is broken.
  llvm::Expected<gpu::BatchResult> run(const gpu::Card& card, llvm::ArrayRef<CardJob> jobs,
                                       gpu::Jit jit = gpu::Jit::Default,
                                       std::optional<process::Seconds> launchLimit = std::nullopt);

private:
  std::optional<Ptxas> ptxas;
  process::Seconds timeLimit;
  /// Those whose driver is too old for what this ptxas makes.
  std::set<const gpu::Card*> wantPtx;
};

} // namespace lanediff
