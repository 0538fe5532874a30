// Operands of many registers, for instructions that take them apart as they please.
#pragma once

#include "executors/amdgpu/wave.h"
#include "executors/emulation/matrix_product.h"

namespace lanediff::amdgpu {

using emulation::LaneBits;

/// A constant, or a scalar of one dword, is repeated until there are `bits`.
inline LaneBits readBits(Wave& wave, const Operand& source, unsigned bits, LaneMask lanes,
                         Type type = Type::B32) {
  LaneBits all(wave.size, bits);
  for (unsigned index = 0; index < all.dwords; ++index) {
    Lanes same;
    if (source.kind == Operand::Kind::Scalar)
      same.fill(wave.readScalar(source.index + index % source.count));
    else if (source.kind != Operand::Kind::Vector)
      same.fill(wave.read(source) >> (widthOf(type) == 64 ? index % 2 * 32 : 0));
    const Lanes& values =
        source.kind == Operand::Kind::Vector ? wave.readVector(source.index + index, lanes) : same;
    for (unsigned lane = 0; lane < wave.size; ++lane) all.dword(lane, index) = values[lane];
  }
  return all;
}

/// `bits` says which of each register change.
inline void writeBits(Wave& wave, const Operand& destination, LaneBits& all, LaneMask lanes,
                      u32 bits = wholeRegister) {
  for (unsigned index = 0; index < all.dwords; ++index) {
    Lanes values{};
    for (unsigned lane = 0; lane < wave.size; ++lane) values[lane] = all.dword(lane, index);
    wave.writeVector(destination.index + index, values, lanes, bits);
  }
}

} // namespace lanediff::amdgpu
