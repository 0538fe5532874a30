#include "generators/features/signals.h"

#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum AtomicOrdering;

/// The widest wave of any target.
constexpr unsigned waveSize = 64;

} // namespace

IntegerType* flagType(Builder& b) {
  return b.getIntNTy(b.choose.oneOf({8, 16, 32, 32, 32, 32, 64}));
}

Parties::Parties(Builder& b, std::optional<bool> areBlocks)
    : b(b), areBlocks(areBlocks ? *areBlocks : b.choose.chance(65)), count(b.blocks()),
      width(b.blockThreads()), own(b.blockId), lane(b.threadId) {
  if (this->areBlocks) {
    mayOrderOneSpace = b.support.isAlsoFor(Backend::AMDGPU) && b.choose.chance(12);
    if (mayOrderOneSpace) b.support.keepOnly(Backend::AMDGPU);
    return;
  }
  count = divideCeil(b.blockThreads(), waveSize);
  width = b.blockThreads() - (count - 1) * waveSize;
  own = b.CreateLShr(b.threadId, Log2_32(waveSize));
  lane = b.CreateAnd(b.threadId, waveSize - 1);
}

Value* Parties::global(StringRef name, uint64_t count, unsigned size, bool isZero) {
  // Narrow atomics work on the word around them, and each block's part starts on its own.
  uint64_t part = alignTo(count * size, 16), bytes = part * (areBlocks ? 1 : b.blocks());
  Value* base = nullptr;
  if (b.choose.chance(15)) {
    // A compiler knows more of a variable than of a parameter.
    auto* type = ArrayType::get(b.getInt8Ty(), bytes);
    auto* variable =
        new GlobalVariable(b.frame.module(), type, /*isConstant=*/false,
                           GlobalValue::ExternalLinkage, Constant::getNullValue(type), name,
                           nullptr, GlobalValue::NotThreadLocal, unsigned(Space::Global));
    variable->setAlignment(Align(16));
    variable->setVisibility(GlobalValue::ProtectedVisibility);
    base = variable;
  } else {
    ElementType element = integerElement(size);
    Buffer contents{element, bytes / sizeOf(element)};
    if (!isZero) contents.values = b.edgeBytes(std::min<uint64_t>(bytes, 256), sizeOf(element));
    base =
        b.frame.addBuffer(name, b.featureName(), std::move(contents),
                          b.choose.chance(70) ? Space::Global : Space::Generic, Promise::Nothing);
  }
  return areBlocks ? base : b.at(base, b.blockId, part);
}

Value* Parties::zeroed(StringRef name, uint64_t count, unsigned size) {
  if (areBlocks || b.choose.chance(35)) return global(name, count, size, /*isZero=*/true);
  Value* array = b.sharedArray(count * size);
  unsigned words = divideCeil(count * size, 8);
  for (unsigned first = 0; first < words; first += b.blockThreads()) {
    Value* index = b.CreateAdd(b.threadId, b.getInt32(first));
    b.when(b.CreateICmpULT(index, b.getInt32(words)),
           [&] { b.CreateAlignedStore(b.getInt64(0), b.at(array, index, 8), Align(8)); });
  }
  b.barrier();
  return b.choose.chance(25) ? b.inSpace(array, Space::Generic) : array;
}

Value* Parties::memory(StringRef name, uint64_t count, unsigned size) {
  return areBlocks || b.choose.chance(50) ? global(name, count, size, /*isZero=*/false)
                                          : zeroed(name, count, size);
}

Value* Parties::neighbor(unsigned distance) const {
  return b.CreateURem(b.CreateAdd(own, b.getInt32(distance)), b.getInt32(count));
}

SyncScope::ID Parties::scope() {
  if (mayOrderOneSpace && b.choose.chance(75))
    return b.getContext().getOrInsertSyncScopeID(b.choose.chance(70) ? "agent-one-as" : "one-as");
  return anyScope(b, areBlocks ? Scope::Device : Scope::Block);
}

