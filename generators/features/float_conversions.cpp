// Conversions between every pair of float and integer types.
#include "generators/feature.h"
#include "generators/features/floating.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;

/// Past 64 bits a conversion is a library call, which NVPTX cannot make.
Type* integersFor(Builder& b, Type* shape) {
  if (!shape->isVectorTy() && b.rarely()) return b.getIntNTy(b.choose.oneOf({128, 128, 96, 65}));
  if (b.choose.chance(15)) return integersLike(shape, b.choose.between(2, 63));
  return integersLike(shape,
                      b.choose.weighted<unsigned>(
                          {{1, 2}, {8, 5}, {16, 5}, {32, 10}, {64, lanesOf(shape) > 2 ? 2U : 7U}}));
}

Value* toFloat(Builder& b, Value* value, Type* type, bool isSigned) {
  return isSigned ? b.CreateSIToFP(value, type) : b.CreateUIToFP(value, type);
}

Value* toInteger(Builder& b, Value* value, Type* type, bool isSigned) {
  return isSigned ? b.CreateFPToSI(value, type) : b.CreateFPToUI(value, type);
}

Value* saturated(Builder& b, Value* value, Type* type, bool isSigned) {
  return b.CreateIntrinsic(type, isSigned ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat, {value});
}

Value* fitting(Builder& b, Type* floats, Type* integers, bool isSigned) {
  return b.input(floats, fittingInteger(formatOf(floats), widthOf(integers), isSigned), b.spread());
}

constexpr Feature features[] = {
    {"float-resize", 8,
     [](Builder& b) {
       Type* type = b.floatType();
       Value* value = b.value(type);
       for (unsigned left = b.choose.oneOf({1, 1, 1, 2}); left > 0; --left) {
         Type* other = b.floatsLike(type);
         if (other == value->getType())
           other = type->getWithNewType(widthOf(other) == 32 ? b.getHalfTy() : b.getFloatTy());
         value = b.reformat(withSigns(b, value), other);
       }
       return withSigns(b, value);
     }},
    {"integer-to-float", 8,
     [](Builder& b) {
       Type *floats = b.floatType(), *integers = integersFor(b, floats);
       Value* value =
           b.choose.chance(50)
               ? b.value(integers)
               : b.input(integers, roundingTo(formatOf(floats), widthOf(integers)), b.spread());
       if (widthOf(value) < 32 && b.choose.chance(25))
         value =
             b.resize({value, integersLike(floats, b.choose.oneOf({32, 64})), b.choose.chance(50)});
       value = toFloat(b, value, floats, b.choose.chance(50));
       return b.choose.chance(15) ? b.reformat(value, b.floatsLike(floats)) : value;
     }},
    {"field-to-float", 3,
     [](Builder& b) {
       Type *floats = b.floatType(),
            *integers = integersLike(floats, b.choose.oneOf({32, 32, 16, 64}));
       Value* value = b.value(integers);
       for (unsigned left = b.choose.between(1, 2); left > 0; --left)
         value = b.op({b.anyShift(), value, 8 * b.choose.below(widthOf(integers) / 8)});
       if (b.choose.chance(75))
         value = b.op({b.mostly(And), value, b.choose.oneOf({0xffU, 0xffU, 0xffffU, 0x1ffU})});
       return toFloat(b, value, floats, b.choose.chance(30));
     }},
    {"float-to-integer", 8,
     [](Builder& b) {
       Type *floats = b.floatType(), *integers = integersFor(b, floats);
       bool isSigned = b.choose.chance(50);
       Value* value = toInteger(b, fitting(b, floats, integers, isSigned), integers, isSigned);
       if (widthOf(integers) >= 64 || b.choose.chance(70)) return value;
       return b.resize({value, b.wider(integers), b.choose.chance(50)});
     }},
    {"round-to-integer", 3,
     [](Builder& b) {
       Type *floats = b.floatType(), *integers = integersFor(b, floats);
       bool isSigned = b.choose.chance(65);
       Value* value = fitting(
           b, floats, integersLike(integers, std::max(2U, widthOf(integers)) - 1), isSigned);
       if (b.choose.chance(30)) value = b.op({FAdd, value, ConstantFP::get(floats, 0.5)});
       return toInteger(b, rounded(b, value), integers, isSigned);
     }},
    {"saturating-conversion", 5,
     [](Builder& b) {
       Type *floats = b.floatType(), *integers = integersFor(b, floats);
       Value* value = b.choose.chance(60)
                          ? b.value(floats)
                          : fitting(b, floats, integersLike(integers, widthOf(integers) + 1), true);
       if (b.choose.chance(20)) value = rounded(b, value);
       return saturated(b, value, integers, b.choose.chance(50));
     }},
    {"lround", 2,
     [](Builder& b) -> Value* {
       Intrinsic::ID id =
           b.anyOf({Intrinsic::lround, Intrinsic::llround, Intrinsic::lrint, Intrinsic::llrint});
       Type* floats = b.rarely() ? b.floatType()->getScalarType()
                                 : b.choose.oneOf({b.getFloatTy(), b.getDoubleTy()});
       Type* integers = b.getIntNTy(
           id == Intrinsic::llround || id == Intrinsic::llrint ? 64 : b.choose.oneOf({32, 64}));
       Value* value = fitting(b, floats, integers, true);
       // On NVPTX these too are library calls.
       if (b.support.isOnlyFor(Backend::AMDGPU) || b.rarely())
         return b.CreateIntrinsic(integers, id, {value});
       return b.CreateFPToSI(b.intrinsic(Intrinsic::round, value), integers);
     },
     given<Intrinsic::lround>},
    {"conversion-round-trip", 3,
     [](Builder& b) {
       Type *floats = b.floatType(), *integers = integersFor(b, floats);
       bool isSigned = b.choose.chance(50), comesBackSigned = isSigned != b.choose.chance(15);
       if (b.choose.chance(50))
         return toFloat(b, toInteger(b, fitting(b, floats, integers, isSigned), integers, isSigned),
                        floats, comesBackSigned);
       Value* value = toFloat(b, b.value(integers), floats, isSigned);
       if (b.choose.chance(30))
         return b.compare({b.anyFloatPredicate(), value, floatOperand(b, floats)});
       if (widthOf(integers) < 16) return toInteger(b, value, integersLike(integers, 32), isSigned);
       return saturated(b, value, integers, comesBackSigned);
     }},
    {"convert-and-pack", 3,
     [](Builder& b) {
       Type* element = b.floatsLike(b.getInt1Ty());
       Type* source = b.choose.chance(75) ? b.getFloatTy() : b.floatsLike(element);
       Value* pair = b.operand(FixedVectorType::get(element, 2));
       for (unsigned lane = b.choose.chance(25); lane < 2; ++lane)
         pair =
             b.CreateInsertElement(pair, b.reformat(withSigns(b, b.value(source)), element), lane);
       return b.choose.chance(25)
                  ? b.intrinsic(anyMinMax(b).max, {pair, ConstantFP::getZero(pair->getType())})
                  : pair;
     }},
};

} // namespace

extern constinit const Family floatConversionFeatures = features;

} // namespace lanediff::generators
