// The data types of operands, under the manuals' names, and the MODE register that governs floats.
#pragma once

#include "executors/emulation/ieee.h"

#include <llvm/ADT/bit.h>

#include <array>
#include <cstdint>

namespace lanediff::amdgpu {

namespace ieee = emulation::ieee;

using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = uint64_t;
using i8 = int8_t;
using i16 = int16_t;
using i32 = int32_t;
using i64 = int64_t;

inline constexpr unsigned maxLanes = 64;
using LaneMask = u64;
/// One vector register.
using Lanes = std::array<u32, maxLanes>;

/// Masks of the bits of a register that an access concerns.
inline constexpr u32 lowHalf = 0xffff, highHalf = 0xffff0000, wholeRegister = 0xffffffff;

constexpr bool bitOf(u64 value, unsigned index) { return (value >> index) & 1; }

template <class F> void forEachLane(LaneMask lanes, F visit) {
  for (; lanes; lanes &= lanes - 1) visit(unsigned(llvm::countr_zero(lanes)));
}

/// A table, since loops that shift by the lane's number are not vectorised.
inline constexpr std::array<u32, 32> laneBits = [] {
  std::array<u32, 32> bits{};
  for (unsigned lane = 0; lane < 32; ++lane) bits[lane] = 1U << lane;
  return bits;
}();

/// Gives each lane of the mask all ones, and the others zero.
inline void spread(LaneMask mask, Lanes& lanes) {
  for (unsigned half = 0; half < 2; ++half, mask >>= 32)
    for (unsigned lane = 0; lane < 32; ++lane)
      lanes[half * 32 + lane] = u32(mask) & laneBits[lane] ? wholeRegister : 0;
}

/// An operand's type decides its width, what a constant means in it, and which modifiers apply.
enum class Type {
  B16,
  B32,
  U64,
  I64,
  F16,
  BF16,
  F32,
  F64,
  /// Two 16-bit elements, the sources of a dot product.
  PairB16,
  PairF16,
  PairBF16,
  /// One bit a lane, in scalar registers.
  Mask,
  /// No operand: each lane's own number.
  LaneId,
};

constexpr unsigned widthOf(Type type) {
  if (type == Type::B16 || type == Type::F16 || type == Type::BF16) return 16;
  return type == Type::U64 || type == Type::I64 || type == Type::F64 ? 64 : 32;
}

constexpr bool isFloat(Type type) { return type >= Type::F16 && type <= Type::F64; }
constexpr bool isPair(Type type) { return type >= Type::PairB16 && type <= Type::PairBF16; }

constexpr ieee::Format formatOf(Type type) {
  switch (type) {
  case Type::F16: return ieee::binary16;
  case Type::BF16: return ieee::bfloat16;
  default: return widthOf(type) == 64 ? ieee::binary64 : ieee::binary32;
  }
}

/// CDNA3 3.5. Half and double precision share their fields; bfloat16 has none.
struct Mode {
  static constexpr unsigned roundShift = 0, denormShift = 4, msbShift = 12;
  static constexpr u32 dx10ClampBit = 1 << 8, ieeeBit = 1 << 9, indexingBit = 1 << 27;

  u32 bits = 0;

  ieee::Rounding rounding(Type type) const {
    using enum ieee::Rounding;
    constexpr std::array modes{NearestEven, Up, Down, TowardZero};
    return modes[field(roundShift, type)];
  }
  bool flushesInput(Type type) const {
    return type != Type::BF16 && !(field(denormShift, type) & 1);
  }
  bool flushesOutput(Type type) const {
    return type != Type::BF16 && !(field(denormShift, type) & 2);
  }
  bool clampsNaN() const { return bits & dx10ClampBit; }
  bool isIeee() const { return bits & ieeeBit; }
  /// Of vector registers' numbers: two bits each for the destination and the three sources.
  u8 registerMsbs() const { return bits >> msbShift; }
  bool isIndexing() const { return bits & indexingBit; }

private:
  unsigned field(unsigned shift, Type type) const {
    return (bits >> (type == Type::F32 ? shift : shift + 2)) & 3;
  }
};

} // namespace lanediff::amdgpu