void Parties::fence(AtomicOrdering ordering) {
  using namespace Intrinsic;
  if (b.support.has(Capability::Fences) && b.choose.chance(85)) {
    ordering = b.choose.oneOf({ordering, ordering, AcquireRelease, SequentiallyConsistent});
    b.CreateFence(ordering, scope());
  } else {
    b.CreateIntrinsic(b.choose.oneOf({areBlocks ? nvvm_membar_gl : nvvm_membar_cta, nvvm_membar_gl,
                                      nvvm_membar_sys}),
                      {});
  }
}

AtomicOrdering Parties::carried(AtomicOrdering wanted, unsigned percent) {
  if (wanted == Monotonic || !b.support.has(Capability::OrderedAtomics) ||
      !b.choose.chance(percent))
    return Monotonic;
  return b.choose.chance(20) ? SequentiallyConsistent : wanted;
}

Value* Parties::update(AtomicRMWInst::BinOp operation, Value* place, Value* value,
                       AtomicOrdering ordering) {
  // LLVM 22 drops it on NVPTX, which would hide all else if it were common.
  AtomicOrdering own = carried(ordering, 15);
  if (own == Monotonic && isReleaseOrStronger(ordering)) fence(Release);
  Value* old =
      b.CreateAtomicRMW(operation, place, value, atomicAlignment(value->getType()), own, scope());
  if (own == Monotonic && isAcquireOrStronger(ordering)) fence(Acquire);
  return old;
}

Value* Parties::exchange(Value* place, Value* expected, Value* value, AtomicOrdering ordering,
                         bool isWeak) {
  AtomicOrdering own = carried(ordering, 65);
  if (own == Monotonic && isReleaseOrStronger(ordering)) fence(Release);
  AtomicOrdering failure = isAcquireOrStronger(own) && b.choose.chance(40) ? Acquire : Monotonic;
  AtomicCmpXchgInst* swap = b.CreateAtomicCmpXchg(
      place, expected, value, atomicAlignment(value->getType()), own, failure, scope());
  swap->setWeak(isWeak);
  if (own == Monotonic && isAcquireOrStronger(ordering)) fence(Acquire);
  return swap;
}

void Parties::release(Value* flag, Value* value) {
  if (b.choose.chance(25)) {
    update(AtomicRMWInst::Xchg, flag, value, Release);
    return;
  }
  AtomicOrdering own = carried(Release, 60);
  if (own == Monotonic) fence(Release);
  StoreInst* store = b.CreateAlignedStore(value, flag, atomicAlignment(value->getType()));
  if (own == Monotonic && (!b.support.has(Capability::OrderedAtomics) || b.choose.chance(20)))
    store->setVolatile(true);
  else
    store->setAtomic(own, scope());
}

Value* Parties::peek(Value* place, Type* type) {
  LoadInst* load = b.CreateAlignedLoad(type, place, atomicAlignment(type));
  if (!b.support.has(Capability::OrderedAtomics) || b.choose.chance(20))
    load->setVolatile(true);
  else
    load->setAtomic(Monotonic, scope());
  return b.markDefined(load);
}

Value* Parties::acquire(Value* flag, Type* type) {
  if (b.choose.chance(12))
    return update(AtomicRMWInst::Or, flag, Constant::getNullValue(type), Acquire);
  AtomicOrdering own = carried(Acquire, 70);
  if (own == Monotonic) {
    Value* seen = peek(flag, type);
    fence(Acquire);
    return seen;
  }
  LoadInst* load = b.CreateAlignedLoad(type, flag, atomicAlignment(type));
  load->setAtomic(own, scope());
  return load;
}

void Parties::spin(function_ref<Value*()> attempt) {
  BasicBlock* again = b.newBlock("spin");
  b.CreateBr(again);
  b.SetInsertPoint(again);
  Value* isDone = nullptr;
  b.nested([&] { isDone = attempt(); });
  BasicBlock* done = b.newBlock("done");
  b.CreateCondBr(isDone, done, again);
  b.SetInsertPoint(done);
}

Value* Parties::await(Value* flag, Value* value) {
  Type* type = value->getType();
  unsigned style = b.choose.below(10);
  Value* seen = nullptr;
  spin([&] {
    seen = style < 3 ? peek(flag, type) : acquire(flag, type);
    return b.CreateICmpUGE(seen, value);
  });
  // Spinning without order, and acquiring once, is what careful code does.
  if (style < 3) fence(Acquire);
  return seen;
}

} // namespace lanediff::generators
