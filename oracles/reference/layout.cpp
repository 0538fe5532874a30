#include "oracles/reference/layout.h"

#include <llvm/IR/DerivedTypes.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr uint64_t maxCells = uint64_t{1} << 16;
constexpr unsigned maxIntegerWidth = 4096;

bool isKnownScalar(const Type* type, const DataLayout& dataLayout) {
  if (type->isPointerTy()) {
    unsigned space = type->getPointerAddressSpace();
    return space <= UINT8_MAX &&
           (dataLayout.getPointerSizeInBits(space) <= 64 || isBufferPointer(type));
  }
  if (type->isIntegerTy()) return type->getIntegerBitWidth() <= maxIntegerWidth;
  return type->is16bitFPTy() || type->isFloatTy() || type->isDoubleTy();
}

} // namespace

bool isBufferPointer(const Type* type) {
  return type->isPointerTy() && type->getPointerAddressSpace() >= 7 &&
         type->getPointerAddressSpace() <= 9;
}

unsigned elementsOf(const Type* type) {
  const auto* vector = dyn_cast<FixedVectorType>(type);
  return vector ? vector->getNumElements() : 1;
}

Layout::Layout(Type* type, const DataLayout& dataLayout) {
  if (type->isVoidTy() || type->isTokenTy()) return;
  if (!type->isSized() || type->isScalableTy()) unsupported(formatv("the type {0}", *type));
  add(type, 0, dataLayout);
  size = dataLayout.getTypeStoreSize(type);
  uint64_t bits = 0;
  for (const Field& field : fields) bits += field.width;
  hasPadding = bits != size * 8;
}

void Layout::add(Type* type, uint64_t offset, const DataLayout& dataLayout) {
  if (dataLayout.getTypeSizeInBits(type).isZero()) return;
  if (auto* structure = dyn_cast<StructType>(type)) {
    const StructLayout* members = dataLayout.getStructLayout(structure);
    for (auto [index, member] : enumerate(structure->elements()))
      add(member, offset + members->getElementOffset(index), dataLayout);
    return;
  }
  if (auto* array = dyn_cast<ArrayType>(type)) {
    uint64_t stride = dataLayout.getTypeAllocSize(array->getElementType());
    for (uint64_t index = 0; index < array->getNumElements(); ++index)
      add(array->getElementType(), offset + index * stride, dataLayout);
    return;
  }

  Type* scalar = type->getScalarType();
  if (!isKnownScalar(scalar, dataLayout)) unsupported(formatv("the type {0}", *type));
  unsigned width = dataLayout.getTypeSizeInBits(scalar);
  uint64_t elements = elementsOf(type);
  size_t first = fields.size();
  // LangRef, "Vector Type": elements are packed, without padding between them.
  for (uint64_t index = 0; index < elements; ++index) addScalar(width, offset * 8 + index * width);
  if (elements * width % 8 != 0)
    ragged.push_back({offset, divideCeil(elements * width, 8), uint32_t(elements << 13 | width),
                      first, fields.size()});
}

void Layout::addScalar(unsigned width, uint64_t bitOffset) {
  if (fields.size() >= maxCells) unsupported("a value of more than 65536 elements");
  hasWideScalars |= width > 64;
  for (unsigned limb = 0; limb < limbsOf(width); ++limb)
    fields.push_back({bitOffset + limb * 64, std::min(64U, width - limb * 64), limb});
}

void Layout::spreadPoison(MutableArrayRef<Cell> cells) const {
  if (!hasWideScalars) return;
  for (size_t first = 0, end = 0; first < fields.size(); first = end) {
    for (end = first + 1; end < fields.size() && fields[end].limb != 0;) ++end;
    ArrayRef<Cell> limbs = cells.slice(first, end - first);
    if (limbs.size() == 1 || none_of(limbs, [](const Cell& limb) { return limb.poison; })) continue;
    bool certain = any_of(limbs, [](const Cell& limb) { return limb.isPoison(); });
    Loss loss = 0;
    for (const Cell& limb : limbs) loss = firstOf(loss, limb.loss);
    for (size_t at = first; at < end; ++at)
      cells[at] = certain ? Cell{.bits = cells[at].bits, .poison = true}
                          : Cell::perhapsPoison(fields[at].width, loss);
  }
}

} // namespace lanediff::reference
