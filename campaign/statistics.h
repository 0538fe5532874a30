// Enters the workers' answers into the summary, and hands their failures to the store.
#pragma once

#include "campaign/worker_pool.h"

namespace lanediff::campaign {

/// Kernels are entered in order, whatever order they finish in. So the folder does not depend on
/// the number of jobs, and a stopped campaign continues from one number.
class Statistics {
public:
  Statistics(Summary& summary, findings::FindingStore& store, findings::CampaignFolder& folder);

  llvm::Error receive(CompletedTask done);

  /// The times are those of this run: on the clock, and of this process and its children.
  void markTime(process::Seconds elapsed, process::Seconds cpuTime);

private:
  llvm::Error enterKernel(uint64_t kernel, Answer& answer);
  llvm::Error enterRevisions(Answer& answer);
  llvm::Error enter(const Run& run);
  /// What a revision may change of a run.
  llvm::Error enterVerdict(const Run& run);
  void enterOwnFault(std::optional<uint64_t> kernel, const Answer& answer);
  /// `count` runs failed as this one did.
  llvm::Error file(Run& run, llvm::ArrayRef<std::string> features, uint64_t count);

  Summary& totals;
  findings::FindingStore& store;
  findings::CampaignFolder& folder;
  process::Seconds earlierCpu;
  double earlierSeconds;
  std::map<uint64_t, Answer> early;
  FeatureSet codeFeatures;
};

} // namespace lanediff::campaign
