#include "reports/text/campaign.h"

#include "core/generalize.h"
#include "reports/text/failure.h"

using namespace llvm;

namespace lanediff::reports {

std::vector<Shortfall> shortfallsOf(const Summary& summary) {
  std::vector<Shortfall> shortfalls;
  if (summary.breakdown)
    shortfalls.push_back({"stopped", "The campaign stopped early: " + *summary.breakdown});
  if (!summary.ownFaults.empty()) {
    const OwnFault& first = summary.ownFaults.front();
    shortfalls.push_back(
        {"lanediff failed",
         formatv("lanediff itself failed {0} time{1}, first {2}: {3}", summary.ownFaults.size(),
                 summary.ownFaults.size() == 1 ? "" : "s",
                 first.kernel ? "on kernel " + utostr(*first.kernel) : "between kernels",
                 first.detail)});
  }
  for (const std::string& target : summary.unjudgedTargets()) {
    const TargetRuns& runs = summary.targets.at(target);
    shortfalls.push_back(
        {target + " not judged", formatv("{0}: {1} of {2} runs were not judged", target,
                                         runs.unjudged, runs.judged + runs.unjudged)});
  }
  if (!summary.missingShards.empty())
    shortfalls.push_back(
        {"missing shards", "Missing shards: " + join(summary.missingShards, ", ")});
  return shortfalls;
}

std::string reasonFor(const Failure& failure) { return withoutNumbers(describe(failure)); }

} // namespace lanediff::reports
