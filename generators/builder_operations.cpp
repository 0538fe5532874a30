#include "generators/builder.h"

using namespace llvm;

namespace lanediff::generators {

// Flags are set without knowing whether they hold. `dropFailingFlags` removes those that fail in
// many lanes.

Value* Builder::withFastMath(Value* value) {
  if (!isa<FPMathOperator>(value) || style.fastMathPercent == 0) return value;
  auto flag = [&] { return choose.chance(style.fastMathPercent); };
  auto* instruction = cast<Instruction>(value);
  instruction->setHasNoNaNs(flag());
  instruction->setHasNoInfs(flag());
  instruction->setHasNoSignedZeros(flag());
  instruction->setHasAllowContract(flag());
  return value;
}

Value* Builder::op(Binary binary) {
  auto* result = Insert(BinaryOperator::Create(binary.opcode, binary.left, binary.right));
  auto flag = [&] { return choose.chance(style.flagPercent); };
  if (isa<OverflowingBinaryOperator>(result)) {
    result->setHasNoSignedWrap(flag());
    result->setHasNoUnsignedWrap(flag());
  } else if (isa<PossiblyExactOperator>(result)) {
    result->setIsExact(flag());
  } else if (auto* disjoint = dyn_cast<PossiblyDisjointInst>(result)) {
    disjoint->setIsDisjoint(flag());
  }
  return remember(withFastMath(result));
}

Value* Builder::op(BinaryWithNumber binary) {
  auto [opcode, left, right] = binary;
  return op({opcode, left,
             ConstantInt::get(left->getType(), APInt(64, right).zextOrTrunc(widthOf(left)))});
}

Value* Builder::compare(Comparison comparison) {
  auto [predicate, left, right] = comparison;
  if (CmpInst::isFPPredicate(predicate))
    return remember(withFastMath(CreateFCmp(predicate, left, right)));
  auto* result = Insert(new ICmpInst(predicate, left, right));
  result->setSameSign(choose.chance(style.flagPercent));
  return remember(result);
}

Value* Builder::negate(Value* floats) { return withFastMath(CreateFNeg(floats)); }

Value* Builder::select(Selection selection) {
  return withFastMath(CreateSelect(selection.condition, selection.ifTrue, selection.ifFalse));
}

Value* Builder::resize(Resizing resizing) {
  auto [value, type, isSigned] = resizing;
  if (value->getType() == type) return value;
  Value* result = CreateIntCast(value, type, isSigned);
  if (auto* trunc = dyn_cast<TruncInst>(result)) {
    trunc->setHasNoSignedWrap(choose.chance(style.flagPercent));
    trunc->setHasNoUnsignedWrap(choose.chance(style.flagPercent));
  } else if (auto* zext = dyn_cast<ZExtInst>(result)) {
    zext->setNonNeg(choose.chance(style.flagPercent));
  }
  return remember(result);
}

Value* Builder::intrinsic(Intrinsic::ID id, ArrayRef<Value*> operands) {
  return remember(withFastMath(CreateIntrinsic(id, {operands.front()->getType()}, operands)));
}

Value* Builder::reformat(Value* value, Type* type) {
  if (value->getType() == type) return value;
  if (widthOf(value) == widthOf(type))
    value = CreateFPExt(value, type->getWithNewType(getFloatTy()));
  return remember(CreateFPCast(value, type));
}

Value* Builder::mix(Value* left, Value* right) {
  using enum Opcode;
  return CreateBinOp(isFloating(left->getType()) ? anyFloatArithmetic()
                                                 : choose.oneOf({Add, Sub, Xor}),
                     left, right);
}

Builder::Opcode Builder::mostly(Opcode usual) {
  if (choose.chance(90)) return usual;
  if (is_contained({Instruction::FAdd, Instruction::FSub, Instruction::FMul}, usual))
    return anyFloatArithmetic();
  return Instruction::isShift(usual) ? anyShift() : anyArithmetic();
}

Builder::Opcode Builder::anyArithmetic() {
  return choose.oneOf({Instruction::Add, Instruction::Add, Instruction::Sub, Instruction::Mul,
                       Instruction::And, Instruction::Or, Instruction::Xor});
}

Builder::Opcode Builder::anyFloatArithmetic() {
  return choose.oneOf({Instruction::FAdd, Instruction::FSub, Instruction::FMul});
}

Builder::Opcode Builder::anyShift() {
  return choose.oneOf({Instruction::Shl, Instruction::LShr, Instruction::AShr});
}

CmpInst::Predicate Builder::anyPredicate() {
  return CmpInst::Predicate(
      choose.between(CmpInst::FIRST_ICMP_PREDICATE, CmpInst::LAST_ICMP_PREDICATE));
}

CmpInst::Predicate Builder::anyFloatPredicate() {
  return CmpInst::Predicate(choose.between(CmpInst::FCMP_OEQ, CmpInst::FCMP_UNE));
}

} // namespace lanediff::generators
