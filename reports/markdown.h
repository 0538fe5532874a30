// report.md: a finding as an issue for LLVM's tracker.
#pragma once

#include "core/finding.h"

namespace lanediff::reports {

/// It fits an issue on GitHub.
std::string bugReport(const FindingFiles& files);

/// Text that stays text, on one line, but for its code between backticks.
std::string asMarkdown(llvm::StringRef text);

} // namespace lanediff::reports
