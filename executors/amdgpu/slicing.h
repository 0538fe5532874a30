// A run of the emulator that follows where each value comes from.
#pragma once

#include "core/target.h"
#include "executors/emulation/slice.h"

#include <llvm/ADT/StringRef.h>

namespace lanediff::amdgpu {

Slice slice(llvm::StringRef codeObject, const Target& target, const Dispatch& dispatch,
            const RunOptions& options, const Watched& watched);

} // namespace lanediff::amdgpu
