// The signature of a reduced failure, as far as it takes no further compilation.
#pragma once

#include "triage/reproducer.h"

namespace lanediff::triage {

Signature sketch(const Observation& seen);

/// Whether it has all of a known bug's signature but the guilty pass, and about its size.
bool resembles(const Signature& sketched, const Signature& known);

} // namespace lanediff::triage
