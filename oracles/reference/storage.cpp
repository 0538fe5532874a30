#include "oracles/reference/storage.h"

#include <cstring>

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr Shade unspecifiedByte{.unknown = 0xff};

bool isWholeBytes(const Layout::Field& field) { return (field.bitOffset | field.width) % 8 == 0; }

Cell withPoison(const Cell& cell, uint64_t poisonBits, unsigned width) {
  if (poisonBits & ~cell.unknown) return {.bits = cell.bits, .poison = true};
  return poisonBits ? Cell::perhapsPoison(width, cell.loss) : cell;
}

} // namespace

Storage::Storage(Bytes contents, Allowance& allowance)
    : data(std::move(contents)), pages(divideCeil(data.size(), pageSize)), allowance(&allowance) {}

Storage Storage::uninitialized(uint64_t size, Allowance& allowance) {
  allowance.take(size);
  Storage storage(Bytes(size), allowance);
  storage.blank = unspecifiedByte;
  storage.taken = size;
  return storage;
}

void Storage::release() {
  if (allowance) allowance->giveBack(taken);
  *this = Storage();
}

Shade& Storage::editShade(uint64_t offset) {
  std::unique_ptr<Page>& page = pages[offset / pageSize];
  if (!page) {
    allowance->take(sizeof(Page));
    taken += sizeof(Page);
    page = std::make_unique<Page>();
    if (blank.unknown) page->fill(blank);
  }
  return (*page)[offset % pageSize];
}

void Storage::setShade(uint64_t offset, const Shade& value) {
  if (pages[offset / pageSize] || value != blank) editShade(offset) = value;
}

bool Storage::isPlain(uint64_t offset, uint64_t size) const {
  for (uint64_t at = offset; at < offset + size; at = (at | (pageSize - 1)) + 1)
    if (!isPlainPage(at)) return false;
  return true;
}

Cell Storage::readBits(uint64_t bitOffset, unsigned width) const {
  Cell cell;
  uint64_t poison = 0;
  for (unsigned done = 0; done < width;) {
    uint64_t offset = (bitOffset + done) / 8;
    unsigned shift = (bitOffset + done) % 8, count = std::min(8 - shift, width - done);
    auto place = [&](uint8_t byte) { return (byte >> shift & lowBits(count)) << done; };
    const Shade& byte = shade(offset);
    cell.bits |= place(data[offset]);
    cell.unknown |= place(byte.unknown);
    poison |= place(byte.poison);
    if (byte.loss && place(byte.unknown)) cell.loss = byte.loss;
    done += count;
  }
  return withPoison(cell, poison, width);
}

void Storage::writeBits(uint64_t bitOffset, unsigned width, const Cell& cell) {
  for (unsigned done = 0; done < width;) {
    uint64_t offset = (bitOffset + done) / 8;
    unsigned shift = (bitOffset + done) % 8, count = std::min(8 - shift, width - done);
    uint64_t mask = lowBits(count) << shift;
    auto merge = [&](uint8_t old, uint64_t bits) {
      return uint8_t((old & ~mask) | (bits >> done << shift & mask));
    };
    const Shade& old = shade(offset);
    data[offset] = merge(data[offset], cell.bits);
    setShade(offset, {.unknown = merge(old.unknown, cell.unknown),
                      .poison = merge(old.poison, cell.poison ? ~uint64_t{0} : 0),
                      .loss = firstOf(merge(0, cell.unknown) ? cell.loss : 0,
                                      merge(old.unknown, 0) ? old.loss : 0)});
    done += count;
  }
}

Cell Storage::read(uint64_t offset, unsigned size) const {
  if (isPlainPage(offset) && isPlainPage(offset + size - 1)) {
    uint64_t bits = 0;
    if (offset + sizeof bits <= data.size())
      std::memcpy(&bits, &data[offset], sizeof bits);
    else
      std::memcpy(&bits, &data[offset], size);
    return {.bits = bits & lowBits(size * 8)};
  }

  Cell cell;
  uint64_t poison = 0;
  for (unsigned part = 0; part < size; ++part) {
    const Shade& byte = shade(offset + part);
    cell.bits |= uint64_t{data[offset + part]} << part * 8;
    cell.unknown |= uint64_t{byte.unknown} << part * 8;
    poison |= uint64_t{byte.poison} << part * 8;
    cell.loss = firstOf(byte.loss, cell.loss);
  }
  cell = withPoison(cell, poison, size * 8);
  const Shade& first = shade(offset);
  if (first.parts != size) return cell;
  // The kind survives only if all of the bytes come back together, in their order.
  for (unsigned part = 0; part < size; ++part) {
    const Shade& byte = shade(offset + part);
    if (byte.kind != first.kind || byte.tag != first.tag || byte.space != first.space ||
        byte.part != part || byte.parts != size)
      return cell;
  }
  cell.kind = first.kind;
  cell.tag = first.tag;
  cell.space = first.space;
  return cell;
}

