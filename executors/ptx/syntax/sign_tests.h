// The one liberty that ptxas takes and the emulator follows: an absolute value is never negative.
#pragma once

#include "executors/ptx/program.h"

namespace lanediff::ptx {

/// `abs` of the least integer keeps its bits, but ptxas folds `setp` of the result below zero to
/// false, and its complement to true (llvm-project pull 183851). Makes those comparisons ignore the
/// sign. Call it before registers share places.
void foldSignTests(Function& function);

} // namespace lanediff::ptx
