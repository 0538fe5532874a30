// What a campaign's worker does with one kernel.
#pragma once

#include "generators/generator.h"
#include "oracles/judge.h"
#include "reports/summary.h"

namespace lanediff::campaign {

struct Run {
  Configuration configuration;
  Judgement judgement;
  /// The case as its compiler got it, if the run is worth saving.
  std::string original;
};

struct Trial {
  uint64_t kernel = 0;
  std::vector<Run> runs;
  Costs costs;
  /// Why the campaign cannot go on. The runs then count for nothing.
  std::optional<std::string> breakdown;
};

/// One for each target, at a level and with a pipeline drawn for this kernel.
std::vector<Configuration> configurationsFor(const reports::Settings& settings, uint64_t kernel);

Trial runTrial(Judge& judge, const reports::Settings& settings, const generators::Recipe& recipe,
               uint64_t kernel);

std::string encodeTrial(const Trial& trial);
Trial decodeTrial(llvm::StringRef bytes);

} // namespace lanediff::campaign
