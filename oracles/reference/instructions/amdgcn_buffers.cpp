// The `raw.ptr.buffer` and `struct.ptr.buffer` intrinsics, and loads straight into LDS.

#include "oracles/reference/instructions/atomics.h"
#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/wave.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

using Effect = Access::Effect;

/// The cache policy's bits that ask for swizzled addresses, before gfx12 and from it on.
void refuseSwizzling(const Decoder& decoder) {
  uint64_t bit = familyOf(decoder).caches.bits == Family::Caches::Bits::Scope ? 1 << 6 : 1 << 3;
  if (decoder.immediate(decoder.operandCount() - 1) & bit) unsupported("a swizzled buffer");
}

/// `first` is the operand that has the index, if there is one, or else the offset.
Locator locatorOf(Decoder& decoder, unsigned resource, unsigned first, uint64_t size,
                  uint32_t immediate = 0) {
  refuseSwizzling(decoder);
  std::optional<Slot> indices;
  if (decoder.instruction<CallInst>().getCalledFunction()->getName().contains(".struct."))
    indices = decoder.operand(first++);
  return [=, resources = decoder.operand(resource), offsets = decoder.operand(first),
          scalars = decoder.operand(first + 1),
          &family = familyOf(decoder)](const Frame& frame, Thread thread) {
    auto number = [&](const Slot& slot) {
      return uint32_t(decisive(frame.in(slot)[thread], "a buffer access at", thread));
    };
    BufferAccess access{
        .offset = number(offsets) + immediate, .scalarOffset = number(scalars), .size = size};
    if (indices) access.index = number(*indices);
    return std::pair(
        locate(BufferPointer::decisive(frame, resources, thread), access, family, thread), size);
  };
}

Request requestFor(Effect effect, uint64_t size) {
  return {{effect}, size, Align(std::min<uint64_t>(bit_floor(size), 4))};
}

/// What is in range, and zeros after it.
Storage loaded(const Frame& frame, const BufferPlace& from, uint64_t size, Thread thread) {
  Storage value(Bytes(size), frame.machine.memory.allowance);
  if (from.bytesInRange == 0) return value;
  Place place = frame.machine.memory.access(from.address,
                                            requestFor(Effect::Read, from.bytesInRange), thread);
  value.copy(0, place.storage, place.offset, from.bytesInRange);
  return value;
}

const Layout& wholeBytes(Decoder& decoder, Type* type) {
  const Layout& layout = decoder.machine.layoutOf(type);
  if (layout.hasPadding || (layout.size > 2 && layout.size % 4 != 0))
    unsupported("a buffer intrinsic on a type that no instruction moves");
  return layout;
}

void decodeLoad(Decoder& decoder) {
  const Layout& layout = wholeBytes(decoder, decoder.type());
  decoder.emit([&layout, locator = locatorOf(decoder, 0, 1, layout.size),
                result = decoder.result()](Frame& frame) {
    SmallVector<Cell, 16> cells(result.size);
    for (Thread thread : frame.active) {
      Storage value = loaded(frame, locator(frame, thread).first, layout.size, thread);
      value.load(0, layout, cells);
      value.release();
      frame.write(result, thread, cells);
    }
  });
}

void decodeStore(Decoder& decoder) {
  const Layout& layout = wholeBytes(decoder, decoder.typeOf(0));
  decoder.emit([&layout, locator = locatorOf(decoder, 1, 2, layout.size),
                data = decoder.operand(0)](Frame& frame) {
    SmallVector<Cell, 16> cells(data.size);
    Storage value(Bytes(layout.size), frame.machine.memory.allowance);
    for (Thread thread : frame.active) {
      BufferPlace to = locator(frame, thread).first;
      if (to.bytesInRange == 0) continue;
      frame.read(data, thread, cells);
      value.store(0, layout, cells);
      Place place = frame.machine.memory.access(to.address,
                                                requestFor(Effect::Write, to.bytesInRange), thread);
      place.storage.copy(place.offset, value, 0, to.bytesInRange);
    }
    value.release();
  });
}

