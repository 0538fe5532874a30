// report.md: a finding as an issue for LLVM's tracker.
#pragma once

#include "core/finding.h"

namespace lanediff::reports {

std::string bugReport(const FindingFiles& files);

} // namespace lanediff::reports
