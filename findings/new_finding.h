// Makes a finding of what the judge, or triage, saw.
#pragma once

#include "triage/driver.h"

namespace lanediff::findings {

/// Of a failure as it was seen. The store gives it its final id.
FindingFiles filesOf(const triage::Observation& failure);

/// What triage made of a failure.
struct Triaged {
  /// On trying it again. Absent if triage did not end.
  std::optional<Verdict> verdict;
  Signature signature;
  std::vector<Identity> identities;
  std::set<Backend> backends;
  /// The case, as far as it was reduced.
  std::string text;
  /// Whether the baseline fails too.
  bool isOld = false;
  /// Unless it is old or a repeat, or does not fail every time.
  std::optional<FindingFiles> files;
};

Triaged triagedOf(const triage::Diagnosis& diagnosis);

/// Of one that was reduced and analysed.
FindingFiles filesOf(const triage::Diagnosis& diagnosis);

/// If another has its title, it gets its configuration too, or else its id.
void makeTitleUnique(Finding& finding, llvm::ArrayRef<Finding> others);

/// "amdgpu-crash-" and a hash of the key.
std::string idFor(const Finding& finding, llvm::StringRef key);

} // namespace lanediff::findings
