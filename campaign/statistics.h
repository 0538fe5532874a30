// Enters the workers' answers into the summary.
#pragma once

#include "campaign/finding_store.h"
#include "campaign/worker_pool.h"

namespace lanediff::campaign {

/// Kernels are entered in order, whatever order they finish in. So the folder does not depend on
/// the number of jobs, and a stopped campaign continues from one number.
class Statistics {
public:
  Statistics(const findings::CampaignFolder& folder, Summary summary, CompilerOptions compiler,
             FindingStore::Announce announce);

  llvm::Error receive(CompletedTask done);
  /// The times are those of this run: on the clock, and of this process and its children.
  llvm::Error save(process::Seconds elapsed, process::Seconds cpuTime);

  const Summary& summary() const { return totals; }

private:
  llvm::Error enterKernel(Answer& answer);
  llvm::Error enterObjections(Answer& answer);
  llvm::Error enter(const Run& run);
  /// `count` runs failed as this one did.
  llvm::Error file(Run& run, llvm::ArrayRef<std::string> features, uint64_t count);
  void markTime(double seconds);

  const findings::CampaignFolder& folder;
  Summary totals;
  CompilerOptions compiler;
  process::Seconds earlierCpu;
  double earlierSeconds;
  std::map<uint64_t, Answer> early;
  FeatureSet codeFeatures;

public:
  FindingStore store;
};

} // namespace lanediff::campaign
