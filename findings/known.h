// The bugs that the user already has, in a corpus or an earlier campaign.
#pragma once

#include "core/summary.h"

#include <llvm/Support/Error.h>

namespace lanediff::findings {

struct KnownCase {
  std::string text;
  Configuration configuration;
};

struct Known {
  std::vector<Signature> signatures;
  std::set<std::string> ids;
  /// Cases whose signatures have yet to be worked out, by the compiler under test.
  std::vector<KnownCase> cases;

  bool has(const Finding& finding) const;
};

/// Each folder is a campaign or a merged report; any other is searched for `.ll` files.
llvm::Expected<Known> readKnown(llvm::ArrayRef<std::string> folders, const Settings& settings,
                                const Toolchain& compiler);

} // namespace lanediff::findings
