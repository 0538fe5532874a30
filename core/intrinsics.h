// LLVM's intrinsics by their names.
#pragma once

#include <llvm/IR/Intrinsics.h>

namespace lanediff {

/// The functions that CUDA's driver supplies ("PTX Writer's Guide to Interoperability", 3).
inline constexpr llvm::StringLiteral cudaSystemCalls[] = {"vprintf", "malloc", "free",
                                                          "__assertfail"};

/// In the order of their names, each with what follows the prefix.
inline void forEachIntrinsic(llvm::StringRef prefix,
                             llvm::function_ref<void(llvm::Intrinsic::ID, llvm::StringRef)> visit) {
  for (llvm::Intrinsic::ID id = 1; id < llvm::Intrinsic::num_intrinsics; ++id)
    if (llvm::StringRef name = llvm::Intrinsic::getBaseName(id); name.consume_front(prefix))
      visit(id, name);
}

} // namespace lanediff
