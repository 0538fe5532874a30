// XLA's elementwise operations, each expanded as its code generator expands it.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/floating.h"
#include "generators/features/fusion.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;
using Values = Builder::Values;

Type* anyFloat(Builder& b) { return b.floatsLike(b.getInt1Ty()); }
Type* anyInteger(Builder& b) { return b.getIntNTy(b.choose.oneOf({8, 16, 32, 32, 64})); }
Type* anyElement(Builder& b) { return b.choose.chance(55) ? anyFloat(b) : anyInteger(b); }

Value* minOrMax(Builder& b, Value* left, Value* right, bool isMin, bool isSigned) {
  if (!isFloating(left->getType())) {
    CmpInst::Predicate keeps = isMin ? CmpInst::ICMP_ULE : CmpInst::ICMP_UGE;
    return b.CreateSelect(
        b.CreateICmp(isSigned ? ICmpInst::getSignedPredicate(keeps) : keeps, left, right), left,
        right);
  }
  // A NaN wins.
  Value* keeps = b.CreateFCmp(isMin ? CmpInst::FCMP_OLE : CmpInst::FCMP_OGE, left, right);
  return b.CreateSelect(b.CreateOr(keeps, b.CreateFCmpUNE(left, left)), left, right);
}

/// Division by zero and the overflow of MIN / -1 have results of their own.
Value* guardedDivision(Builder& b, Value* left, Value* right) {
  Type* type = left->getType();
  Builder::Opcode opcode = b.choose.oneOf({UDiv, URem, SDiv, SRem});
  bool isQuotient = opcode == UDiv || opcode == SDiv;
  Value *ones = Constant::getAllOnesValue(type),
        *lowest = b.getInt(APInt::getSignedMinValue(widthOf(type)));
  Value *byZero = b.CreateIsNull(right), *overflows = b.getFalse();
  if (opcode == SDiv || opcode == SRem) {
    Value* isLowest = b.CreateICmpEQ(left, lowest);
    overflows = b.CreateAnd(isLowest, b.CreateICmpEQ(right, ones));
  }
  Value* result = b.CreateBinOp(
      opcode, left,
      b.CreateSelect(b.CreateOr(byZero, overflows), ConstantInt::get(type, 1), right));
  return b.CreateSelect(
      byZero, isQuotient ? ones : left,
      b.CreateSelect(overflows, isQuotient ? lowest : Constant::getNullValue(type), result));
}

Value* binary(Builder& b, Value* left, Value* right) {
  if (b.choose.chance(25)) {
    bool isMin = b.choose.chance(50), isSigned = b.choose.chance(50);
    return minOrMax(b, left, right, isMin, isSigned);
  }
  if (isFloating(left->getType()))
    return b.CreateBinOp(b.choose.chance(15) ? FDiv : b.anyFloatArithmetic(), left, right);
  if (b.choose.chance(widthOf(left) > 32 ? 4 : 15)) return guardedDivision(b, left, right);
  return b.CreateBinOp(b.anyArithmetic(), left, right);
}

Value* unary(Builder& b, Value* value) {
  Type* type = value->getType();
  Value* zero = Constant::getNullValue(type);
  if (isFloating(type)) switch (b.choose.below(4)) {
    case 0: return b.CreateFNeg(value);
    case 1: return b.CreateUnaryIntrinsic(Intrinsic::fabs, value);
    case 2: {
      Value* isNaN = b.CreateFCmpUNO(value, value);
      Value* magnitude = b.CreateUIToFP(b.CreateFCmpONE(value, zero), type);
      return b.CreateSelect(isNaN, value, b.CreateCopySign(magnitude, value));
    }
    default: return rounded(b, value);
    }
  switch (b.choose.below(5)) {
  case 0: return b.choose.chance(50) ? b.CreateNeg(value) : b.CreateNot(value);
  case 1: return b.select({b.CreateICmpSGE(value, zero), value, b.CreateNeg(value)});
  case 2:
    return b.select(
        {b.CreateIsNull(value), zero, b.CreateOr(b.CreateAShr(value, widthOf(type) - 1), 1)});
  case 3: return b.CreateBinaryIntrinsic(Intrinsic::ctlz, value, b.getFalse());
  default: return b.CreateUnaryIntrinsic(Intrinsic::ctpop, value);
  }
}

