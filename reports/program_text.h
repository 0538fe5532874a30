// The parts of an exported program that are the same for every case.
#pragma once

#include "core/target.h"

namespace lanediff::reports {

/// How to build it.
llvm::StringRef buildCommandFor(Backend backend);
/// What stands before the case: headers, and the types that describe it.
std::string programHead(Backend backend);
/// What follows it: the calls to the driver, the comparison and `main`.
std::string programTail(Backend backend);

} // namespace lanediff::reports
