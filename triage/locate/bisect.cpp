#include "triage/locate/bisect.h"

namespace lanediff::triage {

std::string guiltyPass(Reproducer& reproducer, const Observation& failure) {
  std::vector<std::string> passes;
  auto failsWith = [&](unsigned limit) {
    Observation seen = reproducer.retry(failure, failure.configuration, limit);
    if (seen.symptom() != failure.symptom()) return false;
    passes = std::move(seen.artifacts.optionalPasses);
    return true;
  };
  if (failsWith(0) || !failsWith(UINT_MAX)) return "";
  unsigned good = 0, bad = passes.size();
  while (bad - good > 1) {
    unsigned middle = (good + bad) / 2;
    (failsWith(middle) ? bad : good) = middle;
  }
  return good < passes.size() ? passes[good] : "";
}

} // namespace lanediff::triage
