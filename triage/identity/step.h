// What goes wrong at a failure's guilty stage.
#pragma once

#include "triage/locate/stage.h"

namespace lanediff::triage {

/// Of a reduced case with that signature. What the machine verifier rejects is its only one.
/// Otherwise one is the operations that it could not do without. If the value first departs at an
/// instruction that a pattern selects, that is another, and so is an encoding that a machine pass
/// has folded an operand into.
std::vector<Step> stepsOf(Judge& judge, const Observation& failure, const Location& location,
                          const Signature& signature);

/// Of a case that needs spills, whatever its size.
Step spillStepOf(const Observation& failure);

/// Whether what the pass gets wrong is an operation on nothing but constants.
bool foldsConstants(const Location& location);

} // namespace lanediff::triage
