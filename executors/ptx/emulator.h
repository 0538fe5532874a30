// Runs PTX text on the CPU, more strictly than hardware does.
#pragma once

#include "core/dispatch.h"
#include "core/execution.h"

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

namespace lanediff::ptx {

/// The kernels that the code declares, or why it cannot be read.
Signatures signatures(llvm::StringRef text);

Execution emulate(llvm::StringRef text, const Dispatch& dispatch, const RunOptions& options);

} // namespace lanediff::ptx
