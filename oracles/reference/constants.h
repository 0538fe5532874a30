// The cells of constants, and the objects of the globals that they mention.
#pragma once

#include "oracles/reference/machine.h"

namespace lanediff::reference {

/// Also creates and initialises the globals that the constant can lead to.
Slot evaluate(Machine& machine, const llvm::Constant& constant);

} // namespace lanediff::reference
