#include "triage/everyday.h"

#include <llvm/Analysis/CFG.h>
#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;

namespace lanediff::triage {
namespace {

enum class Exotic {
  Width,
  Lanes,
  Element,
  /// Booleans are bytes in memory, and vectors of them live only between comparison and use.
  BitInMemory,
  BitArithmetic,
  Intrinsic,
  IrreducibleLoop,
  CallBranch,
};

bool isExoticIntrinsic(Intrinsic::ID id) {
  StringRef name = Intrinsic::getBaseName(id);
  return name.starts_with("llvm.vp.") || name.starts_with("llvm.experimental.v") ||
         name.contains(".fix") || name.ends_with("shl.sat");
}

bool isIrreducible(const Function& function) {
  SmallVector<std::pair<const BasicBlock*, const BasicBlock*>> backEdges;
  FindFunctionBackedges(function, backEdges);
  if (backEdges.empty()) return false;
  DominatorTree dominators(const_cast<Function&>(function));
  return any_of(backEdges,
                [&](auto edge) { return !dominators.dominates(edge.second, edge.first); });
}

class Survey {
public:
  void add(const Function& function) {
    addPassed(function.getReturnType());
    for (const Argument& parameter : function.args()) {
      addPassed(parameter.getType());
      if (const Type* pointee = parameter.getPointeeInMemoryValueType()) addStored(pointee);
    }
    if (isIrreducible(function)) parts.insert({Exotic::IrreducibleLoop, 0});
    for (const Instruction& instruction : instructions(function)) add(instruction);
  }

  void addStored(const Type* type) {
    add(type);
    if (type->isIntOrIntVectorTy(1)) parts.insert({Exotic::BitInMemory, 0});
    if (type->isAggregateType())
      for (const Type* member : type->subtypes()) addStored(member);
  }

  std::set<std::pair<Exotic, unsigned>> parts;

private:
  void addPassed(const Type* type) {
    if (!type->isIntegerTy(1)) addStored(type);
  }

  void add(const Type* type) {
    if (const auto* vector = dyn_cast<FixedVectorType>(type)) {
      // Matrix instructions take the longest.
      constexpr unsigned mostLanes = 32;
      unsigned lanes = vector->getNumElements();
      if (lanes > mostLanes || (lanes != 3 && !isPowerOf2_32(lanes)))
        parts.insert({Exotic::Lanes, lanes});
      if (type->isPtrOrPtrVectorTy() || type->getScalarSizeInBits() > 64)
        parts.insert({Exotic::Element, 0});
    } else if (type->isIntegerTy() || type->isFloatingPointTy()) {
      unsigned width = type->getScalarSizeInBits();
      if (!is_contained({1U, 8U, 16U, 32U, 64U}, width) && !type->isIntegerTy(128))
        parts.insert({Exotic::Width, width});
    }
    for (const Type* member : type->subtypes()) add(member);
  }

  void add(const Instruction& instruction) {
    add(instruction.getType());
    for (const Value* operand : instruction.operand_values()) add(operand->getType());
    if (isa<LoadInst, StoreInst>(instruction)) addStored(getLoadStoreType(&instruction));
    if (const auto* slot = dyn_cast<AllocaInst>(&instruction)) addStored(slot->getAllocatedType());
    if (isa<CallBrInst>(instruction)) parts.insert({Exotic::CallBranch, 0});
    const auto* call = dyn_cast<IntrinsicInst>(&instruction);
    if (call && isExoticIntrinsic(call->getIntrinsicID())) parts.insert({Exotic::Intrinsic, 0});
    bool computes = (isa<BinaryOperator>(instruction) && !instruction.isBitwiseLogicOp()) ||
                    isa<FPToSIInst, FPToUIInst>(instruction) ||
                    (call && isTriviallyVectorizable(call->getIntrinsicID()) &&
                     call->getArgOperand(0)->getType() == call->getType());
    if (computes && instruction.getType()->isIntOrIntVectorTy(1))
      parts.insert({Exotic::BitArithmetic, 0});
  }
};

} // namespace

unsigned exoticPartsOf(const Module& module) {
  Survey survey;
  for (const GlobalVariable& variable : module.globals()) survey.addStored(variable.getValueType());
  for (const Function& function : module)
    if (!function.isDeclaration()) survey.add(function);
  return survey.parts.size();
}

} // namespace lanediff::triage
