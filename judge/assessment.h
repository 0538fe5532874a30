// The verdict that one execution earns.
#pragma once

#include "core/execution.h"
#include "core/result.h"
#include "judge/prepared_case.h"

namespace lanediff {

/// Whether the reference finished, or lacks something and the launch has an `expect`.
bool canJudgeExecution(const PreparedCase& prepared);

/// Against the launch's `expect`, and against the reference if that finished.
Result judgeExecution(const Execution& execution, const PreparedCase& prepared);

/// Against the launch's `expect` alone, for code that has no IR. Any NaN stands for any other.
Result judgeExecution(const Execution& execution, const Launch& launch);

/// For code that ptxas objects to. Its own death is no fault of LLVM's.
Result resultOfPtxas(Failure objection);

} // namespace lanediff
