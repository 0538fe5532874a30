#include "triage/locate/bisect.h"

namespace lanediff::triage {

std::string guiltyPass(Reproducer& reproducer, const Case& testCase,
                       const Configuration& configuration, const Symptom& symptom) {
  std::vector<std::string> passes;
  auto failsWith = [&](unsigned limit) {
    Bisection bisection{limit};
    if (reproducer.attempt(testCase, configuration, &bisection).symptom != symptom) return false;
    passes = std::move(bisection.passes);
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
