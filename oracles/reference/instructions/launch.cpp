// Intrinsics that tell a thread where it is in the launch, and barriers.

#include "oracles/reference/instructions/families.h"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr std::array axes{&Dim3::x, &Dim3::y, &Dim3::z};

void addQuery(InstructionTable& table, Intrinsic::ID id,
              const std::function<uint32_t(const Machine&, Thread)>& query) {
  table.add(id, [=](Decoder& decoder) {
    decoder.emit([=, result = decoder.result()](Frame& frame) {
      frame.produce(result, [&](Thread thread) { return Cell{query(frame.machine, thread)}; });
    });
  });
}

void addCoordinates(InstructionTable& table, std::array<Intrinsic::ID, 3> ids,
                    Dim3 (*point)(const Machine&, Thread)) {
  for (auto [id, axis] : zip(ids, axes))
    addQuery(table, id, [point, axis = axis](const Machine& machine, Thread thread) {
      return point(machine, thread).*axis;
    });
}

Dim3 threadId(const Machine& machine, Thread thread) { return machine.dispatch.block.at(thread); }
Dim3 blockId(const Machine& machine, Thread) { return machine.dispatch.grid.at(machine.block); }

/// An intrinsic that points to constant memory, of which `fill` writes what the launch specifies.
void addRecord(InstructionTable& table, Intrinsic::ID id, uint64_t size, Align alignment,
               void (*fill)(Storage&, const Dispatch&)) {
  table.add(id, [=](Decoder& decoder) {
    Machine& machine = decoder.machine;
    const Function* callee = decoder.instruction<CallInst>().getCalledFunction();
    auto [entry, isNew] = machine.records.try_emplace(id);
    if (isNew) {
      entry->second = machine.memory.add({.origin = callee,
                                          .space = Space::Constant,
                                          .size = size,
                                          .alignment = alignment,
                                          .readOnly = true});
      fill(machine.memory[entry->second].storage, machine.dispatch);
    }
    Cell address = machine.memory.addressOf(entry->second, Space::Constant);
    decoder.emit([address, result = decoder.result()](Frame& frame) {
      frame.produce(result, [&](Thread) { return address; });
    });
  });
}

/// AMDGPUUsage, "Code Object V5 Metadata": the hidden arguments.
void fillImplicitArguments(Storage& storage, const Dispatch& dispatch) {
  for (auto [index, axis] : enumerate(axes)) {
    storage.write(index * 4, 4, {dispatch.grid.*axis});
    storage.write(12 + index * 2, 2, {dispatch.block.*axis});
    // No group is partial, and the grid starts at 0.
    storage.write(18 + index * 2, 2, {});
    storage.write(40 + index * 8, 8, {});
  }
}

/// HSA's kernel dispatch packet, whose grid counts threads.
void fillDispatchPacket(Storage& storage, const Dispatch& dispatch) {
  for (auto [index, axis] : enumerate(axes)) {
    storage.write(4 + index * 2, 2, {dispatch.block.*axis});
    storage.write(12 + index * 4, 4, {uint64_t{dispatch.grid.*axis} * dispatch.block.*axis});
  }
}

/// Traps unless the whole block is here. An aligned barrier is one that demands it.
void requireWholeBlock(const Frame& frame, bool aligned) {
  if (frame.active.size() == frame.machine.threadsPerBlock) return;
  Thread missing = 0;
  while (missing < frame.active.size() && frame.active[missing] == missing) ++missing;
  if (aligned && !frame.routine.irreducible)
    undefined("divergent barrier: others wait where this thread does not come", missing);
  unsupported("a barrier that threads do not reach together", missing);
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
        unsupported("a barrier for a part of the block", thread);
    }
    requireWholeBlock(frame, aligned);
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
        for (Thread thread : frame.active) {
          count += frame.in(votes)[thread].bits;
          specified &= frame.in(votes)[thread].isSpecified();
        }
        Cell total =
            specified ? Cell{reduce(count, frame.active.size())} : Cell::perhapsPoison(width);
        frame.produce(result, [&](Thread) { return total; });
      });
    });
}

