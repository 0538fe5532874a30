// The bugs that the user already has, in a corpus or an earlier campaign.
#pragma once

#include "core/summary.h"

#include <llvm/Support/Error.h>

namespace lanediff::findings {

/// A name is that of a corpus's case without `.ll`, or a finding's id.
struct KnownBug {
  std::string name;
  Signature signature;
  std::vector<Identity> identities;
  /// Of an earlier finding.
  std::string id;
};

struct KnownCase {
  std::string name;
  std::string text;
  /// Of its compiler, only the options count.
  Configuration configuration;
  bool isReduced = false;
  /// Of a finding's case.
  std::string id;
  /// A campaign without triage has no identities of wrong values to hold it against.
  bool needsIdentity = true;
  /// Whether a merged report has seen it pass. If it fails again, that is news.
  bool isFixed = false;
  /// Whether the compiler may take all the memory that it is allowed.
  bool runsAway = false;
};

struct Known {
  std::vector<KnownBug> bugs;
  /// The name for the id of each earlier finding that was not reduced.
  std::map<std::string, std::string> ids;
  /// Cases whose identities have yet to be worked out, by the compiler under test.
  std::vector<KnownCase> cases;

  /// By name, what the records of a corpus say of its bugs.
  std::map<std::string, CorpusBug> corpus;
  /// The keys of the campaigns that they are from.
  std::set<std::string> campaigns;

  /// Forgets an earlier finding whose case passes now. If it shows again, that is news.
  void forget(const std::string& id);
  /// Sets `known`, `knownAs`, `similar` and `corpusBug`.
  void mark(Finding& finding) const;
};

/// Each folder is a campaign or a merged report; any other is searched for `.ll` files.
llvm::Expected<Known> readKnown(llvm::ArrayRef<std::string> folders, const Settings& settings);

/// The case of the finding in that folder, if it is still there and has an identity to work out.
std::optional<KnownCase> caseOf(const Finding& finding, const std::string& folder);

} // namespace lanediff::findings
