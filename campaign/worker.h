// What a campaign's worker does with a task.
#pragma once

#include "campaign/feature_set.h"
#include "campaign/protocol.h"
#include "judge/ptxas_sampler.h"

namespace lanediff::campaign {

/// What all workers are told once.
struct WorkerConfig {
  Settings settings;
  Toolchain compiler;
  JudgeOptions judge;
  /// Each worker gets its own.
  std::function<std::unique_ptr<CaseSource>()> makeSource;
  bool countsFeatures = false;
};

/// It starts no process until it is given a task.
class Worker {
public:
  explicit Worker(WorkerConfig config);

  Answer perform(const Task& task);

private:
  llvm::Error serve(const TryKernel& task, Answer& answer);
  llvm::Error serve(const Diagnose& task, Answer& answer);
  llvm::Error serve(const Flush& task, Answer& answer);
  llvm::Error run(const std::shared_ptr<const SourcedCase>& kernel,
                  std::optional<process::Seconds> patience, Run& run, Answer& answer,
                  std::vector<uint32_t>& reached);
  llvm::Error runOnCards(Answer& answer);
  llvm::Error sample(llvm::function_ref<std::vector<PtxasSampler::Objection>()> askPtxas,
                     Answer& answer);
  llvm::Error askBaseline(triage::Observation& failure, std::optional<process::Seconds> patience);

  WorkerConfig config;
  Judge judge;
  std::unique_ptr<CaseSource> source;
  std::optional<PtxasSampler> sampler;
  FeatureSet reported;

  /// A run that has passed on the emulator, and waits for a card.
  struct Waiting {
    uint64_t kernel;
    /// Owns the context of the prepared case.
    std::shared_ptr<const SourcedCase> source;
    triage::Observation seen;
  };
  std::vector<Waiting> waiting;
};

} // namespace lanediff::campaign
