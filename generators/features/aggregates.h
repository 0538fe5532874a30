// Structs and arrays, as types, values and places in memory. A plain type counts as its own leaf.
#pragma once

#include "generators/builder.h"

namespace lanediff::generators {

/// What the leaves of a type may be.
enum class Leaves {
  Any,
  /// The backends align wider integers differently, so that offsets would depend on the target.
  UpTo64Bits,
  /// Whole bytes too, so that a launch can supply them.
  WholeBytes,
};

llvm::Type* leafType(Builder& b, Leaves leaves);
/// A nest of a few leaves, packed or padded.
llvm::Type* aggregateType(Builder& b, Leaves leaves);

struct Leaf {
  llvm::SmallVector<unsigned, 3> path;
  llvm::Type* type;
  uint64_t offset;
};
llvm::SmallVector<Leaf> leavesOf(Builder& b, llvm::Type* type);
uint64_t allocatedSize(const Builder& b, llvm::Type* type);
llvm::Align naturalAlignment(const Builder& b, llvm::Type* type);
llvm::Value* leafPointer(Builder& b, llvm::Type* whole, llvm::Value* base, const Leaf& leaf);

/// Built of operands.
llvm::Value* assemble(Builder& b, llvm::Type* type);
llvm::Constant* constantOf(Builder& b, llvm::Type* type);
/// `Builder::vary` on one leaf.
llvm::Value* varyLeaf(Builder& b, llvm::Value* value);
/// Returns one of the values, and sends the others to an output.
llvm::Value* keepOne(Builder& b, Builder::Values values);
/// `keepOne` of the values' leaves.
llvm::Value* takeApart(Builder& b, llvm::ArrayRef<llvm::Value*> values);
/// `keepOne` of the leaves in memory, loaded together or one by one.
llvm::Value* readBack(Builder& b, llvm::Type* type, llvm::Value* base, llvm::Align alignment);

} // namespace lanediff::generators
