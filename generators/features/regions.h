// Bytes that a thread has to itself, in any address space, and whose final contents are checked.
#pragma once

#include "generators/builder.h"

namespace lanediff::generators {

/// A pointer, and all the alignment that it is sure to have.
struct Place {
  llvm::Value* pointer;
  llvm::Align alignment;
};

struct Region {
  Place start;
  uint64_t size;

  Place at(Builder& b, uint64_t offset) const;
  /// Room for that many bytes, at a constant or a variable offset.
  Place anyPlace(Builder& b, uint64_t bytes) const;
  /// A few loads and stores of any type, which may overlap. Returns what was loaded.
  Builder::Values scribble(Builder& b) const;
};

llvm::Align anyAlignment(Builder& b);

/// The region is global, shared or private, starts out defined, and is often no more aligned than
/// it says.
void withRegion(Builder& b, uint64_t size, llvm::Align alignment,
                llvm::function_ref<void(const Region&)> use);

} // namespace lanediff::generators
