#include "oracles/reference/instructions/buffer_resource.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

using Scheme = Family::Resources;

constexpr unsigned strideShift = 48;

Cell part(uint64_t bits, unsigned width, uint32_t tag = 0) {
  return {.bits = bits, .unknown = lowBits(width), .tag = tag, .kind = Kind::Resource};
}

/// The flags are the resource's last dword, or on CDNA5 its last four bits (CDNA3 9.1.8,
/// RDNA3 9.6).
void checkFlags(const BufferPointer& resource, bool isIndexed, const Family& family,
                Thread thread) {
  constexpr uint32_t formatBits = 0x7f000, addsLane = 1 << 23, strideScale = 3 << 18;
  uint32_t flags = resource.flags, selector = flags >> 28 & 3;
  bool isPlain = resource.stride < 1 << 14 && isIndexed == (resource.stride != 0);
  if (family.resources == Scheme::Wide)
    isPlain &= (flags & 0xd) == 0;
  else
    isPlain &= flags >> 30 == 0 && !(flags & (addsLane | strideScale)) && (flags & formatBits) &&
               isUInt<32>(resource.records);
  if (family.resources == Scheme::BySelector) isPlain &= isIndexed ? selector <= 1 : selector == 3;
  if (!isPlain)
    unsupported("a buffer that is swizzled, or whose stride and flags do not fit its use", thread);
}

} // namespace

std::optional<BufferPointer> BufferPointer::read(const Frame& frame, const Slot& slot,
                                                 Thread thread) {
  SmallVector<Cell, 3> cells(slot.size);
  frame.read(slot, thread, cells);
  if (any_of(cells, [](const Cell& cell) { return cell.poison; })) return std::nullopt;
  if (any_of(cells, [](const Cell& cell) { return cell.kind != Kind::Resource; }))
    unsupported("a buffer resource that is not made from a pointer", thread);
  Memory& memory = frame.machine.memory;
  Cell base = memory.addressOf(memory[cells[0].tag].root, Generic);
  base.bits = cells[0].bits;
  base.tag = cells[0].tag;
  uint64_t position = cells.size() > 2 ? cells[2].bits : 0;
  return BufferPointer{base,
                       cells[1].bits & lowBits(strideShift),
                       cells[1].tag,
                       uint16_t(cells[1].bits >> strideShift),
                       uint32_t(position),
                       uint32_t(position >> 32)};
}

BufferPointer BufferPointer::decisive(const Frame& frame, const Slot& slot, Thread thread) {
  std::optional<BufferPointer> pointer = read(frame, slot, thread);
  if (!pointer) reference::decisive(frame.in(slot)[thread], "access through", thread);
  return *pointer;
}

void BufferPointer::write(const std::optional<BufferPointer>& pointer, const Frame& frame,
                          const Slot& slot, const Layout& layout, Thread thread) {
  for (uint32_t index = 0; index < slot.size; ++index) {
    unsigned width = layout.fields[index].width;
    frame.out(slot, index)[thread] =
        !pointer     ? Cell::perhapsPoison(width)
        : index == 0 ? part(pointer->base.bits, width, pointer->base.tag)
        : index == 1 ? part(pointer->records | uint64_t{pointer->stride} << strideShift, width,
                            pointer->flags)
                     : part(pointer->offset | uint64_t{pointer->index} << 32, width);
  }
}

/// CDNA3 9.1.5.1, RDNA3 9.4.1 and CDNA5 9.4.1 check each dword by itself.
BufferPlace locate(const BufferPointer& resource, const BufferAccess& access, const Family& family,
                   Thread thread) {
  checkFlags(resource, access.index.has_value(), family, thread);
  uint64_t index = access.index.value_or(0), row = index * resource.stride;
  uint64_t start = uint64_t{access.offset} + access.scalarOffset;
  bool countsBytes = !access.index || family.resources == Scheme::Wide;
  BufferPlace place{resource.base, 0};
  place.address.bits += row + start;
  for (uint64_t at = 0; at < access.size; at += 4) {
    uint64_t end = start + std::min(at + 4, access.size);
    bool isIn = (countsBytes ? row + end <= resource.records : index < resource.records) &&
                (!access.index || end <= resource.stride);
    bool isOut =
        countsBytes ? row + access.offset + at >= resource.records : index >= resource.records;
    if (isIn == isOut || !isUInt<32>(row + end - 1))
      unsupported("a buffer access of which it is open whether it is in range", thread);
    if (isIn) place.bytesInRange = end - start;
  }
  return place;
}

} // namespace lanediff::reference
