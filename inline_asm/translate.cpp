#include "inline_asm/translate.h"

#include "inline_asm/body.h"
#include "reports/text/failure.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace lanediff::inline_asm {

Expected<Function*> translate(const CallInst& statement, Module& into) {
  Function* function =
      Function::Create(statement.getFunctionType(), GlobalValue::InternalLinkage, "asm", into);
  try {
    Body body(statement, *function);
    (into.getTargetTriple().isAMDGCN() ? translateAmdgpu : translatePtx)(body);
    body.finish();
    return function;
  } catch (const emulation::Trap& trap) {
    function->eraseFromParent();
    return createStringError("inline assembly: " + reports::describe(trap.failure));
  }
}

Error expandAll(Module& module) {
  SmallVector<CallInst*> statements;
  for (Function& function : module)
    for (Instruction& instruction : instructions(function))
      if (auto* call = dyn_cast<CallInst>(&instruction); call && call->isInlineAsm())
        statements.push_back(call);
  for (CallInst* statement : statements) {
    Expected<Function*> function = translate(*statement, module);
    if (!function) return function.takeError();
    statement->setCalledFunction(*function);
    statement->setAttributes({});
    InlineFunctionInfo info;
    if (InlineResult inlined = InlineFunction(*statement, info); !inlined.isSuccess())
      return createStringError(Twine("inline assembly: ") + inlined.getFailureReason());
    (*function)->eraseFromParent();
  }
  return Error::success();
}

} // namespace lanediff::inline_asm
