// The bugs that the user already has, in a corpus or an earlier campaign.
#pragma once

#include "campaign/protocol.h"
#include "core/summary.h"

namespace lanediff::campaign {

struct Known {
  std::vector<Signature> signatures;
  std::set<std::string> ids;
  /// Cases whose signatures have yet to be worked out, by the compiler under test.
  std::vector<Diagnose> cases;

  bool has(const Finding& finding) const;
};

/// Each folder is a campaign or a merged report; any other is searched for `.ll` files.
llvm::Expected<Known> readKnown(llvm::ArrayRef<std::string> folders, const Settings& settings);

} // namespace lanediff::campaign
