// The emulator for whichever backend the code came from.
#pragma once

#include "core/dispatch.h"
#include "core/execution.h"
#include "core/target.h"

namespace lanediff {

Execution emulate(const Code& code, const Dispatch& dispatch, const RunOptions& options);

Signatures signaturesIn(const Code& code);

} // namespace lanediff
