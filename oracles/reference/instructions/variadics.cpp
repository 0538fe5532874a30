// Variadic functions. Both backends put the further arguments side by side in private memory, and
// a `va_list` is a generic pointer to the next (clang's `NVPTXABIInfo` and `AMDGPUABIInfo`).
#include "oracles/reference/instructions/families.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

using Effect = Access::Effect;

Align slotAlignment(const Machine& machine, Type* type) {
  return machine.memory.isAMDGPU ? Align(4) : machine.dataLayout.getABITypeAlign(type);
}

Place listAt(Frame& frame, const Cell& list, Effect effect, Thread thread) {
  return frame.machine.memory.access(list, {{effect}, 8, Align(4), list.space}, thread);
}

void decodeArgument(Decoder& decoder) {
  const Layout& layout = decoder.machine.layoutOf(decoder.type());
  decoder.emit([&layout, list = decoder.operand(0), result = decoder.result(),
                size = uint64_t{decoder.machine.dataLayout.getTypeAllocSize(decoder.type())},
                alignment = slotAlignment(decoder.machine, decoder.type())](Frame& frame) {
    SmallVector<Cell> cells(result.size);
    for (Thread thread : frame.active) {
      Place place = listAt(frame, frame.in(list)[thread], Effect::Write, thread);
      Cell next = place.storage.read(place.offset, 8);
      next.bits = alignTo(next.bits, alignment);
      Place argument = frame.machine.memory.access(next, {{Effect::Read}, layout.size}, thread);
      argument.storage.load(argument.offset, layout, cells);
      frame.write(result, thread, cells);
      next.bits += size;
      place.storage.write(place.offset, 8, next);
    }
  });
}

} // namespace

void passVariadic(const CallInst& call, const Frame& caller, ArrayRef<Slot> values, Frame& frame) {
  Machine& machine = frame.machine;
  unsigned first = call.getFunctionType()->getNumParams();
  SmallVector<uint64_t> offsets;
  uint64_t size = 0;
  for (unsigned index = first; index < call.arg_size(); ++index) {
    if (call.isByValArgument(index)) unsupported("a variadic argument that is byval");
    Type* type = call.getArgOperand(index)->getType();
    offsets.push_back(alignTo(size, slotAlignment(machine, type)));
    size = offsets.back() + machine.dataLayout.getTypeAllocSize(type);
  }
  ObjectId id = frame.owned.emplace_back(machine.memory.add(
      {.origin = &call, .space = Private, .size = size, .alignment = Align(16)}));
  Cell start = machine.memory.addressOf(id, Generic);
  frame.produce(frame.routine.variadic, [&](Thread) { return start; });
  for (auto [offset, value, argument] :
       zip(offsets, values.drop_front(first), drop_begin(call.args(), first))) {
    const Layout& layout = machine.layoutOf(argument->getType());
    SmallVector<Cell> cells(value.size);
    Cell address = start;
    address.bits = offset;
    for (Thread thread : frame.active) {
      caller.read(value, thread, cells);
      Place place = machine.memory.access(address, {{Effect::Write}, layout.size}, thread);
      place.storage.store(place.offset, layout, cells);
    }
  }
}

void addVariadicInstructions(InstructionTable& table) {
  table.add(Instruction::VAArg, decodeArgument);
  table.add(Intrinsic::vaend, [](Decoder&) {});
  table.add(Intrinsic::vastart, [](Decoder& decoder) {
    if (decoder.routine.variadic.size == 0) unsupported("va_start outside a variadic function");
    decoder.emit([list = decoder.operand(0)](Frame& frame) {
      for (Thread thread : frame.active) {
        Place place = listAt(frame, frame.in(list)[thread], Effect::Write, thread);
        place.storage.write(place.offset, 8, frame.in(frame.routine.variadic)[thread]);
      }
    });
  });
  table.add(Intrinsic::vacopy, [](Decoder& decoder) {
    decoder.emit([copy = decoder.operand(0), list = decoder.operand(1)](Frame& frame) {
      for (Thread thread : frame.active) {
        Place from = listAt(frame, frame.in(list)[thread], Effect::Read, thread);
        Place to = listAt(frame, frame.in(copy)[thread], Effect::Write, thread);
        to.storage.write(to.offset, 8, from.storage.read(from.offset, 8));
      }
    });
  });
}

} // namespace lanediff::reference
