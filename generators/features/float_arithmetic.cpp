// Floating-point arithmetic, with the signs, scales and clamps that backends fold into it.
#include "generators/feature.h"
#include "generators/features/floating.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;

/// Each lane of a division or a root expands to a dozen instructions or more.
Type* affordable(Builder& b) {
  Type* type = b.floatType();
  return lanesOf(type) > 2 ? type->getScalarType() : type;
}

Value* multiplyAdd(Builder& b, std::array<Value*, 3> operands) {
  auto [x, y, z] = operands;
  if (b.choose.chance(65))
    return b.intrinsic(b.choose.chance(70) ? Intrinsic::fma : Intrinsic::fmuladd, {x, y, z});
  Value* product = withSigns(b, b.op({FMul, x, y}));
  if (b.choose.chance(30)) std::swap(product, z);
  return b.op({b.choose.oneOf({FAdd, FSub}), product, z});
}

Value* anyOperation(Builder& b, Value* value) {
  Type* type = value->getType();
  switch (b.choose.below(10)) {
  case 0: return rounded(b, value);
  case 1: {
    Intrinsic::ID max = anyMinMax(b).max;
    return b.intrinsic(max, {value, floatOperand(b, type)});
  }
  case 2:
  case 3: return multiplyAdd(b, {value, floatOperand(b, type), floatOperand(b, type)});
  case 4: return b.op({b.anyFloatArithmetic(), floatOperand(b, type), value});
  default: return b.op({b.anyFloatArithmetic(), value, floatOperand(b, type)});
  }
}

