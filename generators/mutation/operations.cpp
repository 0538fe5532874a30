// Changes to what one instruction computes, and from what.
#include "generators/mutation/mutation.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;
using enum Instruction::CastOps;
using Id = Intrinsic::IndependentIntrinsics;

APInt otherBits(Site& site, Type* type, const std::optional<APInt>& old) {
  Random random = site.choose.fork();
  unsigned width = widthOf(type), kind = site.choose.below(10);
  if (isFloating(type)) {
    if (old && kind < 3) return nearFloat(formatOf(type))(random, *old);
    return (kind < 7 ? floatsAmong(formatOf(type), {0, -0.0, 1, -1, 2, 0.5, INFINITY, NAN})
                     : edgesOf(type))(random);
  }
  if (old && kind < 4)
    return site.choose.oneOf(
        {*old + 1, *old - 1, *old + 1, *old - 1, old->shl(1), old->lshr(1), -*old, ~*old});
  if (old && kind < 5) return *old ^ APInt::getOneBitSet(width, site.choose.below(width));
  return kind < 7 ? APInt(64, site.choose.below(width + 1)).zextOrTrunc(width)
                  : edgeBits(random, width);
}

Constant* otherConstant(Site& site, Type* type, const Constant* old) {
  if (type->isVectorTy()) {
    const Constant* splat = old ? old->getSplatValue() : nullptr;
    if (!old || (splat && site.choose.chance(70)))
      return ConstantVector::getSplat(ElementCount::getFixed(lanesOf(type)),
                                      otherConstant(site, type->getScalarType(), splat));
    SmallVector<Constant*> lanes;
    for (unsigned lane = 0; lane < lanesOf(type); ++lane)
      lanes.push_back(old->getAggregateElement(lane));
    Constant*& changed = lanes[site.choose.below(lanes.size())];
    changed = otherConstant(site, type->getScalarType(), changed);
    return ConstantVector::get(lanes);
  }
  std::optional<APInt> bits;
  if (const auto* integer = dyn_cast_or_null<ConstantInt>(old)) bits = integer->getValue();
  if (const auto* real = dyn_cast_or_null<ConstantFP>(old))
    bits = real->getValue().bitcastToAPInt();
  return ConstantExpr::getBitCast(ConstantInt::get(type->getContext(), otherBits(site, type, bits)),
                                  type);
}

bool isPlainConstant(const Use& operand) {
  return isFree(operand) && isa<Constant>(operand) && !isa<ConstantExpr>(operand);
}

void changeConstant(Site& site) {
  Use& operand = *site.choose.among(
      to_vector(make_pointer_range(make_filter_range(site.place.operands(), isPlainConstant))));
  operand.set(otherConstant(site, operand->getType(), cast<Constant>(operand)));
}

void changeOperand(Site& site) {
  Use& operand = site.anyOperand();
  Function& function = *site.place.getFunction();
  DominatorTree dominators(function);
  SmallVector<Value*> others(make_pointer_range(function.args()));
  for (Instruction& instruction : instructions(function))
    if (dominators.dominates(&instruction, operand)) others.push_back(&instruction);
  erase_if(others, [&](const Value* other) {
    return other->getType() != operand->getType() || other == operand;
  });
  operand.set(others.empty() || site.choose.chance(30)
                  ? otherConstant(site, operand->getType(), nullptr)
                  : site.choose.among(others));
}

/// Those that can stand for each other.
ArrayRef<Id> relativesOf(const Instruction& instruction) {
  static const std::vector<std::vector<Id>> groups{
      {Id::smin, Id::smax, Id::umin, Id::umax, Id::sadd_sat, Id::uadd_sat, Id::ssub_sat,
       Id::usub_sat},
      {Id::sshl_sat, Id::ushl_sat},
      {Id::fshl, Id::fshr},
      {Id::ctlz, Id::cttz, Id::abs},
      {Id::ctpop, Id::bitreverse, Id::bswap},
      {Id::scmp, Id::ucmp},
      {Id::fptosi_sat, Id::fptoui_sat},
      {Id::sadd_with_overflow, Id::uadd_with_overflow, Id::ssub_with_overflow,
       Id::usub_with_overflow, Id::smul_with_overflow, Id::umul_with_overflow},
      {Id::minnum, Id::maxnum, Id::minimum, Id::maximum, Id::minimumnum, Id::maximumnum,
       Id::copysign},
      {Id::floor, Id::ceil, Id::trunc, Id::round, Id::roundeven, Id::rint, Id::sqrt, Id::fabs,
       Id::canonicalize},
      {Id::fma, Id::fmuladd},
      {Id::lround, Id::lrint},
      {Id::memcpy, Id::memmove},
      {Id::vector_reduce_add, Id::vector_reduce_mul, Id::vector_reduce_and, Id::vector_reduce_or,
       Id::vector_reduce_xor, Id::vector_reduce_smin, Id::vector_reduce_smax,
       Id::vector_reduce_umin, Id::vector_reduce_umax},
      {Id::vector_reduce_fmin, Id::vector_reduce_fmax, Id::vector_reduce_fminimum,
       Id::vector_reduce_fmaximum}};
  if (const auto* call = dyn_cast<IntrinsicInst>(&instruction))
    for (const std::vector<Id>& group : groups)
      if (is_contained(group, call->getIntrinsicID())) return group;
  return {};
}

