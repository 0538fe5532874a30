// The signature of a reduced failure, as far as it takes no further compilation.
#pragma once

#include "triage/reproducer.h"

namespace lanediff::triage {

Signature sketch(const Observation& seen);

} // namespace lanediff::triage
