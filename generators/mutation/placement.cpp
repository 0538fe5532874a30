// Changes to where a value lives and who else uses it, which decide the instructions that are
// selected.
#include "generators/mutation/mutation.h"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using namespace Intrinsic;

bool isAmdgpu(const Site& site) { return site.module().getTargetTriple().isAMDGCN(); }

Value* threadId(Site& site) {
  return site.CreateIntrinsic(isAmdgpu(site) ? ID(amdgcn_workitem_id_x) : nvvm_read_ptx_sreg_tid_x,
                              {});
}

Value* local(Site& site, Type* type) {
  BasicBlock& entry = site.place.getFunction()->getEntryBlock();
  return IRBuilder<>(&entry, entry.begin()).CreateAlloca(type);
}

bool isAccess(const Instruction& one) { return isa<LoadInst, StoreInst>(one) && !one.isAtomic(); }

Use& pointerOf(Instruction& access) { return access.getOperandUse(isa<StoreInst>(access) ? 1 : 0); }

/// A value that is 0 in every thread that a launch is likely to have, though no compiler knows.
Value* divergentZero(Site& site) {
  Value* id = threadId(site);
  return site.CreateICmpEQ(id, site.getInt32(777));
}

void makeDivergent(Site& site) {
  if (isa<LoadInst>(site.place)) {
    Use& pointer = pointerOf(site.place);
    Value* index = site.CreateZExt(divergentZero(site), site.getInt32Ty());
    return pointer.set(site.CreateGEP(site.place.getType(), pointer, index));
  }
  Use& operand = site.anyOperand();
  Value* isOdd = divergentZero(site);
  operand.set(site.CreateSelect(isOdd, Constant::getNullValue(operand->getType()), operand));
}

/// Every thread then reads what the first one would.
void makeUniform(Site& site) {
  Use& pointer = pointerOf(site.place);
  while (auto* address = dyn_cast<GetElementPtrInst>(pointer))
    pointer.set(address->getPointerOperand());
}

void passThroughMemory(Site& site) {
  constexpr unsigned mostThreads = 256;
  Use& operand = site.anyOperand();
  Type* type = operand->getType();
  Value* cell = nullptr;
  if (site.choose.chance(50) || type->getPrimitiveSizeInBits() > 256) {
    cell = local(site, type);
  } else {
    Type* array = ArrayType::get(type, mostThreads);
    auto* shared =
        new GlobalVariable(site.module(), array, /*isConstant=*/false, GlobalValue::InternalLinkage,
                           PoisonValue::get(array), "passed", nullptr, GlobalValue::NotThreadLocal,
                           unsigned(Space::Shared));
    cell = site.CreateGEP(type, shared, threadId(site));
  }
  site.CreateStore(operand, cell, /*isVolatile=*/true);
  operand.set(site.CreateLoad(type, cell, /*isVolatile=*/true));
}

void changeAccess(Site& site) {
  Align alignment(uint64_t{1} << site.choose.below(5));
  bool togglesVolatile = site.choose.chance(30);
  auto change = [&](auto* access) {
    if (access)
      togglesVolatile ? access->setVolatile(!access->isVolatile())
                      : access->setAlignment(alignment);
  };
  change(dyn_cast<LoadInst>(&site.place));
  change(dyn_cast<StoreInst>(&site.place));
}

void changeAtomic(Site& site) {
  using Op = AtomicRMWInst;
  auto& atomic = cast<Op>(site.place);
  if (site.choose.chance(25) && site.support.has(Capability::OrderedAtomics))
    return atomic.setOrdering(
        site.choose.oneOf({AtomicOrdering::Monotonic, AtomicOrdering::AcquireRelease,
                           AtomicOrdering::SequentiallyConsistent}));
  atomic.setOperation(
      isFloating(atomic.getType())
          ? site.choose.oneOf({Op::FAdd, Op::FSub, Op::FMin, Op::FMax})
          : site.choose.oneOf({Op::Xchg, Op::Add, Op::Sub, Op::And, Op::Nand, Op::Or, Op::Xor,
                               Op::Min, Op::Max, Op::UMin, Op::UMax, Op::UIncWrap, Op::UDecWrap}));
}

using I = const Instruction&;

constexpr Mutation mutations[] = {
    {"divergent", 7, [](I one) { return isa<LoadInst>(one) || hasFreeOperand(one); },
     makeDivergent},
    {"uniform", 4,
     [](I one) { return isa<LoadInst>(one) && isa<GetElementPtrInst>(one.getOperand(0)); },
     makeUniform},
    {"other-space", 4,
     [](I one) { return isAccess(one) || isa<AtomicRMWInst, AtomicCmpXchgInst>(one); },
     [](Site& site) {
       Use& pointer = pointerOf(site.place);
       Space space =
           pointer->getType()->getPointerAddressSpace() == 0 ? Space::Global : Space::Generic;
       pointer.set(site.CreateAddrSpaceCast(pointer, site.getPtrTy(unsigned(space))));
     }},
    {"through-memory", 3, hasFreeOperand, passThroughMemory},
    {"other-access", 4, isAccess, changeAccess},
    {"other-atomic", 5, [](I one) { return isa<AtomicRMWInst>(one); }, changeAtomic},
    {"extra-use", 4, hasNumericResult,
     [](Site& site) {
       site.moveBehind(&site.place);
       site.CreateStore(&site.place, local(site, site.place.getType()), /*isVolatile=*/true);
     }},
};

} // namespace

extern constinit const ArrayRef<Mutation> placementMutations = mutations;

} // namespace lanediff::generators
