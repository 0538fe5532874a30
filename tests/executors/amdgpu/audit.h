// Holds the decoded reads, writes and successors of each instruction against what running it does.
#pragma once

#include "executors/amdgpu/emulator.h"

namespace lanediff::amdgpu::testing {

/// Runs the code twice. The second time, each instruction finds noise in every register bit that it
/// is not said to read. The test fails if it changes a bit that it is not said to write, goes
/// where it is not said to go, or the launch ends differently.
Execution emulateAudited(llvm::StringRef codeObject, const Dispatch& dispatch,
                         const RunOptions& options = {});

} // namespace lanediff::amdgpu::testing
