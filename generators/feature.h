// A feature: one operation, or an idiom of a few, that a kernel may or may not use.
#pragma once

#include "generators/builder.h"

namespace lanediff::generators {

inline bool anywhere(const Builder&) { return true; }
inline bool whereConverged(const Builder& b) { return b.isConverged(); }
/// For what older releases lack, or spell in a way that no downgrade restores.
inline bool since22(const Builder& b) { return b.support.llvmVersion >= 22; }
/// Takes a capability or an intrinsic.
template <auto Needed> bool given(const Builder& b) { return b.support.has(Needed); }

struct Feature {
  llvm::StringLiteral name;
  /// Relative to the other features of its profile. What is slow to compile weighs less.
  unsigned weight;
  /// Returns a number or a vector of numbers, or null if it only writes outputs of its own.
  llvm::Value* (*build)(Builder&);
  /// Whether the targets have what it needs, and it may stand where the builder is.
  bool (*suits)(const Builder&) = anywhere;
};

/// The features of one file in features/. Each is declared where profile.cpp lists it.
using Family = llvm::ArrayRef<Feature>;

} // namespace lanediff::generators
