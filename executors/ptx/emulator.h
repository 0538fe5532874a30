// Runs PTX text on the CPU, more strictly than hardware does.
#pragma once

#include "core/dispatch.h"
#include "core/execution.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

namespace lanediff::ptx {

/// The kernels that the code declares, or why it cannot be read.
Signatures signatures(llvm::StringRef text);

class Step;

/// Stands in for the running of each instruction whose guard holds in some lane, and must do
/// `step.execute()` itself. A launch that reads through the read-only cache may run twice.
using Observer = llvm::function_ref<void(Step& step)>;

Execution emulate(llvm::StringRef text, const Dispatch& dispatch, const RunOptions& options,
                  Observer observer = nullptr);

} // namespace lanediff::ptx
