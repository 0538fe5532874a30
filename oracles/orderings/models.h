// The two memory models. Both trap as unsupported on code that they cannot follow.
#pragma once

#include "oracles/orderings/atomic.h"

namespace lanediff::orderings {

struct Weakness {
  std::string cause;
  /// What is missing, and the instruction that it should go with.
  std::string needed, instruction;
};

std::optional<Weakness> checkPtx(llvm::StringRef text, llvm::StringRef kernel, const Atomic& atomic,
                                 const Target& target);
std::optional<Weakness> checkAmdgpu(llvm::StringRef file, llvm::StringRef kernel,
                                    const Atomic& atomic);

} // namespace lanediff::orderings
