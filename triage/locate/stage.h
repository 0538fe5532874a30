// Finds the stage of the compilation at which a failure comes about.
#pragma once

#include "core/finding.h"
#include "triage/reproducer.h"

namespace lanediff::triage {

/// `bisected` is the pass that opt-bisect found, if any. Absent if nothing tells.
std::optional<Stage> guiltyStage(Reproducer& reproducer, const Observation& failure,
                                 llvm::StringRef bisected);

} // namespace lanediff::triage
