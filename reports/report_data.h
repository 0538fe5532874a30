// Lays out a failing case for its readers.
#pragma once

#include "core/finding.h"
#include "triage/driver.h"

namespace lanediff::reports {

/// Of one that was reduced and analysed.
ReportData reportDataOf(const triage::Diagnosis& diagnosis);
ReportData reportDataOf(const triage::Observation& unreduced);

/// As it is stored and shown.
std::vector<TraceStep> stepsOf(const triage::Trace& trace);

} // namespace lanediff::reports
