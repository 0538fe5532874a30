// Where else a failure shows.
#pragma once

#include "core/finding.h"
#include "triage/reproducer.h"

namespace lanediff::triage {

/// At the other levels, and on other selectors, processors and LLVMs.
std::vector<Retrial> tryElsewhere(Reproducer& reproducer, const Observation& failure);

/// Only on one processor of each other family.
std::vector<Retrial> tryOtherFamilies(Reproducer& reproducer, const Observation& failure);

/// From the analysis's retrials, and the baseline.
void findFirstRelease(Analysis& analysis, const Observation& failure);

} // namespace lanediff::triage
