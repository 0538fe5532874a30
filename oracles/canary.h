// The known-good kernel that shows a card, or an emulator, to be working.
#pragma once

#include "executors/card.h"
#include "kernel/case.h"

namespace lanediff {

Case canaryCase();

/// Compiled by the linked LLVM, to suit the device.
llvm::Expected<Canary> canaryFor(const gpu::Device& device);

} // namespace lanediff
