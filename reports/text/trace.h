// A trace, for people.
#pragma once

#include "core/finding.h"

#include <llvm/ADT/ArrayRef.h>

namespace lanediff::reports {

inline constexpr llvm::StringLiteral traceCaption =
    "The emitted instructions that the first wrong value came from, with their results";

/// The step's result, with the reference's where they depart.
std::string describeResult(const TraceStep& step);

/// A line for each step, in columns: the instruction, its result and its IR.
std::string describeTrace(llvm::ArrayRef<TraceStep> trace, unsigned indent = 0);

/// They stand in a stored trace, which has no fields for them.
TraceStep noticeOfCut();
std::string inThread(llvm::StringRef instruction, const ThreadId& thread);

} // namespace lanediff::reports
