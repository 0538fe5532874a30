// A call to a function of any signature, with a row's values for its arguments.
#pragma once

#include "generators/wrappers/harness.h"

namespace lanediff::wrappers {

/// Empty if `emitCall` can call it.
std::string obstacleToCalling(const llvm::Function& function);

/// Numbers are edge values, and each pointer has seeded memory of its own. The result and that
/// memory are outputs. The call is not inlined.
void emitCall(Harness& harness, llvm::Function& function);

} // namespace lanediff::wrappers
