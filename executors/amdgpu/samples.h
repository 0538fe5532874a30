// The instructions of the table that compute from registers.
#pragma once

#include "core/processor.h"
#include "executors/emulation/sample.h"

namespace lanediff::amdgpu {

/// Those of every processor, spelt for this family. The result is in `v[0:1]`, and the sources are
/// in the three pairs after it. `v8` holds a bit that goes into VCC or SCC, and gets what comes
/// out. They may use `s20` to `s25`.
std::vector<emulation::Sample> samples(const Family& family);

} // namespace lanediff::amdgpu
