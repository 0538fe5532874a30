// Instructions that pick and rearrange values without computing new ones.

#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/integer_operation.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

const Layout& resultLayout(Decoder& decoder) { return decoder.machine.layoutOf(decoder.type()); }

/// Absent unless all that both may be is known.
std::optional<Cell> unionOf(Machine& machine, const Cell& a, const Cell& b,
                            std::optional<FloatFormat> format) {
  AllowedFloats& allowed = machine.allowedFloats;
  if (a.poison || b.poison) return std::nullopt;
  if (Numbers numbers; format)
    return allowed.list(a, *format, numbers) && allowed.list(b, *format, numbers)
               ? std::optional(allowed.anyOf(numbers, *format, machine.losses,
                                             firstOf(allowed.lossDespiteListing(a, *format),
                                                     allowed.lossDespiteListing(b, *format))))
               : std::nullopt;
  AllowedFloats::Patterns some = allowed.patternsOf(a), others = allowed.patternsOf(b);
  if (some.empty() || others.empty()) return std::nullopt;
  append_range(some, others);
  return allowed.anyOf(some, machine.losses, /*isOpen=*/!a.loss && !b.loss);
}

void decodeSelect(Decoder& decoder) {
  std::optional<FloatFormat> format = FloatFormat::of(decoder.type());
  bool isLimb =
      !format && (!decoder.type()->isIntOrIntVectorTy() || decoder.widthOf(decoder.type()) > 64);
  Slot condition = decoder.operand(0), ifTrue = decoder.operand(1), ifFalse = decoder.operand(2);
  Slot result = decoder.result();
  const Layout& layout = resultLayout(decoder);
  decoder.emit([=, &layout](Frame& frame) {
    for (uint32_t index = 0; index < result.size; ++index) {
      Row conditions = frame.in(condition, index / (result.size / condition.size));
      Row a = frame.in(ifTrue, index), b = frame.in(ifFalse, index);
      unsigned width = layout.fields[index].width;
      frame.produce(result.slice(index, 1), [&](Thread thread) {
        const Cell& test = conditions[thread];
        const Cell& chosen = test.bits ? a[thread] : b[thread];
        if (test.isSpecified()) return chosen;
        if (test.isPoison()) return Cell{.bits = chosen.bits, .poison = true};
        Cell any = either(a[thread], b[thread], width);
        if (test.poison) return Cell::perhapsPoison(width, firstOf(test.loss, any.loss));
        if (a[thread] == b[thread] || test.loss || isLimb)
          return a[thread] == b[thread] ? any : any.inheriting(test.loss);
        return unionOf(frame.machine, a[thread], b[thread], format).value_or(any);
      });
    }
  });
  applyFastMathFlags(decoder, {ifTrue, ifFalse});
}

void decodeFreeze(Decoder& decoder) {
  const Layout& layout = resultLayout(decoder);
  decoder.emit([&layout, source = decoder.operand(0), result = decoder.result()](Frame& frame) {
    for (uint32_t index = 0; index < result.size; ++index)
      frame.produce(result.slice(index, 1), [&, row = frame.in(source, index)](Thread thread) {
        return row[thread].poison ? Cell::unspecified(layout.fields[index].width, row[thread].loss)
                                  : row[thread];
      });
  });
}

/// Cuts the bits of `source` into the fields of `to`.
void repack(ArrayRef<Cell> source, const Layout& from, MutableArrayRef<Cell> result,
            const Layout& to) {
  size_t next = 0;
  unsigned used = 0;
  for (auto [cell, field] : zip(result, to.fields)) {
    cell = {};
    bool certainPoison = false;
    for (unsigned filled = 0; filled < field.width;) {
      const Cell& piece = source[next];
      unsigned count = std::min(field.width - filled, from.fields[next].width - used);
      cell.bits |= (piece.bits >> used & lowBits(count)) << filled;
      cell.unknown |= (piece.unknown >> used & lowBits(count)) << filled;
      cell.poison |= piece.poison;
      if (piece.loss && (piece.unknown >> used & lowBits(count))) cell.loss = piece.loss;
      certainPoison |= piece.isPoison();
      filled += count;
      used += count;
      if (used < from.fields[next].width) continue;
      ++next;
      used = 0;
    }
    if (cell.poison) cell.unknown = lowBits(field.width);
    if (certainPoison) cell = {.bits = cell.bits, .poison = true};
  }
  to.spreadPoison(result);
}

