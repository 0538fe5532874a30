// What a campaign's worker does with a task.
#pragma once

#include "campaign/guidance/guide.h"
#include "campaign/protocol.h"
#include "core/summary.h"
#include "judge/ptxas_sampler.h"

#include <llvm/ADT/BitVector.h>

namespace lanediff::campaign {

/// What all workers are told once.
struct WorkerConfig {
  Settings settings;
  generators::Recipe recipe;
  JudgeOptions judge;
  /// Of a guided campaign.
  std::optional<SeedFolder> seeds;
  bool countsFeatures = false;
};

/// Remembers hashes of features in fixed space. One in a few hundred is taken for another.
class FeatureSet {
public:
  /// Whether it is new.
  bool insert(uint32_t feature);
  uint64_t size() const { return count; }

private:
  llvm::BitVector bits;
  uint64_t count = 0;
};

/// What an unguided campaign draws for that kernel.
uint64_t configurationChoice(const Settings& settings, uint64_t kernel);

/// One for each of the targets, at the level and with the pipeline that `choice` stands for.
std::vector<Configuration> configurationsFor(const Settings& settings,
                                             llvm::ArrayRef<Target> targets, uint64_t choice);

/// It starts no process until it is given a task.
class Worker {
public:
  explicit Worker(WorkerConfig config);

  Answer perform(const Task& task);

private:
  llvm::Error serve(const TryKernel& task, Answer& answer);
  llvm::Error serve(const Diagnose& task, Answer& answer);
  llvm::Error serve(const Flush& task, Answer& answer);
  llvm::Error run(const generators::Generated& generated, Run& run, Answer& answer,
                  std::vector<uint32_t>& reached);
  void pass(llvm::function_ref<std::vector<PtxasSampler::Objection>()> askPtxas, Answer& answer);

  WorkerConfig config;
  /// Only the second asks ptxas.
  Judge judge, strictJudge;
  std::optional<PtxasSampler> sampler;
  std::optional<Guide> guide;
  FeatureSet reported;
};

} // namespace lanediff::campaign
