// Reads what a dying LLVM printed.
#pragma once

#include "process/worker.h"

namespace lanediff {

/// One line: the assertion, the fatal error or the signal, and the pass that was running.
std::string summarizeCrash(const process::Death& death);

} // namespace lanediff
