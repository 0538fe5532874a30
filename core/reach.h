// What part of a module a kernel can reach.
#pragma once

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Function.h>

namespace lanediff {

/// The kernel, and every function and variable that it refers to, directly or not.
llvm::SetVector<const llvm::GlobalValue*> reachableFrom(const llvm::Function& kernel);

} // namespace lanediff
