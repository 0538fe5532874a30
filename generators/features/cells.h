// Memory for atomics to work on, set up so that its final contents reach an output.
#pragma once

#include "generators/features/atomic_style.h"

namespace lanediff::generators {

/// Calls `use` with a pointer to a cell that only this thread touches. Other threads' cells
/// are right next to it, or some bytes that must stay as they are.
void withOwnCell(Builder& b, llvm::Type* type, llvm::function_ref<void(llvm::Value* pointer)> use,
                 bool mayBePrivate = true);

/// Has many threads `access` one of a few cells, given the narrowest scope that includes them all.
/// What it returns goes to an output unchanged, which is what the serial-order rule needs.
void contend(Builder& b, llvm::Type* type, const Draw& initial,
             llvm::function_ref<llvm::Value*(llvm::Value* pointer, Scope narrowest)> access);

} // namespace lanediff::generators
