#include "executors/emulation/trap.h"

#include <llvm/ADT/STLExtras.h>

namespace lanediff::emulation {

void fault(const llvm::Twine& message) { throw Trap{Execution::Ending::Fault, message.str()}; }

void unsupported(const llvm::Twine& message) {
  throw Trap{Execution::Ending::Unsupported, message.str()};
}

void invalidCode(const llvm::Twine& message) {
  throw Trap{Execution::Ending::InvalidCode, message.str()};
}

void outOfSteps(uint64_t maxSteps) {
  throw Trap{Execution::Ending::OutOfSteps,
             "still running after " + std::to_string(maxSteps) + " steps"};
}

bool wantsStaleReads(const Execution& execution) {
  constexpr size_t kept = 8;
  return execution.staleReads.size() < kept;
}

void recordStaleRead(Execution& execution, std::string line) {
  if (wantsStaleReads(execution) && !llvm::is_contained(execution.staleReads, line))
    execution.staleReads.push_back(std::move(line));
}

} // namespace lanediff::emulation
