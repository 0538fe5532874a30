// Operands and results that are taken as strings of bits, whatever their types.
#pragma once

#include "core/matrix_name.h"
#include "oracles/reference/decoder.h"

namespace lanediff::reference {

/// One or more values, the first in the lowest bits. Their cells must be equally wide.
class Packed {
public:
  static Packed ofOperands(Decoder& decoder, unsigned first, unsigned count = 1);
  static Packed ofResult(Decoder& decoder);

  unsigned bits() const { return cells.size() * cellWidth; }
  Cell field(const Frame& frame, Thread thread, unsigned offset, unsigned width) const;
  /// A result starts so, and then gets its fields.
  void leaveOpen(const Frame& frame, Thread thread) const;
  void setField(const Frame& frame, Thread thread, unsigned offset, unsigned width,
                const Cell& value) const;

private:
  void append(Decoder& decoder, Slot slot, llvm::Type* type);

  llvm::SmallVector<Slot, 8> cells;
  unsigned cellWidth = 0;
};

} // namespace lanediff::reference
