// Address arithmetic. An address is an offset into an object whose own place is unspecified.

#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/integer_operation.h"

#include <llvm/IR/GetElementPtrTypeIterator.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

Cell withOffset(Cell address, uint64_t offset, unsigned width) {
  address.bits = offset & lowBits(width);
  return address;
}

bool isInBounds(Memory& memory, const Cell& address) {
  return address.bits <= memory.objectOf(address).size;
}

/// Elsewhere, an object may lie at address 0.
bool hasInvalidNull(unsigned space) { return space == Generic || space == Global; }

/// What a generic null pointer is cast to (AMDGPUUsage, "Address Spaces"). PTX does not say.
std::optional<uint64_t> nullOf(const Memory& memory, unsigned space) {
  if (hasInvalidNull(space) || (memory.isAMDGPU && space == Space::Constant)) return 0;
  if (memory.isAMDGPU && (space == Shared || space == Private)) return lowBits(32);
  return std::nullopt;
}

/// PTX's windows of shared, constant and local memory have addresses of 32 bits.
bool fitsIn(const Memory& memory, const Cell& address, unsigned width) {
  return width == 64 || (width == 32 && (memory.isAMDGPU ? memory.pointerWidth(address.space) == 32
                                                         : !hasInvalidNull(address.space)));
}

/// Absent if the answer depends on where the objects lie.
std::optional<Cell> compareAddresses(Machine& machine, CmpInst::Predicate predicate, const Cell& a,
                                     const Cell& b, unsigned width) {
  Memory& memory = machine.memory;
  if (!a.isAddress())
    return compareAddresses(machine, CmpInst::getSwappedPredicate(predicate), b, a, width);
  if (width != memory.pointerWidth(a.space) || CmpInst::isSigned(predicate)) return std::nullopt;
  auto order = [&](uint64_t left, uint64_t right) {
    return Cell{ICmpInst::compare(APInt(64, left), APInt(64, right), predicate)};
  };
  if (!b.isAddress()) {
    bool isNull = b.isSpecified() && b.bits == nullOf(memory, a.space);
    return isNull && isInBounds(memory, a) ? std::optional(order(1, b.bits)) : std::nullopt;
  }
  if (!memory.isValidIn(a, b.space)) return std::nullopt;

  const Object &first = memory.objectOf(a), &second = memory.objectOf(b);
  if (&first == &second) {
    if (ICmpInst::isEquality(predicate) || (isInBounds(memory, a) && isInBounds(memory, b)))
      return order(a.bits, b.bits);
    return std::nullopt;
  }
  // Objects can share an address if they are not alive together, or if they are merged constants.
  auto isApart = [](const Object& object, const Cell& address) {
    const auto* global = dyn_cast<GlobalValue>(object.origin);
    return address.bits < object.size && !object.freed && !object.remote &&
           !(global && global->hasAtLeastLocalUnnamedAddr());
  };
  if (!ICmpInst::isEquality(predicate) || !isApart(first, a) || !isApart(second, b))
    return std::nullopt;
  if (first.dormant.empty() && second.dormant.empty()) return order(0, 1);
  return Cell::unspecified(1, machine.losses.here("a comparison of allocas with lifetime markers"));
}

/// `mask` is specified.
Cell maskAddress(const Cell& address, const Cell& mask, unsigned width) {
  Cell masked = address;
  masked.bits &= mask.bits;
  if ((address.unknown & ~mask.bits) == 0) return masked;
  return Cell{.bits = masked.bits, .unknown = address.unknown & mask.bits & lowBits(width)}
      .inheriting(address.loss);
}

class ElementPointer {
public:
  explicit ElementPointer(Decoder& decoder)
      : flags(decoder.instruction<GetElementPtrInst>().getNoWrapFlags()),
        width(decoder.widthOf(decoder.type())), base(decoder.operand(0)), result(decoder.result()) {
    const DataLayout& dataLayout = decoder.machine.dataLayout;
    const auto& instruction = decoder.instruction<GetElementPtrInst>();
    if (dataLayout.getIndexTypeSizeInBits(decoder.type()) != width)
      unsupported("a pointer that is wider than its index");
    if (instruction.getSourceElementType()->isScalableTy()) unsupported("a scalable type");
    for (auto at = gep_type_begin(instruction); at != gep_type_end(instruction); ++at) {
      Value* index = at.getOperand();
      uint64_t stride = 1;
      if (StructType* structure = at.getStructTypeOrNull()) {
        uint64_t member = cast<llvm::Constant>(index)->getUniqueInteger().getZExtValue();
        index = ConstantInt::get(Type::getInt64Ty(index->getContext()),
                                 dataLayout.getStructLayout(structure)->getElementOffset(member));
      } else {
        stride = at.getSequentialElementStride(dataLayout);
      }
      terms.push_back({decoder.slotOf(index), decoder.widthOf(index->getType()), stride,
                       index->getType()->isVectorTy()});
    }
    if (flags != GEPNoWrapFlags::none()) tally = decoder.machine.tallyFor(instruction);
  }

