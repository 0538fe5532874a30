// How a reader can see a verdict for themselves.
#pragma once

#include "compilers/options.h"
#include "kernel/configuration.h"
#include "kernel/verdict.h"
#include "oracles/subject.h"

namespace lanediff {

struct Reproduction {
  /// For a shell: with LLVM's tools alone, and with lanediff.
  std::string upstreamCommand, checkCommand;
  /// The emitted code, readable. Empty if there is none.
  std::string listing;
};

/// `file` is to hold the subject.
Reproduction reproductionOf(const Subject& subject, const Configuration& configuration,
                            const CompilerOptions& compiler, Verdict verdict,
                            const std::optional<Code>& code, llvm::StringRef file);

} // namespace lanediff
