// One of the ways in which the threads of a launch may take turns.
#pragma once

#include "core/random.h"
#include "oracles/reference/machine.h"

namespace lanediff::reference {

/// Number 0 lets the first thread go as far as it can, and number 1 the last. The others are drawn.
class Schedule {
public:
  explicit Schedule(unsigned number) : number(number), random(number) {}

  /// Which of so many warps that can run does, given which of them ran last, if any.
  size_t pick(size_t count, std::optional<size_t> last) {
    if (number < 2) return number == 0 ? 0 : count - 1;
    bool staysOn = last && number % 2 == 1 && random.below(8) != 0;
    return staysOn ? *last : random.below(count);
  }

  /// The order in which lanes perform one atomic.
  llvm::SmallVector<Thread, 64> inOrder(Threads threads) {
    llvm::SmallVector<Thread, 64> order(threads);
    if (number == 1) std::ranges::reverse(order);
    for (size_t index = 1; number >= 2 && index < order.size(); ++index)
      std::swap(order[index], order[random.below(index + 1)]);
    return order;
  }

  /// Whether the other side of a divergent branch runs first.
  bool mirrorsBranches() const { return number % 2 == 1; }
  /// Whether an atomic load gets the oldest value that it may, and a weak `cmpxchg` fails at first.
  bool isContrary() const { return number % 4 >= 2; }

private:
  unsigned number;
  Random random;
};

} // namespace lanediff::reference