  void operator()(Frame& frame) const {
    if (result.size == 1 && terms.size() == 1 && terms[0].indexWidth <= width &&
        isUInt<31>(terms[0].stride)) {
      indexOnce(frame, terms[0]);
      return;
    }
    for (unsigned element = 0; element < result.size; ++element)
      frame.produce(result.slice(element, 1),
                    [&](Thread thread) { return compute(frame, element, thread); });
  }

private:
  struct Term {
    Slot index;
    unsigned indexWidth;
    uint64_t stride;
    bool isVector;
  };

  /// The common case, kept short: a step forward within an object breaks no flag.
  void indexOnce(Frame& frame, const Term& term) const {
    Row starts = frame.in(base), indices = frame.in(term.index);
    uint64_t indexLimit = uint64_t{1} << std::min(term.indexWidth - 1, 31U), passed = 0;
    std::optional<ObjectId> object;
    uint64_t size = 0;
    frame.produce(result, [&](Thread thread) {
      const Cell &start = starts[thread], &index = indices[thread];
      if (!start.isAddress() || !index.isSpecified() || index.bits >= indexLimit)
        return compute(frame, 0, thread);
      if (std::exchange(object, start.tag) != start.tag)
        size = frame.machine.memory.objectOf(start).size;
      uint64_t offset = start.bits + index.bits * term.stride;
      if (start.bits > size || offset > size) return compute(frame, 0, thread);
      ++passed;
      return withOffset(start, offset, width);
    });
    if (tally) tally->evaluated += passed;
  }

  /// The index in the pointer's width, and whether narrowing it broke a flag.
  Cell readIndex(Frame& frame, const Term& term, unsigned element, Thread thread,
                 bool& failed) const {
    if (!term.isVector) element = 0;
    if (term.indexWidth <= width) {
      Cell index = frame.in(term.index, element)[thread];
      index.bits = Word(term.indexWidth, index.bits).sext(width).getZExtValue();
      return index;
    }
    WideValue index = WideValue::read(frame, {term.index, term.indexWidth}, element, thread);
    failed |= (flags.hasNoUnsignedSignedWrap() && !index.bits.isSignedIntN(width)) ||
              (flags.hasNoUnsignedWrap() && !index.bits.isIntN(width));
    return {.bits = index.bits.extractBitsAsZExtValue(width, 0),
            .unknown = index.unknown.isZero() ? 0 : lowBits(width),
            .poison = index.poison,
            .loss = index.loss};
  }

  Cell perhapsPoison(Frame& frame, const Cell& start, unsigned element, Thread thread) const {
    Loss loss = start.loss;
    bool failed = false;
    for (const Term& term : terms)
      loss = firstOf(loss, readIndex(frame, term, element, thread, failed).loss);
    return Cell::perhapsPoison(width, loss);
  }

