#include "generators/features/floating.h"

using namespace llvm;

namespace lanediff::generators {

Value* floatConstant(Builder& b, Type* type, std::vector<double> numbers) {
  return b.input(type, floatsAmong(formatOf(type), std::move(numbers)), Spread::Constant);
}

Value* notableFloat(Builder& b, Type* type) {
  return floatConstant(
      b, type, {0.0, -0.0, 0.5, -0.5, 1, 1, -1, 2, -2, 4, -4, numbers::inv_pi / 2, INFINITY});
}

Value* withSigns(Builder& b, Value* value) {
  if (b.choose.chance(15)) value = b.intrinsic(Intrinsic::fabs, value);
  return b.choose.chance(15) ? b.negate(value) : value;
}

Value* floatOperand(Builder& b, Type* type) {
  if (b.choose.chance(70)) return withSigns(b, b.value(type));
  return b.choose.chance(55) ? notableFloat(b, type) : b.constant(type);
}

Value* rounded(Builder& b, Value* value) {
  return b.intrinsic(b.anyOf({Intrinsic::floor, Intrinsic::ceil, Intrinsic::trunc, Intrinsic::round,
                              Intrinsic::roundeven, Intrinsic::rint, Intrinsic::nearbyint}),
                     value);
}

MinMax anyMinMax(Builder& b) {
  MinMax usual{Intrinsic::minnum, Intrinsic::maxnum};
  auto chosen = b.choose.oneOf<MinMax>({usual,
                                        usual,
                                        {Intrinsic::minimum, Intrinsic::maximum},
                                        {Intrinsic::minimumnum, Intrinsic::maximumnum}});
  return b.support.has(chosen.min) ? chosen : usual;
}

Value* clamped(Builder& b, Value* value) {
  Type* type = value->getType();
  bool isUnit = b.choose.chance(60), minFirst = b.choose.chance(35);
  Value* low = isUnit ? ConstantFP::getZero(type, b.choose.chance(10)) : notableFloat(b, type);
  Value* high = isUnit ? ConstantFP::get(type, 1) : b.operand(type);
  MinMax flavour = anyMinMax(b);
  for (bool isMin : {minFirst, !minFirst})
    value = b.intrinsic(isMin ? flavour.min : flavour.max, {value, isMin ? high : low});
  return value;
}

} // namespace lanediff::generators
