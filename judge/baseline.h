// Holds a failure against what another LLVM makes of the same case.
#pragma once

#include "judge/judge.h"

namespace lanediff {

struct BaselineRun {
  enum class Standing {
    /// The baseline passes.
    Regression,
    /// It fails too, but in another way or in other outputs, so an old bug may lie beside a new
    /// one.
    Mixed,
    /// It gets wrong all that the compiler under test does.
    Old,
    /// It cannot be judged on this case.
    Undecided,
  };

  Configuration configuration;
  Result result;
  std::optional<Code> code;
  /// Of the compiler under test's failure, if it has one.
  Standing standing = Standing::Undecided;
};

/// The judge must have a baseline. If `tested` is a wrong value, it becomes the first one that the
/// baseline gets right. An error means that the baseline is broken.
llvm::Expected<BaselineRun> runBaseline(Judge& judge, const PreparedCase& prepared,
                                        const Configuration& configuration, Result& tested,
                                        const Artifacts& artifacts, JudgeRequest request = {});

} // namespace lanediff
