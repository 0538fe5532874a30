// The bugs that the user already has, in a corpus or an earlier campaign.
#pragma once

#include "core/summary.h"

#include <llvm/Support/Error.h>

namespace lanediff::findings {

/// A name is that of a corpus's case without `.ll`, or a finding's id.
struct KnownBug {
  std::string name;
  Signature signature;
};

struct KnownCase {
  std::string name;
  std::string text;
  Configuration configuration;
};

struct Known {
  std::vector<KnownBug> bugs;
  /// The name for each earlier finding's id.
  std::map<std::string, std::string> ids;
  /// Cases whose signatures have yet to be worked out, by the compiler under test.
  std::vector<KnownCase> cases;

  /// Sets `known` and `knownAs`.
  void mark(Finding& finding) const;
};

/// Each folder is a campaign or a merged report; any other is searched for `.ll` files.
llvm::Expected<Known> readKnown(llvm::ArrayRef<std::string> folders, const Settings& settings,
                                const Toolchain& compiler);

} // namespace lanediff::findings