/// Keeps track of the floats whose bytes are cut up or put together.
void repackFloats(Splices& splices, ArrayRef<Cell> source, unsigned from,
                  MutableArrayRef<Cell> result, unsigned to) {
  if (from % 8 || to % 8 || std::max(from, to) > 64 || none_of(source, Splices::hasPieces)) return;
  SmallVector<Splices::Piece, 32> all;
  for (const Cell& cell : source) {
    Splices::Pieces pieces = splices.piecesOf(cell, from / 8);
    all.append(pieces.begin(), pieces.begin() + from / 8);
  }
  for (auto [index, cell] : enumerate(result)) {
    Splices::Pieces pieces;
    std::copy_n(&all[index * to / 8], to / 8, pieces.begin());
    cell = splices.join(cell, pieces, to / 8);
  }
}

void decodeBitCast(Decoder& decoder) {
  Slot source = decoder.operand(0), result = decoder.result();
  if (decoder.widthOf(decoder.type()) == decoder.widthOf(decoder.typeOf(0))) {
    decoder.emitCopy(result, source);
    return;
  }
  const Layout &from = decoder.machine.layoutOf(decoder.typeOf(0)), &to = resultLayout(decoder);
  unsigned fromWidth = decoder.widthOf(decoder.typeOf(0)),
           toWidth = decoder.widthOf(decoder.type());
  decoder.emit([=, &from, &to](Frame& frame) {
    SmallVector<Cell, 16> before(source.size), after(result.size);
    for (Thread thread : frame.active) {
      frame.read(source, thread, before);
      repack(before, from, after, to);
      repackFloats(frame.machine.allowedFloats.splices, before, fromWidth, after, toWidth);
      frame.write(result, thread, after);
    }
  });
}

/// Calls `move(frame, thread, element)` where operand `indexOperand` picks an element of operand 0.
/// Elsewhere the result is poison, or may be.
template <class Move> void emitIndexed(Decoder& decoder, unsigned indexOperand, Move move) {
  IntegerSlot index{decoder.operand(indexOperand), decoder.widthOf(decoder.typeOf(indexOperand))};
  unsigned elements = elementsOf(decoder.typeOf(0));
  std::array sources{decoder.operand(0), decoder.operand(indexOperand - 1)};
  const Layout& layout = resultLayout(decoder);
  decoder.emit([=, &layout, result = decoder.result()](Frame& frame) {
    for (Thread thread : frame.active) {
      WideValue position = WideValue::read(frame, index, 0, thread);
      bool known = position.unknown.isZero();
      if (known && !position.poison && position.bits.ult(elements)) {
        move(frame, thread, unsigned(position.bits.getZExtValue()));
        continue;
      }
      Loss loss = position.loss;
      for (const Slot& source : sources)
        for (uint32_t cell = 0; cell < source.size && !known; ++cell)
          loss = firstOf(loss, frame.in(source, cell)[thread].loss);
      for (uint32_t cell = 0; cell < result.size; ++cell)
        frame.out(result, cell)[thread] =
            known ? Cell::poisoned() : Cell::perhapsPoison(layout.fields[cell].width, loss);
    }
  });
}

/// The element of operand 0 that a constant operand picks, if it picks one.
std::optional<uint32_t> constantElement(Decoder& decoder, unsigned indexOperand) {
  const auto* index = dyn_cast<ConstantInt>(decoder.instruction().getOperand(indexOperand));
  if (!index || index->getValue().uge(elementsOf(decoder.typeOf(0)))) return std::nullopt;
  return index->getZExtValue();
}

