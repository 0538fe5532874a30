// libFuzzer, turned inside out: it is asked for an input, and later told what that reached.
#pragma once

#include "campaign/guidance/mutator.h"
#include "process/subprocess.h"

namespace lanediff::campaign {

/// libFuzzer has a process of its own, started at the first request. The index only seeds it.
class GuidedSource : public CaseSource {
public:
  /// There are so many `configurations` to choose from.
  GuidedSource(const generators::Recipe& recipe, size_t configurations, SeedFolder folder,
               uint64_t seed);

  /// An error means that libFuzzer keeps dying.
  llvm::Expected<SourcedCase> produce(uint64_t index, const Damping& damping) override;

  bool learns() const override { return true; }
  /// The offspring of a failing kernel would mostly repeat its failure, so it is not kept.
  void learn(Feedback&& feedback) override { last = std::move(feedback); }
  process::Seconds collectCpuTime() override { return std::exchange(cpuTime, {}); }

private:
  generators::Recipe recipe;
  size_t configurations;
  uint64_t seed;
  process::Subprocess worker;
  Feedback last;
  process::Seconds cpuTime{};
};

} // namespace lanediff::campaign
