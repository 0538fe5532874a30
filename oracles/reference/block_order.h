// An order of a function's blocks in which diverged threads meet again as early as they can.
#pragma once

#include <llvm/IR/CycleInfo.h>
#include <llvm/IR/Function.h>

namespace lanediff::reference {

/// Reverse post-order, but with each cycle's blocks together and followed by a latch. Threads that
/// go round a cycle wait at its latch for those still in its body.
class BlockOrder {
public:
  struct Entry {
    /// For a latch, the header to which it leads.
    const llvm::BasicBlock* block;
    bool isLatch;
  };

  /// Either side of a branch may come first.
  explicit BlockOrder(const llvm::Function& function, bool isMirrored = false);

  /// The index of the entry at which threads wait after taking an edge.
  uint32_t destination(const llvm::BasicBlock* from, const llvm::BasicBlock* to) const;
  uint32_t indexOf(const llvm::BasicBlock* block) const { return indices.at(block); }

  /// Unreachable blocks are left out.
  std::vector<Entry> entries;
  bool irreducible = false;

private:
  llvm::DenseMap<const llvm::BasicBlock*, uint32_t> indices, latches;
};

} // namespace lanediff::reference
