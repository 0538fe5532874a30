#include "oracles/orderings/orderings.h"

#include "executors/emulation/trap.h"
#include "oracles/orderings/models.h"

using namespace llvm;

namespace lanediff::orderings {

std::optional<Failure> objectionTo(const Code& code, const Function& kernel, const Target& target) {
  try {
    Atomic atomic = Atomic::of(kernel, target);
    if (atomic.scope <= Scope::Wave || atomic.ordering == AtomicOrdering::Unordered)
      return std::nullopt;
    std::optional<Weakness> weakness = code.backend == Backend::NVPTX
                                           ? checkPtx(code.bytes, kernel.getName(), atomic, target)
                                           : checkAmdgpu(code.bytes, kernel.getName(), atomic);
    if (!weakness) return std::nullopt;
    return WeakOrdering{weakness->cause, atomic.text, weakness->needed, weakness->instruction};
  } catch (const emulation::Trap& trap) {
    const auto* lack = std::get_if<Unsupported>(&trap.failure);
    return Unsupported{Unsupported::Reason::Orderings,
                       lack ? lack->what : "the code cannot be read"};
  }
}

} // namespace lanediff::orderings
