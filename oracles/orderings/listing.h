// Emitted code as a graph of instructions, and questions about all the paths through it.
#pragma once

#include "executors/emulation/decoded.h"
#include "oracles/orderings/atomic.h"

#include <functional>

namespace lanediff::orderings {

struct Line : decoded::Instruction {
  /// Private and constant memory and parameters do not count.
  Access access = Access::None;
  Space space = Space::Generic;
};

using Test = std::function<bool(const Line&)>;

struct Listing {
  /// Keeps what the kernel's entry can reach. Traps as unsupported if that is not all known.
  Listing(decoded::Functions functions, llvm::StringRef kernel);

  /// The first is no instruction, and leads to the entry.
  std::vector<Line> lines;

  /// The instructions that carry out the atomic, or for a fence, the load after it. Traps as
  /// unsupported if there is none. `isMarked` looks for a qualifier or a cache bit that a plain
  /// load lacks.
  std::vector<const Line*> linesOf(const Atomic& atomic, const Test& isMarked) const;

  /// Whether every path from `start` to a goal passes the steps in order. If not, the earliest step
  /// that some path has yet to pass.
  std::optional<size_t> firstMissed(const Line& start, llvm::ArrayRef<Test> steps,
                                    const Test& isGoal) const;
};

} // namespace lanediff::orderings
