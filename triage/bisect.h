// Finds the pass without which a failure goes away.
#pragma once

#include "triage/examiner.h"

namespace lanediff::triage {

/// By opt-bisect over the middle end and code generation. Empty if it fails without any optional
/// pass. Skipping instruction selection means selecting without optimisation.
std::string guiltyPass(Examiner& examiner, const Specimen& specimen,
                       const Configuration& configuration, const Symptom& symptom);

} // namespace lanediff::triage