/// An element of an array, or what a producer that was fused in makes of some.
Value* operand(Fusion& f, Type* type) {
  Builder& b = f.b;
  if (b.choose.chance(75)) return f.load(type);
  if (b.choose.chance(40)) return unary(b, f.load(type));
  Value* left = f.load(type);
  return binary(b, left, b.choose.chance(50) ? b.constant(type) : f.load(type));
}

Value* comparison(Fusion& f) {
  Builder& b = f.b;
  Type* type = anyElement(b);
  CmpInst::Predicate predicate = isFloating(type) ? b.anyFloatPredicate() : b.anyPredicate();
  Value* left = operand(f, type);
  return b.CreateCmp(predicate, left, f.load(type));
}

/// From floats to integers it saturates, and a NaN gives zero.
Value* converted(Builder& b, Value* value, Type* to) {
  Type* from = value->getType();
  bool isSigned = b.choose.chance(60);
  if (isFloating(to)) {
    if (isFloating(from)) return b.reformat(value, to);
    return isSigned ? b.CreateSIToFP(value, to) : b.CreateUIToFP(value, to);
  }
  if (!isFloating(from)) return b.CreateIntCast(value, to, isSigned);
  Value* result = isSigned ? b.CreateFPToSI(value, to) : b.CreateFPToUI(value, to);
  APInt highest =
      isSigned ? APInt::getSignedMaxValue(widthOf(to)) : APInt::getMaxValue(widthOf(to));
  for (const auto& [limit, beyond] :
       {std::pair{highest, CmpInst::FCMP_OGE}, {~highest, CmpInst::FCMP_OLE}}) {
    APFloat bound(formatOf(from));
    bound.convertFromAPInt(limit, isSigned, RoundingMode::NearestTiesToEven);
    result = b.CreateSelect(b.CreateFCmp(beyond, value, ConstantFP::get(from, bound)),
                            b.getInt(limit), result);
  }
  return b.CreateSelect(b.CreateFCmpUNO(value, value), Constant::getNullValue(to), result);
}

/// Rounds the fraction to fewer bits, to even, and takes what a shorter exponent cannot hold to
/// zero or infinity.
Value* reducedPrecision(Builder& b, Value* value) {
  Type *type = value->getType(), *integers = integersLike(type);
  unsigned width = widthOf(type), fraction = APFloat::semanticsPrecision(formatOf(type)) - 1;
  unsigned dropped = b.choose.between(1, fraction),
           exponentBits = b.choose.between(2, width - 1 - fraction);
  auto number = [&](uint64_t bits) { return ConstantInt::get(integers, bits); };
  Value* bits = b.CreateBitCast(value, integers);
  Value* bias = b.CreateAdd(b.CreateAnd(b.CreateLShr(bits, dropped), 1),
                            number(maskTrailingOnes<uint64_t>(dropped - 1)));
  bits = b.CreateAnd(b.CreateAdd(bits, bias), APInt::getBitsSetFrom(width, dropped));

  uint64_t middle = APFloat::semanticsMaxExponent(formatOf(type)),
           reach = maskTrailingOnes<uint64_t>(exponentBits - 1);
  Value* infinity = b.getInt(APInt::getBitsSet(width, fraction, width - 1));
  Value *exponent = b.CreateAnd(bits, infinity),
        *zero = b.CreateAnd(bits, APInt::getSignMask(width));
  bits = b.select({b.CreateICmpUGT(exponent, number((middle + reach) << fraction)),
                   b.CreateOr(zero, infinity), bits});
  bits =
      b.CreateSelect(b.CreateICmpULE(exponent, number((middle - reach) << fraction)), zero, bits);
  Value* isNaN = b.CreateFCmpUNO(value, value);
  return b.CreateSelect(isNaN, value, b.CreateBitCast(bits, type));
}