constexpr Feature features[] = {
    {"float-arithmetic", 10,
     [](Builder& b) {
       auto [left, right] = b.pair(b.floatType());
       return b.op({b.anyFloatArithmetic(), withSigns(b, left), withSigns(b, right)});
     }},
    {"float-chain", 8,
     [](Builder& b) {
       Value* value = b.value(b.floatType());
       for (unsigned left = b.choose.between(2, 3); left > 0; --left)
         value = withSigns(b, anyOperation(b, value));
       return value;
     }},
    {"fma", 7,
     [](Builder& b) {
       Type* type = b.floatType();
       Value *x = withSigns(b, b.value(type)), *y = floatOperand(b, type);
       // The rounded product cancels all but what only a fused operation keeps.
       Value* z = b.choose.chance(15) ? b.CreateFNeg(b.CreateFMul(x, y)) : floatOperand(b, type);
       return withSigns(b, multiplyAdd(b, {x, y, z}));
     }},
    {"float-divide", 4,
     [](Builder& b) {
       Type* type = affordable(b);
       if (b.choose.chance(25)) return b.op({FDiv, floatConstant(b, type, {1, -1}), b.value(type)});
       return b.op({FDiv, withSigns(b, b.value(type)), floatOperand(b, type)});
     }},
    {"frem", 1,
     [](Builder& b) {
       auto [left, right] = b.pair(affordable(b)->getScalarType());
       return b.op({FRem, left, right});
     }},
    {"sqrt", 3,
     [](Builder& b) {
       Value* value = b.value(affordable(b));
       if (b.choose.chance(60)) value = b.intrinsic(Intrinsic::fabs, value);
       Value* root = b.intrinsic(Intrinsic::sqrt, value);
       if (b.choose.chance(75)) return root;
       // With `contract` the two may become one approximate operation, whose bits others may not
       // use.
       Value* quotient = b.op({FDiv, floatConstant(b, root->getType(), {1, -1}), root});
       cast<Instruction>(quotient)->setHasAllowContract(false);
       return quotient;
     }},
    {"round", 5,
     [](Builder& b) { return withSigns(b, rounded(b, withSigns(b, b.value(b.floatType())))); }},
    {"fraction", 2,
     [](Builder& b) -> Value* {
       Type* type = b.floatType();
       Value* value = b.value(type);
       Value* whole =
           b.choose.chance(80) ? b.intrinsic(Intrinsic::floor, value) : rounded(b, value);
       APFloat belowOne = APFloat::getOne(formatOf(type));
       belowOne.next(/*nextDown=*/true);
       Intrinsic::ID min = anyMinMax(b).min;
       Value* fraction =
           b.intrinsic(min, {b.op({FSub, value, whole}), ConstantFP::get(type, belowOne)});
       if (b.choose.chance(30)) return fraction;
       return b.CreateSelect(b.CreateFCmpUNO(value, ConstantFP::getZero(type)), value, fraction);
     }},
    {"float-sign", 4,
     [](Builder& b) {
       Type* type = b.floatType();
       Value* value = b.value(type);
       if (b.choose.chance(30))
         return b.choose.chance(50) ? b.CreateFNeg(withSigns(b, value))
                                    : b.intrinsic(Intrinsic::fabs, value);
       Value* sign = b.choose.chance(35) ? b.reformat(b.value(b.floatsLike(type)), type)
                                         : floatOperand(b, type);
       if (b.choose.chance(20)) value = notableFloat(b, type);
       return withSigns(b, b.intrinsic(Intrinsic::copysign, {value, sign}));
     }},
    {"float-bits", 3,
     [](Builder& b) {
       // Logic on the sign bit is turned into sign operations, and back.
       Type *type = b.floatType(), *bits = integersLike(type);
       APInt mask = APInt::getSignMask(widthOf(type)).lshr(b.choose.chance(10));
       Builder::Opcode opcode = b.choose.oneOf({And, Or, Xor});
       Value* value =
           b.op({opcode, b.CreateBitCast(b.value(type), bits),
                 ConstantInt::get(bits, (opcode == And) != b.choose.chance(15) ? ~mask : mask)});
       return anyOperation(b, b.CreateBitCast(value, type));
     }},
    {"scale-and-clamp", 4,
     [](Builder& b) {
       Type* type = b.floatType();
       Value* value = anyOperation(b, b.value(type));
       if (b.choose.chance(60)) value = b.op({FMul, value, floatConstant(b, type, {0.5, 2, 4})});
       return b.choose.chance(70) ? clamped(b, value) : b.op({FAdd, value, value});
     }},
    {"float-dot-product", 2,
     [](Builder& b) {
       Type* narrow = b.support.has(Capability::BFloat) && b.choose.chance(25) ? b.getBFloatTy()
                                                                               : b.getHalfTy();
       Type* type = FixedVectorType::get(narrow, b.choose.oneOf({2, 2, 4}));
       // Every step is exact, so that a fused one gives the same.
       Value* left = b.input(
           type, floatsAmong(formatOf(type), {0x1p-15, -0x1p-16, 0x1p-14, 0x1p-10, 0}), b.spread());
       Value* right = b.input(type, floatsAmong(formatOf(type), {0x1p15, -0x1p14, 0x3p12, 0x1p10}),
                              b.spread());
       Value* sum =
           b.input(b.getFloatTy(), floatsAmong(APFloat::IEEEsingle(), {0, 1, -2.5}), b.spread());
       bool contracts = b.choose.chance(75);
       for (unsigned lane = 0; lane < lanesOf(type); ++lane) {
         auto wide = [&](Value* vector) {
           return b.CreateFPExt(b.CreateExtractElement(vector, lane), b.getFloatTy());
         };
         sum = b.CreateIntrinsic(b.getFloatTy(), Intrinsic::fma, {wide(left), wide(right), sum});
         cast<Instruction>(sum)->setHasAllowContract(contracts);
       }
       return sum;
     }},
    {"mixed-precision", 6,
     [](Builder& b) {
       Type* narrow = b.floatType();
       if (widthOf(narrow) == 64) narrow = narrow->getWithNewType(b.getHalfTy());
       Type* wide =
           narrow->getWithNewType(widthOf(narrow) == 16 ? b.getFloatTy() : b.getDoubleTy());
       auto operand = [&] {
         if (b.choose.chance(45)) return floatOperand(b, wide);
         return withSigns(b, b.reformat(withSigns(b, b.value(narrow)), wide));
       };
       Value* result = b.choose.chance(50) ? multiplyAdd(b, {operand(), operand(), operand()})
                                           : b.op({b.anyFloatArithmetic(), operand(), operand()});
       if (b.choose.chance(70)) result = b.reformat(result, narrow);
       return b.choose.chance(15) ? clamped(b, result) : result;
     }},
    {"float-lanes", 4,
     [](Builder& b) -> Value* {
       // Packed instructions pick and negate each half of each operand.
       Type* element = b.choose.chance(40) ? b.getHalfTy() : b.floatType()->getScalarType();
       unsigned lanes = b.choose.oneOf({2, 2, 2, 4});
       Type* type = FixedVectorType::get(element, lanes);
       auto operand = [&]() -> Value* {
         if (b.choose.chance(35)) {
           Value *vector = b.value(type), *inserted = floatOperand(b, element);
           return b.CreateInsertElement(vector, inserted, b.choose.below(lanes));
         }
         SmallVector<int> mask(lanes);
         // Only halves of one register can be picked without an instruction.
         unsigned sources = b.choose.chance(65) ? 1 : 2;
         for (int& lane : mask) lane = int(b.choose.below(sources * lanes));
         Value* first = b.value(type);
         return b.CreateShuffleVector(
             first, b.choose.chance(40) ? b.CreateFNeg(first) : b.operand(type), mask);
       };
       Value* result = b.choose.chance(30) ? multiplyAdd(b, {operand(), operand(), operand()})
                                           : anyOperation(b, operand());
       if (b.choose.chance(70)) return result;
       return withSigns(b, b.CreateExtractElement(result, b.index(b.getInt32Ty(), lanes)));
     }},
    {"float-reduce", 2,
     [](Builder& b) -> Value* {
       using namespace Intrinsic;
       Type* element = b.floatType()->getScalarType();
       Value* vector = b.value(FixedVectorType::get(element, b.choose.oneOf({2, 3, 4, 8})));
       ID id = b.anyOf({vector_reduce_fadd, vector_reduce_fmul, vector_reduce_fmin,
                        vector_reduce_fmax, vector_reduce_fminimum, vector_reduce_fmaximum});
       if (id != vector_reduce_fadd && id != vector_reduce_fmul) return b.intrinsic(id, vector);
       return b.CreateIntrinsic(id, {vector->getType()}, {floatOperand(b, element), vector});
     }},
    {"canonicalize", 1,
     [](Builder& b) {
       Value* value = b.value(b.floatType());
       return b.intrinsic(Intrinsic::canonicalize,
                          withSigns(b, b.choose.chance(50) ? value : anyOperation(b, value)));
     },
     given<Intrinsic::canonicalize>},
    {"ldexp", 2,
     [](Builder& b) -> Value* {
       Type* type = affordable(b);
       int reach = 2 * APFloat::semanticsMaxExponent(formatOf(type)) + 30;
       Draw exponents = [=](Random& random) {
         if (random.below(8) == 0) return edgeBits(random, 32);
         int most = random.below(2) == 0 ? 8 : reach;
         return APInt(32, int(random.below(2 * most)) - most, /*isSigned=*/true);
       };
       Value* value = b.value(type);
       return b.CreateLdexp(value, b.input(integersLike(type, 32), exponents, b.spread()));
     },
     given<Intrinsic::ldexp>},
    {"frexp", 1,
     [](Builder& b) {
       Type* type = affordable(b);
       Value* both =
           b.CreateIntrinsic(Intrinsic::frexp, {type, integersLike(type, 32)}, {b.value(type)});
       b.output(b.CreateExtractValue(both, 1));
       return b.CreateExtractValue(both, 0);
     },
     given<Intrinsic::frexp>},
};

} // namespace

extern constinit const Family floatArithmeticFeatures = features;

} // namespace lanediff::generators
