// Takes a failure all the way to a finding, or to the bug that it repeats.
#pragma once

#include "core/finding.h"
#include "formats/case_file.h"
#include "triage/reduce/reduction.h"

namespace lanediff::triage {

struct Diagnosis {
  /// Absent if the case does not fail again.
  std::optional<Signature> signature;
  /// The rest is filled in unless the signature is one of those given.
  std::optional<Finding> finding;
  /// The unreduced case, for the finding's configuration.
  std::string original;
  ReportData reduced;
};

/// The linked LLVM and the installed ones, but for the version under test.
std::vector<CompilerOptions> otherCompilers(const CompilerOptions& tested);

/// Of a reduced failure.
Signature signatureOf(Reproducer& reproducer, const FailingCase& failure);

/// Names a reduced failure, and tries it at other levels and on other selectors, targets and LLVMs.
Finding analyze(Reproducer& reproducer, const FailingCase& failure, Signature signature);

enum class Depth { Signature, Finding };

/// Reduction stops as soon as the kernel has the signature of a bug that has been `seen`. An error
/// means that a driver or a device is broken.
llvm::Expected<Diagnosis> diagnose(Judge& judge, const CaseFile& input,
                                   const Configuration& configuration,
                                   llvm::ArrayRef<Signature> seen, Depth depth,
                                   const std::function<bool()>& shouldStop);

} // namespace lanediff::triage
