#include "generators/mutation/mutation.h"

#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace lanediff::generators {

bool isNumeric(const Type* type) {
  return !type->isScalableTy() &&
         (type->isIntOrIntVectorTy() || (type->isFPOrFPVectorTy() && widthOf(type) <= 64));
}

bool isFree(const Use& operand) {
  const auto* user = cast<Instruction>(operand.getUser());
  const auto* call = dyn_cast<CallInst>(user);
  // What a target's intrinsic or a statement of assembly takes may have to stay uniform or
  // constant.
  if (call && (call->isInlineAsm() || call->isConvergent())) return false;
  return isNumeric(operand->getType()) &&
         canReplaceOperandWithVariable(user, operand.getOperandNo());
}

bool hasFreeOperand(const Instruction& instruction) {
  return any_of(instruction.operands(), isFree);
}

bool hasNumericResult(const Instruction& instruction) {
  return isNumeric(instruction.getType()) && !instruction.use_empty() &&
         !instruction.isTerminator();
}

Site::Site(Instruction& place, Choices& choose, const Recipe& recipe, const Support& support)
    : IRBuilder(place.getParent(), isa<PHINode>(place) ? place.getParent()->getFirstInsertionPt()
                                                       : place.getIterator()),
      place(place), choose(choose), recipe(recipe), support(support) {}

Use& Site::anyOperand() {
  Use& operand =
      *choose.among(to_vector(make_pointer_range(make_filter_range(place.operands(), isFree))));
  moveTo(operand);
  return operand;
}

void Site::moveTo(const Use& operand) {
  auto* phi = dyn_cast<PHINode>(operand.getUser());
  SetInsertPoint(phi ? phi->getIncomingBlock(operand)->getTerminator()
                     : cast<Instruction>(operand.getUser()));
}

void Site::moveBehind(Value* value) {
  if (auto* instruction = dyn_cast<Instruction>(value))
    SetInsertPoint(*instruction->getInsertionPointAfterDef());
  else
    SetInsertPoint(place.getFunction()->getEntryBlock().getFirstInsertionPt());
}

Value* Site::convert(Value* value, Type* type) {
  Type* from = value->getType();
  if (from == type) return value;
  if (!type->isVectorTy() && from->isVectorTy())
    return convert(CreateExtractElement(value, uint64_t{0}), type);
  if (type->isVectorTy() && !from->isVectorTy())
    return CreateVectorSplat(lanesOf(type), convert(value, type->getScalarType()));
  if (lanesOf(type) != lanesOf(from))
    return convert(CreateShuffleVector(value, map_to_vector(seq(lanesOf(type)),
                                                            [&](unsigned lane) {
                                                              return int(lane % lanesOf(from));
                                                            })),
                   type);
  if (!isFloating(type)) {
    Value* bits = CreateBitCast(value, integersLike(from));
    return CreateIntCast(bits, type, choose.chance(50));
  }
  if (!isFloating(from)) return CreateBitCast(convert(value, integersLike(type)), type);
  if (widthOf(from) == widthOf(type))
    value = CreateFPExt(value, type->getWithNewType(getFloatTy()));
  return CreateFPCast(value, type);
}

void Site::replaceBy(Value* value) {
  place.replaceAllUsesWith(value);
  if (isa<Instruction>(value) && !value->hasName()) value->takeName(&place);
  place.eraseFromParent();
}

} // namespace lanediff::generators
