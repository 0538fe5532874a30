// What a running campaign shows.
#pragma once

#include "campaign/campaign.h"

namespace lanediff::cli {

/// One line that is rewritten on a terminal, and a plain line now and then elsewhere.
class Progress {
public:
  explicit Progress(const campaign::Options& options) : options(options) {}

  campaign::Observer observer();
  void finish(const reports::Summary& summary);

private:
  void start(const reports::Summary& summary);
  void update(const reports::Summary& summary, process::Seconds elapsed);
  void clearLine();

  const campaign::Options& options;
  bool isTerminal = llvm::outs().is_displayed();
  uint64_t earlierKernels = 0;
  process::Seconds shownAt{};
};

} // namespace lanediff::cli
