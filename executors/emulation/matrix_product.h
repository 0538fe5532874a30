// The arithmetic of a matrix instruction.
#pragma once

#include "core/matrix_layout.h"

#include <llvm/ADT/ArrayRef.h>

namespace lanediff::emulation {

/// Each lane's registers of one operand, as one string of bits.
class LaneBits {
public:
  LaneBits(unsigned lanes, unsigned bitsEach)
      : dwords((bitsEach + 31) / 32), words(size_t{lanes} * dwords) {}

  uint32_t& dword(unsigned lane, unsigned index) { return words[lane * dwords + index]; }
  uint64_t field(unsigned lane, unsigned offset, unsigned width) const;
  void setField(unsigned lane, unsigned offset, unsigned width, uint64_t value);

  const unsigned dwords;

private:
  std::vector<uint32_t> words;
};

/// The manuals leave open in which order and precision floats are summed. Here that is done in
/// order of k, in doubles, and rounded once more. Bits of `d` that hold no element are kept.
void multiply(const matrix::Product& product, const LaneBits& a, const LaneBits& b,
              const LaneBits& c, LaneBits& d);

} // namespace lanediff::emulation
