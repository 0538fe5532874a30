// Keeps a kernel's poison-generating flags honest enough that most lanes are compared.
#pragma once

#include "core/case.h"

namespace lanediff::generators {

/// Runs the reference, and drops the flags that fail in more than an eighth of the lanes.
void dropFailingFlags(Case& generated);

} // namespace lanediff::generators