void changeIntrinsic(Site& site) {
  auto& call = cast<CallInst>(site.place);
  Id id = site.choose.among(relativesOf(call));
  SmallVector<Type*> overloads;
  if (site.support.has(id) &&
      Intrinsic::getIntrinsicSignature(id, call.getFunctionType(), overloads))
    call.setCalledFunction(Intrinsic::getOrInsertDeclaration(&site.module(), id, overloads));
}

void changeOpcode(Site& site) {
  auto opcode = isFloating(site.place.getType())
                    ? site.choose.oneOf({FAdd, FSub, FMul, FDiv, FRem})
                    : site.choose.oneOf(
                          {Add, Sub, Mul, And, Or, Xor, Shl, LShr, AShr, UDiv, SDiv, URem, SRem});
  auto* changed = cast<Instruction>(
      site.CreateBinOp(opcode, site.place.getOperand(0), site.place.getOperand(1)));
  changed->copyIRFlags(&site.place);
  site.replaceBy(changed);
}

std::optional<Instruction::CastOps> withOtherSign(const Instruction& cast) {
  for (auto [one, other] : {std::pair(ZExt, SExt), {FPToUI, FPToSI}, {UIToFP, SIToFP}})
    if (cast.getOpcode() == one || cast.getOpcode() == other)
      return cast.getOpcode() == one ? other : one;
  return std::nullopt;
}

bool takesFlags(const Instruction& one) {
  return isa<FPMathOperator, OverflowingBinaryOperator, PossiblyExactOperator, PossiblyDisjointInst,
             PossiblyNonNegInst, TruncInst, ICmpInst, GetElementPtrInst>(one);
}

void toggleFlag(Site& site) {
  Instruction& one = site.place;
  if (isa<FPMathOperator>(one)) {
    using Flags = FastMathFlags;
    Flags flags = one.getFastMathFlags();
    auto [has, set] = site.choose.oneOf({std::pair(&Flags::noNaNs, &Flags::setNoNaNs),
                                         {&Flags::noInfs, &Flags::setNoInfs},
                                         {&Flags::noSignedZeros, &Flags::setNoSignedZeros},
                                         {&Flags::allowContract, &Flags::setAllowContract}});
    (flags.*set)(!(flags.*has)());
    one.copyFastMathFlags(flags);
  } else if (isa<OverflowingBinaryOperator, TruncInst>(one)) {
    site.choose.chance(50) ? one.setHasNoSignedWrap(!one.hasNoSignedWrap())
                           : one.setHasNoUnsignedWrap(!one.hasNoUnsignedWrap());
  } else if (isa<PossiblyExactOperator>(one)) {
    one.setIsExact(!one.isExact());
  } else if (isa<PossiblyNonNegInst>(one)) {
    one.setNonNeg(!one.hasNonNeg());
  } else if (auto* disjoint = dyn_cast<PossiblyDisjointInst>(&one)) {
    disjoint->setIsDisjoint(!disjoint->isDisjoint());
  } else if (auto* compare = dyn_cast<ICmpInst>(&one)) {
    compare->setSameSign(!compare->hasSameSign());
  } else {
    auto& address = cast<GetElementPtrInst>(one);
    address.setNoWrapFlags(site.choose.oneOf(
        {GEPNoWrapFlags::none(), GEPNoWrapFlags::inBounds(), GEPNoWrapFlags::noUnsignedWrap()}));
  }
}

