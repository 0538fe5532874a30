// Turns failures into findings: saves the new, counts the repeats, and queues the rest for triage.
#pragma once

#include "findings/campaign_folder.h"
#include "findings/known.h"

namespace lanediff::findings {

/// What triage made of a pending failure.
struct Triaged {
  /// On trying it again. Absent if triage did not end.
  std::optional<Verdict> verdict;
  std::optional<Signature> signature;
  /// Unless it is a repeat, or does not fail every time.
  std::optional<FindingFiles> files;
};

class FindingStore {
public:
  struct Listener {
    std::function<void(const Finding&, llvm::StringRef path)> found = [](auto&, auto) {};
    /// A kernel made of these features ran into a bug that was there already.
    std::function<void(llvm::ArrayRef<std::string> features)> repeated = [](auto) {};
  };

  FindingStore(const CampaignFolder& folder, Summary& summary, Listener listener)
      : folder(folder), summary(summary), listener(std::move(listener)) {}

  /// Marks the findings so far, and those to come.
  void learn(Known bugs);

  llvm::Error file(FindingFiles failure, llvm::ArrayRef<std::string> features,
                   bool isCutShort = false);

  /// The next pending failure that has not been taken, and that `isWanted`.
  std::optional<FindingFiles> takePending(llvm::function_ref<bool(const Finding&)> isWanted);
  /// For one that was taken.
  llvm::Error resolve(const std::string& id, Triaged triaged);

  /// Those of the reduced findings with that verdict.
  std::vector<Signature> signaturesOf(Verdict verdict) const;

  /// Whether a failure has been saved that the stored summary does not list.
  bool isAhead() const { return hasUnlisted; }
  /// Stores the summary, and the counts that have changed.
  llvm::Error save();

private:
  Finding* findingFor(const Signature& signature);
  void repeat(Finding& finding, const Finding& failure, llvm::ArrayRef<std::string> features);
  llvm::Error add(FindingFiles files, llvm::ArrayRef<std::string> features);
  llvm::Error addUnreduced(FindingFiles files);

  const CampaignFolder& folder;
  Summary& summary;
  Listener listener;
  Known known;
  std::set<std::string> changed, inFlight;
  bool hasUnlisted = false;
};

} // namespace lanediff::findings
