// The folder of one finding.
#pragma once

#include "core/finding.h"

namespace lanediff::findings {

/// The files that hold it, which is all that `readFindingFiles` needs.
llvm::Error writeData(const std::string& folder, const FindingFiles& files);
/// report.md and index.html.
llvm::Error writePages(const std::string& folder, const FindingFiles& files);
/// finding.json alone.
llvm::Error writeFinding(const std::string& folder, const Finding& finding);

llvm::Expected<Finding> readFinding(const std::string& folder);
llvm::Expected<FindingFiles> readFindingFiles(const std::string& folder);

} // namespace lanediff::findings
