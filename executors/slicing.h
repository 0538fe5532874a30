// Where some bytes of a buffer came from, on the emulator for whichever backend the code is of.
#pragma once

#include "core/target.h"
#include "executors/emulation/slice.h"

namespace lanediff {

/// Runs the launch as `emulate` does, but far more slowly.
Slice slice(const Code& code, const Target& target, const Dispatch& dispatch,
            const RunOptions& options, const Watched& watched);

/// For each of the sites that a Slice counts, its line in `annotated`, or 0. Empty unless that is
/// the same instructions as `code`, with a line table.
std::vector<unsigned> sourceLines(const Code& code, const Code& annotated);

} // namespace lanediff
