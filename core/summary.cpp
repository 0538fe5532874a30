#include "core/summary.h"

using namespace llvm;

namespace lanediff {

uint64_t Summary::runs() const { return sum_of(make_second_range(verdicts)); }

uint64_t Summary::count(Verdict verdict) const {
  auto entry = verdicts.find(verdict);
  return entry == verdicts.end() ? 0 : entry->second;
}

uint64_t Summary::distinctOpcodes() const {
  return sum_of(map_range(opcodes, [](const auto& entry) { return entry.second.size(); }));
}

uint64_t Summary::newFindings() const {
  return count_if(findings, [](const Finding& finding) { return !finding.known; }) +
         count_if(pending, [](const Pending& failure) { return !failure.finding.known; });
}

std::vector<std::string> Summary::unjudgedTargets() const {
  std::vector<std::string> names;
  // A target that is drawn now and then may have had a few unlucky kernels and no others.
  constexpr uint64_t fewRuns = 10;
  std::map<std::string, Backend> drawn;
  std::map<Backend, TargetRuns> pooled;
  for (const Target& target : settings.pool)
    if (auto own = targets.find(target.name()); own != targets.end()) {
      drawn[own->first] = target.backend;
      pooled[target.backend].judged += own->second.judged;
      pooled[target.backend].unjudged += own->second.unjudged;
    }
  auto fallsShort = [](const TargetRuns& runs) { return runs.unjudged > runs.judged; };
  for (const auto& [name, runs] : targets)
    if (fallsShort(runs) &&
        (!drawn.contains(name) || runs.unjudged >= fewRuns || fallsShort(pooled[drawn[name]])))
      names.push_back(name);
  return names;
}

double Summary::comparedShare() const {
  return writtenBits == 0 ? 0 : double(comparedBits) / double(writtenBits);
}

} // namespace lanediff
