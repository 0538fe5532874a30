// Memory for atomics to work on, set up so that its final contents reach an output.
#pragma once

#include "generators/features/atomic_style.h"

namespace lanediff::generators {

/// Calls `use` with a pointer to `size` bytes that only this thread touches. Other threads' cells
/// are right next to it, or some bytes that must stay as they are.
void withOwnCell(Builder& b, unsigned size, llvm::function_ref<void(llvm::Value* pointer)> use);

/// Calls `use` with a pointer to one of a few cells that many threads share, and the narrowest
/// scope that includes them all.
void withContendedCell(Builder& b, llvm::Type* type, const Draw& initial,
                       llvm::function_ref<void(llvm::Value* pointer, Scope narrowest)> use);

} // namespace lanediff::generators
