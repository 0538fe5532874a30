// Inputs that come with a true promise, from which the compiler knows their bits or classes.
#include "generators/feature.h"

#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/MDBuilder.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

Value* promisedParameter(Builder& b, Type* type, const Draw& draw, Attribute promise) {
  AttrBuilder attributes(b.getContext());
  attributes.addAttribute(promise);
  if (b.choose.chance(40)) attributes.addAttribute(Attribute::NoUndef);
  Random random = b.choose.fork();
  Immediate value{Immediate::Shape::Scalar};
  value.lanes.push_back(draw(random).zext(widthOf(type) + 1));
  return b.frame.addValue(type, std::move(value), AttributeSet::get(b.getContext(), attributes));
}

/// Neither empty nor full. It may wrap.
ConstantRange anyRange(Builder& b, unsigned width) {
  Random random = b.choose.fork();
  APInt size = APInt::getOneBitSet(width, b.choose.below(width));
  size += b.choose.chance(30);
  APInt low = b.choose.oneOf({APInt::getZero(width), -size.lshr(1), edgeBits(random, width)});
  return {low, low + size};
}

Draw within(const ConstantRange& range) {
  return [=](Random& random) {
    APInt offset = edgeBits(random, range.getBitWidth()).urem(range.getUpper() - range.getLower());
    return random.below(2) == 0 ? range.getLower() + offset : range.getUpper() - 1 - offset;
  };
}

Value* promisedRange(Builder& b) {
  Type* type = b.getIntNTy(b.choose.oneOf({8, 16, 32, 32, 32, 64, 64}));
  ConstantRange range = anyRange(b, widthOf(type));
  if (b.choose.chance(30))
    return promisedParameter(b, type, within(range),
                             Attribute::get(b.getContext(), Attribute::Range, range));
  Value* value = b.input(type, within(range), b.spread());
  if (auto* load = dyn_cast<LoadInst>(value); load && b.choose.chance(70)) {
    load->setMetadata(LLVMContext::MD_range,
                      MDBuilder(b.getContext()).createRange(range.getLower(), range.getUpper()));
    return value;
  }
  Value* offset =
      range.getLower().isZero() ? value : b.CreateSub(value, b.getInt(range.getLower()));
  b.CreateAssumption(b.CreateICmpULT(offset, b.getInt(range.getUpper() - range.getLower())));
  return value;
}

Value* promisedClass(Builder& b) {
  Type* type = b.floatType()->getScalarType();
  const fltSemantics& format = formatOf(type);
  FPClassTest excluded =
      b.choose.oneOf({fcNan, fcNan, fcInf, fcNegative, fcZero, fcNegZero, fcSubnormal});
  excluded |= b.choose.oneOf({fcNone, fcNone, fcNan, fcInf, fcNegZero});
  // Some kernels turn their inputs' NaNs into numbers of any class.
  Draw draw = [&format, excluded, any = floatEdges(format)](Random& random) {
    APFloat number(format, any(random));
    while (number.classify() & (excluded | fcNan)) number = APFloat(format, any(random));
    return number.bitcastToAPInt();
  };
  if (b.choose.chance(50))
    return promisedParameter(b, type, draw, Attribute::getWithNoFPClass(b.getContext(), excluded));
  Value* value = b.input(type, draw, b.spread());
  b.CreateAssumption(b.createIsFPClass(value, ~excluded));
  return value;
}

constexpr Feature rangeFeatures[] = {{"promised-range", 8, promisedRange}};
constexpr Feature classFeatures[] = {
    {"promised-class", 4, promisedClass, given<Capability::FloatClasses>}};

} // namespace

extern constinit const Family promisedRangeFeatures = rangeFeatures;
extern constinit const Family promisedClassFeatures = classFeatures;

} // namespace lanediff::generators
