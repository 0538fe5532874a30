#include "generators/features/atomic_style.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum AtomicOrdering;

AtomicOrdering orderedOrMonotonic(Builder& b, std::initializer_list<AtomicOrdering> orderings) {
  AtomicOrdering chosen = b.choose.oneOf(orderings);
  return b.support.has(Capability::OrderedAtomics) ? chosen : Monotonic;
}

AtomicRMWInst::BinOp anyOperation(Builder& b, Type* type) {
  using Op = AtomicRMWInst;
  SmallVector<Op::BinOp, 20> operations;
  if (!type->isVectorTy()) operations.push_back(Op::Xchg);
  if (isFloating(type)) {
    operations.append({Op::FAdd, Op::FAdd, Op::FAdd, Op::FSub, Op::FMin, Op::FMax});
    if (b.support.has(Capability::MinimumAtomics)) operations.append({Op::FMinimum, Op::FMaximum});
  } else {
    operations.append({Op::Add, Op::Add, Op::Sub, Op::And, Op::Nand, Op::Or, Op::Xor, Op::Max,
                       Op::Min, Op::UMax, Op::UMin, Op::UIncWrap, Op::UDecWrap});
    if (b.support.has(Capability::ClampingAtomics)) operations.append({Op::USubCond, Op::USubSat});
  }
  return b.choose.among(operations);
}

AtomicOrdering updateOrdering(Builder& b) {
  return orderedOrMonotonic(
      b, {Monotonic, Monotonic, Acquire, Release, AcquireRelease, SequentiallyConsistent});
}

AtomicOrdering failureOrdering(Builder& b) {
  return orderedOrMonotonic(b, {Monotonic, Acquire, SequentiallyConsistent});
}

AtomicOrdering loadOrdering(Builder& b) {
  return orderedOrMonotonic(b, {Unordered, Monotonic, Acquire, SequentiallyConsistent});
}

AtomicOrdering storeOrdering(Builder& b) {
  return orderedOrMonotonic(b, {Unordered, Monotonic, Release, SequentiallyConsistent});
}

AtomicOrdering fenceOrdering(Builder& b) {
  return b.choose.oneOf({Acquire, Release, AcquireRelease, SequentiallyConsistent});
}

} // namespace

SyncScope::ID anyScope(Builder& b, Scope narrowest) {
  // A kernel has many atomics, and one scope that a backend cannot compile hides all the others.
  if (narrowest == Scope::Thread && b.choose.chance(90)) narrowest = Scope::Block;
  auto scope = Scope(b.choose.between(unsigned(narrowest), unsigned(Scope::System)));
  if (scope == Scope::Cluster && !b.support.has(Capability::ClusterScope)) scope = Scope::Device;
  if (!b.support.has(Capability::ScopedAtomics)) scope = Scope::System;
  constexpr std::array names{"singlethread", "block", "cluster", "device", ""};
  return b.getContext().getOrInsertSyncScopeID(names[size_t(scope)]);
}

IntegerType* atomicType(Builder& b) {
  return b.getIntNTy(b.choose.oneOf({8, 16, 32, 32, 32, 64, 64}));
}

Type* floatAtomicType(Builder& b) {
  Type* type = b.floatType()->getScalarType();
  if (widthOf(type) > 16) return type;
  if (!b.support.has(Capability::PackedAtomics)) return b.getFloatTy();
  return b.choose.chance(50) ? type : FixedVectorType::get(type, 2);
}

AtomicRMWInst* update(Builder& b, Value* pointer, Value* value, Scope narrowest,
                      std::optional<AtomicRMWInst::BinOp> operation) {
  Type* type = value->getType();
  if (!operation) operation = anyOperation(b, type);
  AtomicOrdering ordering = updateOrdering(b);
  AtomicRMWInst* result = b.CreateAtomicRMW(*operation, pointer, value, atomicAlignment(type),
                                            ordering, anyScope(b, narrowest));
  result->setVolatile(b.choose.chance(5));
  // Buffers are ordinary device memory. Unless told so, AMDGPU avoids many of its instructions.
  if (b.choose.chance(40))
    for (StringRef promise : {"amdgpu.no.fine.grained.memory", "amdgpu.no.remote.memory"})
      result->setMetadata(promise, MDNode::get(b.getContext(), {}));
  return result;
}

AtomicCmpXchgInst* exchange(Builder& b, Value* pointer, Value* expected, Value* value,
                            Scope narrowest) {
  AtomicOrdering success = updateOrdering(b), failure = failureOrdering(b);
  return b.CreateAtomicCmpXchg(pointer, expected, value, atomicAlignment(value->getType()), success,
                               failure, anyScope(b, narrowest));
}

void makeAtomic(Builder& b, LoadInst* load, Scope narrowest) {
  load->setOrdering(loadOrdering(b));
  load->setSyncScopeID(anyScope(b, narrowest));
}

void makeAtomic(Builder& b, StoreInst* store, Scope narrowest) {
  store->setOrdering(storeOrdering(b));
  store->setSyncScopeID(anyScope(b, narrowest));
}

void fence(Builder& b, Scope narrowest) {
  AtomicOrdering ordering = fenceOrdering(b);
  b.CreateFence(ordering, anyScope(b, narrowest));
}

} // namespace lanediff::generators
