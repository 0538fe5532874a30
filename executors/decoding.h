// Emitted code in the emulators' decoded form, for whichever backend it came from.
#pragma once

#include "core/target.h"
#include "executors/emulation/decoded.h"

namespace lanediff {

/// Runs nothing. It also takes instructions and processors that the emulators lack.
decoded::Functions decode(const Code& code);

} // namespace lanediff
