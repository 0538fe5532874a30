// Lays out a failing case for its readers.
#pragma once

#include "core/finding.h"
#include "triage/reproducer.h"

namespace lanediff::triage {

/// The case as the compiler under test reads it.
std::string caseText(const PreparedCase& prepared, const CompilerOptions& compiler);

/// The same, with names for its values and `expect` for what it writes.
std::string presentedText(const Observation& seen, const CompilerOptions& compiler);

/// `text` is the case, and `file` the name that the commands give it.
ReportData reportDataOf(const Observation& seen, const Configuration& configuration,
                        const CompilerOptions& compiler, std::string text, llvm::StringRef file);

/// All that one occurrence says of a finding.
Finding findingOf(const Result& judgement, const Configuration& configuration,
                  const CompilerOptions& compiler);

} // namespace lanediff::triage
