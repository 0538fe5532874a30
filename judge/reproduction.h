// How a reader can see a verdict for themselves.
#pragma once

#include "compilers/options.h"
#include "core/configuration.h"
#include "core/verdict.h"
#include "judge/prepared_case.h"

namespace lanediff {

struct Reproduction {
  /// For a shell: with LLVM's tools alone, and with lanediff.
  std::string upstreamCommand, checkCommand;
  /// The emitted code, readable. Empty if there is none.
  std::string listing;
};

/// `file` is to hold the prepared case.
Reproduction reproductionOf(const PreparedCase& prepared, const Configuration& configuration,
                            const CompilerOptions& compiler, Verdict verdict,
                            const std::optional<Code>& code, llvm::StringRef file);

} // namespace lanediff
