// Plain loads and stores, allocas and their lifetimes, and the memory intrinsics.

#include "oracles/reference/instructions/atomics.h"
#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/wave.h"

#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

using Effect = Access::Effect;

Effect readEffect(unsigned space) {
  return space == Space::Constant ? Effect::InvariantRead : Effect::Read;
}

template <class Perform>
void access(Frame& frame, const Cell& pointer, const Request& request, Thread thread,
            Perform perform) {
  if (request.isVolatile)
    accessVolatile(frame, pointer, request, thread, perform);
  else
    perform(frame.machine.memory.access(pointer, request, thread));
}

/// From the pointer in operand 0. The request's size is left for this to fill in.
void emitLoad(Decoder& decoder, Request request) {
  const Layout& layout = decoder.machine.layoutOf(decoder.type());
  request.size = layout.size;
  if (layout.size == 0) return;
  decoder.emit([=, &layout, pointer = decoder.operand(0), result = decoder.result()](Frame& frame) {
    SmallVector<Cell, 16> cells(result.size);
    Row pointers = frame.in(pointer);
    for (Thread thread : frame.active) {
      access(frame, pointers[thread], request, thread, [&](const Place& place) {
        frame.machine.typeTags.noteLoad(*frame.machine.instruction, place.storage, place.offset);
        place.storage.load(place.offset, layout, cells, &frame.machine.allowedFloats.splices);
      });
      frame.write(result, thread, cells);
    }
  });
  if (request.isVolatile && request.space != Private) emitPoll(decoder, decoder.result());
}

void decodeLoad(Decoder& decoder) {
  const auto& load = decoder.instruction<LoadInst>();
  if (isAtomicLoad(decoder)) {
    decodeAtomicLoad(decoder);
    return;
  }
  unsigned space = load.getPointerAddressSpace();
  Effect effect =
      load.hasMetadata(LLVMContext::MD_invariant_load) ? Effect::InvariantRead : readEffect(space);
  emitLoad(decoder, {{effect}, 0, load.getAlign(), space, load.isVolatile()});
}

/// PTX ISA 9.7.9.10.
void decodeUniformLoad(Decoder& decoder) {
  const auto* alignment = dyn_cast<ConstantInt>(decoder.instruction().getOperand(1));
  if (!alignment || !alignment->getValue().isPowerOf2())
    unsupported("ldu with an alignment that is not a constant power of two");
  emitLoad(decoder, {{Effect::InvariantRead},
                     0,
                     Align(alignment->getZExtValue()),
                     decoder.typeOf(0)->getPointerAddressSpace()});
  emitPerWave(decoder, [pointers = decoder.operand(0)](const Wave& wave) {
    Memory& memory = wave.frame.machine.memory;
    const Cell& first = wave.frame.in(pointers)[wave.threads.front()];
    for (Thread thread : wave.threads) {
      const Cell& own = wave.frame.in(pointers)[thread];
      if (own.bits != first.bits || &memory.objectOf(own) != &memory.objectOf(first))
        undefined("ldu of an address that differs within the warp", thread);
      if (memory.objectOf(own).space != Global) undefined("ldu outside global memory", thread);
    }
  });
}

void decodeStore(Decoder& decoder) {
  const auto& store = decoder.instruction<StoreInst>();
  if (store.isAtomic()) {
    decodeAtomicStore(decoder);
    return;
  }
  const Layout& layout = decoder.machine.layoutOf(decoder.typeOf(0));
  Request request{{Effect::Write},
                  layout.size,
                  store.getAlign(),
                  store.getPointerAddressSpace(),
                  store.isVolatile()};
  if (layout.size == 0) return;
  decoder.emit(
      [=, &layout, value = decoder.operand(0), pointer = decoder.operand(1)](Frame& frame) {
        SmallVector<Cell, 16> cells(value.size);
        Row pointers = frame.in(pointer);
        for (Thread thread : frame.active) {
          frame.read(value, thread, cells);
          access(frame, pointers[thread], request, thread, [&](const Place& place) {
            frame.machine.typeTags.noteStore(*frame.machine.instruction, place.storage,
                                             place.offset, layout.size);
            place.storage.store(place.offset, layout, cells, &frame.machine.allowedFloats.splices);
          });
        }
      });
}

void decodeAlloca(Decoder& decoder) {
  const auto& alloca = decoder.instruction<AllocaInst>();
  if (alloca.getAllocatedType()->isScalableTy()) unsupported("a scalable type");
  uint64_t elementSize = decoder.machine.dataLayout.getTypeAllocSize(alloca.getAllocatedType());
  auto isUsedBy = [&](Intrinsic::ID id) {
    return any_of(alloca.users(), [&](const User* user) {
      return isa<IntrinsicInst>(user) && cast<IntrinsicInst>(user)->getIntrinsicID() == id;
    });
  };
  bool startsDead = isUsedBy(Intrinsic::lifetime_start);
  bool hasMarkers = startsDead || isUsedBy(Intrinsic::lifetime_end);

  decoder.emit([=, &alloca, count = decoder.operand(0), result = decoder.result()](Frame& frame) {
    Machine& machine = frame.machine;
    // Threads that ask for the same size share one object, in which each has its own bytes.
    SmallDenseMap<uint64_t, Cell> bySize;
    frame.produce(result, [&](Thread thread) {
      uint64_t elements = decisive(frame.in(count)[thread], "alloca sized by", thread);
      uint64_t size = std::min<uint64_t>(SaturatingMultiply(elements, elementSize), INT64_MAX);
      auto [entry, isNew] = bySize.try_emplace(size);
      if (!isNew) return entry->second;
      frame.owned.push_back(machine.memory.add(
          {.origin = &alloca,
           .space = Private,
           .size = size,
           .alignment = alloca.getAlign(),
           .dormant = std::vector<bool>(hasMarkers ? machine.threadsPerBlock : 0, startsDead)}));
      machine.charge(size * machine.threadsPerBlock / pageSize);
      return entry->second = machine.memory.addressOf(frame.owned.back(), alloca.getAddressSpace());
    });
  });
}

