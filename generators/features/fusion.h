// The frame of one of XLA's loop fusions: a shape, flattened over the threads and unrolled.
#pragma once

#include "generators/builder.h"

namespace lanediff::generators {

class Fusion {
public:
  /// Writes an array whose elements `compute` gives. It must not branch, as its code is copied.
  static void emit(Builder& b, llvm::function_ref<llvm::Value*(Fusion&)> compute);

  /// From a new array of this shape, of the reverse shape, or of one of its dimensions.
  llvm::Value* load(llvm::Type* type, const Draw& draw);
  /// A complex number is a packed struct of two floats.
  llvm::Value* load(llvm::Type* type);

  Builder& b;

private:
  explicit Fusion(Builder& b);
  llvm::Value* threadIndex();
  void recoverIndices();
  llvm::Value* address(llvm::Value* array, llvm::Type* element, llvm::ArrayRef<unsigned> axes);
  llvm::Value* number(uint64_t value) const { return b.getIntN(width, value); }
  uint64_t volume(llvm::ArrayRef<unsigned> axes) const;

  /// How many elements a thread takes, and the width of an index.
  unsigned unrolled, width;
  llvm::SmallVector<unsigned, 4> shape, allAxes;
  llvm::Value* linear = nullptr;
  Builder::Values indices;
};

} // namespace lanediff::generators
