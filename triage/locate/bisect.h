// Finds the pass without which a failure goes away.
#pragma once

#include "triage/reproducer.h"

namespace lanediff::triage {

/// By opt-bisect over the middle end and code generation. Empty if it fails without any optional
/// pass. Skipping instruction selection means selecting without optimisation.
std::string guiltyPass(Reproducer& reproducer, const Observation& failure);

} // namespace lanediff::triage
