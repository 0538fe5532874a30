// What a kernel may use: only what all its targets have, in the LLVM under test.
#pragma once

#include "core/target.h"

#include <llvm/IR/Intrinsics.h>

namespace lanediff::generators {

enum class Capability {
  /// Atomics at block, device and system scope.
  ScopedAtomics,
  /// Atomic loads and stores, and orderings stronger than monotonic.
  OrderedAtomics,
  ClusterScope,
  Fences,
  /// `atomicrmw usub_cond` and `usub_sat`.
  ClampingAtomics,
  /// `atomicrmw fminimum` and `fmaximum`.
  MinimumAtomics,
  /// `atomicrmw` on 16-bit floats and on vectors.
  PackedAtomics,
  /// `cmpxchg` of 128 bits.
  WideAtomics,
  BFloat,
  /// Shuffles and votes with a member mask.
  WarpOperations,
  /// An `alloca` whose size is not a constant.
  DynamicStack,
  /// The attribute `nofpclass`.
  FloatClasses,
};

struct Support {
  std::vector<Target> targets;
  unsigned llvmVersion;
  /// Whether NVPTX code is linked with CUDA's libdevice.
  bool hasLibdevice;

  bool has(Capability capability) const;
  /// `bits` is the width of the result's elements, where that matters.
  bool has(llvm::Intrinsic::ID id, unsigned bits = 0) const;
  bool isOnlyFor(Backend backend) const;
  bool isAlsoFor(Backend backend) const;
  /// Gives up the other backend's targets. One must be left.
  void keepOnly(Backend backend);
};

} // namespace lanediff::generators
