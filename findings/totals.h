// Adds up the counts of several campaigns.
#pragma once

#include "core/summary.h"

namespace lanediff::findings {

/// All but findings, pending failures and timeline. The settings are the first campaign's. There
/// must be one.
Summary totalOf(llvm::ArrayRef<const Summary*> campaigns);

/// As if the campaigns had started together, up to the `total` with its joined findings.
std::vector<Milestone> timelineOf(llvm::ArrayRef<const Summary*> campaigns, const Summary& total);

} // namespace lanediff::findings
