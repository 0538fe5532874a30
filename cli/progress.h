// What a running campaign shows.
#pragma once

#include "campaign/campaign.h"
#include "cli/status_line.h"

namespace lanediff::cli {

void printTotals(const reports::Summary& summary, llvm::StringRef folder);

class Progress {
public:
  explicit Progress(const campaign::Options& options) : options(options) {}

  campaign::Observer observer();
  void finish(const reports::Summary& summary);

private:
  void start(const reports::Summary& summary);
  void update(const reports::Summary& summary, process::Seconds elapsed);

  const campaign::Options& options;
  StatusLine line;
  uint64_t earlierKernels = 0;
};

} // namespace lanediff::cli
