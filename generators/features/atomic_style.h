// Orderings and scopes, drawn from those that the targets support.
#pragma once

#include "generators/builder.h"

namespace lanediff::generators {

enum class Scope { Thread, Block, Cluster, Device, System };

/// `narrowest` or one that includes it.
llvm::SyncScope::ID anyScope(Builder& b, Scope narrowest);

llvm::AtomicOrdering updateOrdering(Builder& b);
llvm::AtomicOrdering failureOrdering(Builder& b);
llvm::AtomicOrdering loadOrdering(Builder& b);
llvm::AtomicOrdering storeOrdering(Builder& b);
llvm::AtomicOrdering fenceOrdering(Builder& b);

} // namespace lanediff::generators
