// A campaign's output folder, which is its only database.
#pragma once

#include "core/summary.h"
#include "findings/finding_files.h"
#include "formats/output_folder.h"

#include <llvm/Support/raw_ostream.h>

#include <optional>

namespace lanediff::findings {

/// Absent if the folder has no summary.json. Findings that were saved after the summary are added.
llvm::Expected<std::optional<Summary>> readCampaign(llvm::StringRef folder);
llvm::Expected<Summary> readSummary(const std::string& file);

class CampaignFolder {
public:
  /// Claims it, and holds it against other campaigns until destroyed.
  static llvm::Expected<CampaignFolder> open(llvm::StringRef path);

  llvm::Error save(const Summary& summary) const;
  /// index.html and junit.xml. A campaign that is running has died if it does not publish again
  /// within `patience`.
  llvm::Error publish(const Summary& summary, std::chrono::seconds patience = {});
  /// Whether a campaign is running in that folder now.
  static bool isInUse(llvm::StringRef path);

  /// A new finding's folder appears whole or not at all.
  llvm::Error add(const FindingFiles& files, Shelf shelf = Shelf::Findings) const;
  /// Keeps the case of one more repeat, and counts it in the finding.
  llvm::Error addRepeat(Finding& finding, llvm::StringRef text) const;
  llvm::Error update(const Finding& finding) const;
  /// Deletes the failures that the summary no longer lists as pending.
  void sweep(const Summary& summary) const;

  /// Saves a case on which only the emulator fails. That is a bug of ours, and no finding.
  llvm::Error addDisagreement(uint64_t kernel, const FindingFiles& files);

  const std::string& path() const { return folder.path(); }
  std::string pathOf(const Finding& finding, Shelf shelf = Shelf::Findings) const {
    return path() + (shelf == Shelf::Findings ? "/findings/" : "/pending/") + finding.id;
  }

private:
  explicit CampaignFolder(OutputFolder folder) : folder(std::move(folder)) {}

  OutputFolder folder;
  std::unique_ptr<llvm::raw_fd_ostream> lock;
};

} // namespace lanediff::findings
