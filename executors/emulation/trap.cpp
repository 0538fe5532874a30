#include "executors/emulation/trap.h"

#include <llvm/ADT/STLExtras.h>

namespace lanediff::emulation {

void Trap::locate(Position position) {
  if (!std::holds_alternative<Fault>(failure)) position.thread.reset();
  if (Position* own = positionOf(failure); own && *own == Position{}) *own = std::move(position);
}

void fault(Fault::Rule rule, const llvm::Twine& what) { throw Trap{Fault{rule, what.str()}}; }

void unsupported(const llvm::Twine& message) {
  throw Trap{Unsupported{Unsupported::Reason::Emulator, message.str()}};
}

void pastLimit(const llvm::Twine& message) {
  throw Trap{Unsupported{Unsupported::Reason::Limit, message.str()}};
}

void invalidCode(const llvm::Twine& message) {
  throw Trap{RejectedCode{Tool::Emulator, message.str()}};
}

void outOfSteps(uint64_t maxSteps) { throw Trap{Hang{maxSteps}}; }

bool wantsStaleReads(const Execution& execution) {
  constexpr size_t kept = 8;
  return execution.staleReads.size() < kept;
}

void recordStaleRead(Execution& execution, StaleRead read) {
  if (wantsStaleReads(execution) && !llvm::is_contained(execution.staleReads, read))
    execution.staleReads.push_back(std::move(read));
}

} // namespace lanediff::emulation
