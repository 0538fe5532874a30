#include "oracles/orderings/atomic.h"

#include "core/binding.h"
#include "executors/emulation/trap.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace lanediff::orderings {
namespace {

using emulation::unsupported;

/// Of a load, a store, an `atomicrmw` or a `cmpxchg`.
Space spaceOf(const Instruction& access) {
  const Value* object = getUnderlyingObject(access.getOperand(isa<StoreInst>(access) ? 1 : 0));
  if (isa<AllocaInst>(object)) unsupported("the kernel uses private memory");
  // Both backends number these alike.
  switch (object->getType()->getPointerAddressSpace()) {
  case 0: return Space::Generic;
  case 1: return Space::Global;
  case 3: return Space::Shared;
  default: unsupported("an access is not to global, shared or generic memory");
  }
}

Scope scopeOf(const Instruction& atomic, const Target& target) {
  StringRef name =
      atomic.getContext().getSyncScopeName(*getAtomicSyncScopeID(&atomic)).value_or("");
  std::optional<Scope> scope = StringSwitch<std::optional<Scope>>(name)
                                   .Case("singlethread", Scope::Thread)
                                   .Case("wavefront", Scope::Wave)
                                   .Cases({"block", "workgroup"}, Scope::Block)
                                   .Case("cluster", Scope::Cluster)
                                   .Cases({"device", "agent"}, Scope::Device)
                                   .Case("", Scope::System)
                                   .Default(std::nullopt);
  if (!scope) unsupported("syncscope(\"" + name + "\")");
  bool isOneWave = target.backend == Backend::AMDGPU &&
                   blockBoundsOf(*atomic.getFunction()).most <= waveSizeOf(*atomic.getFunction());
  return scope == Scope::Block && isOneWave ? Scope::Wave : *scope;
}

const Instruction& onlyAtomicOf(const Function& kernel) {
  if (kernel.size() != 1) unsupported("the kernel must not branch");
  SmallVector<const Instruction*> atomics;
  for (const Instruction& instruction : kernel.front()) {
    if (instruction.isAtomic()) atomics.push_back(&instruction);
    if (isa<CallBase>(instruction) &&
        (!isa<IntrinsicInst>(instruction) || isa<MemIntrinsic>(instruction) ||
         instruction.mayHaveSideEffects()))
      unsupported("the kernel must not call a function with effects");
  }
  if (atomics.size() != 1)
    unsupported("the kernel must have one atomic, not " + Twine(atomics.size()));
  return *atomics.front();
}

/// In the code, a load or a store is known by its place, and a fence by the load after it.
void requireLandmarks(const Instruction& instruction, const Atomic& atomic) {
  SmallVector<const Instruction*> later;
  for (const Instruction& other : *instruction.getParent()) {
    if (&other == &instruction || !isa<LoadInst, StoreInst>(other)) continue;
    if (isa<LoadInst>(other) && getLoadStoreAddressSpace(&other) == 4) continue;
    bool isLater = instruction.comesBefore(&other);
    if (isLater) later.push_back(&other);
    if (!mayCoincide(spaceOf(other), atomic.space) || other.getOpcode() != instruction.getOpcode())
      continue;
    if (isa<LoadInst>(other) && !isLater)
      unsupported("an atomic load must be the first load of its memory");
    if (isa<StoreInst>(other) && isLater)
      unsupported("an atomic store must be the last store to its memory");
  }
  if (atomic.isFence() && (later.empty() || !isa<LoadInst>(later.front()) ||
                           later.front()->use_empty() || count_if(later, IsaPred<LoadInst>) != 1))
    unsupported("a fence must be followed by the kernel's last load");
}

} // namespace

Atomic Atomic::of(const Function& kernel, const Target& target) {
  const Instruction& instruction = onlyAtomicOf(kernel);
  Atomic atomic{.scope = scopeOf(instruction, target), .kind = instruction.getOpcodeName()};
  auto describe = [&](Access access, AtomicOrdering ordering) {
    atomic.access = access;
    atomic.ordering = ordering;
  };
  if (const auto* load = dyn_cast<LoadInst>(&instruction))
    describe(Access::Load, load->getOrdering());
  else if (const auto* store = dyn_cast<StoreInst>(&instruction))
    describe(Access::Store, store->getOrdering());
  else if (const auto* update = dyn_cast<AtomicRMWInst>(&instruction))
    describe(Access::Update, update->getOrdering());
  else if (const auto* exchange = dyn_cast<AtomicCmpXchgInst>(&instruction))
    describe(Access::Update, exchange->getMergedOrdering());
  else
    describe(Access::None, cast<FenceInst>(instruction).getOrdering());
  if (!atomic.isFence()) atomic.space = spaceOf(instruction);
  requireLandmarks(instruction, atomic);

  std::string printed;
  raw_string_ostream(printed) << instruction;
  atomic.text =
      StringRef(printed).drop_front(printed.find(" = ") + 1).ltrim("= ").split(", align").first;
  return atomic;
}

} // namespace lanediff::orderings
