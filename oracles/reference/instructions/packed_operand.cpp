#include "oracles/reference/instructions/packed_operand.h"

using namespace llvm;

namespace lanediff::reference {

Packed Packed::ofOperands(Decoder& decoder, unsigned first, unsigned count) {
  Packed packed;
  for (unsigned index = first; index < first + count; ++index)
    packed.append(decoder, decoder.operand(index), decoder.typeOf(index));
  return packed;
}

Packed Packed::ofResult(Decoder& decoder) {
  Packed packed;
  packed.append(decoder, decoder.result(), decoder.type());
  return packed;
}

void Packed::append(Decoder& decoder, Slot slot, Type* type) {
  cellWidth = decoder.machine.layoutOf(type).fields.front().width;
  for (uint32_t index = 0; index < slot.size; ++index) cells.push_back(slot.slice(index, 1));
}

Cell Packed::field(const Frame& frame, Thread thread, unsigned offset, unsigned width) const {
  if (width == cellWidth && offset % width == 0) return frame.in(cells[offset / width])[thread];
  Cell field;
  for (unsigned done = 0, size = 0; done < width; done += size) {
    unsigned at = (offset + done) % cellWidth;
    size = std::min(width - done, cellWidth - at);
    const Cell& cell = frame.in(cells[(offset + done) / cellWidth])[thread];
    if (cell.poison) return derivedFrom(cell, width);
    uint64_t unknown = cell.unknown >> at & lowBits(size);
    field.bits |= (cell.bits >> at & lowBits(size)) << done;
    field.unknown |= unknown << done;
    if (unknown && !field.loss) field.loss = frame.machine.losses.inUseOf(cell);
  }
  return field;
}

void Packed::leaveOpen(const Frame& frame, Thread thread) const {
  for (const Slot& slot : cells) frame.out(slot)[thread] = Cell::unspecified(cellWidth);
}

void Packed::setField(const Frame& frame, Thread thread, unsigned offset, unsigned width,
                      const Cell& value) const {
  if (width == cellWidth && offset % width == 0) {
    frame.out(cells[offset / width])[thread] = value;
    return;
  }
  for (unsigned done = 0, size = 0; done < width; done += size) {
    unsigned at = (offset + done) % cellWidth;
    size = std::min(width - done, cellWidth - at);
    Cell& cell = frame.out(cells[(offset + done) / cellWidth])[thread];
    uint64_t mask = lowBits(size) << at;
    Loss loss = firstOf(cell.loss, value.unknown ? frame.machine.losses.inUseOf(value) : 0);
    if (cell.poison || value.poison)
      cell = Cell::perhapsPoison(cellWidth, loss);
    else
      cell = {.bits = (cell.bits & ~mask) | (value.bits >> done << at & mask),
              .unknown = (cell.unknown & ~mask) | (value.unknown >> done << at & mask),
              .loss = loss};
  }
}

} // namespace lanediff::reference
