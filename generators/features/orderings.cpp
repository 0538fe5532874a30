// One atomic among a few plain accesses, laid out so that the orderings oracle can find it.
#include "generators/feature.h"
#include "generators/features/atomic_style.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

enum class Kind { Load, Store, Update, Fence };

/// The thread's own element of a new buffer, of which nothing is promised.
Value* element(Builder& b, StringRef name, Value* index, Space space = Space::Global) {
  Buffer contents{ElementType::I64, b.threads(), b.edgeBytes(16, 8)};
  return b.at(
      b.frame.addBuffer(name, b.featureName(), std::move(contents), space, Promise::Nothing), index,
      8);
}

Value* sharedElement(Builder& b, GlobalValue::LinkageTypes linkage) {
  auto* array = cast<GlobalVariable>(b.sharedArray(8 * b.blockThreads()));
  array->setLinkage(linkage);
  Value* own = b.at(array, b.threadId, 8);
  b.CreateAlignedStore(b.CreateZExt(b.globalId, b.getInt64Ty()), own, Align(8));
  return own;
}

/// In global, shared or generic memory. The compiler knows where some generic pointers point.
Value* anyCell(Builder& b) {
  auto shared = [&] { return sharedElement(b, GlobalValue::ExternalLinkage); };
  switch (b.choose.below(8)) {
  case 0:
  case 1: return shared();
  case 2: return b.inSpace(shared(), Space::Generic);
  case 3: return element(b, "cells", b.globalId, Space::Generic);
  case 4:
  case 5:
    return b.select({b.CreateTrunc(b.threadId, b.getInt1Ty()), b.inSpace(shared(), Space::Generic),
                     element(b, "cells", b.globalId, Space::Generic)});
  default: return element(b, "cells", b.globalId);
  }
}

/// `emit` gets the cell and an operand that is not constant, and returns what the atomic read.
Value* surround(Builder& b, Kind kind, Type* type,
                function_ref<Value*(Value* cell, Value* operand, Scope narrowest)> emit) {
  b.frame.checkOrderings();
  // AMDGPU rewrites an update whose address is the same throughout a wave.
  bool isContended = kind == Kind::Update && b.choose.chance(20);
  Value* cell = kind == Kind::Fence ? nullptr
                : isContended       ? element(b, "cells", b.blockId)
                                    : anyCell(b);
  Value* data = b.globalId;
  if (kind != Kind::Load && b.choose.chance(40))
    data = b.CreateLoad(b.getInt32Ty(), element(b, "in", b.globalId));
  b.CreateStore(data, element(b, "before", b.globalId));
  if (b.choose.chance(50)) sharedElement(b, GlobalValue::InternalLinkage);

  Type* scalar = type->getScalarType();
  Value* operand = b.choose.oneOf({b.blockId, b.threadId});
  operand = isFloating(type) ? b.CreateUIToFP(operand, scalar)
                             : b.CreateZExtOrTrunc(b.CreateAdd(operand, b.getInt32(1)), scalar);
  if (type->isVectorTy()) operand = b.CreateVectorSplat(lanesOf(type), operand);
  Value* read = emit(cell, operand, isContended ? Scope::Block : Scope::Thread);
  if (kind == Kind::Store) return nullptr;
  Value* plain = b.CreateLoad(b.getInt32Ty(), element(b, "in", b.globalId));
  b.CreateStore(plain, element(b, "after", b.globalId));
  if (read && (kind == Kind::Load || b.choose.chance(65)))
    b.CreateAlignedStore(read, element(b, "out", b.globalId), atomicAlignment(type));
  return nullptr;
}

Type* movedType(Builder& b) {
  return b.choose.chance(80) ? atomicType(b) : b.choose.oneOf({b.getFloatTy(), b.getDoubleTy()});
}

constexpr Feature features[] = {
    {"ordered-atomicrmw", 8,
     [](Builder& b) {
       return surround(b, Kind::Update, b.choose.chance(75) ? atomicType(b) : floatAtomicType(b),
                       [&](Value* cell, Value* operand, Scope narrowest) {
                         return update(b, cell, operand, narrowest);
                       });
     }},
    {"ordered-cmpxchg", 4,
     [](Builder& b) {
       return surround(
           b, Kind::Update, atomicType(b), [&](Value* cell, Value* operand, Scope narrowest) {
             return b.CreateExtractValue(
                 exchange(b, cell, b.constant(operand->getType()), operand, narrowest), 0);
           });
     }},
    {"ordered-load", 3,
     [](Builder& b) {
       return surround(b, Kind::Load, movedType(b), [&](Value* cell, Value* like, Scope narrowest) {
         LoadInst* load = b.CreateAlignedLoad(
             like->getType(), cell, atomicAlignment(like->getType()), b.choose.chance(10));
         makeAtomic(b, load, narrowest);
         return load;
       });
     },
     given<Capability::OrderedAtomics>},
    {"ordered-store", 3,
     [](Builder& b) {
       return surround(
           b, Kind::Store, movedType(b), [&](Value* cell, Value* operand, Scope narrowest) {
             StoreInst* store = b.CreateAlignedStore(
                 operand, cell, atomicAlignment(operand->getType()), b.choose.chance(10));
             makeAtomic(b, store, narrowest);
             return nullptr;
           });
     },
     given<Capability::OrderedAtomics>},
    {"ordered-fence", 2,
     [](Builder& b) {
       return surround(b, Kind::Fence, b.getInt32Ty(), [&](Value*, Value*, Scope narrowest) {
         fence(b, narrowest);
         return nullptr;
       });
     },
     given<Capability::Fences>},
};

} // namespace

extern constinit const Family orderingFeatures = features;

} // namespace lanediff::generators
