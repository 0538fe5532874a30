#include "executors/ptx/machine/step.h"

#include <llvm/ADT/STLExtras.h>

namespace lanediff::ptx {

const Row& Step::source(size_t index) {
  return warp.read(frame, instruction.sources[index], scratch[index]);
}

void Meeting::admit(const Frame& frame, const Instruction& issued, LaneMask some) {
  converged &= &issued == &instruction;
  for (auto [operand, gathered] : llvm::zip(issued.sources, sources)) {
    Row scratch;
    const Row& row = warp.read(frame, operand, scratch);
    for (unsigned lane : LanesOf(some)) gathered[lane] = row[lane];
  }
}

void Meeting::dismiss(Frame& frame, const Instruction& issued, LaneMask some) const {
  for (auto [operand, row] : llvm::zip(issued.results, results))
    for (unsigned lane : LanesOf(some)) frame.registers[operand.index][lane] = row[lane];
}

} // namespace lanediff::ptx
