// Barriers for a block, and for a warp or wave, that all their threads reach together.
#include "oracles/reference/instructions/atomics.h"
#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/wave.h"

#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

/// Traps unless the whole block is here. An aligned barrier is one that demands it.
void requireWholeBlock(const Frame& frame, bool aligned) {
  if (frame.active.size() == frame.machine.threadsPerBlock) return;
  Thread missing = 0;
  while (missing < frame.active.size() && frame.active[missing] == missing) ++missing;
  if (aligned && !frame.routine.irreducible)
    undefined("divergent barrier: others wait where this thread does not come", missing);
  needsOtherWay("a barrier that threads do not reach together", missing);
}

/// Operand 0 names the barrier. If `counted`, operand 1 is the number of threads.
void emitNVVMBarrier(Decoder& decoder, bool aligned, bool counted) {
  Slot name = decoder.operand(0), count = decoder.operand(counted ? 1 : 0);
  decoder.emit([=](Frame& frame) {
    Machine& machine = frame.machine;
    for (Thread thread : frame.active) {
      uint64_t id = decisive(frame.in(name)[thread], "a barrier named by", thread);
      if (id > 15) undefined("a barrier number above 15", thread);
      if (id != frame.in(name)[frame.active.front()].bits ||
          (counted && decisive(frame.in(count)[thread], "a barrier counting", thread) !=
                          alignTo(machine.threadsPerBlock, 32)))
        needsOtherWay("a barrier for a part of the block", thread);
    }
    // With a count, warps may meet by different instructions.
    requireWholeBlock(frame, aligned && !counted);
    machine.memory.synchronize();
  });
}

/// A barrier that also gives every thread `reduce(votes for, threads)`.
void addReducingBarrier(InstructionTable& table, Intrinsic::ID aligned, Intrinsic::ID unaligned,
                        uint64_t (*reduce)(uint64_t, uint64_t)) {
  for (Intrinsic::ID id : {aligned, unaligned})
    table.add(id, [=](Decoder& decoder) {
      emitNVVMBarrier(decoder, id == aligned, /*counted=*/false);
      decoder.emit([reduce, votes = decoder.operand(1), result = decoder.result(),
                    width = decoder.widthOf(decoder.type())](Frame& frame) {
        uint64_t count = 0;
        bool specified = true;
        Loss loss = 0;
        for (Thread thread : frame.active) {
          count += frame.in(votes)[thread].bits;
          specified &= frame.in(votes)[thread].isSpecified();
          loss = firstOf(loss, frame.in(votes)[thread].loss);
        }
        Cell total =
            specified ? Cell{reduce(count, frame.active.size())} : Cell::perhapsPoison(width, loss);
        frame.produce(result, [&](Thread) { return total; });
      });
    });
}

/// Whether the first instruction of `neighbours` that touches memory is a fence for `scope` and all
/// address spaces, with an ordering that `isStrongEnough`.
template <class Range>
bool meetsFence(Range neighbours, Scope scope, bool (*isStrongEnough)(AtomicOrdering)) {
  auto found = find_if(neighbours, [](const Instruction& at) { return at.mayReadOrWriteMemory(); });
  const auto* fence = found == neighbours.end() ? nullptr : dyn_cast<FenceInst>(&*found);
  return fence && isStrongEnough(fence->getOrdering()) && scopeOf(*fence) >= scope &&
         !fence->hasMetadata(LLVMContext::MD_mmra) &&
         !fence->getContext().getSyncScopeName(fence->getSyncScopeID())->ends_with("one-as");
}

/// By itself this barrier orders execution, but not memory.
void decodeAMDGCNBarrier(Decoder& decoder) {
  bool fenced = isFenced(decoder.instruction(), Scope::Block);
  decoder.emit([fenced](Frame& frame) {
    // Whole waves may meet at different barriers, or have ended.
    unsigned wave = frame.machine.memory.waveSize();
    bool splitsWave = any_of(frame.active, [&](Thread thread) {
      Thread first = thread / wave * wave;
      Thread next =
          thread + 1 < std::min(first + wave, frame.machine.threadsPerBlock) ? thread + 1 : first;
      return frame.active.size() != frame.machine.threadsPerBlock &&
             !binary_search(frame.active, next);
    });
    requireWholeBlock(frame, /*aligned=*/splitsWave);
    if (fenced)
      frame.machine.memory.synchronize();
    else
      frame.machine.memory.synchronizeLoosely("a barrier without full fences round it");
  });
}