void Storage::write(uint64_t offset, unsigned size, const Cell& cell) {
  // A copy of a constant size is one instruction.
  switch (uint8_t* bytes = &data[offset]; size) {
  case 1: *bytes = cell.bits; break;
  case 2: std::memcpy(bytes, &cell.bits, 2); break;
  case 4: std::memcpy(bytes, &cell.bits, 4); break;
  case 8: std::memcpy(bytes, &cell.bits, 8); break;
  default: std::memcpy(bytes, &cell.bits, size);
  }
  bool hasKind = cell.kind != Kind::Bits;
  if (cell.isSpecified() && !hasKind && isPlainPage(offset) && isPlainPage(offset + size - 1))
    return;
  if (cell.isSpecified() && !hasKind && offset % pageSize + size <= pageSize) {
    std::fill_n(&editShade(offset), size, Shade{});
    return;
  }
  for (unsigned part = 0; part < size; ++part) {
    auto unknown = uint8_t(cell.unknown >> part * 8);
    editShade(offset + part) = {.tag = cell.tag,
                                .kind = cell.kind,
                                .space = cell.space,
                                .part = uint8_t(part),
                                .parts = uint8_t(hasKind ? size : 0),
                                .unknown = unknown,
                                .poison = uint8_t(cell.poison ? 0xff : 0),
                                .loss = unknown ? cell.loss : Loss{}};
  }
}

bool Storage::wasWrittenAs(uint64_t offset, const Layout::Ragged& type) const {
  for (uint64_t part = 0; part < type.size; ++part) {
    const Shade& byte = shade(offset + part);
    if (byte.kind != Kind::Ragged || byte.tag != type.signature || byte.part != uint8_t(part))
      return false;
  }
  return true;
}

Splices::Pieces Storage::piecesAt(uint64_t offset, unsigned size) const {
  Splices::Pieces pieces;
  for (unsigned at = 0; at < size; ++at)
    if (const Shade& byte = shade(offset + at); Splices::isFloat(byte.kind))
      pieces[at] = {byte.tag, byte.kind, byte.part, byte.parts};
  return pieces;
}

void Storage::setPieces(uint64_t offset, unsigned size, const Splices::Pieces& pieces) {
  for (unsigned at = 0; at < size; ++at) {
    Shade& byte = editShade(offset + at);
    byte.tag = pieces[at].tag;
    byte.kind = pieces[at].kind;
    byte.part = pieces[at].part;
    byte.parts = pieces[at].parts;
  }
}

void Storage::load(uint64_t offset, const Layout& layout, MutableArrayRef<Cell> cells,
                   Splices* splices) const {
  for (size_t index = 0; index < cells.size(); ++index) {
    const Layout::Field& field = layout.fields[index];
    cells[index] = isWholeBytes(field) ? read(offset + field.bitOffset / 8, field.width / 8)
                                       : readBits(offset * 8 + field.bitOffset, field.width);
    if (splices && cells[index].kind == Kind::Bits && isWholeBytes(field) &&
        (cells[index].unknown || Splices::isFloat(shade(offset + field.bitOffset / 8).kind)))
      cells[index] = splices->join(
          cells[index], piecesAt(offset + field.bitOffset / 8, field.width / 8), field.width / 8);
  }
  // Backends assume the padding to be as their own stores leave it, so after such a load not even
  // the bits that a `zext` adds can be relied on.
  for (const Layout::Ragged& type : layout.ragged)
    if (!wasWrittenAs(offset + type.offset, type))
      for (size_t index = type.firstField; index < type.endField; ++index)
        cells[index] = Cell::perhapsPoison(layout.fields[index].width);
  layout.spreadPoison(cells);
}

void Storage::store(uint64_t offset, const Layout& layout, ArrayRef<Cell> cells,
                    const Splices* splices) {
  if (layout.hasPadding) forget(offset, layout.size);
  for (size_t index = 0; index < cells.size(); ++index) {
    const Layout::Field& field = layout.fields[index];
    if (isWholeBytes(field))
      write(offset + field.bitOffset / 8, field.width / 8, cells[index]);
    else
      writeBits(offset * 8 + field.bitOffset, field.width, cells[index]);
    if (cells[index].kind == Kind::Spliced && splices && isWholeBytes(field))
      setPieces(offset + field.bitOffset / 8, field.width / 8,
                splices->piecesOf(cells[index], field.width / 8));
  }
  for (const Layout::Ragged& type : layout.ragged)
    for (uint64_t part = 0; part < type.size; ++part) {
      Shade& byte = editShade(offset + type.offset + part);
      byte = {.tag = type.signature,
              .kind = Kind::Ragged,
              .part = uint8_t(part),
              .unknown = byte.unknown,
              .poison = byte.poison,
              .loss = byte.loss};
    }
}

void Storage::forget(uint64_t offset, uint64_t size, Loss loss) {
  for (uint64_t at = offset; at < offset + size; ++at)
    setShade(at, {.unknown = unspecifiedByte.unknown, .loss = loss});
}

void Storage::copy(uint64_t offset, const Storage& source, uint64_t sourceOffset, uint64_t size) {
  std::memmove(data.data() + offset, source.data.data() + sourceOffset, size);
  if (isPlain(offset, size) && source.isPlain(sourceOffset, size)) return;
  for (uint64_t count = 0; count < size; ++count) {
    uint64_t at = offset <= sourceOffset ? count : size - 1 - count;
    setShade(offset + at, source.shade(sourceOffset + at));
  }
}

} // namespace lanediff::reference