void decodeExtractElement(Decoder& decoder) {
  Slot vector = decoder.operand(0), result = decoder.result();
  if (std::optional<uint32_t> element = constantElement(decoder, 1)) {
    decoder.emitCopy(result, vector.slice(*element * result.size, result.size));
    return;
  }
  emitIndexed(decoder, 1, [=](Frame& frame, Thread thread, unsigned element) {
    frame.copy(result, frame, vector.slice(element * result.size, result.size), thread);
  });
}

void decodeInsertElement(Decoder& decoder) {
  Slot scalar = decoder.operand(1), result = decoder.result();
  decoder.emitCopy(result, decoder.operand(0));
  if (std::optional<uint32_t> element = constantElement(decoder, 2)) {
    decoder.emitCopy(result.slice(*element * scalar.size, scalar.size), scalar);
    return;
  }
  emitIndexed(decoder, 2, [=](Frame& frame, Thread thread, unsigned element) {
    frame.copy(result.slice(element * scalar.size, scalar.size), frame, scalar, thread);
  });
}

void decodeShuffle(Decoder& decoder) {
  unsigned limbs = limbsOf(decoder.widthOf(decoder.type()));
  int elements = elementsOf(decoder.typeOf(0));
  for (auto [position, picked] :
       enumerate(decoder.instruction<ShuffleVectorInst>().getShuffleMask()))
    decoder.emitCopy(
        decoder.result().slice(position * limbs, limbs),
        picked == PoisonMaskElem
            ? decoder.slotOf(PoisonValue::get(decoder.type()->getScalarType()))
            : decoder.operand(picked / elements).slice(picked % elements * limbs, limbs));
}

/// The cells of one member of `aggregate`, which has the type of operand 0.
Slot memberOf(Decoder& decoder, Slot aggregate, ArrayRef<unsigned> indices) {
  auto cellsOf = [&](Type* type) { return uint32_t(decoder.machine.layoutOf(type).fields.size()); };
  Type* type = decoder.typeOf(0);
  uint32_t first = 0;
  for (unsigned index : indices) {
    if (auto* structure = dyn_cast<StructType>(type)) {
      for (Type* earlier : structure->elements().take_front(index)) first += cellsOf(earlier);
      type = structure->getElementType(index);
    } else {
      type = type->getArrayElementType();
      first += index * cellsOf(type);
    }
  }
  return aggregate.slice(first, cellsOf(type));
}

} // namespace

void addMoveInstructions(InstructionTable& table) {
  table.add(Instruction::Select, decodeSelect);
  table.add(Instruction::Freeze, decodeFreeze);
  table.add(Instruction::BitCast, decodeBitCast);
  table.add(Instruction::ExtractElement, decodeExtractElement);
  table.add(Instruction::InsertElement, decodeInsertElement);
  table.add(Instruction::ShuffleVector, decodeShuffle);
  table.add(Instruction::ExtractValue, [](Decoder& decoder) {
    ArrayRef<unsigned> indices = decoder.instruction<ExtractValueInst>().getIndices();
    decoder.emitCopy(decoder.result(), memberOf(decoder, decoder.operand(0), indices));
  });
  table.add(Instruction::InsertValue, [](Decoder& decoder) {
    ArrayRef<unsigned> indices = decoder.instruction<InsertValueInst>().getIndices();
    decoder.emitCopy(decoder.result(), decoder.operand(0));
    decoder.emitCopy(memberOf(decoder, decoder.result(), indices), decoder.operand(1));
  });
  for (Intrinsic::ID id :
       {Intrinsic::expect, Intrinsic::expect_with_probability, Intrinsic::arithmetic_fence,
        Intrinsic::annotation, Intrinsic::ptr_annotation, Intrinsic::ssa_copy,
        Intrinsic::threadlocal_address, Intrinsic::launder_invariant_group,
        Intrinsic::strip_invariant_group})
    table.add(id, [](Decoder& decoder) { decoder.emitCopy(decoder.result(), decoder.operand(0)); });
}

} // namespace lanediff::reference
