// Reads a PTX module.
#pragma once

#include "executors/ptx/program.h"

namespace lanediff::ptx {

/// Throws a Trap that names the line. An instruction that the emulator lacks is no error here:
/// it traps if it is reached.
Program parseProgram(llvm::StringRef text);

} // namespace lanediff::ptx
