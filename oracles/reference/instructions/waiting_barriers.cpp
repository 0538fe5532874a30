// Barriers for threads that are interleaved, which come to them one warp at a time.
#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/wave.h"
#include "oracles/reference/interleaving/interleaving.h"

#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

using BarrierKind = Barriers::Kind;

Barriers& barriersOf(const Frame& frame) {
  frame.machine.interleaving->scheduler.yield();
  return frame.machine.interleaving->barriers;
}

uint32_t commonValue(const Frame& frame, const Slot& slot, const char* use) {
  for (Thread thread : frame.active)
    if (decisive(frame.in(slot)[thread], use, thread) != frame.in(slot)[frame.active[0]].bits)
      unsupported(Twine(use) + " a value that differs within a warp", thread);
  return frame.in(slot)[frame.active.front()].bits;
}

/// The operands are the number, the count if there is one, and the vote of a reduction.
void decodeNVVMBarrier(Decoder& decoder) {
  bool isCounted = decoder.nameHas("count");
  Barriers::BlockBarrier barrier{.waits = !decoder.nameHas("arrive"),
                                 .isAligned = decoder.nameHas("aligned") && !isCounted};
  if (decoder.nameHas("red")) {
    barrier.votes = decoder.operand(decoder.operandCount() - 1);
    barrier.result = decoder.result();
    if (decoder.nameHas("popc"))
      barrier.reduce = [](uint64_t votes, uint64_t) { return votes; };
    else if (decoder.nameHas("and"))
      barrier.reduce = [](uint64_t votes, uint64_t all) -> uint64_t { return votes == all; };
    else
      barrier.reduce = [](uint64_t votes, uint64_t) -> uint64_t { return votes != 0; };
  }
  decoder.emit([=, number = decoder.operand(0), count = decoder.operand(isCounted)](Frame& frame) {
    Barriers::BlockBarrier own = barrier;
    Thread first = frame.active.front();
    own.number = commonValue(frame, number, "a barrier named by");
    if (own.number > 15) undefined("a barrier number above 15", first);
    if (isCounted) {
      own.threads = commonValue(frame, count, "a barrier counting");
      if (own.threads == 0 || own.threads % 32 != 0)
        undefined("a barrier whose count is not a positive multiple of 32", first);
      if (own.threads == alignTo(frame.machine.threadsPerBlock, 32)) own.threads = 0;
    }
    barriersOf(frame).arriveInBlock(frame, own);
  });
}

/// By itself it orders execution, but not memory.
void decodeAMDGCNBarrier(Decoder& decoder) {
  if (!isFenced(decoder.instruction(), Scope::Block))
    decoder.machine.interleaving->races.doubt = "a barrier without full fences round it";
  emitPerWave(decoder, [](const Wave& wave) {
    if (uint64_t missing = wave.existing() & ~wave.active)
      undefined("divergent barrier: others wait where this thread does not come",
                wave.base + countr_zero(missing));
  });
  decoder.emit(
      [](Frame& frame) { barriersOf(frame).arriveInBlock(frame, {.kind = BarrierKind::Bare}); });
}

void decodeWarpBarrier(Decoder& decoder) {
  decoder.emit([members = decoder.operand(0)](Frame& frame) {
    for (Thread thread : frame.active) {
      uint64_t lanes = decisive(frame.in(members)[thread], "a member mask that is", thread);
      if (!(lanes >> thread % 32 & 1)) undefined("a thread is not in its own member mask", thread);
      barriersOf(frame).arriveInWarp(thread, lanes, BarrierKind::Ordering);
    }
  });
}

void decodeWaveBarrier(Decoder& decoder) {
  if (!isFenced(decoder.instruction(), Scope::Wave))
    decoder.machine.interleaving->races.doubt = "a warp barrier";
  emitPerWave(decoder, [](const Wave& wave) {
    for (Thread thread : wave.threads)
      wave.frame.machine.interleaving->barriers.arriveInWarp(thread, wave.active,
                                                             BarrierKind::Bare);
  });
}

} // namespace

void addWaitingBarriers(InstructionTable& table) {
  table.addNamed("barrier.cta.*", decodeNVVMBarrier);
  table.add(Intrinsic::nvvm_bar_warp_sync, decodeWarpBarrier);
  table.add(Intrinsic::amdgcn_s_barrier, decodeAMDGCNBarrier);
  table.add(Intrinsic::amdgcn_wave_barrier, decodeWaveBarrier);
  table.addNamed("barrier.cluster.arrive.*", [](Decoder& decoder) {
    BarrierKind kind = decoder.nameHas("relaxed") ? BarrierKind::Bare : BarrierKind::Ordering;
    decoder.emit([kind](Frame& frame) {
      for (Thread thread : frame.active) barriersOf(frame).arriveInCluster(thread, kind);
    });
  });
  table.addNamed("barrier.cluster.wait.*", [](Decoder& decoder) {
    decoder.emit([](Frame& frame) {
      for (Thread thread : frame.active) barriersOf(frame).waitInCluster(thread);
    });
  });
  // Their rules are written in terms of blocks that run in turn.
  table.addNamed("cp.async.*|mbarrier.*", [](Decoder&) { needsOtherWay("an asynchronous copy"); });
}

} // namespace lanediff::reference