  /// LangRef, "getelementptr", the rules for `nusw`, `nuw` and `inbounds`.
  Cell compute(Frame& frame, unsigned element, Thread thread) const {
    const Cell& start = frame.in(base, base.size == 1 ? 0 : element)[thread];
    if (start.isPoison()) return Cell::poisoned();
    if (start.poison) return perhapsPoison(frame, start, element, thread);
    Object* object = start.isAddress() ? &frame.machine.memory.objectOf(start) : nullptr;
    bool nusw = flags.hasNoUnsignedSignedWrap(), nuw = flags.hasNoUnsignedWrap();
    bool failed = false, moved = false, strayed = object && start.bits > object->size;
    Word position(width, start.bits), total(width, 0);

    for (const Term& term : terms) {
      Cell cell = readIndex(frame, term, element, thread, failed);
      if (cell.isPoison()) return Cell::poisoned();
      if (!cell.isSpecified()) return perhapsPoison(frame, start, element, thread);
      Word index(width, cell.bits), stride(width, term.stride), offset = index * stride;
      failed |= nusw && (smulOverflows(index, stride) || saddOverflows(total, offset));
      failed |= nuw && (umulOverflows(index, stride) || uaddOverflows(total, offset));
      if (start.isSpecified()) {
        bool carries = uaddOverflows(position, offset);
        failed |= (nuw && carries) || (nusw && carries != offset.isNegative());
      } else if (object && !strayed) {
        failed |= nuw && uaddOverflows(position, offset);
      }
      total = total + offset;
      position = position + offset;
      moved |= !index.isZero();
      strayed |= object && position.getZExtValue() > object->size;
    }

    bool flagged = moved && (nusw || nuw), unsure = false;
    if (object) {
      if (flagged && strayed) object->noteOverrun(position.getZExtValue());
      failed |= flagged && strayed && flags.isInBounds() && !object->external;
      // Outside the object, wrapping depends on where the object lies.
      unsure = flagged && strayed && !object->external;
    } else if (start.isSpecified()) {
      failed |= flagged && flags.isInBounds() && start.bits == 0;
      unsure = flagged && flags.isInBounds();
    } else {
      return moved ? Cell{.unknown = lowBits(width), .poison = flagged, .loss = start.loss} : start;
    }
    if (tally) {
      ++tally->evaluated;
      tally->failed += failed || unsure;
    }
    if (failed) return Cell::poisoned();
    if (unsure) return Cell::perhapsPoison(width);
    return object ? withOffset(start, position.getZExtValue(), width)
                  : Cell{.bits = position.getZExtValue()};
  }

  GEPNoWrapFlags flags;
  unsigned width;
  Slot base, result;
  SmallVector<Term, 2> terms;
  FlagTally* tally = nullptr;
};

/// `ptrtoint` and `inttoptr`. An address stays one as long as none of its bits are cut off.
void decodeResize(Decoder& decoder) {
  Slot source = decoder.operand(0), result = decoder.result();
  unsigned width = decoder.widthOf(decoder.type()), elements = elementsOf(decoder.type());
  const Layout& layout = decoder.machine.layoutOf(decoder.type());
  decoder.emit([=, &layout](Frame& frame) {
    Memory& memory = frame.machine.memory;
    for (uint32_t index = 0; index < result.size; ++index) {
      const Layout::Field& field = layout.fields[index];
      Row row = frame.in(source, index / limbsOf(width) * (source.size / elements));
      frame.produce(result.slice(index, 1), [&](Thread thread) -> Cell {
        const Cell& cell = row[thread];
        uint64_t mask = lowBits(field.width);
        if (cell.poison) return derivedFrom(cell, field.width);
        if (field.limb != 0) return {};
        return resizeAddress(memory, cell, width)
            .value_or(Cell{.bits = cell.bits & mask, .unknown = cell.unknown & mask}.inheriting(
                cell.loss));
      });
    }
  });
}

void decodeAddressSpaceCast(Decoder& decoder) {
  unsigned from = decoder.typeOf(0)->getPointerAddressSpace();
  unsigned to = decoder.type()->getPointerAddressSpace();
  unsigned fromWidth = decoder.widthOf(decoder.typeOf(0)), width = decoder.widthOf(decoder.type());
  decoder.emit([=, source = decoder.operand(0), result = decoder.result()](Frame& frame) {
    Memory& memory = frame.machine.memory;
    for (uint32_t index = 0; index < result.size; ++index)
      frame.produce(result.slice(index, 1), [&, row = frame.in(source, index)](Thread thread) {
        const Cell& cell = row[thread];
        if (cell.isSpecified() && cell.bits == nullOf(memory, from) && nullOf(memory, to))
          return Cell{*nullOf(memory, to)};
        if (cell.isSpecified() && !cell.isAddress())
          return Cell::unspecified(width,
                                   frame.machine.losses.here("a cast of a pointer to no object"));
        if (!cell.isAddress() || !memory.isValidIn(cell, from)) return derivedFrom(cell, width);
        Cell address = withOffset(memory.addressOf(memory[cell.tag].root, to),
                                  SignExtend64(cell.bits, fromWidth), width);
        address.tag = cell.tag;
        return address;
      });
  });
}

void decodePointerMask(Decoder& decoder) {
  unsigned width = decoder.widthOf(decoder.type());
  decoder.emit([width, pointers = decoder.operand(0), masks = decoder.operand(1),
                result = decoder.result()](Frame& frame) {
    for (uint32_t index = 0; index < result.size; ++index)
      frame.produce(result.slice(index, 1), [&](Thread thread) {
        const Cell &pointer = frame.in(pointers, index)[thread],
                   &mask = frame.in(masks, index)[thread];
        if (pointer.poison) return derivedFrom(pointer, width).inheriting(mask.loss);
        return mask.isSpecified() ? maskAddress(pointer, mask, width)
                                  : derivedFrom(mask, width).inheriting(pointer.loss);
      });
  });
}

