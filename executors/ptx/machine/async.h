// A block's asynchronous copies and mbarrier objects (PTX ISA 9.7.9.25 and 9.7.13.15).
#pragma once

#include "executors/ptx/machine/segment.h"

#include <llvm/ADT/DenseMap.h>

#include <deque>
#include <map>

namespace lanediff::ptx {

/// A copy lands as late as it may. Until then its destination holds garbage.
class AsyncCopies {
public:
  struct Copy {
    Location to;
    /// Absent if it only writes zeros.
    std::optional<Location> from;
    u32 size, sourceSize;
  };

  void begin(u32 thread, const Copy& copy, Random& garbage);
  void commit(u32 thread) { queues[thread].groupEnds.push_back(begun(thread)); }
  /// Completes all but the thread's last `leaving` groups.
  void wait(u32 thread, u64 leaving);
  /// How many copies the thread has begun.
  u64 begun(u32 thread) { return queues[thread].completed + queues[thread].copies.size(); }
  /// Completes the thread's first `count` copies.
  void complete(u32 thread, u64 count);

  bool isPending(Location at, u64 size) const {
    return !pendingWords.empty() && overlaps(at, size);
  }

private:
  struct Queue {
    std::deque<Copy> copies;
    std::deque<u64> groupEnds;
    u64 completed = 0;
  };
  bool overlaps(Location at, u64 size) const;

  std::map<u32, Queue> queues;
  /// How many copies will write each word.
  llvm::DenseMap<std::pair<const Region*, u64>, u32> pendingWords;
};

struct Mbarrier {
  /// An arrival that waits for a thread's first `copies` copies. It happens at the next test.
  struct LateArrival {
    u32 thread;
    u64 copies;
  };

  s64 expected, pending, transactions = 0;
  u32 phase = 0;
  std::vector<LateArrival> late;

  /// Faults on a count out of its range, and starts the next phase if this one is complete.
  void settle();
};

} // namespace lanediff::ptx
