#include "triage/locate/lowered_ir.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

/// A mask of lanes is 1 if this lane is among them. Null for any other call.
Value* meaningOf(IntrinsicInst& call) {
  IRBuilder<> builder(&call);
  auto operand = [&](unsigned index) { return call.getArgOperand(index); };
  auto branch = [&](Value* enters) {
    Value* waits =
        builder.CreateZExt(builder.CreateNot(enters), call.getType()->getStructElementType(1));
    Value* pair = builder.CreateInsertValue(PoisonValue::get(call.getType()), enters, 0);
    return builder.CreateInsertValue(pair, waits, 1);
  };
  switch (call.getIntrinsicID()) {
  case Intrinsic::amdgcn_if: return branch(operand(0));
  case Intrinsic::amdgcn_else: return branch(builder.CreateIsNotNull(operand(0)));
  case Intrinsic::amdgcn_if_break:
    return builder.CreateOr(builder.CreateZExt(operand(0), call.getType()), operand(1));
  case Intrinsic::amdgcn_loop: return builder.CreateIsNotNull(operand(0));
  case Intrinsic::amdgcn_rcp:
    return builder.CreateFDiv(ConstantFP::get(call.getType(), 1), operand(0));
  case Intrinsic::amdgcn_fmad_ftz: {
    Value* product = builder.CreateFMul(operand(0), operand(1));
    return builder.CreateFAdd(product, operand(2));
  }
  default: return nullptr;
  }
}

bool isRelaxed(const Instruction& instruction) {
  return isa<FPMathOperator>(instruction) && instruction.getFastMathFlags().any();
}

} // namespace

void makeRunnable(Module& lowered, const Module& original) {
  bool isStrict = none_of(
      original, [](const Function& function) { return any_of(instructions(function), isRelaxed); });
  for (Function& function : lowered)
    for (Instruction& instruction : make_early_inc_range(instructions(function))) {
      if (isStrict && isRelaxed(instruction) && instruction.isFast())
        instruction.copyFastMathFlags(FastMathFlags());
      auto* call = dyn_cast<IntrinsicInst>(&instruction);
      if (!call || original.getFunction(call->getCalledFunction()->getName())) continue;
      if (Value* meaning = meaningOf(*call))
        call->replaceAllUsesWith(meaning);
      else if (call->getIntrinsicID() != Intrinsic::amdgcn_end_cf)
        continue;
      call->eraseFromParent();
    }
}

} // namespace lanediff::triage