/// Whether a generic pointer lies in `space`.
void addSpaceTest(InstructionTable& table, Intrinsic::ID id, Space space) {
  table.add(id, [=](Decoder& decoder) {
    decoder.emit([=, pointers = decoder.operand(0), result = decoder.result()](Frame& frame) {
      Memory& memory = frame.machine.memory;
      frame.produce(result, [&](Thread thread) {
        const Cell& pointer = frame.in(pointers)[thread];
        if (pointer == Cell() && space != Global) return Cell();
        if (pointer.isSpecified() && !pointer.isAddress())
          return Cell::unspecified(
              1, frame.machine.losses.here("the space of a pointer to no object"));
        if (!pointer.isAddress() || !isInBounds(memory, pointer)) return derivedFrom(pointer, 1);
        // LLVM chooses where a `byval` copy lives.
        const Object& object = memory.objectOf(pointer);
        bool isCopy = object.space == Private && isa<llvm::Argument>(object.origin);
        if (space == SharedCluster) return Cell{object.space == Shared};
        if (space == Shared) return Cell{object.space == Shared && memory.isOwn(pointer)};
        return isCopy ? Cell::unspecified(1) : Cell{object.space == space};
      });
    });
  });
}

} // namespace

std::optional<Cell> resizeAddress(Memory& memory, const Cell& cell, unsigned width) {
  if (!cell.isAddress() || !fitsIn(memory, cell, width)) return std::nullopt;
  Cell address = withOffset(cell, cell.bits, width);
  address.unknown = lowBits(width) & -memory.objectOf(cell).alignment.value();
  return address;
}

std::optional<Cell> addressArithmetic(Machine& machine, const Instruction& instruction,
                                      const Cell& a, const Cell& b, unsigned width) {
  if (const auto* compare = dyn_cast<ICmpInst>(&instruction))
    return compareAddresses(machine, compare->getPredicate(), a, b, width);

  Memory& memory = machine.memory;
  unsigned opcode = instruction.getOpcode();
  if (a.isAddress() && b.isAddress()) {
    if (opcode != Instruction::Sub || !memory.isValidIn(a, b.space) ||
        width != memory.pointerWidth(a.space) || &memory.objectOf(a) != &memory.objectOf(b))
      return std::nullopt;
    return Cell{.bits = (a.bits - b.bits) & lowBits(width)};
  }

  const Cell &address = a.isAddress() ? a : b, &number = a.isAddress() ? b : a;
  if (!number.isSpecified()) return std::nullopt;
  bool onlyKnownBits = (number.bits & address.unknown) == 0;
  if (opcode == Instruction::Add) return withOffset(address, address.bits + number.bits, width);
  if (opcode == Instruction::Sub && a.isAddress()) return withOffset(a, a.bits - b.bits, width);
  if (opcode == Instruction::And) return maskAddress(address, number, width);
  if (opcode == Instruction::Or && onlyKnownBits)
    return withOffset(address, address.bits | number.bits, width);
  if (opcode == Instruction::Xor && onlyKnownBits)
    return withOffset(address, address.bits ^ number.bits, width);
  return std::nullopt;
}

void addPointerInstructions(InstructionTable& table) {
  table.add(Instruction::GetElementPtr,
            [](Decoder& decoder) { decoder.emit(ElementPointer(decoder)); });
  table.add(Instruction::PtrToInt, decodeResize);
  table.add(Instruction::PtrToAddr, decodeResize);
  table.add(Instruction::IntToPtr, decodeResize);
  table.add(Instruction::AddrSpaceCast, decodeAddressSpaceCast);
  table.add(Intrinsic::ptrmask, decodePointerMask);
  addSpaceTest(table, Intrinsic::nvvm_isspacep_global, Global);
  addSpaceTest(table, Intrinsic::nvvm_isspacep_shared, Shared);
  addSpaceTest(table, Intrinsic::nvvm_isspacep_shared_cluster, SharedCluster);
  addSpaceTest(table, Intrinsic::nvvm_isspacep_const, Space::Constant);
  addSpaceTest(table, Intrinsic::nvvm_isspacep_local, Private);
  addSpaceTest(table, Intrinsic::amdgcn_is_shared, Shared);
  addSpaceTest(table, Intrinsic::amdgcn_is_private, Private);
}

} // namespace lanediff::reference
