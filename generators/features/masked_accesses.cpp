// Loads and stores of some of a vector's lanes, side by side or each through its own pointer.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/regions.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

FixedVectorType* accessedType(Builder& b) {
  Type* element = b.choose.chance(30) ? b.floatsLike(b.getInt1Ty())
                                      : b.getIntNTy(b.choose.oneOf({8, 16, 32, 32, 64}));
  return FixedVectorType::get(element, b.choose.oneOf({2, 2, 3, 4, 4, 8}));
}

/// Backends have instructions only for constant masks.
Value* maskFor(Builder& b, Type* type) {
  Type* mask = integersLike(type, 1);
  return b.choose.chance(50) ? b.constant(mask) : b.defined(mask);
}

Value* passThrough(Builder& b, Type* type) {
  return b.choose.chance(20) ? PoisonValue::get(type) : b.operand(type);
}

constexpr Feature features[] = {
    {"masked-access", 3,
     [](Builder& b) {
       Type* type = accessedType(b);
       uint64_t size = type->getPrimitiveSizeInBits() / 8;
       Value* result = nullptr;
       Align alignment = b.choose.chance(50) ? Align(PowerOf2Ceil(size)) : anyAlignment(b);
       withRegion(b, size + b.choose.oneOf({0, 4, 16}), alignment, [&](const Region& region) {
         if (b.choose.chance(60)) {
           Place to = region.anyPlace(b, size);
           Value* value = b.value(type);
           b.CreateMaskedStore(value, to.pointer, to.alignment, maskFor(b, type));
         }
         Place from = region.anyPlace(b, size);
         Value* mask = maskFor(b, type);
         result =
             b.CreateMaskedLoad(type, from.pointer, from.alignment, mask, passThrough(b, type));
       });
       return result;
     },
     given<Intrinsic::masked_load>},
    {"gather-scatter", 2,
     [](Builder& b) {
       constexpr unsigned length = 4;
       FixedVectorType* type = accessedType(b);
       Align alignment(widthOf(type) / 8);
       Value* result = nullptr;
       withRegion(b, length * alignment.value(), alignment, [&](const Region& region) {
         auto pointers = [&] {
           return b.CreateGEP(type->getElementType(), region.start.pointer,
                              b.index(integersLike(type, b.choose.oneOf({8, 32, 64})), length));
         };
         if (b.choose.chance(50)) {
           Value *value = b.value(type), *to = pointers();
           b.CreateMaskedScatter(value, to, alignment, maskFor(b, type));
         }
         Value *from = pointers(), *mask = maskFor(b, type);
         result = b.CreateMaskedGather(type, from, alignment, mask, passThrough(b, type));
       });
       return result;
     },
     given<Intrinsic::masked_load>},
};

} // namespace

extern constinit const Family maskedAccessFeatures = features;

} // namespace lanediff::generators
