// Finds the pass without which a failure goes away.
#pragma once

#include "triage/reproducer.h"

namespace lanediff::triage {

struct Bisection {
  /// As the log calls it. Empty if the case fails without any optional pass.
  std::string pass;
  /// Whether that comes before instruction selection.
  bool isOnIr = false;
};

/// By opt-bisect over the middle end and code generation. Skipping instruction selection means
/// selecting without optimisation. If the IR is known to be right when it is selected, the search
/// begins there.
Bisection bisect(Reproducer& reproducer, const Observation& failure, bool isIrRight = false);

} // namespace lanediff::triage
