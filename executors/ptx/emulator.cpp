#include "executors/ptx/emulator.h"

#include "executors/ptx/machine/grid.h"
#include "executors/ptx/syntax/parser.h"

namespace lanediff::ptx {
namespace {

Execution endedBy(Trap& trap, Execution execution = {}) {
  execution.failure = std::move(trap.failure);
  return execution;
}

Execution run(Grid& grid) {
  try {
    grid.run();
  } catch (Trap& trap) {
    return endedBy(trap, grid.report());
  }
  Execution execution = grid.report();
  execution.buffers = grid.global.takeBuffers();
  return execution;
}

} // namespace

Signatures signatures(llvm::StringRef text) {
  try {
    Program program = parseProgram(text);
    std::vector<KernelSignature> kernels;
    for (const Function& function : program.functions) {
      if (!function.isKernel) continue;
      KernelSignature& kernel =
          kernels.emplace_back(KernelSignature{function.name.str(), {}, function.cluster});
      for (const Operand& parameter : function.parameters)
        kernel.parameterSizes.push_back(program.variables[parameter.index].size);
    }
    return kernels;
  } catch (const Trap& trap) {
    return trap.failure;
  }
}

Execution emulate(llvm::StringRef text, const Dispatch& dispatch, const RunOptions& options,
                  Observer observer) {
  try {
    Program program = parseProgram(text);
    Grid first(program, dispatch, options, observer);
    Execution execution = run(first);
    if (execution.failure || !first.global.writtenAfterStaleRead()) return execution;

    // ld.global.nc may be served after any write of the launch, also one that comes later in this
    // order of turns. Now that all writes are known, it can miss those too.
    execution = {};
    Grid second(program, dispatch, options, observer);
    second.global.inheritWrites(first.global);
    return run(second);
  } catch (Trap& trap) {
    return endedBy(trap);
  }
}

} // namespace lanediff::ptx
