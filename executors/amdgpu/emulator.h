// Runs an AMDGPU code object on the CPU, more strictly than hardware does.
#pragma once

#include "core/dispatch.h"
#include "core/execution.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

namespace lanediff::amdgpu {

/// The kernels that the code declares, or why it cannot be read.
Signatures signatures(llvm::StringRef codeObject);

class Wave;

/// Stands in for the running of each instruction, and must do `wave.current->run(wave)` itself.
using Observer = llvm::function_ref<void(Wave& wave)>;

Execution emulate(llvm::StringRef codeObject, const Dispatch& dispatch, const RunOptions& options,
                  Observer observer = nullptr);

} // namespace lanediff::amdgpu
