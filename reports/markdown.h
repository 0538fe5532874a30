// report.md: a finding as an issue for LLVM's tracker.
#pragma once

#include "core/finding.h"

namespace lanediff::reports {

std::string bugReport(const FindingFiles& files);

/// What bisection found, as a phrase.
std::string describePass(const Finding& finding);

} // namespace lanediff::reports
