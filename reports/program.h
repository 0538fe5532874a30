// A case's code, inputs and expected values as one C++ file for CUDA's or HIP's driver library.
#pragma once

#include "triage/reproducer.h"

namespace lanediff::reports {

/// The code must have run.
std::string programFor(const triage::Observation& seen);

} // namespace lanediff::reports
