// Lays out a failing case for its readers.
#pragma once

#include "core/finding.h"
#include "triage/locate/trace.h"

namespace lanediff::reports {

/// `text` is the case, and `file` the name that the commands give it.
ReportData reportDataOf(const triage::Observation& seen, std::string text, llvm::StringRef file);

/// As it is stored and shown.
std::vector<TraceStep> stepsOf(const triage::Trace& trace);

/// For a stage that leaves wrong IR: the command that prints that IR.
std::string commandShowing(const Stage& stage, const triage::Observation& seen,
                           llvm::StringRef file);

} // namespace lanediff::reports
