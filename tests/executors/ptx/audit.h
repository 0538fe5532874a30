// Holds the decoded reads and writes of each instruction against what running it does.
#pragma once

#include "executors/ptx/emulator.h"

namespace lanediff::ptx {

/// Runs the code twice. The second time, each instruction finds noise in every register that it is
/// not said to read. The test fails if it changes one that it is not said to write, or the launch
/// ends differently.
Execution emulateAudited(llvm::StringRef text, const Dispatch& dispatch,
                         const RunOptions& options = {});

} // namespace lanediff::ptx
