// Runs an AMDGPU code object on the CPU, more strictly than hardware does.
#pragma once

#include "core/dispatch.h"
#include "core/execution.h"

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

namespace lanediff::amdgpu {

/// The kernels that the code declares, or why it cannot be read.
Signatures signatures(llvm::StringRef codeObject);

Execution emulate(llvm::StringRef codeObject, const Dispatch& dispatch, const RunOptions& options);

} // namespace lanediff::amdgpu
