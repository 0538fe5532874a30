// Emitted code as a graph of instructions, and questions about all the paths through it.
#pragma once

#include "oracles/orderings/atomic.h"

#include <functional>

namespace lanediff::orderings {

struct Line {
  std::string text;
  /// The mnemonic, then its qualifiers or operands.
  llvm::SmallVector<std::string, 6> words;
  /// Private memory and parameters do not count.
  Access access = Access::None;
  Space space = Space::Generic;
  /// Whether it has a qualifier or a cache bit that a plain load lacks.
  bool isMarked = false;
  llvm::SmallVector<size_t, 2> successors;

  bool has(llvm::StringRef word) const { return llvm::is_contained(words, word); }
};

using Test = std::function<bool(const Line&)>;

struct Listing {
  /// The first is the entry.
  std::vector<Line> lines;

  /// The instructions that carry out the atomic, or for a fence, the load after it. Traps as
  /// unsupported if there is none.
  std::vector<const Line*> linesOf(const Atomic& atomic) const;

  /// Whether every path from `start` to a goal passes the steps in order. If not, the earliest step
  /// that some path has yet to pass.
  std::optional<size_t> firstMissed(const Line& start, llvm::ArrayRef<Test> steps,
                                    const Test& isGoal) const;
};

} // namespace lanediff::orderings
