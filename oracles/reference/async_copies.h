// The `cp.async` copies that a block's threads have begun and not yet waited for (PTX
// ISA 9.7.9.25).
#pragma once

#include "oracles/reference/memory.h"

#include <map>

namespace lanediff::reference {

class AsyncCopies {
public:
  struct Copy {
    Cell destination, source;
    /// Bytes past `sourceSize` are filled with zeros.
    uint64_t size, sourceSize;
  };

  void begin(Memory& memory, Thread thread, const Copy& copy);
  void commit(Thread thread) { queues[thread].groupEnds.push_back(begun(thread)); }
  /// Completes all but the thread's last `leaving` groups.
  void wait(Memory& memory, Thread thread, uint64_t leaving);
  /// How many copies the thread has begun.
  size_t begun(Thread thread) { return queues[thread].copies.size(); }
  /// Completes the thread's first `count` copies.
  void complete(Memory& memory, Thread thread, size_t count);

private:
  struct Queue {
    std::vector<Copy> copies;
    std::vector<size_t> groupEnds;
    size_t completed = 0;
  };
  std::map<Thread, Queue> queues;
};

} // namespace lanediff::reference
