// Reads what LLVM printed, and most of all what it printed when it died.
#pragma once

#include "core/failure.h"
#include "process/subprocess.h"

namespace lanediff {

/// Takes -opt-bisect-limit's lines out of the log, and returns the passes that they name.
std::vector<std::string> extractOptionalPasses(std::string& log);

/// What the death of a compiler under these limits means. Its log has no lines of bisection.
Failure failureAfter(const process::Death& death, const process::Limits& limits);

/// What the errors that a compiler reported mean.
Failure failureAfterErrors(const std::string& log);

/// See `CompilerDeath::frames`.
std::vector<std::string> framesIn(llvm::StringRef log);

} // namespace lanediff
