#include "oracles/orderings/orderings.h"

#include "executors/emulation/trap.h"
#include "oracles/orderings/models.h"

using namespace llvm;

namespace lanediff::orderings {

std::optional<Result> objectionTo(const Code& code, const Function& kernel, const Target& target) {
  try {
    Atomic atomic = Atomic::of(kernel, target);
    if (atomic.scope <= Scope::Wave || atomic.ordering == AtomicOrdering::Unordered)
      return std::nullopt;
    std::optional<Weakness> weakness = code.backend == Backend::NVPTX
                                           ? checkPtx(code.bytes, kernel.getName(), atomic, target)
                                           : checkAmdgpu(code.bytes, kernel.getName(), atomic);
    if (!weakness) return std::nullopt;
    return Result{.verdict = Verdict::WrongCode,
                  .detail = formatv("{0}; `{1}` needs {2} at `{3}`", weakness->cause, atomic.text,
                                    weakness->needed, weakness->instruction),
                  .rule = weakness->cause};
  } catch (const emulation::Trap& trap) {
    return Result{Verdict::Unsupported, "orderings: " + trap.message};
  }
}

} // namespace lanediff::orderings
