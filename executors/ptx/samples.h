// The instructions of the table that compute from registers.
#pragma once

#include "executors/emulation/sample.h"

namespace lanediff::ptx {

/// Each form with each of its types, and with each of its other suffixes once. Sources are `%a` to
/// `%d` and the result is `%r`, each followed by its width: `%a16`, `%r1`.
std::vector<emulation::Sample> samples();

/// Declares those registers.
extern const char* const sampleRegisters;

} // namespace lanediff::ptx
