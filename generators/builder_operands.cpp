#include "generators/builder.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace lanediff::generators {

Value* Builder::remember(Value* value) {
  if (!isa<Constant>(value)) pool.push_back(value);
  return value;
}

Value* Builder::markDefined(Value* value) {
  definedness[value] = true;
  return value;
}

bool Builder::isDefined(Value* value) {
  if (const auto* constant = dyn_cast<Constant>(value))
    return !isa<UndefValue>(constant) && !constant->containsUndefOrPoisonElement();
  if (auto known = definedness.find(value); known != definedness.end()) return known->second;
  if (isa<llvm::Argument>(value)) return true;

  auto* instruction = cast<Instruction>(value);
  // Floats may be NaNs, whose bits are unspecified, and so are the bits of an address.
  bool isPure = value->getType()->isIntOrIntVectorTy() && !isa<PHINode>(instruction) &&
                !instruction->mayReadOrWriteMemory() &&
                !canCreateUndefOrPoison(cast<Operator>(instruction));
  auto* call = dyn_cast<IntrinsicInst>(instruction);
  if (call && call->getCalledFunction()->isTargetIntrinsic()) isPure = false;
  bool result =
      isPure && all_of(call ? call->args() : instruction->operands(), [&](Value* operand) {
        return (isa<BitCastInst>(instruction) || !isFloating(operand->getType())) &&
               isDefined(operand);
      });
  return definedness[value] = result;
}

/// Null when a new input should be used instead.
Value* Builder::earlier(Type* type, function_ref<bool(Value*)> isSuitable) {
  if (!results.empty() && results.back().value->use_empty() && isSuitable(results.back().value) &&
      choose.chance(results.back().value->getType() == type ? 85 : 50))
    return convert(results.back().value, type);
  if (pool.empty() || !choose.chance(45)) return nullptr;
  for (unsigned tries = 0; tries < 4; ++tries)
    if (Value* candidate = choose.among(pool);
        candidate->getType() == type && isSuitable(candidate))
      return candidate;
  return nullptr;
}

Value* Builder::value(Type* type) {
  Value* reused = earlier(type, [](Value*) { return true; });
  return reused ? reused : remember(input(type));
}

Value* Builder::defined(Type* type) {
  Value* reused = earlier(type, [&](Value* candidate) { return isDefined(candidate); });
  return reused && isDefined(reused) ? reused : remember(input(type));
}

Value* Builder::operand(Type* type) { return choose.chance(35) ? constant(type) : value(type); }

Operands Builder::pair(Type* type) {
  if (choose.chance(65)) return {value(type), operand(type)};
  auto [anchor, follower] =
      related(type, edgesOf(type), isFloating(type) ? nearFloat(formatOf(type)) : near);
  return {remember(follower), remember(anchor)};
}

Value* Builder::index(Type* type, unsigned bound) {
  if (isPowerOf2_32(bound) && choose.chance(30))
    return CreateAnd(defined(type), ConstantInt::get(type, bound - 1));
  return input(type, below(widthOf(type), bound), choose.chance(50) ? Spread::Constant : spread());
}

Value* Builder::condition(Type* shape) {
  if (choose.chance(15)) return value(integersLike(shape, 1));
  if (isFloating(shape) && choose.chance(80)) {
    auto [left, right] = pair(choose.chance(85) ? shape : floatsLike(shape));
    return compare({anyFloatPredicate(), left, right});
  }
  unsigned width = shape->isIntOrIntVectorTy() && choose.chance(70) ? widthOf(shape) : 32;
  auto [left, right] = pair(shape->getWithNewType(getIntNTy(width)));
  return compare({anyPredicate(), left, right});
}

Value* Builder::branchCondition() {
  if (choose.chance(25))
    return CreateICmpULT(threadId, getInt32(choose.between(1, blockThreads())));
  if (choose.chance(12) && !style.flushesDenormals) {
    Type* floats = floatType()->getScalarType();
    auto [anchor, follower] = related(floats, edgesOf(floats), nearFloat(formatOf(floats)));
    return CreateFCmp(anyFloatPredicate(), follower, anchor);
  }
  Type* compared = scalarType(1, 64);
  if (choose.chance(50)) {
    Comparison drawn{anyPredicate(), defined(compared), defined(compared)};
    return CreateICmp(drawn.predicate, drawn.left, drawn.right);
  }
  auto [anchor, follower] = related(compared, edges(widthOf(compared)), near);
  return CreateICmp(anyPredicate(), follower, anchor);
}

Value* Builder::convert(Value* value, Type* type) {
  Type* from = value->getType();
  if (from == type) return value;
  if (from->getPrimitiveSizeInBits() == type->getPrimitiveSizeInBits() && choose.chance(80))
    return CreateBitCast(value, type);

  unsigned lanes = lanesOf(type);
  if (!type->isVectorTy() && from->isVectorTy())
    return convert(CreateExtractElement(value, choose.below(lanesOf(from))), type);
  if (type->isVectorTy() && !from->isVectorTy()) {
    Value* element = convert(value, type->getScalarType());
    if (choose.chance(50)) return CreateVectorSplat(lanes, element);
    Value* vector = input(type);
    return CreateInsertElement(vector, element, choose.below(lanes));
  }
  if (lanes != lanesOf(from)) {
    SmallVector<int> mask;
    for (unsigned lane = 0, first = choose.below(lanesOf(from)); lane < lanes; ++lane)
      mask.push_back((first + lane) % lanesOf(from));
    value = CreateShuffleVector(value, mask);
  }
  if (isFloating(from) && isFloating(type)) return reformat(value, type);
  if (isFloating(from)) value = CreateBitCast(value, integersLike(value->getType()));
  if (!isFloating(type)) return resize({value, type, choose.chance(50)});
  if (widthOf(value) > 64) value = CreateTrunc(value, integersLike(type));
  return choose.chance(50) ? CreateSIToFP(value, type) : CreateUIToFP(value, type);
}

} // namespace lanediff::generators
