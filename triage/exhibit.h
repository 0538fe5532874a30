// Lays out a failing case for its readers.
#pragma once

#include "kernel/finding.h"
#include "triage/examiner.h"

namespace lanediff::triage {

/// The case as the compiler under test reads it.
std::string caseText(const Subject& subject, const CompilerOptions& compiler);

/// The same, with names for its values and `expect` for what it writes.
std::string presentedText(const Observation& seen, const CompilerOptions& compiler);

/// `text` is the case, and `file` the name that the commands give it.
Exhibit exhibitOf(const Observation& seen, const Configuration& configuration,
                  const CompilerOptions& compiler, std::string text, llvm::StringRef file);

/// All that one occurrence says of a finding.
Finding findingOf(const Judgement& judgement, const Configuration& configuration,
                  const CompilerOptions& compiler);

} // namespace lanediff::triage
