// Guesses, without compiling, which of several kernels has most that is new.
#pragma once

#include <llvm/ADT/BitVector.h>
#include <llvm/IR/Module.h>

namespace lanediff::campaign {

/// Knows the pairs of an IR operation and one that feeds it in the kernels that were chosen.
class Novelty {
public:
  /// Its new pairs, for what it will cost to compile.
  double promiseOf(const llvm::Module& module) const;
  void choose(const llvm::Module& module);

private:
  std::vector<unsigned> pairsIn(const llvm::Module& module) const;

  llvm::BitVector seen = llvm::BitVector(1 << 22);
};

} // namespace lanediff::campaign
