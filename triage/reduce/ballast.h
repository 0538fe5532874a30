// Keeps scalar registers busy, so that a bug in spilling them needs less of a kernel.
#pragma once

#include "core/case.h"

namespace lanediff::triage {

/// The AMDGPU case, with so many more uniform values live from its entry to its returns.
Case withBallast(const Case& testCase, unsigned values);

} // namespace lanediff::triage
