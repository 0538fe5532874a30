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
  signature.isWide = shape.isWide && !signature.specialOpcodes.empty();
  signature.isApproximate = failureAs<WrongValue>(seen.result.failure) &&
                            seen.artifacts.execution->approximate &&
                            isApproximate(*seen.prepared, *seen.artifacts.code);
  for (const Function& function : *failing.module)
    for (const Instruction& instruction : instructions(function))
      if (instruction.hasPoisonGeneratingFlags())
        signature.flagged.insert(isa<GetElementPtrInst>(instruction) ? "addresses" : "numbers");
  return signature;
}

bool resembles(const Signature& sketched, const Signature& known) {
  // A kernel that is large, or much larger than a known bug's, may hold a smaller bug of the same
  // operations.
  constexpr unsigned slack = 3, mostOperations = 30;
  return known.operations <= mostOperations && known.shape == sketched.shape &&
         sketched.operations <= known.operations + slack && isSameBug(sketched, known);
}

} // namespace lanediff::triage
