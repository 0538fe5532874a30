// A vector ALU operation as the table holds it: a loop over lanes, and how to feed it.
#pragma once

#include "executors/amdgpu/types.h"

namespace lanediff::amdgpu {

/// Three, and the VCC of v_div_fmas.
inline constexpr unsigned maxSources = 4;

/// What an operation may depend on besides its sources.
struct Context {
  Mode mode;
  bool clamp = false;
  /// A truth table or the like, from the table entry or from a modifier.
  u32 immediate = 0;
  /// For a result that the manual only bounds.
  ieee::Rounding approximation = ieee::Rounding::NearestEven;
};

/// For each source, its lanes' low and high dwords. A mask gives each lane 0 or 1.
struct Inputs {
  std::array<const u32*, maxSources> low, high;
};

struct Outputs {
  Lanes low, high, carry;
};

/// Where an instruction departs from what its types imply.
struct Traits {
  enum class Denormals { ByMode, Flushed, Kept, InputsKept };
  /// Of a register that gets a 16-bit result. RDNA keeps it. On CDNA, VOP1 and VOP2 instructions
  /// clear it in any encoding, and by default all others keep it.
  enum class OtherHalf { ByEncoding, Cleared };

  Denormals denormals = Denormals::ByMode;
  OtherHalf otherHalf = OtherHalf::ByEncoding;
  /// The manual only bounds the result.
  bool approximate = false;
  u32 immediate = 0;
  /// The modifier that gives Context::immediate instead.
  const char* immediateFrom = nullptr;
  /// Like M0[15:12] in indexing mode: the operands whose register number M0 is added to.
  unsigned relative = 0;
  /// Whether the lambda itself heeds `clamp`.
  bool takesClamp = false;
  /// What a mixed-precision instruction has besides singles.
  Type narrow = Type::F16;
  /// The 16-bit source is the upper half of its register.
  bool readsHighHalf = false;
  /// Its pairs of 16-bit floats lose their subnormals where the family's products do.
  bool isProduct = false;
};

struct VectorOp {
  enum class Form {
    Plain,
    /// VOP3P: once on the low elements and once on the high ones.
    Packed,
    /// VOP3P: each source is a single or either half, and the result goes to the low half, the high
    /// half or the whole register.
    MixedLow,
    MixedHigh,
    Mixed,
  };

  void (*loop)(const Inputs&, Outputs&, const Context&, unsigned lanes) = nullptr;
  std::array<Type, maxSources> sources{};
  unsigned sourceCount = 0;
  Type result = Type::B32;
  bool carries = false, saturates = false;

  Traits traits;
  Form form = Form::Plain;
  /// The first two sources trade places.
  bool reversed = false;
  /// The destination is also the last source.
  bool accumulates = false;
  bool writesExec = false;
  /// It runs once, whatever EXEC is, and gives its result to a scalar register or to SCC.
  bool isScalar = false;
};

} // namespace lanediff::amdgpu
