// The folder of one finding. What the user puts there, or changes, stays.
#pragma once

#include "core/finding.h"

#include <llvm/Support/Error.h>

namespace lanediff::findings {

/// A pending failure has no pages.
enum class Shelf { Findings, Pending };

llvm::Error writeFindingFiles(const std::string& folder, const FindingFiles& files, Shelf shelf);
/// report.md and index.html.
llvm::Error writePages(const std::string& folder, const FindingFiles& files);
llvm::Error writeRepeat(const std::string& folder, unsigned number, llvm::StringRef text);
/// finding.json alone.
llvm::Error writeFinding(const std::string& folder, const Finding& finding);

llvm::Expected<Finding> readFinding(const std::string& folder);
llvm::Expected<FindingFiles> readFindingFiles(const std::string& folder);

/// Whether it is a finding's folder in which the user has added or changed a file.
bool isAnnotated(const std::string& folder);

/// Deletes what lanediff wrote there, if it is a finding's folder.
void removeFindingFiles(const std::string& folder);

} // namespace lanediff::findings