/// The position of an operand that has the type of the next one.
std::optional<unsigned> swappable(const Instruction& one) {
  for (unsigned index = one.getNumOperands(); index-- > 1;)
    if (!isa<PHINode>(one) && isFree(one.getOperandUse(index - 1)) &&
        isFree(one.getOperandUse(index)) &&
        one.getOperand(index - 1)->getType() == one.getOperand(index)->getType())
      return index - 1;
  return std::nullopt;
}

void swapOperands(Site& site) {
  unsigned last = *swappable(site.place) + 1, first = last - 1;
  if (first > 0 && site.place.getOperand(0)->getType() == site.place.getOperand(last)->getType() &&
      isFree(site.place.getOperandUse(0)))
    std::tie(first, last) = site.choose.oneOf({std::pair(first, last), {0U, first}, {0U, last}});
  site.place.getOperandUse(first).swap(site.place.getOperandUse(last));
}

void insertOperation(Site& site) {
  Use& operand = site.anyOperand();
  Type* type = operand->getType();
  unsigned kind = site.choose.below(6);
  if (kind == 0) return operand.set(site.CreateFreeze(operand));
  if (isFloating(type) && kind < 4)
    return operand.set(kind == 1 ? site.CreateUnaryIntrinsic(Id::fabs, operand)
                                 : site.CreateFNeg(operand));
  if (kind < 3) return operand.set(kind == 1 ? site.CreateNot(operand) : site.CreateNeg(operand));
  auto opcode = isFloating(type) ? site.choose.oneOf({FAdd, FMul})
                                 : site.choose.oneOf({Add, And, Or, Xor, Mul, Shl, LShr, AShr});
  operand.set(site.CreateBinOp(opcode, operand, otherConstant(site, type, nullptr)));
}

using I = const Instruction&;

constexpr Mutation mutations[] = {
    {"other-constant", 14, [](I one) { return any_of(one.operands(), isPlainConstant); },
     changeConstant},
    {"other-operand", 5, hasFreeOperand, changeOperand},
    {"other-opcode", 10, [](I one) { return isa<BinaryOperator>(one); }, changeOpcode},
    {"other-intrinsic", 8, [](I one) { return !relativesOf(one).empty(); }, changeIntrinsic},
    {"other-sign", 4, [](I one) { return withOtherSign(one).has_value(); },
     [](Site& site) {
       site.replaceBy(site.CreateCast(*withOtherSign(site.place), site.place.getOperand(0),
                                      site.place.getType()));
     }},
    {"other-predicate", 8, [](I one) { return isa<CmpInst>(one); },
     [](Site& site) {
       bool isInteger = isa<ICmpInst>(site.place);
       cast<CmpInst>(site.place)
           .setPredicate(CmpInst::Predicate(
               site.choose.between(isInteger ? CmpInst::FIRST_ICMP_PREDICATE : CmpInst::FCMP_OEQ,
                                   isInteger ? CmpInst::LAST_ICMP_PREDICATE : CmpInst::FCMP_UNE)));
     }},
    {"other-flag", 8, takesFlags, toggleFlag},
    {"other-order", 5, [](I one) { return swappable(one).has_value(); }, swapOperands},
    {"other-lane", 3, [](I one) { return isa<ShuffleVectorInst>(one); },
     [](Site& site) {
       auto& shuffle = cast<ShuffleVectorInst>(site.place);
       SmallVector<int> mask(shuffle.getShuffleMask());
       int& lane = mask[site.choose.below(mask.size())];
       lane = int(site.choose.below(2 * lanesOf(shuffle.getOperand(0)->getType())));
       shuffle.setShuffleMask(mask);
     }},
    {"one-more-operation", 6, hasFreeOperand, insertOperation},
    {"one-operation-less", 5,
     [](I one) {
       return hasNumericResult(one) && hasFreeOperand(one) && !isa<PHINode>(one) &&
              !one.mayHaveSideEffects();
     },
     [](Site& site) {
       Value* operand = site.anyOperand();
       site.replaceBy(site.convert(operand, site.place.getType()));
     }},
    {"other-denormal-mode", 2, [](I one) { return isa<FPMathOperator>(one); },
     [](Site& site) {
       StringRef name = site.choose.oneOf({"denormal-fp-math", "denormal-fp-math-f32"});
       bool hasIt = site.place.getFunction()->hasFnAttribute(name);
       for (Function& function : site.module())
         if (!function.isDeclaration())
           hasIt ? function.removeFnAttr(name)
                 : function.addFnAttr(name, "preserve-sign,preserve-sign");
     }},
};

} // namespace

extern constinit const ArrayRef<Mutation> operationMutations = mutations;

} // namespace lanediff::generators