void decodeLifetime(Decoder& decoder) {
  bool ends = decoder.instruction<IntrinsicInst>().getIntrinsicID() == Intrinsic::lifetime_end;
  decoder.emit([ends, pointer = decoder.operand(0)](Frame& frame) {
    for (Thread thread : frame.active) {
      const Cell& address = frame.in(pointer)[thread];
      if (!address.isAddress()) continue;
      Object& object = frame.machine.memory.objectOf(address);
      object.dormant[thread] = ends;
      if (ends) continue;
      frame.machine.charge(object.size / 16);
      object.storage.forget(thread * object.size, object.size);
    }
  });
}

/// Calls `body(frame, thread, destination, size)` for each thread whose length is not zero.
template <class Body> void emitBulkWrite(Decoder& decoder, Body body) {
  const auto& call = decoder.instruction<MemIntrinsic>();
  Request write{{Effect::Write}, 0, call.getDestAlign().valueOrOne(), call.getDestAddressSpace()};
  if (decoder.operand(2).size != 1) unsupported("a length of more than 64 bits");
  decoder.emit([=, pointer = decoder.operand(0), length = decoder.operand(2)](Frame& frame) {
    for (Thread thread : frame.active) {
      Request request = write;
      request.size = decisive(frame.in(length)[thread], "a length of", thread);
      if (request.size == 0) continue;
      Place destination = frame.machine.memory.access(frame.in(pointer)[thread], request, thread);
      frame.machine.charge(request.size);
      body(frame, thread, destination, request.size);
    }
  });
}

void decodeTransfer(Decoder& decoder) {
  const auto& call = decoder.instruction<MemTransferInst>();
  unsigned space = call.getSourceAddressSpace();
  Align alignment = call.getSourceAlign().valueOrOne();
  bool mayOverlap = isa<MemMoveInst>(call);
  emitBulkWrite(decoder, [=, pointer = decoder.operand(1)](Frame& frame, Thread thread,
                                                           const Place& to, uint64_t size) {
    Place from = frame.machine.memory.access(frame.in(pointer)[thread],
                                             {{readEffect(space)}, size, alignment, space}, thread);
    uint64_t distance = AbsoluteDifference(from.offset, to.offset);
    if (!mayOverlap && &from.storage == &to.storage && distance != 0 && distance < size)
      undefined("memcpy between ranges that overlap", thread);
    to.storage.copy(to.offset, from.storage, from.offset, size);
  });
}

void decodeSet(Decoder& decoder) {
  emitBulkWrite(decoder, [value = decoder.operand(1)](Frame& frame, Thread thread, const Place& to,
                                                      uint64_t size) {
    for (uint64_t at = 0; at < size; ++at)
      to.storage.write(to.offset + at, 1, frame.in(value)[thread]);
  });
}

} // namespace

void copyByValue(Frame& frame, const Argument& parameter) {
  Machine& machine = frame.machine;
  Type* type = parameter.getParamByValType();
  uint64_t size = machine.dataLayout.getTypeAllocSize(type);
  unsigned space = parameter.getType()->getPointerAddressSpace();
  ObjectId id = machine.memory.add(
      {.origin = &parameter,
       .space = Private,
       .size = size,
       .alignment = machine.dataLayout.getValueOrABITypeAlignment(parameter.getParamAlign(), type),
       .readOnly = parameter.onlyReadsMemory()});
  frame.owned.push_back(id);
  machine.charge(size * frame.active.size());

  // The attribute's alignment is also a promise about the caller's pointer.
  Request request{{Effect::Read}, size, parameter.getParamAlign().valueOrOne(), space};
  Slot slot = frame.routine.parameters[parameter.getArgNo()];
  frame.produce(slot, [&](Thread thread) {
    Place from = machine.memory.access(frame.in(slot)[thread], request, thread);
    machine.memory[id].storage.copy(thread * size, from.storage, from.offset, size);
    return machine.memory.addressOf(id, space);
  });
}

void addMemoryInstructions(InstructionTable& table) {
  table.add(Instruction::Load, decodeLoad);
  table.add(Instruction::Store, decodeStore);
  table.addNamed("ldu.global.*", decodeUniformLoad);
  table.add(Instruction::Alloca, decodeAlloca);
  table.add(Intrinsic::lifetime_start, decodeLifetime);
  table.add(Intrinsic::lifetime_end, decodeLifetime);
  table.add(Intrinsic::memcpy, decodeTransfer);
  table.add(Intrinsic::memcpy_inline, decodeTransfer);
  table.add(Intrinsic::memmove, decodeTransfer);
  table.add(Intrinsic::memset, decodeSet);
  table.add(Intrinsic::memset_inline, decodeSet);
}

} // namespace lanediff::reference
