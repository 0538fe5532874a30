// Launch queries, clocks, barriers, fences and memory intrinsics.
#include "compilers/retargeting/lowerings.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/Support/AMDGPUAddrSpace.h>

using namespace llvm;

namespace lanediff::retargeting {
namespace {

using Axes = std::array<Intrinsic::ID, 3>;

unsigned axisOf(const Site& site) { return site.part(4).front() - 'x'; }

Lowering coordinate(Axes ids) {
  return [=](Site& site) { return site.CreateIntrinsic(ids[axisOf(site)], {}); };
}

/// AMDGPUUsage, "Code Object V5 Metadata": block counts are i32s at 0, block sizes i16s at 12.
Lowering hiddenArgument(unsigned offset, unsigned bytes) {
  return [=](Site& site) {
    Value* base = site.CreateIntrinsic(Intrinsic::amdgcn_implicitarg_ptr, {});
    Value* field =
        site.CreateConstInBoundsGEP1_32(site.getInt8Ty(), base, offset + bytes * axisOf(site));
    return site.CreateZExt(site.CreateAlignedLoad(site.getIntNTy(8 * bytes), field, Align(bytes)),
                           site.type());
  };
}

Lowering clock(Intrinsic::ID id) {
  return [=](Site& site) { return site.CreateTrunc(site.CreateIntrinsic(id, {}), site.type()); };
}

Lowering membar(StringLiteral scope) {
  return [=](Site& site) { return site.fence(AtomicOrdering::SequentiallyConsistent, scope); };
}

/// NVVM's barriers order memory, and AMDGCN's do not.
Value* fenced(Site& site, Intrinsic::ID barrier, StringRef scope) {
  site.fence(AtomicOrdering::Release, scope);
  site.CreateIntrinsic(barrier, {});
  return site.fence(AtomicOrdering::Acquire, scope);
}

/// AMDGPU has only the one barrier, which serves for any that the whole block waits at.
Value* blockBarrier(Site& site) { return fenced(site, Intrinsic::amdgcn_s_barrier, "workgroup"); }

/// Counts votes in a word of LDS. The first barrier lets the readers of the last count finish.
Value* reducingBarrier(Site& site) {
  Module& module = *site.call.getModule();
  Type* word = site.getInt32Ty();
  GlobalVariable* tally = module.getOrInsertGlobal("barrier.tally", word, [&] {
    return new GlobalVariable(module, word, /*isConstant=*/false, GlobalValue::InternalLinkage,
                              PoisonValue::get(word), "barrier.tally", nullptr,
                              GlobalValue::NotThreadLocal, AMDGPUAS::LOCAL_ADDRESS);
  });
  SyncScope::ID scope = site.getContext().getOrInsertSyncScopeID("workgroup");
  Value* vote = site.has("and") ? site.CreateNot(site.arg(1)) : site.arg(1);
  blockBarrier(site);
  site.CreateStore(site.getInt32(0), tally)->setAtomic(AtomicOrdering::Monotonic, scope);
  blockBarrier(site);
  site.CreateAtomicRMW(AtomicRMWInst::Add, tally, site.CreateZExt(vote, word), {},
                       AtomicOrdering::Monotonic, scope);
  blockBarrier(site);
  Value* count = site.CreateLoad(word, tally);
  if (site.has("popc")) return count;
  return site.has("and") ? site.CreateIsNull(count) : site.CreateIsNotNull(count);
}

Value* scopedAtomic(Site& site) {
  SyncScope::ID scope =
      site.getContext().getOrInsertSyncScopeID(site.has("cta") ? "workgroup" : "");
  constexpr AtomicOrdering relaxed = AtomicOrdering::Monotonic;
  if (site.has("cas"))
    return site.CreateExtractValue(site.CreateAtomicCmpXchg(site.arg(0), site.arg(1), site.arg(2),
                                                            {}, relaxed, relaxed, scope),
                                   0);
  auto operation = StringSwitch<AtomicRMWInst::BinOp>(site.part(1))
                       .Case("add", site.has("f") ? AtomicRMWInst::FAdd : AtomicRMWInst::Add)
                       .Case("and", AtomicRMWInst::And)
                       .Case("or", AtomicRMWInst::Or)
                       .Case("xor", AtomicRMWInst::Xor)
                       .Case("min", AtomicRMWInst::Min)
                       .Case("max", AtomicRMWInst::Max)
                       .Case("inc", AtomicRMWInst::UIncWrap)
                       .Case("dec", AtomicRMWInst::UDecWrap)
                       .Default(AtomicRMWInst::Xchg);
  return site.CreateAtomicRMW(operation, site.arg(0), site.arg(1), {}, relaxed, scope);
}

} // namespace

void addLaunchLowerings(Lowerings& table) {
  using namespace Intrinsic;
  auto special = [&](StringRef name, Lowering lowering) {
    table.add("read.ptx.sreg." + name, std::move(lowering));
  };
  special("tid.[xyz]",
          coordinate({amdgcn_workitem_id_x, amdgcn_workitem_id_y, amdgcn_workitem_id_z}));
  special("ctaid.[xyz]",
          coordinate({amdgcn_workgroup_id_x, amdgcn_workgroup_id_y, amdgcn_workgroup_id_z}));
  special("nctaid.[xyz]", hiddenArgument(0, 4));
  special("ntid.[xyz]", hiddenArgument(12, 2));
  special("n?(tid|ctaid).w", [](Site& site) { return site.getInt32(0); });
  special("clock(64)?", clock(readcyclecounter));
  special("globaltimer(.lo)?", clock(readsteadycounter));

  table.add("barrier.cta.sync(.aligned)?.(all|count)", blockBarrier);
  table.add("barrier.cta.red.(popc|and|or)(.aligned)?.all", reducingBarrier);
  table.add("bar.warp.sync",
            [](Site& site) { return fenced(site, amdgcn_wave_barrier, "wavefront"); });
  table.add("membar.cta", membar("workgroup"));
  table.add("membar.gl|fence.sc.cluster", membar("agent"));
  table.add("membar.sys", membar(""));
  table.add("nanosleep|pm.event.mask",
            [](Site& site) { return site.CreateIntrinsic(donothing, {}); });

  table.add("atomic.[a-z]+.gen.*", scopedAtomic);
  table.add("ldu.global.*", [](Site& site) {
    auto* bytes = dyn_cast<ConstantInt>(site.arg(1));
    bool isKnown = bytes && bytes->getValue().isPowerOf2();
    return site.CreateAlignedLoad(site.type(), site.arg(0),
                                  MaybeAlign(isKnown ? bytes->getZExtValue() : 0));
  });
  table.add("isspacep.global", [](Site& site) {
    Value* isShared = site.CreateIntrinsic(amdgcn_is_shared, {site.arg(0)});
    return site.CreateNot(
        site.CreateOr(isShared, site.CreateIntrinsic(amdgcn_is_private, {site.arg(0)})));
  });
  table.add("isspacep.(shared|local)", [](Site& site) {
    return site.CreateIntrinsic(site.has("shared") ? amdgcn_is_shared : amdgcn_is_private,
                                {site.arg(0)});
  });
}

} // namespace lanediff::retargeting