/// Whether the first instruction of `neighbours` that touches memory is a fence for the whole block
/// and all address spaces, with an ordering that `isStrongEnough`.
template <class Range> bool isFenced(Range neighbours, bool (*isStrongEnough)(AtomicOrdering)) {
  auto found = find_if(neighbours, [](const Instruction& at) { return at.mayReadOrWriteMemory(); });
  const auto* fence = found == neighbours.end() ? nullptr : dyn_cast<FenceInst>(&*found);
  return fence && isStrongEnough(fence->getOrdering()) && scopeOf(*fence) >= Scope::Block &&
         !fence->hasMetadata(LLVMContext::MD_mmra) &&
         !fence->getContext().getSyncScopeName(fence->getSyncScopeID())->ends_with("one-as");
}

/// By itself this barrier orders execution, but not memory.
void decodeAMDGCNBarrier(Decoder& decoder) {
  const Instruction& call = decoder.instruction();
  const BasicBlock& block = *call.getParent();
  bool fenced =
      isFenced(make_range(std::next(call.getReverseIterator()), block.rend()),
               isReleaseOrStronger) &&
      isFenced(make_range(std::next(call.getIterator()), block.end()), isAcquireOrStronger);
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

void addNVVM(InstructionTable& table) {
  using namespace Intrinsic;
  addCoordinates(table,
                 {nvvm_read_ptx_sreg_tid_x, nvvm_read_ptx_sreg_tid_y, nvvm_read_ptx_sreg_tid_z},
                 threadId);
  addCoordinates(
      table, {nvvm_read_ptx_sreg_ctaid_x, nvvm_read_ptx_sreg_ctaid_y, nvvm_read_ptx_sreg_ctaid_z},
      blockId);
  addCoordinates(table,
                 {nvvm_read_ptx_sreg_ntid_x, nvvm_read_ptx_sreg_ntid_y, nvvm_read_ptx_sreg_ntid_z},
                 [](const Machine& machine, Thread) { return machine.dispatch.block; });
  addCoordinates(
      table,
      {nvvm_read_ptx_sreg_nctaid_x, nvvm_read_ptx_sreg_nctaid_y, nvvm_read_ptx_sreg_nctaid_z},
      [](const Machine& machine, Thread) { return machine.dispatch.grid; });
  addQuery(table, nvvm_read_ptx_sreg_warpsize, [](const Machine&, Thread) { return 32; });
  addQuery(table, nvvm_read_ptx_sreg_laneid,
           [](const Machine&, Thread thread) { return thread % 32; });

  auto laneMask = [&](ID id, uint32_t (*mask)(uint32_t own)) {
    addQuery(table, id, [=](const Machine&, Thread thread) { return mask(1U << thread % 32); });
  };
  laneMask(nvvm_read_ptx_sreg_lanemask_eq, [](uint32_t own) { return own; });
  laneMask(nvvm_read_ptx_sreg_lanemask_lt, [](uint32_t own) { return own - 1; });
  laneMask(nvvm_read_ptx_sreg_lanemask_le, [](uint32_t own) { return own * 2 - 1; });
  laneMask(nvvm_read_ptx_sreg_lanemask_ge, [](uint32_t own) { return -own; });
  laneMask(nvvm_read_ptx_sreg_lanemask_gt, [](uint32_t own) { return -own * 2; });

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
}

void addAMDGCN(InstructionTable& table) {
  using namespace Intrinsic;
  addCoordinates(table, {amdgcn_workitem_id_x, amdgcn_workitem_id_y, amdgcn_workitem_id_z},
                 threadId);
  addCoordinates(table, {amdgcn_workgroup_id_x, amdgcn_workgroup_id_y, amdgcn_workgroup_id_z},
                 blockId);
  addQuery(table, amdgcn_wavefrontsize,
           [](const Machine& machine, Thread) { return machine.memory.waveSize(); });
  addRecord(table, amdgcn_implicitarg_ptr, 256, Align(8), fillImplicitArguments);
  addRecord(table, amdgcn_dispatch_ptr, 64, Align(64), fillDispatchPacket);
  table.add(amdgcn_s_barrier, decodeAMDGCNBarrier);
}

} // namespace

void addLaunchIntrinsics(InstructionTable& table) {
  addNVVM(table);
  addAMDGCN(table);
}

} // namespace lanediff::reference
