// The verdict that one execution earns.
#pragma once

#include "kernel/execution.h"
#include "kernel/judgement.h"
#include "oracles/subject.h"

namespace lanediff {

/// Against the reference, which must have finished.
Judgement judgeExecution(const Execution& execution, const Subject& subject);

/// Against the launch's `expect` alone, for code that has no IR. Any NaN stands for any other.
Judgement judgeExecution(const Execution& execution, const Launch& launch);

} // namespace lanediff
