// Enters the workers' answers into the summary.
#pragma once

#include "campaign/crew.h"
#include "campaign/docket.h"

namespace lanediff::campaign {

/// Kernels are entered in order, whatever order they finish in. So the folder does not depend on
/// the number of jobs, and a stopped campaign continues from one number.
class Ledger {
public:
  Ledger(const reports::Folder& folder, reports::Summary summary, CompilerOptions compiler,
         Docket::Announce announce);

  llvm::Error receive(Outcome outcome);
  /// The times are those of this run: on the clock, and of this process and its children.
  llvm::Error save(process::Seconds elapsed, process::Seconds cpuTime);

  const reports::Summary& summary() const { return totals; }

private:
  llvm::Error enterKernel(Answer& answer);
  llvm::Error enterObjections(Answer& answer);
  llvm::Error enter(const Run& run);
  /// `count` runs failed as this one did.
  llvm::Error file(Run& run, llvm::ArrayRef<std::string> features, uint64_t count);
  void markTime(double seconds);

  const reports::Folder& folder;
  reports::Summary totals;
  CompilerOptions compiler;
  process::Seconds earlierCpu;
  double earlierSeconds;
  std::map<uint64_t, Answer> early;
  FeatureSet codeFeatures;

public:
  Docket docket;
};

} // namespace lanediff::campaign
