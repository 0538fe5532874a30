// Reduces a failure against the judge, keeping it the same failure.
#pragma once

#include "triage/examiner.h"

namespace lanediff::triage {

struct Failure {
  Specimen specimen;
  Configuration configuration;
  /// Of that specimen in that configuration.
  Observation seen;
};

struct Control {
  std::function<bool()> shouldStop = [] { return false; };
  std::function<void(const Specimen&)> improved = [](const Specimen&) {};
};

/// The result has the same symptom, and is defined if the original is. Stopped early, it is the
/// smallest so far.
Failure reduce(Examiner& examiner, const Failure& original, const Control& control = {});

/// The case as users get it: with names for its values, and `expect` for what it writes.
std::string present(const Failure& failure);

} // namespace lanediff::triage