/// Orders the accesses of a whole wave, or else of each whole 32 lanes, that `members` covers.
void synchronizeLanes(const Wave& wave, uint64_t members) {
  Memory& memory = wave.frame.machine.memory;
  memory.synchronizeLoosely("a warp barrier");
  uint64_t missing = wave.existing() & ~(members & wave.active);
  if (missing == 0) return memory.synchronizeGroup(wave.base, wave.size);
  for (unsigned first = 0; first < wave.size; first += 32)
    if (uint32_t(missing >> first) == 0) memory.synchronizeGroup(wave.base + first, 32);
}

void decodeWarpBarrier(Decoder& decoder) {
  emitPerWave(decoder, [members = decoder.operand(0)](const Wave& wave) {
    for (Thread thread : wave.threads)
      if (const Cell& named = wave.frame.in(members)[thread];
          named.isSpecified() && (named.bits & wave.existing() & ~wave.active))
        needsOtherWay("a warp barrier whose members do not arrive together", thread);
  });
  emitMemberCheck(decoder, decoder.operand(0));
  emitPerWave(decoder, [members = decoder.operand(0)](const Wave& wave) {
    synchronizeLanes(wave, wave.uniform(members).value_or(0));
  });
}

void decodeWaveBarrier(Decoder& decoder) {
  uint64_t members = isFenced(decoder.instruction(), Scope::Wave) ? ~uint64_t{0} : 0;
  emitPerWave(decoder, [=](const Wave& wave) { synchronizeLanes(wave, members); });
}

} // namespace

bool isFenced(const Instruction& barrier, Scope scope) {
  const BasicBlock& block = *barrier.getParent();
  return meetsFence(make_range(std::next(barrier.getReverseIterator()), block.rend()), scope,
                    isReleaseOrStronger) &&
         meetsFence(make_range(std::next(barrier.getIterator()), block.end()), scope,
                    isAcquireOrStronger);
}

void addBarrierIntrinsics(InstructionTable& table) {
  using namespace Intrinsic;
  auto barrier = [&](ID id, bool aligned, bool counted) {
    table.add(id, [=](Decoder& decoder) { emitNVVMBarrier(decoder, aligned, counted); });
  };
  barrier(nvvm_barrier_cta_sync_aligned_all, /*aligned=*/true, /*counted=*/false);
  barrier(nvvm_barrier_cta_sync_aligned_count, /*aligned=*/true, /*counted=*/true);
  barrier(nvvm_barrier_cta_sync_all, /*aligned=*/false, /*counted=*/false);
  barrier(nvvm_barrier_cta_sync_count, /*aligned=*/false, /*counted=*/true);
  addReducingBarrier(table, nvvm_barrier_cta_red_popc_aligned_all, nvvm_barrier_cta_red_popc_all,
                     [](uint64_t votes, uint64_t) { return votes; });
  addReducingBarrier(table, nvvm_barrier_cta_red_and_aligned_all, nvvm_barrier_cta_red_and_all,
                     [](uint64_t votes, uint64_t all) -> uint64_t { return votes == all; });
  addReducingBarrier(table, nvvm_barrier_cta_red_or_aligned_all, nvvm_barrier_cta_red_or_all,
                     [](uint64_t votes, uint64_t) -> uint64_t { return votes != 0; });
  table.add(nvvm_bar_warp_sync, decodeWarpBarrier);
  table.add(amdgcn_s_barrier, decodeAMDGCNBarrier);
  table.add(amdgcn_wave_barrier, decodeWaveBarrier);
  table.addNamed("barrier.cta.(arrive.*|red.*count)|barrier.cluster.*|mapa.*|getctarank.*",
                 [](Decoder&) { needsOtherWay("a named barrier or a cluster"); });
}

} // namespace lanediff::reference
