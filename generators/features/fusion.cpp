#include "generators/features/fusion.h"

#include "core/elements.h"
#include "generators/features/aggregates.h"

#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/Transforms/Utils/ValueMapper.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

/// A prime, so that arrays of different shapes do not repeat in step.
constexpr uint64_t mostDistinct = 251;

Type* componentOf(Type* type) { return type->isStructTy() ? type->getStructElementType(0) : type; }

} // namespace

Fusion::Fusion(Builder& b)
    : b(b), unrolled(b.choose.oneOf({1, 2, 4})), width(b.choose.chance(80) ? 32 : 64) {
  uint64_t room = b.threads() * unrolled;
  bool isLarge = b.threads() > 1024;
  for (unsigned inner = isLarge ? 1 : b.choose.below(4); inner > 0; --inner) {
    unsigned size =
        isLarge ? 200
                : b.choose.oneOf({2, 3, 5, 7, 8, 10, 16, 25, 33}) * (shape.empty() ? unrolled : 1);
    if (size * 2 > room) break;
    shape.insert(shape.begin(), size);
    room /= size;
  }
  // The last threads are often left without an element.
  unsigned step = shape.empty() ? unrolled : 1;
  shape.insert(shape.begin(), room - step * b.choose.below(std::min<uint64_t>(3, room / step)));
  append_range(allAxes, seq<unsigned>(shape.size()));
}

uint64_t Fusion::volume(ArrayRef<unsigned> axes) const {
  uint64_t count = 1;
  for (unsigned axis : axes) count *= shape[axis];
  return count;
}

Value* Fusion::threadIndex() {
  auto read = [&](Intrinsic::ID id, uint64_t bound) {
    CallInst* call = b.CreateIntrinsic(id, {});
    call->setMetadata(LLVMContext::MD_range,
                      MDBuilder(b.getContext()).createRange(APInt(32, 0), APInt(32, bound)));
    return b.CreateZExt(call, b.getIntNTy(width));
  };
  Value* block = read(Intrinsic::nvvm_read_ptx_sreg_ctaid_x, b.blocks());
  Value* thread = read(Intrinsic::nvvm_read_ptx_sreg_tid_x, b.blockThreads());
  Value* index = b.CreateAdd(b.CreateMul(block, number(b.blockThreads()), "", true, true), thread,
                             "linear_index", true, true);
  b.CreateAssumption(b.CreateICmpULT(index, number(b.threads())));
  return index;
}

void Fusion::recoverIndices() {
  for (unsigned axis : allAxes) {
    Value* index = b.CreateUDiv(linear, number(volume(ArrayRef(allAxes).drop_front(axis + 1))));
    indices.push_back(axis == 0 ? index : b.CreateURem(index, number(shape[axis])));
  }
}

Value* Fusion::address(Value* array, Type* element, ArrayRef<unsigned> axes) {
  if (axes == ArrayRef(allAxes) && b.choose.chance(60))
    return b.CreateInBoundsPtrAdd(
        array, b.CreateMul(linear, number(allocatedSize(b, element)), "", true, true));
  Type* type = element;
  for (unsigned axis : reverse(axes)) type = ArrayType::get(type, shape[axis]);
  Builder::Values path{number(0)};
  for (unsigned axis : axes) path.push_back(indices[axis]);
  return b.CreateInBoundsGEP(type, array, path);
}

Value* Fusion::load(Type* type, const Draw& draw) {
  SmallVector<unsigned, 4> axes = allAxes;
  if (b.choose.chance(20))
    axes = {b.choose.among(allAxes)};
  else if (b.choose.chance(15))
    std::ranges::reverse(axes);

  Type* component = componentOf(type);
  Buffer contents{elementOf(component), volume(axes) * (type->isStructTy() ? 2 : 1)};
  Random random = b.choose.fork();
  for (uint64_t left = std::min(contents.count, mostDistinct); left > 0; --left)
    appendElement(contents.values, draw(random));
  Value* array = b.frame.addBuffer("in", "", std::move(contents), Space::Generic, Promise::NoAlias);
  LoadInst* loaded =
      b.CreateAlignedLoad(type, address(array, type, axes), naturalAlignment(b, component));
  loaded->setMetadata(LLVMContext::MD_invariant_load, MDNode::get(b.getContext(), {}));
  return loaded;
}

Value* Fusion::load(Type* type) { return load(type, edgesOf(componentOf(type))); }

void Fusion::emit(Builder& b, function_ref<Value*(Fusion&)> compute) {
  Fusion fusion(b);
  Value* first = b.CreateMul(fusion.threadIndex(), fusion.number(fusion.unrolled),
                             "linear_index_base", true, true);
  uint64_t count = fusion.volume(fusion.allAxes);
  b.when(b.CreateICmpULT(first, fusion.number(count)), [&] {
    auto indexOf = [&](unsigned copy) {
      return b.CreateAdd(first, fusion.number(copy), "", true, true);
    };
    fusion.linear = indexOf(0);
    fusion.recoverIndices();
    Value* result = compute(fusion);
    Type *type = result->getType(), *component = componentOf(type);
    Value* array = b.frame.addBuffer("out", b.featureName(),
                                     {elementOf(component), count * (type->isStructTy() ? 2 : 1)},
                                     Space::Generic, Promise::NoAlias);
    b.CreateAlignedStore(result, fusion.address(array, type, fusion.allAxes),
                         naturalAlignment(b, component));

    SmallVector<Instruction*> body(make_pointer_range(drop_begin(*b.GetInsertBlock())));
    for (unsigned copy = 1; copy < fusion.unrolled; ++copy) {
      ValueToValueMapTy copies;
      copies[fusion.linear] = indexOf(copy);
      for (Instruction* original : body) {
        Instruction* clone = b.Insert(original->clone());
        RemapInstruction(clone, copies, RF_IgnoreMissingLocals | RF_NoModuleLevelChanges);
        copies[original] = clone;
      }
    }
  });
}

} // namespace lanediff::generators
