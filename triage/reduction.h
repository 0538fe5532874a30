// Reduces a failure against the judge, keeping it the same failure.
#pragma once

#include "triage/examiner.h"

namespace lanediff::triage {

struct Control {
  std::function<bool()> shouldStop = [] { return false; };
  /// Sees each smaller specimen that fails in the same way.
  std::function<void(const Specimen&, const Observation&)> improved = [](auto&, auto&) {};
};

/// The result has the same symptom, and is defined if the original is. Stopped early, it is the
/// smallest so far.
Failure reduce(Examiner& examiner, const Failure& original, const Control& control = {});

/// The same failure on what the middle end makes of the specimen, with no pipeline in its
/// configuration. Absent if the middle end is needed, or there is none.
std::optional<Failure> withoutMiddleEnd(Examiner& examiner, const Failure& failure);

} // namespace lanediff::triage
