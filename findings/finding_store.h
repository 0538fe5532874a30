// Turns failures into findings: saves the new, counts the repeats, and queues the rest for triage.
#pragma once

#include "findings/campaign_folder.h"
#include "findings/known.h"
#include "findings/new_finding.h"

namespace lanediff::findings {

class FindingStore {
public:
  struct Listener {
    std::function<void(const Finding&, llvm::StringRef path)> found = [](auto&, auto) {};
    /// A kernel made of these features ran into a bug that was there already.
    std::function<void(llvm::ArrayRef<std::string> features)> repeated = [](auto) {};
    /// Or into one that is new, and can be told from others.
    std::function<void(llvm::ArrayRef<std::string> features)> discovered = [](auto) {};
  };

  FindingStore(const CampaignFolder& folder, Summary& summary, Listener listener)
      : folder(folder), summary(summary), listener(std::move(listener)) {}

  /// Marks the findings so far, and those to come.
  void learn(Known bugs);

  llvm::Error file(FindingFiles failure, llvm::ArrayRef<std::string> features,
                   bool isCutShort = false);

  /// Counts runs that fail on the baseline too.
  void countOld(uint64_t runs, llvm::ArrayRef<std::string> features);

  /// The next pending failure that has not been taken, and that `isWanted`.
  std::optional<FindingFiles> takePending(llvm::function_ref<bool(const Finding&)> isWanted);
  /// For one that was taken.
  llvm::Error resolve(const std::string& id, Triaged triaged);

  /// The findings with that verdict that have an identity.
  std::vector<triage::Seen> seenWith(Verdict verdict) const;

  std::vector<triage::Seen> knownWith(Verdict verdict) const;

  /// The cases of the findings that were stored without their identities, each named by its id.
  std::vector<KnownCase> unidentified() const;
  void identify(llvm::StringRef id, std::vector<Identity> identities);

  /// Whether a failure has been saved that the stored summary does not list.
  bool isAhead() const { return hasUnlisted; }
  /// Stores the summary, and the counts that have changed.
  llvm::Error save();
  /// Of the findings that have been saved with changes since their pages were written.
  llvm::Error refreshPages();

private:
  Finding* findingFor(llvm::ArrayRef<Identity> identities);
  /// `text` is the failure's case.
  llvm::Error repeat(Finding& finding, const Finding& failure, llvm::StringRef text,
                     llvm::ArrayRef<std::string> features);
  /// Findings in doubt that look alike are kept apart, up to a limit.
  llvm::Error addToGroup(FindingFiles files, llvm::ArrayRef<std::string> features);
  llvm::Error add(FindingFiles files, llvm::ArrayRef<std::string> features);
  llvm::Error addUnreduced(FindingFiles files);

  const CampaignFolder& folder;
  Summary& summary;
  Listener listener;
  Known known;
  std::set<std::string> changed, outdated, inFlight;
  bool hasUnlisted = false;
};

} // namespace lanediff::findings