/// The instruction's floats do not follow the mode.
void decodeAtomic(Decoder& decoder, std::optional<AtomicRMWInst::BinOp> operation) {
  unsigned resource = operation ? 1 : 2;
  uint64_t size = decoder.machine.layoutOf(decoder.type()).size;
  replaceByAddress(decoder, resource, locatorOf(decoder, resource, resource + 1, size));
  AtomicAccess atomic{.update = {Update::Form::CompareExchange},
                      .type = decoder.type(),
                      .alignment = Align(bit_floor(size)),
                      .pointer = resource,
                      .operand = decoder.operand(0),
                      .order = {.scope = Scope::Device}};
  if (!operation) {
    atomic.expected = decoder.operand(1);
  } else {
    atomic.update = {.form = Update::Form::ReadModifyWrite, .operation = *operation};
    if (AtomicRMWInst::isFPOperation(*operation)) {
      atomic.update.format = FloatFormat::of(decoder.type());
      atomic.update.mayFlushSubnormals = true;
    }
  }
  emitAtomic(decoder, atomic);
}

/// Operand 1 points into LDS and operand 2 is the size. The last but one is added to both sides.
/// Lanes lie a dword apart, or 16 bytes if they load more, and a short value is extended by zeros.
void emitLoadToLds(Decoder& decoder, const Locator& locator) {
  uint64_t size = decoder.immediate(2), written = alignTo(size, 4), pitch = size > 4 ? 16 : 4;
  uint64_t offset = decoder.immediate(decoder.operandCount() - 2);
  if (!is_contained({1, 2, 4, 12, 16}, int(size))) unsupported("a load to LDS of an unusual size");
  emitPerWave(decoder, [=, starts = decoder.operand(1)](const Wave& wave) {
    const Frame& frame = wave.frame;
    for (Thread thread : wave.threads) {
      Cell to = frame.in(starts)[thread];
      if (to != frame.in(starts)[wave.threads.front()])
        undefined("a load to a place in LDS that differs within the wave", thread);
      to.bits += offset + (thread - wave.base) * pitch;
      BufferPlace from = locator(frame, thread).first;
      if (from.bytesInRange != size) unsupported("a load to LDS that is out of range", thread);
      Storage value = loaded(frame, from, written, thread);
      Place place =
          frame.machine.memory.access(to, {{Effect::Write}, written, Align(4), Shared}, thread);
      place.storage.copy(place.offset, value, 0, written);
      value.release();
    }
  });
}

void decodeGlobalLoadToLds(Decoder& decoder) {
  emitLoadToLds(decoder, [pointers = decoder.operand(0), size = decoder.immediate(2),
                          offset = decoder.immediate(3)](const Frame& frame, Thread thread) {
    Cell address = frame.in(pointers)[thread];
    address.bits += offset;
    return std::pair(BufferPlace{address, size}, size);
  });
}

} // namespace

void addBufferIntrinsics(InstructionTable& table) {
  using enum AtomicRMWInst::BinOp;
  static const StringMap<std::optional<AtomicRMWInst::BinOp>> atomics{{"swap", Xchg},
                                                                      {"add", Add},
                                                                      {"sub", Sub},
                                                                      {"smin", Min},
                                                                      {"umin", UMin},
                                                                      {"smax", Max},
                                                                      {"umax", UMax},
                                                                      {"and", And},
                                                                      {"or", Or},
                                                                      {"xor", Xor},
                                                                      {"fadd", FAdd},
                                                                      {"inc", UIncWrap},
                                                                      {"dec", UDecWrap},
                                                                      {"fmin", FMin},
                                                                      {"fmax", FMax},
                                                                      {"cond.sub.u32", USubCond},
                                                                      {"sub.clamp.u32", USubSat},
                                                                      {"cmpswap", std::nullopt}};
  for (StringRef family : {"llvm.amdgcn.raw.ptr.buffer.", "llvm.amdgcn.struct.ptr.buffer."})
    forEachIntrinsic(family, [&](Intrinsic::ID id, StringRef name) {
      if (name == "load") table.add(id, decodeLoad);
      if (name == "store") table.add(id, decodeStore);
      if (name == "load.lds")
        table.add(id, [](Decoder& decoder) {
          emitLoadToLds(decoder, locatorOf(decoder, 0, 3, decoder.immediate(2),
                                           decoder.immediate(decoder.operandCount() - 2)));
        });
      if (name.consume_front("atomic.") && atomics.contains(name))
        table.add(id, [operation = atomics.at(name)](Decoder& decoder) {
          decodeAtomic(decoder, operation);
        });
    });
  table.add(Intrinsic::amdgcn_global_load_lds, decodeGlobalLoadToLds);
  table.add(Intrinsic::amdgcn_load_to_lds, decodeGlobalLoadToLds);
}

} // namespace lanediff::reference
