// How an emulator ends a launch early, and how it notes stale data.
#pragma once

#include "core/execution.h"

#include <llvm/ADT/Twine.h>

namespace lanediff::emulation {

/// Caught at the emulator's entry point. On its way there, whoever knows the instruction and the
/// thread adds them to the message.
struct Trap {
  Execution::Ending ending;
  std::string message;
};

[[noreturn]] void fault(const llvm::Twine& message);
[[noreturn]] void unsupported(const llvm::Twine& message);
[[noreturn]] void invalidCode(const llvm::Twine& message);
[[noreturn]] void outOfSteps(uint64_t maxSteps);

/// Whether `recordStaleRead` would still keep a line. Ask before building one.
bool wantsStaleReads(const Execution& execution);
/// Keeps the first few distinct lines.
void recordStaleRead(Execution& execution, std::string line);

} // namespace lanediff::emulation
