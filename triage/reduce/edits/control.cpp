// Edits to branches and calls.
#include "triage/reduce/edits.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

void jump(Instruction* terminator, BasicBlock* target) {
  BasicBlock* block = terminator->getParent();
  bool isKept = false;
  for (BasicBlock* successor : successors(terminator))
    if (successor != target || std::exchange(isKept, true))
      successor->removePredecessor(block, /*KeepOneInputPHIs=*/true);
  IRBuilder<>(terminator).CreateBr(target);
  terminator->eraseFromParent();
}

bool isOnlyCalled(const Function& function) {
  return all_of(function.uses(), [&](const Use& use) {
    const auto* call = dyn_cast<CallInst>(use.getUser());
    return call && call->isCallee(&use) && call->getFunctionType() == function.getFunctionType();
  });
}

void dropParameter(Function& function, unsigned position) {
  ValueToValueMapTy replaced;
  llvm::Argument* parameter = function.getArg(position);
  replaced[parameter] = Constant::getNullValue(parameter->getType());
  Function* shorter = CloneFunction(&function, replaced);
  shorter->takeName(&function);
  for (User* user : make_early_inc_range(function.users())) {
    auto* call = cast<CallInst>(user);
    SmallVector<Value*> arguments(call->args());
    arguments.erase(arguments.begin() + position);
    CallInst* fresh = IRBuilder<>(call).CreateCall(shorter, arguments);
    fresh->setCallingConv(shorter->getCallingConv());
    fresh->setAttributes(shorter->getAttributes().removeFnAttributes(function.getContext()));
    call->replaceAllUsesWith(fresh);
    call->eraseFromParent();
  }
}

/// In a function, all floating-point operations are constrained or none is.
bool suitsCaller(const CallInst& call) {
  const Function& caller = *call.getFunction();
  return !call.getCalledFunction()->hasFnAttribute(Attribute::StrictFP) ||
         caller.hasFnAttribute(Attribute::StrictFP) ||
         none_of(instructions(caller), [&](const Instruction& other) {
           return &other != &call &&
                  isa<FPMathOperator, FPToSIInst, FPToUIInst, SIToFPInst, UIToFPInst, CallInst>(
                      other);
         });
}

} // namespace

Edits foldBranches(Candidate& candidate) {
  Edits edits;
  for (Instruction* instruction : candidate.instructions()) {
    if (!isa<BranchInst, SwitchInst>(instruction) || instruction->getNumSuccessors() < 2) continue;
    for (BasicBlock* target : SetVector<BasicBlock*>(from_range, successors(instruction)))
      edits.emplace_back([=] { jump(instruction, target); });
    if (auto* choice = dyn_cast<SwitchInst>(instruction); choice && choice->getNumCases() > 1)
      for (SwitchInst::CaseHandle handle : choice->cases())
        edits.emplace_back([=] {
          handle.getCaseSuccessor()->removePredecessor(choice->getParent(), true);
          choice->removeCase(choice->findCaseValue(handle.getCaseValue()));
        });
  }
  return edits;
}

Edits mergeBlocks(Candidate& candidate) {
  Edits edits;
  for (Function& function : candidate.module())
    for (BasicBlock& block : function) {
      if (block.getSinglePredecessor() && block.getSinglePredecessor()->getSingleSuccessor())
        edits.emplace_back([&] { MergeBlockIntoPredecessor(&block); });
      else if (!block.isEntryBlock() && block.getSingleSuccessor() &&
               block.getFirstNonPHIIt()->isTerminator())
        edits.emplace_back([&] {
          if (block.getSingleSuccessor() && block.getSingleSuccessor() != &block &&
              block.getFirstNonPHIIt()->isTerminator())
            TryToSimplifyUncondBranchFromEmptyBlock(&block);
        });
    }
  return edits;
}

Edits resolveIndirectCalls(Candidate& candidate) {
  Edits edits;
  for (Instruction* instruction : candidate.instructions())
    if (auto* call = dyn_cast<CallInst>(instruction); call && call->isIndirectCall())
      for (Function& callee : candidate.module())
        if (callee.getFunctionType() == call->getFunctionType() && callee.hasAddressTaken())
          edits.emplace_back([&callee, call] { call->setCalledFunction(&callee); });
  return edits;
}

Edits inlineCalls(Candidate& candidate) {
  Edits edits;
  for (Instruction* instruction : candidate.instructions())
    if (auto* call = dyn_cast<CallInst>(instruction);
        call && call->getCalledFunction() && !call->getCalledFunction()->isDeclaration() &&
        call->getCalledFunction() != call->getFunction() && suitsCaller(*call))
      edits.emplace_back([&, call] {
        if (call->getCalledFunction()->hasFnAttribute(Attribute::StrictFP))
          call->getFunction()->addFnAttr(Attribute::StrictFP);
        // The call kept its callee's code alive.
        if (call->use_empty() && isNumeric(call->getType()) &&
            call->getFunction() == &candidate.kernel())
          candidate.output(call);
        InlineFunctionInfo info;
        InlineFunction(*call, info, /*MergeAttributes=*/false, nullptr, /*InsertLifetime=*/false);
      });
  return edits;
}

Edits dropCalleeParameters(Candidate& candidate) {
  Edits edits;
  for (Function& function : candidate.module())
    if (!function.isDeclaration() && &function != &candidate.kernel() && !function.isVarArg() &&
        isOnlyCalled(function))
      for (llvm::Argument& parameter : function.args())
        edits.emplace_back([&] { dropParameter(function, parameter.getArgNo()); });
  return edits;
}

} // namespace lanediff::triage
