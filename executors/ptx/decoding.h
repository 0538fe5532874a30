// A module's functions, decoded without running them.
#pragma once

#include "executors/emulation/decoded.h"

namespace lanediff::ptx {

struct Function;
struct Instruction;

decoded::Functions decode(llvm::StringRef text);

/// The addresses of a frame's own variables never change, and are not among the reads.
decoded::Effects effectsOf(const Instruction& instruction, const Function& function);

} // namespace lanediff::ptx
