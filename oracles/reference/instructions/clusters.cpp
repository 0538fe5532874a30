// Pointers into the shared memory of the other blocks of a cluster (PTX ISA 9.7.9.23 and 9.7.9.24).
#include "oracles/reference/instructions/families.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

const Cell& sharedAddress(const Frame& frame, const Slot& pointers, Thread thread) {
  const Cell& pointer = frame.in(pointers)[thread];
  if (!pointer.isAddress() || frame.machine.memory.objectOf(pointer).space != Shared)
    unsupported("a cluster's view of a pointer that is not to shared memory", thread);
  return pointer;
}

void decodeMapAddress(Decoder& decoder) {
  decoder.emit([pointers = decoder.operand(0), ranks = decoder.operand(1),
                result = decoder.result(),
                space = decoder.type()->getPointerAddressSpace()](Frame& frame) {
    Machine& machine = frame.machine;
    Dispatch::Membership own = machine.dispatch.membershipOf(machine.block);
    frame.produce(result, [&](Thread thread) {
      uint64_t rank = decisive(frame.in(ranks)[thread], "mapa to the rank", thread);
      if (rank >= own.sizes.volume()) undefined("mapa to a block outside the cluster", thread);
      return machine.memory.inBlock(sharedAddress(frame, pointers, thread),
                                    machine.dispatch.blockOf(own.index(), rank), space);
    });
  });
}

void decodeRank(Decoder& decoder) {
  decoder.emit([pointers = decoder.operand(0), result = decoder.result()](Frame& frame) {
    Machine& machine = frame.machine;
    frame.produce(result, [&](Thread thread) {
      uint64_t block = machine.memory.blockOf(sharedAddress(frame, pointers, thread));
      return Cell{machine.dispatch.membershipOf(block).rank()};
    });
  });
}

} // namespace

void addClusterIntrinsics(InstructionTable& table) {
  table.addNamed("mapa.*", decodeMapAddress);
  table.addNamed("getctarank.*", decodeRank);
}

} // namespace lanediff::reference
