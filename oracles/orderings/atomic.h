// What the IR asks of a kernel's one atomic.
#pragma once

#include "core/target.h"

#include <llvm/IR/Function.h>
#include <llvm/Support/AtomicOrdering.h>

namespace lanediff::orderings {

enum class Access { None, Load, Store, Update };
enum class Space { Generic, Global, Shared };
enum class Scope { Thread, Wave, Block, Cluster, Device, System };

inline bool mayCoincide(Space one, Space other) {
  return one == other || one == Space::Generic || other == Space::Generic;
}

struct Atomic {
  /// Traps as unsupported unless the atomic can be told from the kernel's other accesses.
  static Atomic of(const llvm::Function& kernel, const Target& target);

  /// None for a fence.
  Access access = Access::None;
  Space space = Space::Generic;
  Scope scope = Scope::System;
  llvm::AtomicOrdering ordering = llvm::AtomicOrdering::NotAtomic;
  /// Such as "cmpxchg", and the whole instruction.
  std::string kind, text;

  bool isFence() const { return access == Access::None; }
  bool acquires() const { return access != Access::Store && llvm::isAcquireOrStronger(ordering); }
  bool releases() const { return access != Access::Load && llvm::isReleaseOrStronger(ordering); }
  bool isSequential() const { return ordering == llvm::AtomicOrdering::SequentiallyConsistent; }
};

} // namespace lanediff::orderings
