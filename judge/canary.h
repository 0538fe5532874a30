// The known-good kernel that shows a card, or an emulator, to be working.
#pragma once

#include "core/case.h"
#include "executors/gpu/device_worker.h"
#include "formats/case_file.h"

namespace lanediff {

CaseFile canaryCase();

/// Compiled by the linked LLVM, to suit the device.
llvm::Expected<Canary> canaryFor(const gpu::Device& device);

} // namespace lanediff
