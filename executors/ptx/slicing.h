// A run of the emulator that follows where each value comes from.
#pragma once

#include "executors/emulation/slice.h"

#include <llvm/ADT/StringRef.h>

namespace lanediff::ptx {

Slice slice(llvm::StringRef text, const Dispatch& dispatch, const RunOptions& options,
            const Watched& watched);

} // namespace lanediff::ptx
