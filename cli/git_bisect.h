// The exit statuses that `git bisect run` understands.
#pragma once

#include "cli/command.h"

namespace lanediff::cli {

inline constexpr llvm::StringLiteral gitBisectFlag = "--git-bisect";

/// git takes 2 and 3 for a bad commit.
inline int gitBisectCodeOf(ExitStatus status) {
  constexpr int skip = 125;
  return status == ExitStatus::Success || status == ExitStatus::Finding ? int(status) : skip;
}

} // namespace lanediff::cli