Value* complexOperation(Fusion& f) {
  Builder& b = f.b;
  Type* part = b.choose.oneOf({b.getFloatTy(), b.getFloatTy(), b.getDoubleTy()});
  Type* type = StructType::get(b.getContext(), {part, part}, /*isPacked=*/b.choose.chance(70));
  auto parts = [&] {
    Value* number = f.load(type);
    return Operands{b.CreateExtractValue(number, 0), b.CreateExtractValue(number, 1)};
  };
  auto compose = [&](Operands number) {
    Value* real = b.CreateInsertValue(Constant::getNullValue(type), number.first, 0);
    return b.CreateInsertValue(real, number.second, 1);
  };
  auto [p, q] = parts();
  if (b.choose.chance(20)) return b.choose.chance(50) ? q : compose({p, b.CreateFNeg(q)});
  auto [r, s] = parts();
  switch (b.choose.below(4)) {
  case 0: return compose({b.CreateFAdd(p, r), b.CreateFAdd(q, s)});
  case 1: {
    Value* sameReal = b.CreateFCmpOEQ(p, r);
    return b.CreateZExt(b.CreateAnd(sameReal, b.CreateFCmpOEQ(q, s)), b.getInt8Ty());
  }
  case 2: {
    Value *condition = comparison(f), *ifTrue = compose({p, q});
    return b.CreateSelect(condition, ifTrue, compose({r, s}));
  }
  default: {
    Value *pr = b.CreateFMul(p, r), *real = b.CreateFSub(pr, b.CreateFMul(q, s));
    Value *ps = b.CreateFMul(p, s), *imaginary = b.CreateFAdd(ps, b.CreateFMul(q, r));
    return compose({real, imaginary});
  }
  }
}

/// The mapped computation is a function that takes its operands and its result by pointer.
Value* mapped(Fusion& f) {
  Builder& b = f.b;
  Type* type = anyElement(b);
  SmallVector<Builder::Passed> slots;
  for (unsigned index = 0; index < 3; ++index)
    slots.push_back({b.local(type, naturalAlignment(b, type))});
  for (unsigned index : {0, 1}) b.CreateStore(operand(f, type), slots[index].value);
  b.call(b.getVoidTy(), slots, [&](const Values& pointers) -> Value* {
    Value *left = b.CreateLoad(type, pointers[0]), *right = b.CreateLoad(type, pointers[1]);
    b.CreateStore(binary(b, left, right), pointers[2]);
    return nullptr;
  });
  return b.CreateLoad(type, slots[2].value);
}

Value* libdeviceMath(Fusion& f) {
  Builder& b = f.b;
  auto [name, arity] = b.choose.oneOf<std::pair<StringRef, unsigned>>({{"exp", 1},
                                                                       {"expm1", 1},
                                                                       {"log", 1},
                                                                       {"log1p", 1},
                                                                       {"pow", 2},
                                                                       {"sin", 1},
                                                                       {"cos", 1},
                                                                       {"atan2", 2},
                                                                       {"sqrt", 1},
                                                                       {"rsqrt", 1},
                                                                       {"fmod", 2}});
  Type* type = b.choose.chance(70) ? b.getFloatTy() : b.getDoubleTy();
  Values operands;
  while (operands.size() < arity) operands.push_back(f.load(type));
  return b.CreateCall(b.frame.module().getOrInsertFunction(
                          ("__nv_" + name + (type->isFloatTy() ? "f" : "")).str(),
                          FunctionType::get(type, SmallVector<Type*>(arity, type), false)),
                      operands);
}

Value* math(Fusion& f) {
  Builder& b = f.b;
  // Most of the functions are one backend's alone.
  if (b.choose.chance(60)) b.support.keepOnly(b.choose.among(b.support.targets).backend);
  if (b.support.isOnlyFor(Backend::NVPTX) && b.support.hasLibdevice && !b.flushesDenormals())
    return libdeviceMath(f);
  if (b.support.isOnlyFor(Backend::AMDGPU) && b.choose.chance(70)) {
    Intrinsic::ID id = b.anyOf({Intrinsic::exp, Intrinsic::exp2, Intrinsic::exp10, Intrinsic::log,
                                Intrinsic::log2, Intrinsic::log10});
    return b.CreateUnaryIntrinsic(
        id, f.load(b.choose.oneOf({b.getFloatTy(), b.getFloatTy(), b.getHalfTy()})));
  }
  Type* type = b.choose.chance(70) ? b.getFloatTy() : b.getDoubleTy();
  if (b.choose.chance(5)) {
    Value* dividend = f.load(type);
    return b.CreateFRem(dividend, f.load(type));
  }
  if (type->isFloatTy() && b.support.has(Intrinsic::exp2) && b.choose.chance(35))
    return b.CreateUnaryIntrinsic(Intrinsic::exp2, f.load(type));
  Value* root = b.CreateUnaryIntrinsic(Intrinsic::sqrt, f.load(type));
  return b.choose.chance(50) ? root : b.CreateFDiv(ConstantFP::get(type, 1), root);
}

