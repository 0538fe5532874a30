// What a driver or a device library does for `printf`, `assert` and `malloc`.
#include "oracles/reference/instructions/families.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

void decodeAllocation(Decoder& decoder) {
  if (decoder.operandCount() != 1 || decoder.operand(0).size != 1 || decoder.result().size != 1)
    unsupported("a malloc of an unusual type");
  decoder.emit([sizes = decoder.operand(0), result = decoder.result(),
                call = &decoder.instruction()](Frame& frame) {
    // Half of CUDA's default heap, so that no allocation fails on a card.
    constexpr uint64_t heap = uint64_t{4} << 20, alignment = 16;
    Machine& machine = frame.machine;
    frame.produce(result, [&](Thread thread) {
      uint64_t size = decisive(frame.in(sizes)[thread], "malloc of", thread);
      if (size == 0) return Cell::unspecified(64);
      machine.heapBytes += alignTo(std::min(size, heap + 1), alignment);
      if (machine.heapBytes > heap) unsupported("more than 4 MiB from malloc", thread);
      return machine.memory.addressOf(
          machine.memory.add({.origin = call, .size = size, .alignment = Align(alignment)}),
          Generic);
    });
  });
}

void decodeRelease(Decoder& decoder) {
  if (decoder.operandCount() != 1 || decoder.operand(0).size != 1)
    unsupported("a free of an unusual type");
  decoder.emit([pointers = decoder.operand(0)](Frame& frame) {
    for (Thread thread : frame.active) {
      const Cell& pointer = frame.in(pointers)[thread];
      if (!pointer.isAddress() && decisive(pointer, "free of", thread) == 0) continue;
      Object* object = pointer.isAddress() ? &frame.machine.memory.objectOf(pointer) : nullptr;
      if (!object || pointer.bits != 0 || object->space != Global ||
          !isa<CallInst>(object->origin) || object->freed)
        undefined("free of what is not allocated", thread);
      object->freed = true;
    }
  });
}

} // namespace

void addRuntimeFunctions(InstructionTable& table) {
  table.addNamed("malloc|__ockl_dm_alloc", decodeAllocation);
  table.addNamed("free|__ockl_dm_dealloc", decodeRelease);
  // What is printed is not compared, and what comes back differs between drivers.
  table.addNamed("vprintf|__ockl_f?printf_.*", [](Decoder& decoder) {
    if (decoder.type()->isVoidTy()) return;
    decoder.emitCopy(decoder.result(), decoder.slotOf(UndefValue::get(decoder.type())));
  });
  table.addNamed("__assertfail", [](Decoder& decoder) {
    decoder.emit([](Frame& frame) { undefined("an assertion fails", frame.active.front()); });
  });
}

} // namespace lanediff::reference
