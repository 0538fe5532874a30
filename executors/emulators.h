// The emulator for whichever backend the code came from.
#pragma once

#include "kernel/dispatch.h"
#include "kernel/execution.h"
#include "kernel/target.h"

namespace lanediff {

Execution emulate(const Code& code, const Dispatch& dispatch, const RunOptions& options);

llvm::Expected<std::vector<KernelSignature>> signaturesIn(const Code& code);

} // namespace lanediff
