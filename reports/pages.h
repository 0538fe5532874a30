// The pages of a campaign. They are static, and need nothing from the network.
#pragma once

#include "core/finding.h"
#include "core/summary.h"

namespace lanediff::reports {

/// What a campaign's page needs besides its summary.
struct FolderState {
  struct Files {
    std::set<std::string> names;
    std::string caseText;
  };

  /// By id, those that still have their page.
  std::map<std::string, Files> findings;
  /// Since the epoch. A campaign that is running writes its page again before then.
  std::optional<std::chrono::seconds> deadline;
};

std::string indexPage(const Summary& summary, const FolderState& folder);
std::string findingPage(const FindingFiles& files);
/// A test case for each finding and each failure that waits to be reduced: failed if it is new,
/// skipped if it is known. Work that was not done is an error.
std::string junit(const Summary& summary);

} // namespace lanediff::reports
