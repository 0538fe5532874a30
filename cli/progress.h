// What a running campaign shows.
#pragma once

#include "campaign/campaign.h"
#include "cli/status_line.h"

namespace lanediff::cli {

void printTotals(const Summary& summary, llvm::StringRef folder);

class Progress {
public:
  explicit Progress(const campaign::Options& options) : options(options) {}

  campaign::Observer observer();
  void finish(const Summary& summary);

private:
  void start(const Summary& summary);
  void update(const Summary& summary, process::Seconds elapsed);

  const campaign::Options& options;
  StatusLine line;
  uint64_t earlierKernels = 0;
};

} // namespace lanediff::cli
