// How an emulator ends a launch early, and how it notes stale data.
#pragma once

#include "core/execution.h"

#include <llvm/ADT/Twine.h>

namespace lanediff::emulation {

/// Caught at the emulator's entry point. On its way there, whoever knows the instruction and the
/// thread adds them.
struct Trap {
  Failure failure;

  /// Does nothing if it has a position already. Only a fault is any one thread's.
  void locate(Position position);
};

[[noreturn]] void fault(Fault::Rule rule, const llvm::Twine& what);
[[noreturn]] void unsupported(const llvm::Twine& message);
/// The launch needs more than the processor has.
[[noreturn]] void pastLimit(const llvm::Twine& message);
[[noreturn]] void invalidCode(const llvm::Twine& message);
[[noreturn]] void outOfSteps(uint64_t maxSteps);

/// Whether `recordStaleRead` would still keep one. Ask before building one.
bool wantsStaleReads(const Execution& execution);
/// Keeps the first few that differ.
void recordStaleRead(Execution& execution, StaleRead read);

} // namespace lanediff::emulation
