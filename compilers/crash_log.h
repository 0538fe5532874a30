// Reads what LLVM printed, and most of all what it printed when it died.
#pragma once

#include "compilers/compilation.h"
#include "process/subprocess.h"

namespace lanediff {

/// One line: the assertion, the fatal error or the signal, and the pass that was running.
std::string summarizeCrash(const process::Death& death);

/// Takes -opt-bisect-limit's lines out of the log, and returns the passes that they name.
std::vector<std::string> extractOptionalPasses(std::string& log);

/// What the death of a compiler means.
Compilation compilationAfter(process::Death death, process::Seconds timeLimit);

/// The detail is the first line of the log.
Compilation failedCompilation(Compilation::Ending ending, const std::string& log);

} // namespace lanediff
