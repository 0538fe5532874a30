// The folder of one finding.
#pragma once

#include "kernel/finding.h"

namespace lanediff::reports {

struct Dossier {
  Finding finding;
  /// Of the reduced case if the finding has an analysis, else of the original.
  Exhibit exhibit;
  /// The unreduced case, if `exhibit` is not of it.
  std::string original;

  llvm::StringRef caseFile() const { return finding.analysis ? "reduced.ll" : "original.ll"; }
};

/// The files that hold it, which is all that `readDossier` needs.
llvm::Error writeData(const std::string& folder, const Dossier& dossier);
/// report.md and index.html.
llvm::Error writePages(const std::string& folder, const Dossier& dossier);
/// finding.json alone.
llvm::Error writeFinding(const std::string& folder, const Finding& finding);

llvm::Expected<Finding> readFinding(const std::string& folder);
llvm::Expected<Dossier> readDossier(const std::string& folder);

} // namespace lanediff::reports
