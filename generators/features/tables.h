// Arrays to load from, in every layout: what the cached loads and their near misses share.
#pragma once

#include "generators/builder.h"

namespace lanediff::generators {

/// Rows of one type, `stride` bytes apart, starting `offset` bytes into an aligned array.
struct RowLayout {
  llvm::Type* type;
  llvm::Align alignment;
  uint64_t offset, stride;

  /// Any type of whole bytes. Often the rows really are as misaligned as the alignment allows.
  static RowLayout any(Builder& b);

  uint64_t sizeFor(uint64_t rows) const { return offset + rows * stride; }
  unsigned elementSize() const { return llvm::PowerOf2Ceil(widthOf(type) / 8); }
  llvm::Value* row(Builder& b, llvm::Value* base, llvm::Value* index) const;
  llvm::LoadInst* load(Builder& b, llvm::Value* pointer) const;
  /// Stores a value that is never poison.
  void storeAnything(Builder& b, llvm::Value* pointer) const;
};

/// What was loaded, as integers, and extended, truncated or taken apart in a way that a backend
/// may fold into the load.
llvm::Value* consumeLoad(Builder& b, llvm::Value* loaded);

/// The same bits as integers.
llvm::Value* asIntegers(Builder& b, llvm::Value* value);

} // namespace lanediff::generators
