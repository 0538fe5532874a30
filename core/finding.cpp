#include "core/finding.h"

namespace lanediff {

std::pair<bool, unsigned> weightOf(const Finding& finding) {
  return {!finding.isEveryday.value_or(false),
          2 * unsigned(finding.verdict) + finding.breaksOnlyRule};
}

std::set<std::string> familiesOf(const Finding& finding) {
  const Configuration& own = finding.configuration;
  std::set<std::string> families{own.target.familyName()};
  if (!finding.analysis) return families;
  for (const auto& [configuration, verdict] : finding.analysis->elsewhere)
    if (verdict == finding.verdict && configuration.compiler.version == own.compiler.version)
      families.insert(configuration.target.familyName());
  return families;
}

} // namespace lanediff
