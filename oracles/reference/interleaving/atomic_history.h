// The last few values of each place that atomics use, and what each of them releases.
#pragma once

#include "oracles/reference/interleaving/happens_before.h"
#include "oracles/reference/memory.h"

#include <deque>

namespace lanediff::reference {

class AtomicHistory {
public:
  explicit AtomicHistory(HappensBefore& order) : order(order) {}

  /// One thread's atomic or volatile access.
  struct Site {
    const Place& place;
    unsigned size;
    Side side;
    /// Through the whole launch.
    uint32_t thread;
    Order order;
    const llvm::Instruction* instruction;
  };

  /// In cells of 64 bits.
  using Value = llvm::SmallVector<Cell, 2>;

  struct Reading {
    Value value;
    /// Whether the thread got the same the last time that it read here.
    bool isRepeat = false;
    /// Whether it came from another lane of the same wave, by the same instruction. So it is with a
    /// lock that this lane lost.
    bool isFromRivalLane = false;
  };

  /// The newest value. Or, if `mayBeStale`, the oldest that the memory model allows; but a thread
  /// that keeps asking gets every value in the end.
  Reading read(const Site& site, bool mayBeStale);
  /// `perform` writes the storage. A read-modify-write continues the release sequence.
  void write(const Site& site, bool isReadModifyWrite, llvm::function_ref<void()> perform);

  /// Grows whenever a value changes.
  uint64_t changes = 0;

private:
  struct Entry {
    Value value;
    uint64_t number = 0;
    /// The write, and some reads. What comes after any of them cannot see an older value. Empty
    /// if every thread is taken to come after it.
    llvm::SmallVector<Event, 2> witnesses;
    bool isSequential = false;
    HappensBefore::Releases releases;
  };

  struct Ask {
    uint64_t number = 0;
    Value value;
  };

  struct Variable {
    /// Oldest first.
    std::deque<Entry> entries;
    llvm::DenseMap<uint32_t, Ask> asks;
    /// Of the last change.
    uint32_t writer = 0;
    const llvm::Instruction* instruction = nullptr;
  };

  Variable& variableAt(const Site& site);

  HappensBefore& order;
  std::map<std::tuple<const Storage*, uint64_t, unsigned>, Variable> variables;
  uint64_t writes = 0;
};

} // namespace lanediff::reference
