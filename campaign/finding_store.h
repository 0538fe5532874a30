// Turns failures into findings: saves the new, counts the repeats, and queues the rest for triage.
#pragma once

#include "campaign/known.h"
#include "findings/campaign_folder.h"

namespace lanediff::campaign {

class FindingStore {
public:
  using Announce = std::function<void(const Finding&, llvm::StringRef path)>;

  FindingStore(const findings::CampaignFolder& folder, Summary& summary, Announce announce)
      : folder(folder), summary(summary), announce(std::move(announce)) {}

  /// Marks the findings so far, and those to come.
  void learn(Known bugs);

  llvm::Error file(Finding failure, ReportData data, llvm::ArrayRef<std::string> features);

  /// The next pending failure that no worker has.
  std::optional<Diagnose> nextToDiagnose(process::Seconds budget);
  llvm::Error resolve(const Diagnose& order, triage::Diagnosis diagnosis);

  /// Whether a failure has been saved that the stored summary does not list.
  bool isAhead() const { return hasUnlisted; }
  /// Stores the summary, and the counts that have changed.
  llvm::Error save();

private:
  Finding* findingFor(const Signature& signature);
  void repeat(Finding& finding, const Finding& failure, llvm::ArrayRef<std::string> features);
  llvm::Error add(FindingFiles files, llvm::ArrayRef<std::string> features);
  llvm::Error addUnreduced(FindingFiles files);

  const findings::CampaignFolder& folder;
  Summary& summary;
  Announce announce;
  Known known;
  std::set<std::string> changed, inFlight;
  bool hasUnlisted = false;
};

} // namespace lanediff::campaign
