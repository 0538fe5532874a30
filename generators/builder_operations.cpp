#include "generators/builder.h"

using namespace llvm;

namespace lanediff::generators {

// Flags are set without knowing whether they hold. `dropFailingFlags` removes those that fail in
// many lanes.

Value* Builder::op(Opcode opcode, Value* left, Value* right) {
  auto* result = Insert(BinaryOperator::Create(opcode, left, right));
  auto flag = [&] { return choose.chance(style.flagPercent); };
  if (isa<OverflowingBinaryOperator>(result)) {
    result->setHasNoSignedWrap(flag());
    result->setHasNoUnsignedWrap(flag());
  } else if (isa<PossiblyExactOperator>(result)) {
    result->setIsExact(flag());
  } else if (auto* disjoint = dyn_cast<PossiblyDisjointInst>(result)) {
    disjoint->setIsDisjoint(flag());
  }
  return remember(result);
}

Value* Builder::op(Opcode opcode, Value* left, uint64_t right) {
  return op(opcode, left,
            ConstantInt::get(left->getType(), APInt(64, right).zextOrTrunc(widthOf(left))));
}

Value* Builder::compare(CmpInst::Predicate predicate, Value* left, Value* right) {
  auto* result = Insert(new ICmpInst(predicate, left, right));
  result->setSameSign(choose.chance(style.flagPercent));
  return remember(result);
}

Value* Builder::resize(Value* value, Type* type, bool isSigned) {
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

Builder::Opcode Builder::mostly(Opcode usual) {
  if (choose.chance(90)) return usual;
  return Instruction::isShift(usual) ? anyShift() : anyArithmetic();
}

Builder::Opcode Builder::anyArithmetic() {
  return choose.oneOf({Instruction::Add, Instruction::Add, Instruction::Sub, Instruction::Mul,
                       Instruction::And, Instruction::Or, Instruction::Xor});
}

Builder::Opcode Builder::anyShift() {
  return choose.oneOf({Instruction::Shl, Instruction::LShr, Instruction::AShr});
}

CmpInst::Predicate Builder::anyPredicate() {
  return CmpInst::Predicate(
      choose.between(CmpInst::FIRST_ICMP_PREDICATE, CmpInst::LAST_ICMP_PREDICATE));
}

} // namespace lanediff::generators
