// libFuzzer, turned inside out: it is asked for an input, and later told what that reached.
#pragma once

#include "campaign/guidance/mutator.h"
#include "process/subprocess.h"

namespace lanediff::campaign {

/// What came of an input.
struct Reach {
  std::vector<uint32_t> features;
  /// The offspring of a failing kernel would mostly repeat its failure, so it is not kept.
  bool hasFailed = false;
  process::Seconds cpuTime{};
};

/// libFuzzer has a process of its own, started at the first request.
class Guide {
public:
  Guide(Mutator mutator, SeedFolder folder);

  /// An error means that libFuzzer keeps dying.
  llvm::Expected<Seed> next(const Damping& damping, uint64_t randomSeed);
  /// For the input that `next` gave last.
  void reached(Reach reach) { last = std::move(reach); }

  process::Seconds cpuTime{};

private:
  process::Subprocess worker;
  Reach last;
};

} // namespace lanediff::campaign
