// What branches and loops are made of: values to carry, work for an arm, and blocks to meet in.
#pragma once

#include "generators/builder.h"

namespace lanediff::generators {

/// A block with a phi for each carried value.
class Join {
public:
  Join(Builder& b, const llvm::Twine& name, llvm::ArrayRef<llvm::Value*> like);

  /// For one edge from the current block, which the caller then makes.
  llvm::BasicBlock* edge(llvm::ArrayRef<llvm::Value*> values);
  bool isReached() const { return phis.front()->getNumIncomingValues() > 0; }
  /// Goes on building in this block.
  Builder::Values enter();

private:
  Builder& b;
  llvm::BasicBlock* block;
  llvm::SmallVector<llvm::PHINode*, 4> phis;
};

/// One or two values of any type, aggregates included.
Builder::Values carriedValues(Builder& b);
/// The values after some work on them, in code that not all threads reach.
Builder::Values worked(Builder& b, Builder::Values values);
/// A count from 0 to `most`: constant, uniform or divergent.
llvm::Value* tripCount(Builder& b, unsigned most);
/// An i1 that is safe to branch on, and that changes with the counter.
llvm::Value* changingCondition(Builder& b, llvm::Value* counter);

} // namespace lanediff::generators
