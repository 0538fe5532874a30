// Enters trials into the summary and the output folder.
#pragma once

#include "campaign/trial.h"
#include "reports/folder.h"

#include <llvm/ADT/StringMap.h>

namespace lanediff::campaign {

/// Trials are entered in the order of their kernels, whatever order they finish in. So the folder
/// does not depend on the number of jobs, and a stopped campaign continues from one number.
class Ledger {
public:
  using Announce = std::function<void(const Finding&, llvm::StringRef path)>;

  Ledger(const reports::Folder& folder, reports::Summary summary, Announce announce);

  llvm::Error receive(Trial trial);
  /// `cpuTime` is all that this process and its children have used.
  llvm::Error save(process::Seconds cpuTime);

  const reports::Summary& summary() const { return totals; }

private:
  llvm::Error enter(uint64_t kernel, const Run& run);
  llvm::Error enterFinding(uint64_t kernel, const Run& run);

  const reports::Folder& folder;
  reports::Summary totals;
  process::Seconds earlierCpu;
  Announce announce;
  std::map<uint64_t, Trial> early;
  llvm::StringMap<size_t> positions;
  std::set<size_t> recounted;
};

} // namespace lanediff::campaign
