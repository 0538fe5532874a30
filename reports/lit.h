// A failing case as a test in the style of llvm/test/CodeGen, which fails while the bug is there.
#pragma once

#include "triage/driver.h"

namespace lanediff::reports {

/// Of one that was analysed. Empty if the fault is not in what LLVM emits.
std::string litTestOf(const triage::Diagnosis& diagnosis, llvm::StringRef title);

/// Empty for wrong code, whose guilty instruction is not known yet.
std::string litTestOf(const triage::Observation& unreduced, llvm::StringRef title);

} // namespace lanediff::reports
