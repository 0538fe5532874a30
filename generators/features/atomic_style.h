// Atomics, with operations, orderings and scopes drawn from those that the targets support.
#pragma once

#include "generators/builder.h"

namespace lanediff::generators {

/// An atomic takes the `narrowest` scope that it is given, or one that includes it.
enum class Scope { Thread, Block, Cluster, Device, System };

/// `narrowest` or one that includes it.
llvm::SyncScope::ID anyScope(Builder& b, Scope narrowest);

llvm::IntegerType* atomicType(Builder& b);
/// A scalar, or two 16-bit floats.
llvm::Type* floatAtomicType(Builder& b);
inline llvm::Align atomicAlignment(llvm::Type* type) {
  return llvm::Align(type->getPrimitiveSizeInBits() / 8);
}

/// An `atomicrmw`, by default of any operation that suits the value's type.
llvm::AtomicRMWInst* update(Builder& b, llvm::Value* pointer, llvm::Value* value, Scope narrowest,
                            std::optional<llvm::AtomicRMWInst::BinOp> operation = {});
llvm::AtomicCmpXchgInst* exchange(Builder& b, llvm::Value* pointer, llvm::Value* expected,
                                  llvm::Value* value, Scope narrowest);
void makeAtomic(Builder& b, llvm::LoadInst* load, Scope narrowest);
void makeAtomic(Builder& b, llvm::StoreInst* store, Scope narrowest);
void fence(Builder& b, Scope narrowest);

} // namespace lanediff::generators
