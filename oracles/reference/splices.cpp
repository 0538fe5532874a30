#include "oracles/reference/splices.h"

namespace lanediff::reference {

Splices::Pieces Splices::piecesOf(const Cell& cell, unsigned size) const {
  Pieces pieces;
  if (!hasPieces(cell)) return pieces;
  if (cell.kind == Kind::Spliced) return entries[cell.tag];
  for (unsigned part = 0; part < size; ++part)
    pieces[part] = {cell.tag, cell.kind, uint8_t(part), uint8_t(size)};
  return pieces;
}

Cell Splices::join(Cell plain, const Pieces& pieces, unsigned size) {
  constexpr size_t most = size_t{1} << 21;
  if (plain.poison || pieces == Pieces{}) return plain;
  Cell whole = plain;
  whole.kind = pieces[0].kind;
  whole.tag = pieces[0].tag;
  if (piecesOf(whole, size) == pieces) return whole;
  // A piece whose bits are all known is kept, since the others need it to be whole again.
  if (entries.size() == most) return plain;
  plain.kind = Kind::Spliced;
  plain.tag = entries.size();
  entries.push_back(pieces);
  return plain;
}

} // namespace lanediff::reference