/// Only monotonic steps follow, since an approximate result has no certain bits.
Value* scaledMath(Fusion& f) {
  Builder& b = f.b;
  Value* result = math(f);
  if (b.choose.chance(60)) return result;
  auto constant = [&](std::initializer_list<double> numbers) {
    return ConstantFP::get(result->getType(), b.choose.oneOf(numbers));
  };
  Value* scaled = b.CreateFMul(result, constant({0.5, -1.5, 0.125}));
  return b.choose.chance(50) ? b.CreateMaxNum(scaled, constant({0, 1, -2})) : scaled;
}

template <Value* (*Compute)(Fusion&)> Value* fused(Builder& b) {
  Fusion::emit(b, Compute);
  return nullptr;
}

constexpr Feature features[] = {
    {"xla-unary", 3, fused<[](Fusion& f) { return unary(f.b, operand(f, anyElement(f.b))); }>},
    {"xla-binary", 4, fused<[](Fusion& f) {
       Type* type = anyElement(f.b);
       Value* left = operand(f, type);
       return binary(f.b, left, operand(f, type));
     }>},
    {"xla-compare", 2,
     fused<[](Fusion& f) { return f.b.CreateZExt(comparison(f), f.b.getInt8Ty()); }>},
    {"xla-select", 2, fused<[](Fusion& f) {
       Builder& b = f.b;
       Type* type = anyElement(b);
       Value* condition = b.choose.chance(50)
                              ? comparison(f)
                              : b.CreateTrunc(f.load(b.getInt8Ty(), below(8, 2)), b.getInt1Ty());
       Value* ifTrue = operand(f, type);
       return b.CreateSelect(condition, ifTrue, f.load(type));
     }>},
    {"xla-clamp", 2, fused<[](Fusion& f) {
       Builder& b = f.b;
       Type* type = anyElement(b);
       bool isSigned = b.choose.chance(50);
       auto bound = [&] { return b.choose.chance(50) ? b.constant(type) : f.load(type); };
       Value *high = bound(), *low = bound();
       return minOrMax(b, high, minOrMax(b, low, operand(f, type), false, isSigned), true,
                       isSigned);
     }>},
    {"xla-convert", 4, fused<[](Fusion& f) {
       Value* value = operand(f, anyElement(f.b));
       return converted(f.b, value, anyElement(f.b));
     }>},
    {"xla-shift", 2, fused<[](Fusion& f) {
       Builder& b = f.b;
       Type* type = anyInteger(b);
       unsigned width = widthOf(type);
       Value* value = operand(f, type);
       Value* amount = f.load(type, [=](Random& random) {
         return random.below(4) == 0 ? edgeBits(random, width) : below(width, width + 2)(random);
       });
       Builder::Opcode opcode = b.anyShift();
       Value* emptied =
           opcode == AShr ? b.CreateSExt(b.CreateIsNeg(value), type) : Constant::getNullValue(type);
       return b.select({b.CreateICmpULT(amount, ConstantInt::get(type, width)),
                        b.CreateBinOp(opcode, value, amount), emptied});
     }>},
    {"xla-reduce-precision", 2,
     fused<[](Fusion& f) { return reducedPrecision(f.b, f.load(anyFloat(f.b))); }>},
    {"xla-complex", 2, fused<complexOperation>},
    {"xla-map", 2, fused<mapped>},
    {"xla-math", 5, fused<scaledMath>},
};

} // namespace

extern constinit const Family elementwiseFeatures = features;

} // namespace lanediff::generators
