// A feature: one operation, or an idiom of a few, that a kernel may or may not use.
#pragma once

#include "generators/builder.h"

namespace lanediff::generators {

struct Feature {
  llvm::StringLiteral name;
  /// Relative to the other features of its profile. What is slow to compile weighs less.
  unsigned weight;
  /// Returns an integer or a vector of integers, or null if it only writes outputs of its own.
  llvm::Value* (*build)(Builder&);
};

/// The features of one file in features/.
using Family = llvm::ArrayRef<Feature>;

extern const Family arithmeticFeatures, selectFeatures, intrinsicFeatures, divisionFeatures,
    byteFeatures, bitFeatures, carryFeatures, vectorFeatures, cachedLoadFeatures,
    uncachedLoadFeatures, atomicFeatures;

} // namespace lanediff::generators
