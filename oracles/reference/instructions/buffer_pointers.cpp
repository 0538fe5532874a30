// What ordinary instructions do with pointers that hold a buffer resource.

#include "oracles/reference/instructions/buffer_resource.h"
#include "oracles/reference/instructions/families.h"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/Operator.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr unsigned resourceSpace = 8, stridedSpace = 9;

using Compute = std::function<std::optional<BufferPointer>(const Frame&, Thread)>;

void emitPointer(Decoder& decoder, Compute compute) {
  decoder.emit([compute = std::move(compute), result = decoder.result(),
                &layout = decoder.machine.layoutOf(decoder.type())](Frame& frame) {
    for (Thread thread : frame.active)
      BufferPointer::write(compute(frame, thread), frame, result, layout, thread);
  });
}

void decodeMake(Decoder& decoder) {
  if (decoder.widthOf(decoder.typeOf(0)) != 64) unsupported("a buffer outside global memory");
  emitPointer(decoder, [base = decoder.operand(0), stride = decoder.operand(1),
                        records = decoder.operand(2),
                        flags = decoder.operand(3)](const Frame& frame, Thread thread) {
    std::optional<BufferPointer> made;
    std::array cells{frame.in(stride)[thread], frame.in(records)[thread], frame.in(flags)[thread]};
    const Cell& address = frame.in(base)[thread];
    if (address.poison || any_of(cells, [](const Cell& cell) { return cell.poison; })) return made;
    if (!address.isAddress() || frame.machine.memory.objectOf(address).space == Private ||
        frame.machine.memory.objectOf(address).space == Shared || !isUInt<45>(cells[1].bits) ||
        any_of(cells, [](const Cell& cell) { return cell.unknown != 0; }))
      unsupported("a buffer that is not in global memory, or not specified", thread);
    return made = {address, cells[1].bits, uint32_t(cells[2].bits), uint16_t(cells[0].bits)};
  });
}

/// Where a flag may fail, the result may be poison.
void decodeElementPointer(Decoder& decoder) {
  const auto& step = decoder.instruction<GetElementPtrInst>();
  SmallMapVector<Value*, APInt, 4> variables;
  APInt constant(32, 0);
  if (step.getAddressSpace() == resourceSpace ||
      !step.collectOffset(decoder.machine.dataLayout, 32, variables, constant))
    unsupported("getelementptr on a buffer resource");
  SmallVector<std::tuple<Slot, unsigned, uint32_t>> terms;
  for (const auto& [value, scale] : variables)
    terms.emplace_back(decoder.slotOf(value), std::min(decoder.widthOf(value->getType()), 64U),
                       scale.getZExtValue());
  emitPointer(decoder, [=, base = decoder.operand(0), fixed = int32_t(constant.getSExtValue()),
                        flags = step.getNoWrapFlags()](const Frame& frame, Thread thread) {
    std::optional<BufferPointer> pointer = BufferPointer::read(frame, base, thread);
    if (!pointer) return pointer;
    int64_t offset = int64_t{pointer->offset} + fixed;
    bool stepsBack = fixed < 0;
    for (auto [slot, width, scale] : terms) {
      const Cell& index = frame.in(slot)[thread];
      if (!index.isSpecified()) return pointer = std::nullopt;
      int64_t term = int64_t{int32_t(SignExtend64(index.bits, width))} * scale;
      stepsBack |= term < 0;
      offset += term;
    }
    bool strays =
        offset < 0 || uint64_t(offset) > pointer->records * std::max<unsigned>(pointer->stride, 1);
    if ((flags.isInBounds() && strays) || (flags.hasNoUnsignedWrap() && stepsBack) ||
        (flags.hasNoUnsignedSignedWrap() && !isUInt<31>(offset)))
      return pointer = std::nullopt;
    pointer->offset = offset;
    return pointer;
  });
}

void decodeCast(Decoder& decoder) {
  if (decoder.typeOf(0)->getPointerAddressSpace() != resourceSpace ||
      !isBufferPointer(decoder.type()))
    unsupported("a cast between a buffer pointer and another");
  emitPointer(decoder, [source = decoder.operand(0)](const Frame& frame, Thread thread) {
    return BufferPointer::read(frame, source, thread);
  });
}

void decodeComparison(Decoder& decoder) {
  if (!decoder.instruction<ICmpInst>().isEquality()) unsupported("the order of buffer pointers");
  decoder.emit([left = decoder.operand(0), right = decoder.operand(1), result = decoder.result(),
                wantsEqual = decoder.instruction<ICmpInst>().isTrueWhenEqual()](Frame& frame) {
    frame.produce(result, [&](Thread thread) {
      std::optional<BufferPointer> a = BufferPointer::read(frame, left, thread);
      std::optional<BufferPointer> b = BufferPointer::read(frame, right, thread);
      if (!a || !b) return Cell::perhapsPoison(1);
      if (a->base != b->base || a->records != b->records || a->flags != b->flags ||
          a->stride != b->stride)
        unsupported("a comparison of pointers into different buffers", thread);
      return Cell{(a->offset == b->offset && a->index == b->index) == wantsEqual};
    });
  });
}

