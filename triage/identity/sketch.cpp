#include "triage/identity/sketch.h"

#include "triage/identity/opcodes.h"
#include "triage/identity/shape.h"
#include "triage/size.h"

#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {

Signature sketch(const Observation& seen) {
  Case failing = seen.toCase();
  Signature signature = signatureOf(seen.symptom(), seen.configuration.target);
  Shape shape = shapeOf(failing);
  signature.shape = std::move(shape.parts);
  signature.operations = sizeOf(failing).operations;
  if (signature.verdict == Verdict::WrongCode && shape.isArithmetic)
    signature.specialOpcodes = specialOpcodesIn(seen.result.opcodes);
  signature.isWide = shape.isWide;
  signature.isApproximate = failureAs<WrongValue>(seen.result.failure) &&
                            seen.artifacts.execution->approximate &&
                            isApproximate(*seen.prepared, *seen.artifacts.code);
  for (const Function& function : *failing.module)
    for (const Instruction& instruction : instructions(function))
      if (instruction.hasPoisonGeneratingFlags())
        signature.flagged.insert(isa<GetElementPtrInst>(instruction) ? "addresses" : "numbers");
  return signature;
}

} // namespace lanediff::triage
