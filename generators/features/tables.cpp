#include "generators/features/tables.h"

using namespace llvm;

namespace lanediff::generators {

RowLayout RowLayout::any(Builder& b) {
  Type* type = b.type();
  type = type->getWithNewBitWidth(alignTo(widthOf(type), 8));
  if (b.choose.chance(20)) {
    if (widthOf(type) == 16)
      type = type->getWithNewType(b.choose.chance(50) && b.support.has(Capability::BFloat)
                                      ? b.getBFloatTy()
                                      : b.getHalfTy());
    if (widthOf(type) == 32) type = type->getWithNewType(b.getFloatTy());
    if (widthOf(type) == 64) type = type->getWithNewType(b.getDoubleTy());
  }
  uint64_t size = type->getPrimitiveSizeInBits() / 8;
  unsigned natural = Log2_64_Ceil(size);
  Align alignment(1U << (b.choose.chance(50) ? natural : b.choose.below(natural + 3)));
  alignment = std::min(alignment, Align(64));
  return {type, alignment, alignment.value() * b.choose.oneOf({0, 1, 1, 3}),
          alignTo(size, alignment)};
}

Value* RowLayout::row(Builder& b, Value* base, Value* index) const {
  return b.at(b.at(base, index, stride), offset);
}

LoadInst* RowLayout::load(Builder& b, Value* pointer) const {
  return b.CreateAlignedLoad(type, pointer, alignment);
}

void RowLayout::storeAnything(Builder& b, Value* pointer) const {
  b.CreateAlignedStore(b.CreateBitCast(b.defined(integersLike(type)), type), pointer, alignment);
}

Value* asIntegers(Builder& b, Value* value) {
  return b.CreateBitCast(value, integersLike(value->getType()));
}

Value* consumeLoad(Builder& b, Value* loaded) {
  Value* value = asIntegers(b, loaded);
  if (value->getType()->isVectorTy() && b.choose.chance(25))
    value = b.CreateExtractElement(value, b.choose.below(lanesOf(value->getType())));
  if (b.choose.chance(20)) {
    if (b.choose.chance(60))
      value = b.op({b.anyShift(), value, 8 * b.choose.below(widthOf(value) / 8)});
    value = b.resize({value, b.narrower(value->getType()), false});
  }
  if (widthOf(value) == 128 || b.choose.chance(25)) return value;
  bool isSigned = b.choose.chance(50);
  if (b.choose.chance(20)) b.output(b.resize({value, b.wider(value->getType()), !isSigned}));
  return b.resize({value, b.wider(value->getType()), isSigned});
}

} // namespace lanediff::generators
