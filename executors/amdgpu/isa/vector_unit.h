// Everything round a vector operation's lane loop: selecting and modifying its sources, and
// modifying and placing its result.
#pragma once

#include "executors/amdgpu/isa/dpp.h"
#include "executors/amdgpu/isa/vector_op.h"
#include "executors/amdgpu/wave.h"

namespace lanediff::amdgpu {

/// The bit that stands for the destination in M0[15:12], after those of the sources.
inline constexpr unsigned destinationPosition = 3;

/// Some bits of a register, chosen by SDWA, `op_sel` or a `.h`.
struct Field {
  unsigned offset = 0, width = 32;

  static Field half(bool high) { return {high ? 16U : 0U, 16}; }
  u32 mask() const { return llvm::maskTrailingOnes<u32>(width) << offset; }
};

struct Source {
  Operand operand;
  /// As it is read. A mixed-precision source is then converted to the operation's type.
  Type type = Type::B32;
  Field field;
  /// For a pair: the halves that its two elements come from.
  Field low = Field::half(false), high = Field::half(true);
  /// Sign bits to clear and then to flip, in the top dword.
  u32 cleared = 0, flipped = 0;
};

struct Destination {
  /// What becomes of the bits outside the field.
  enum class Rest { Cleared, SignExtended, Kept };

  Operand operand;
  /// As it is written. A mixed-precision result is first converted to it.
  Type type = Type::B32;
  Field field;
  Rest rest = Rest::Cleared;
};

/// One pass of an operation over the lanes. Packed and dual instructions have two.
struct Slot {
  const VectorOp* op = nullptr;
  std::array<Source, maxSources> sources;
  Destination destination;
  Operand carry;
  bool clamp = false;
  /// The output modifier, as a power of two.
  int scale = 0;
  u32 immediate = 0;
  std::optional<Dpp> dpp;
};

using Slots = llvm::SmallVector<Slot, 1>;

Slots bindVector(const VectorOp& op, Statement& statement);

/// The slots all read before any of them writes.
Action issueTogether(Slots slots);

} // namespace lanediff::amdgpu
