#include "triage/locate/bisect.h"

#include "compilers/passes.h"

using namespace llvm;

namespace lanediff::triage {

Bisection bisect(Reproducer& reproducer, const Observation& failure, bool isIrRight) {
  const Configuration& configuration = failure.configuration;
  if (configuration.opt == CodeGenOptLevel::None && configuration.passes == noPasses) return {};
  std::vector<std::string> passes;
  auto failsWith = [&](unsigned limit) {
    Observation seen = reproducer.retry(failure, configuration, limit);
    if (seen.symptom() != failure.symptom()) return false;
    passes = std::move(seen.artifacts.optionalPasses);
    return true;
  };
  auto selection = [&] {
    return find_if(passes, [&](StringRef pass) {
      return passNameOf(pass) == translationPassOf(configuration.target);
    });
  };
  if (!failsWith(UINT_MAX)) return {};

  unsigned good = 0, bad = passes.size();
  if (auto at = selection(); isIrRight && at != passes.end()) {
    std::string name = *at;
    good = at - passes.begin() + 1;
    if (failsWith(good)) return {name};
  } else if (failsWith(0)) {
    return {};
  }
  while (bad - good > 1) {
    unsigned middle = (good + bad) / 2;
    (failsWith(middle) ? bad : good) = middle;
  }
  if (good >= passes.size()) return {};
  // Each function in turn goes through selection and the IR passes just before it.
  return {passes[good], std::find(passes.begin(), selection(), passes[good]) != selection()};
}

} // namespace lanediff::triage
