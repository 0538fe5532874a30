#include "generators/flags.h"

#include "core/binding.h"
#include "core/processor.h"
#include "oracles/reference/interpreter.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace lanediff::generators {

void dropFailingFlags(Case& generated) {
  Function& kernel = *generated.module->getFunction(generated.launch.kernel);
  // Waves and buffer pointers take their sizes from the triple.
  auto setTriple = [&module = *generated.module](const Triple& triple) {
    module.setTargetTriple(triple);
    module.setDataLayout(triple.computeDataLayout());
  };
  Triple own = generated.module->getTargetTriple();
  if (Processor::named(kernel.getFnAttribute("target-cpu").getValueAsString()))
    setTriple(tripleOf(Backend::AMDGPU));
  reference::Interpretation run = reference::interpret(
      kernel, cantFail(bind(generated.launch, kernel)), {.tallyFlags = true, .isSample = true});
  setTriple(own);

  for (Function& function : *generated.module)
    for (Instruction& instruction : instructions(function)) {
      reference::FlagTally tally = run.flagTallies.lookup(&instruction);
      if (tally.failed * 8 <= tally.evaluated) continue;
      instruction.dropPoisonGeneratingAnnotations();
      if (auto* call = dyn_cast<IntrinsicInst>(&instruction);
          call &&
          is_contained({Intrinsic::ctlz, Intrinsic::cttz, Intrinsic::abs}, call->getIntrinsicID()))
        call->setArgOperand(1, ConstantInt::getFalse(call->getContext()));
    }
}

} // namespace lanediff::generators
