// What a running campaign shows.
#pragma once

#include "campaign/campaign.h"
#include "cli/command.h"
#include "cli/status_line.h"

namespace lanediff::cli {

void printTotals(const Summary& summary, llvm::StringRef folder);

/// By its new findings, and by whether its targets were judged.
ExitStatus statusOf(const Summary& summary, bool failOnNew);

/// Whether the compiler, a device or lanediff itself failed it.
inline bool isBroken(const Summary& summary) {
  return summary.breakdown || !summary.ownFaults.empty();
}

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
