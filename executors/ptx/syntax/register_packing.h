// Shrinks a function's register file, which compilers fill with thousands of short-lived names.
#pragma once

#include "executors/ptx/program.h"

namespace lanediff::ptx {

/// Lets registers share a place if each lives within one basic block and is written before it is
/// read. No program can tell, and the others still start as garbage. Registers below `firstMovable`
/// stay where they are.
void packRegisters(Function& function, u32 firstMovable);

} // namespace lanediff::ptx