/// `size` is in a slot, or else fixed.
void flatten(Decoder& decoder, unsigned operand, uint64_t size, std::optional<Slot> sizes = {}) {
  unsigned space = decoder.typeOf(operand)->getPointerAddressSpace();
  if (!isBufferPointer(decoder.typeOf(operand))) return;
  if (space == resourceSpace) unsupported("a load or a store through a buffer resource");
  replaceByAddress(decoder, operand,
                   [=, pointers = decoder.operand(operand),
                    &family = familyOf(decoder)](const Frame& frame, Thread thread) {
                     BufferPointer pointer = BufferPointer::decisive(frame, pointers, thread);
                     BufferAccess access{.offset = pointer.offset, .size = size};
                     if (sizes)
                       access.size = decisive(frame.in(*sizes)[thread], "a length of", thread);
                     if (space == stridedSpace) access.index = pointer.index;
                     if (access.size > 1 << 20)
                       unsupported("a copy of more than 1 MiB in a buffer", thread);
                     return std::pair(locate(pointer, access, family, thread), access.size);
                   });
}

} // namespace

void replaceByAddress(Decoder& decoder, unsigned operand, const Locator& locator) {
  Slot addresses = decoder.temporary(1);
  // LLVM takes the atomics of a wave for one chain, whether or not they are in range.
  bool isOpen = !isa<LoadInst, MemTransferInst>(decoder.instruction());
  decoder.emit([=, origin = &decoder.instruction()](Frame& frame) {
    Machine& machine = frame.machine;
    SmallDenseMap<uint64_t, Cell, 2> zeros;
    frame.produce(addresses, [&](Thread thread) {
      auto [place, size] = locator(frame, thread);
      if (place.bytesInRange == size) return place.address;
      if (place.bytesInRange != 0) unsupported("an access across the end of a buffer", thread);
      // Bytes of the thread's own, which nothing else will read.
      auto [entry, isNew] = zeros.try_emplace(size);
      if (!isNew) return entry->second;
      frame.owned.push_back(
          machine.memory.add({.origin = origin,
                              .space = Private,
                              .size = size,
                              .alignment = Align(bufferAlignment),
                              .storage = isOpen ? Storage()
                                                : Storage(Bytes(size * machine.threadsPerBlock),
                                                          machine.memory.allowance)}));
      return entry->second = machine.memory.addressOf(frame.owned.back(), Generic);
    });
  });
  decoder.replaceOperand(operand, addresses);
}

bool decodeBufferPointers(Decoder& decoder) {
  const Instruction& user = decoder.instruction();
  auto holdsResource = [](const Value* value) {
    return isBufferPointer(value->getType()->getScalarType());
  };
  if (!decoder.machine.memory.isAMDGPU ||
      (!holdsResource(&user) && none_of(user.operand_values(), holdsResource)))
    return false;
  auto sizeOf = [&](Type* type) { return decoder.machine.layoutOf(type).size; };
  if (isa<LoadInst>(user)) {
    flatten(decoder, 0, sizeOf(decoder.type()));
  } else if (isa<StoreInst>(user)) {
    flatten(decoder, 1, sizeOf(decoder.typeOf(0)));
  } else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(user)) {
    flatten(decoder, 0, sizeOf(decoder.typeOf(1)));
  } else if (isa<MemIntrinsic>(user)) {
    for (unsigned operand : {0, 1}) flatten(decoder, operand, 0, decoder.operand(2));
  } else if (isa<GetElementPtrInst, AddrSpaceCastInst, ICmpInst>(user) &&
             !user.getType()->isVectorTy()) {
    (isa<ICmpInst>(user)   ? decodeComparison
     : isa<CastInst>(user) ? decodeCast
                           : decodeElementPointer)(decoder);
    return true;
  } else if (const auto* call = dyn_cast<IntrinsicInst>(&user);
             call ? !call->getCalledFunction()->getName().contains(".buffer.") &&
                        !call->isAssumeLikeIntrinsic()
                  : isa<CastInst, GetElementPtrInst, ICmpInst>(user)) {
    unsupported("the bits of a buffer pointer");
  }
  return false;
}

void addBufferResources(InstructionTable& table) {
  table.add(Intrinsic::amdgcn_make_buffer_rsrc, decodeMake);
}

} // namespace lanediff::reference
