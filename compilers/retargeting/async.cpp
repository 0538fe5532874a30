// Asynchronous copies, which are done at once, and mbarriers.
#include "compilers/retargeting/lowerings.h"

using namespace llvm;

namespace lanediff::retargeting {
namespace {

Value* copy(Site& site) {
  unsigned size = 0;
  site.part(5).getAsInteger(10, size);
  if (!site.has("s"))
    return site.CreateMemCpy(site.arg(0), Align(size), site.arg(1), Align(size), size);
  site.CreateMemSet(site.arg(0), site.getInt8(0), size, Align(size));
  return site.CreateMemCpy(site.arg(0), Align(size), site.arg(1), Align(size), site.arg(2));
}

// An mbarrier's first word counts all arrivals, and its second has how many make a phase.

SyncScope::ID workgroup(Site& site) {
  return site.getContext().getOrInsertSyncScopeID("workgroup");
}

Value* countOf(Site& site) { return site.CreateConstGEP1_32(site.getInt32Ty(), site.arg(0), 1); }

Value* phaseAt(Site& site, Value* arrivals) {
  Value* phase = site.CreateUDiv(arrivals, site.CreateLoad(site.getInt32Ty(), countOf(site)));
  return site.CreateZExt(phase, site.getInt64Ty());
}

} // namespace

void addAsyncLowerings(Lowerings& table) {
  table.add("cp.async.c[ag].shared.global.*", copy);
  table.add("cp.async.(commit|wait).(group|all)|mbarrier.inval(.shared)?",
            [](Site& site) { return site.CreateIntrinsic(Intrinsic::donothing, {}); });
  table.add("mbarrier.init(.shared)?", [](Site& site) {
    site.CreateStore(site.getInt32(0), site.arg(0));
    return site.CreateStore(site.arg(1), countOf(site));
  });
  table.add("mbarrier.arrive(.shared)?", [](Site& site) {
    return phaseAt(site, site.CreateAtomicRMW(AtomicRMWInst::Add, site.arg(0), site.getInt32(1), {},
                                              AtomicOrdering::Release, workgroup(site)));
  });
  table.add("mbarrier.test.wait(.shared)?", [](Site& site) {
    LoadInst* arrivals = site.CreateLoad(site.getInt32Ty(), site.arg(0));
    arrivals->setAtomic(AtomicOrdering::Acquire, workgroup(site));
    return site.CreateICmpUGT(phaseAt(site, arrivals), site.arg(1));
  });
}

} // namespace lanediff::retargeting
