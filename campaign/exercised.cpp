#include "campaign/exercised.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace lanediff::campaign {
namespace {

std::string kindOf(const Type* type) {
  if (const auto* integer = dyn_cast<IntegerType>(type))
    return is_contained({1U, 8U, 16U, 32U, 64U, 128U}, integer->getBitWidth())
               ? "i" + utostr(integer->getBitWidth())
               : "iN";
  return type->isHalfTy()          ? "half"
         : type->isBFloatTy()      ? "bfloat"
         : type->isFloatTy()       ? "float"
         : type->isDoubleTy()      ? "double"
         : type->isPointerTy()     ? "ptr"
         : type->isAggregateType() ? "aggregate"
                                   : "void";
}

std::string operationOf(const Instruction& instruction) {
  if (const auto* update = dyn_cast<AtomicRMWInst>(&instruction))
    return "atomicrmw " + AtomicRMWInst::getOperationName(update->getOperation()).str();
  const auto* call = dyn_cast<IntrinsicInst>(&instruction);
  if (!call) return instruction.getOpcodeName();
  // A target's intrinsics come in hundreds of forms: llvm.nvvm.fmin.ftz.f16 counts as nvvm.fmin.
  StringRef name = Intrinsic::getBaseName(call->getIntrinsicID()).split('.').second;
  return (call->getCalledFunction()->isTargetIntrinsic()
              ? name.substr(0, name.find('.', name.find('.') + 1))
              : name)
      .str();
}

/// That of the data that it works on.
const Type* typeOf(const Instruction& instruction) {
  if (isa<AtomicCmpXchgInst>(instruction)) return instruction.getOperand(1)->getType();
  bool isOfOperand = isa<CmpInst, StoreInst, SwitchInst, WithOverflowInst>(instruction);
  return isOfOperand ? instruction.getOperand(0)->getType() : instruction.getType();
}

} // namespace

std::set<std::pair<std::string, std::string>> exercisedBy(const Module& module) {
  std::set<std::pair<std::string, std::string>> exercised;
  DenseSet<std::pair<unsigned, const Type*>> named;
  for (const Function& function : module)
    for (const Instruction& instruction : instructions(function)) {
      if (!isa<CallInst, AtomicRMWInst>(instruction) &&
          !named.insert({instruction.getOpcode(), typeOf(instruction)}).second)
        continue;
      std::string operation = operationOf(instruction);
      if (typeOf(instruction)->isVectorTy()) exercised.emplace(operation, "vector");
      exercised.emplace(std::move(operation), kindOf(typeOf(instruction)->getScalarType()));
    }
  return exercised;
}

} // namespace lanediff::campaign
