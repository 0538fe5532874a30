// Reduces a failure against the judge, keeping it the same failure.
#pragma once

#include "triage/reproducer.h"

namespace lanediff::triage {

struct Control {
  std::function<bool()> shouldStop = [] { return false; };
  /// Sees each smaller case that fails in the same way.
  std::function<void(const Observation&)> improved = [](auto&) {};
  /// Whether the caller has no more use for the result, which then need not be confirmed.
  std::function<bool()> isMoot = [] { return false; };
};

/// The result has the same symptom, and is defined if the original is. Stopped early, it is the
/// smallest so far.
Observation reduce(Reproducer& reproducer, const Observation& original,
                   const Control& control = {});

/// The same failure on what the middle end makes of the case, with no pipeline in its
/// configuration. Absent if the middle end is needed, or there is none.
std::optional<Observation> withoutMiddleEnd(Reproducer& reproducer, const Observation& failure);

/// Without the options that a campaign draws, and the passes, that it does not need.
Observation inPlainestConfiguration(Reproducer& reproducer, Observation failure);

} // namespace lanediff::triage
