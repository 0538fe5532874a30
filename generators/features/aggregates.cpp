#include "generators/features/aggregates.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

Type* nest(Builder& b, Leaves leaves, unsigned count) {
  if (count == 1) return leafType(b, leaves);
  if (b.choose.chance(25)) {
    unsigned length = b.choose.between(2, count);
    return ArrayType::get(nest(b, leaves, count / length), length);
  }
  SmallVector<Type*> fields;
  for (unsigned left = count; left > 0;) {
    unsigned taken = b.choose.chance(70) ? 1 : b.choose.between(1, std::min(left, count - 1));
    fields.push_back(nest(b, leaves, taken));
    left -= taken;
  }
  return StructType::get(b.getContext(), fields, /*isPacked=*/b.choose.chance(25));
}

unsigned partsOf(Type* type) {
  return type->isArrayTy() ? type->getArrayNumElements() : type->getStructNumElements();
}

void collect(const DataLayout& layout, const Leaf& node, SmallVector<Leaf>& leaves) {
  if (!node.type->isAggregateType()) return leaves.push_back(node);
  for (unsigned index = 0; index < partsOf(node.type); ++index) {
    Leaf part{node.path, ExtractValueInst::getIndexedType(node.type, index), node.offset};
    part.path.push_back(index);
    auto* record = dyn_cast<StructType>(node.type);
    part.offset += record ? layout.getStructLayout(record)->getElementOffset(index)
                          : index * layout.getTypeAllocSize(part.type);
    collect(layout, part, leaves);
  }
}

Value* extract(Builder& b, Value* value, const Leaf& leaf) {
  return leaf.path.empty() ? value : b.CreateExtractValue(value, leaf.path);
}

Value* insert(Builder& b, Value* into, Value* value, const Leaf& leaf) {
  return leaf.path.empty() ? value : b.CreateInsertValue(into, value, leaf.path);
}

} // namespace

Type* leafType(Builder& b, Leaves leaves) {
  Type* type = b.choose.chance(25) ? b.anyType() : b.freshType();
  if (lanesOf(type) * widthOf(type) > 128) type = type->getScalarType();
  if (leaves != Leaves::Any && widthOf(type) > 64) return integersLike(type, 64);
  if (leaves == Leaves::WholeBytes && widthOf(type) % 8 != 0)
    return integersLike(type, alignTo(widthOf(type), 8));
  return type;
}

Type* aggregateType(Builder& b, Leaves leaves) {
  return nest(b, leaves, b.choose.oneOf({2, 2, 3, 3, 4, 6}));
}

SmallVector<Leaf> leavesOf(Builder& b, Type* type) {
  SmallVector<Leaf> leaves;
  collect(b.frame.module().getDataLayout(), {{}, type, 0}, leaves);
  return leaves;
}

uint64_t allocatedSize(const Builder& b, Type* type) {
  return b.frame.module().getDataLayout().getTypeAllocSize(type);
}

Align naturalAlignment(const Builder& b, Type* type) {
  return b.frame.module().getDataLayout().getABITypeAlign(type);
}

Value* leafPointer(Builder& b, Type* whole, Value* base, const Leaf& leaf) {
  if (leaf.path.empty() || b.choose.chance(30)) return b.at(base, leaf.offset);
  Builder::Values indices{b.getInt32(0)};
  for (unsigned index : leaf.path) indices.push_back(b.getInt32(index));
  return b.CreateInBoundsGEP(whole, base, indices);
}

Value* assemble(Builder& b, Type* type) {
  Value* value = PoisonValue::get(type);
  for (const Leaf& leaf : leavesOf(b, type)) value = insert(b, value, b.operand(leaf.type), leaf);
  return value;
}

Constant* constantOf(Builder& b, Type* type) {
  if (b.choose.chance(8)) return Constant::getNullValue(type);
  if (auto* vector = dyn_cast<FixedVectorType>(type)) {
    SmallVector<Constant*> lanes(vector->getNumElements());
    for (Constant*& lane : lanes) lane = b.constant(vector->getElementType());
    return ConstantVector::get(lanes);
  }
  if (!type->isAggregateType()) return b.constant(type);
  SmallVector<Constant*> parts;
  for (unsigned index = 0; index < partsOf(type); ++index)
    parts.push_back(constantOf(b, ExtractValueInst::getIndexedType(type, index)));
  if (auto* array = dyn_cast<ArrayType>(type)) return ConstantArray::get(array, parts);
  return ConstantStruct::get(cast<StructType>(type), parts);
}

Value* varyLeaf(Builder& b, Value* value) {
  Leaf leaf = b.choose.among(leavesOf(b, value->getType()));
  return insert(b, value, b.vary(extract(b, value, leaf)), leaf);
}

Value* keepOne(Builder& b, Builder::Values values) {
  std::swap(values[b.choose.below(values.size())], values.back());
  Value* kept = values.pop_back_val();
  if (!values.empty()) b.output(values);
  return kept;
}

Value* takeApart(Builder& b, ArrayRef<Value*> values) {
  Builder::Values parts;
  for (Value* value : values)
    for (const Leaf& leaf : leavesOf(b, value->getType())) parts.push_back(extract(b, value, leaf));
  return keepOne(b, parts);
}

Value* readBack(Builder& b, Type* type, Value* base, Align alignment) {
  if (b.choose.chance(35)) return takeApart(b, b.CreateAlignedLoad(type, base, alignment));
  Builder::Values parts;
  for (const Leaf& leaf : leavesOf(b, type))
    parts.push_back(b.CreateAlignedLoad(leaf.type, leafPointer(b, type, base, leaf),
                                        commonAlignment(alignment, leaf.offset)));
  return keepOne(b, parts);
}

} // namespace lanediff::generators
