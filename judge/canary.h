// The known-good kernel that shows a card, or an emulator, to be working.
#pragma once

#include "core/case.h"
#include "executors/gpu/card.h"
#include "formats/case_file.h"

namespace lanediff {

CaseFile canaryCase();

/// Starts the card's process. Its canary is compiled by the linked LLVM, and has `timeLimit`, or
/// more if that is short.
std::shared_ptr<const gpu::Card> openCard(const gpu::Device& device, process::Seconds timeLimit);

} // namespace lanediff
