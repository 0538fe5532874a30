#include "generators/builder.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

unsigned oddWidth(Choices& choose) {
  if (choose.chance(25)) return choose.between(2, 127);
  return choose.oneOf({2, 3, 4, 4, 7, 12, 17, 24, 24, 24, 31, 33, 33, 40, 48, 63, 68, 96});
}

unsigned scalarWidth(Choices& choose) {
  if (choose.chance(16)) return oddWidth(choose);
  return choose.weighted<unsigned>({{32, 36}, {64, 20}, {16, 16}, {8, 10}, {128, 3}, {1, 2}});
}

/// Every lane costs compile time, so wide elements come in short vectors.
FixedVectorType* affordableVector(Type* element, unsigned lanes, unsigned mostBits) {
  while (lanes > 2 && lanes * PowerOf2Ceil(widthOf(element)) > mostBits)
    lanes = std::max(2U, lanes / 2);
  return FixedVectorType::get(element, lanes);
}

FixedVectorType* freshVector(Builder& b) {
  unsigned width =
      b.choose.chance(10)
          ? oddWidth(b.choose)
          : b.choose.weighted<unsigned>({{8, 24}, {16, 28}, {32, 14}, {64, 6}, {1, 4}, {128, 1}});
  unsigned lanes = b.choose.weighted<unsigned>({{2, 12}, {3, 4}, {4, 9}, {8, 3}, {16, 1}});
  return affordableVector(b.getIntNTy(width), lanes, b.choose.chance(10) ? 512 : 256);
}

/// A width in [fewest, most], preferably one that hardware has.
unsigned widthWithin(Choices& choose, unsigned fewest, unsigned most) {
  for (unsigned tries = 0; tries < 8; ++tries)
    if (unsigned width = scalarWidth(choose); width >= fewest && width <= most) return width;
  return choose.chance(50) ? most : choose.between(fewest, most);
}

} // namespace

Type* Builder::freshIntegers() {
  if (choose.chance(28)) return freshVector(*this);
  return getIntNTy(scalarWidth(choose));
}

Type* Builder::type(unsigned fewestBits, unsigned mostBits) {
  Type* chosen = choose.chance(85) ? usualType : freshIntegers();
  if (widthOf(chosen) >= fewestBits && widthOf(chosen) <= mostBits) return chosen;
  Type* element = getIntNTy(widthWithin(choose, fewestBits, mostBits));
  return chosen->isVectorTy() ? affordableVector(element, lanesOf(chosen), 256) : element;
}

Type* Builder::scalarType(unsigned fewestBits, unsigned mostBits) {
  return type(fewestBits, mostBits)->getScalarType();
}

FixedVectorType* Builder::vectorType() {
  auto* vector = dyn_cast<FixedVectorType>(type());
  return vector ? vector : freshVector(*this);
}

Type* Builder::floatsLike(Type* shape) {
  return shape->getWithNewType(
      choose.weighted<Type*>({{getFloatTy(), 10},
                              {getHalfTy(), 7},
                              {getDoubleTy(), lanesOf(shape) > 4 ? 1U : 5U},
                              {getBFloatTy(), support.has(Capability::BFloat) ? 4U : 0U}}));
}

Type* Builder::freshFloats() {
  Type* element = floatsLike(getInt1Ty());
  if (choose.chance(widthOf(element) == 16 ? 50 : 72)) return element;
  return affordableVector(element, choose.weighted<unsigned>({{2, 12}, {3, 3}, {4, 5}, {8, 2}}),
                          256);
}

Type* Builder::floatType() { return choose.chance(88) ? usualFloats : freshFloats(); }

Type* Builder::anyType() {
  if (!results.empty() && choose.chance(60)) return results.back().value->getType();
  return choose.chance(30) ? floatType() : type();
}

Type* Builder::freshType() {
  if (choose.chance(30)) return freshFloats();
  Type* type = freshIntegers();
  // Backends disagree with themselves on how such vectors are passed and stored, and so fail often.
  if (!type->isVectorTy() || choose.chance(30)) return type;
  return integersLike(type, std::max<unsigned>(8, PowerOf2Ceil(widthOf(type))));
}

Type* Builder::wider(Type* type) {
  unsigned width = widthOf(type);
  if (width >= 128) return type;
  unsigned most = std::clamp<unsigned>(512 / PowerOf2Ceil(lanesOf(type)), width + 1, 128);
  return type->getWithNewBitWidth(widthWithin(choose, width + 1, most));
}

Type* Builder::narrower(Type* type) {
  return type->getWithNewBitWidth(widthWithin(choose, 1, widthOf(type) - 1));
}

} // namespace lanediff::generators
