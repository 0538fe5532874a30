// A case as a file that reproduces its verdict.
#pragma once

#include "core/finding.h"
#include "triage/reproducer.h"

namespace lanediff::triage {

/// With its launch, as that compiler reads it.
std::string caseText(const PreparedCase& prepared, const Toolchain& compiler);

/// The same, and a record of its configuration and verdict.
std::string recordedText(const Observation& seen);

/// The IR alone, with names for its values and without what LLVM's tools fill in by themselves.
std::string presentedIr(const PreparedCase& prepared, const Toolchain& compiler);

/// As `recordedText`, with names for its values, `expect` for what it writes, and the verdicts of
/// other LLVMs.
std::string presentedText(const Observation& seen, llvm::ArrayRef<Retrial> elsewhere = {},
                          bool isReduced = false);

} // namespace lanediff::triage
