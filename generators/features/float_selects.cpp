// Floating-point comparisons and selects, and every flavour of min and max.
#include "generators/feature.h"
#include "generators/features/floating.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

Value* classTest(Builder& b, Value* value) {
  Type* type = value->getType();
  const fltSemantics& format = formatOf(type);
  if (b.choose.chance(40)) {
    FPClassTest usual = b.choose.oneOf({fcNan, fcInf, fcFinite, fcZero, fcSubnormal, fcNormal,
                                        fcNegative, fcZero | fcSubnormal, fcNan | fcInf});
    return b.createIsFPClass(value, b.choose.chance(50) ? unsigned(usual)
                                                        : b.choose.between(1, fcAllFlags - 1));
  }
  APFloat limit =
      b.choose.oneOf({APFloat::getInf(format), APFloat::getInf(format, true),
                      APFloat::getZero(format), APFloat::getSmallestNormalized(format)});
  return b.compare({b.anyFloatPredicate(),
                    b.choose.chance(60) ? b.intrinsic(Intrinsic::fabs, value) : value,
                    ConstantFP::get(type, limit)});
}

constexpr Feature features[] = {
    {"float-min-max", 7,
     [](Builder& b) {
       Type* type = b.floatType();
       auto [value, other] = b.pair(type);
       if (b.choose.chance(12)) other = withSigns(b, b.intrinsic(Intrinsic::fabs, value));
       MinMax flavour = anyMinMax(b);
       for (unsigned left = b.choose.oneOf({1, 1, 2, 2, 3}); left > 0; --left) {
         if (b.choose.chance(10)) flavour = anyMinMax(b);
         Value* next = other ? std::exchange(other, nullptr) : floatOperand(b, type);
         value =
             withSigns(b, b.intrinsic(b.choose.oneOf({flavour.min, flavour.max}), {value, next}));
       }
       return b.choose.chance(15) ? clamped(b, value) : value;
     }},
    {"float-median", 2,
     [](Builder& b) {
       Type* type = b.floatType();
       if (b.choose.chance(50)) return clamped(b, withSigns(b, b.value(type)));
       auto [min, max] = anyMinMax(b);
       auto [x, y] = b.pair(type);
       return b.intrinsic(max,
                          {b.intrinsic(min, {x, y}),
                           b.intrinsic(min, {b.intrinsic(max, {x, y}), floatOperand(b, type)})});
     }},
    {"float-compare", 4,
     [](Builder& b) {
       Type* type = b.floatType();
       auto [left, right] = b.pair(type);
       Value* result = b.compare({b.anyFloatPredicate(), withSigns(b, left), withSigns(b, right)});
       if (b.choose.chance(35))
         result =
             b.op({b.choose.oneOf({Instruction::And, Instruction::Or, Instruction::Xor}), result,
                   b.compare({b.anyFloatPredicate(), b.choose.oneOf({left, b.value(type)}),
                              b.choose.oneOf({right, floatOperand(b, type)})})});
       return b.resize({result, integersLike(type), b.choose.chance(50)});
     }},
    {"float-select", 5,
     [](Builder& b) {
       Type* type = b.floatType();
       Value* condition = b.condition(b.choose.chance(80) ? type : type->getScalarType());
       Value* chosen =
           withSigns(b, b.select({condition, floatOperand(b, type), floatOperand(b, type)}));
       return b.choose.chance(60) ? chosen : b.op({b.anyFloatArithmetic(), b.value(type), chosen});
     }},
    {"float-select-compared", 6,
     [](Builder& b) {
       // Only some of these are a min, a max or an absolute value.
       Type* type = b.floatType();
       auto [left, right] = b.pair(type);
       if (b.choose.chance(30)) right = notableFloat(b, type);
       Value* condition = b.compare({b.anyFloatPredicate(), left, right});
       if (b.choose.chance(20))
         right = b.CreateFNeg(left);
       else if (b.choose.chance(15))
         right = notableFloat(b, type);
       if (b.choose.chance(50)) std::swap(left, right);
       return withSigns(b, b.select({condition, left, right}));
     }},
    {"float-class", 4,
     [](Builder& b) {
       Value* value = b.value(b.floatType());
       Value* result = classTest(b, withSigns(b, value));
       if (b.choose.chance(45))
         result = b.op(
             {b.choose.oneOf({Instruction::And, Instruction::Or}), result, classTest(b, value)});
       if (b.choose.chance(50)) return result;
       return b.CreateSelect(result, floatOperand(b, value->getType()), value);
     }},
};

} // namespace

extern constinit const Family floatSelectFeatures = features;

} // namespace lanediff::generators
