// Integers that hold bytes of floats which are not specified, such as two halves in a word, or half
// of a double. The floats come out as they went in when their bytes meet again.
#pragma once

#include "oracles/reference/cell.h"

#include <array>
#include <vector>

namespace lanediff::reference {

class Splices {
public:
  /// A byte: number `part` of the `parts` of a cell with this kind and tag, or else plain bits.
  struct Piece {
    uint32_t tag = 0;
    Kind kind = Kind::Bits;
    uint8_t part = 0, parts = 0;

    bool operator==(const Piece&) const = default;
  };
  using Pieces = std::array<Piece, 8>;

  static bool isFloat(Kind kind) { return kind == Kind::Choice || kind == Kind::NaN; }
  static bool hasPieces(const Cell& cell) {
    return !cell.poison && ((cell.unknown && isFloat(cell.kind)) || cell.kind == Kind::Spliced);
  }

  /// `size` is the cell's, in bytes.
  Pieces piecesOf(const Cell& cell, unsigned size) const;
  /// `plain`, with the kind that says where its bytes come from.
  Cell join(Cell plain, const Pieces& pieces, unsigned size);

private:
  std::vector<Pieces> entries;
};

} // namespace lanediff::reference
