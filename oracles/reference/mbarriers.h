// A block's mbarrier objects (PTX ISA 9.7.13.15).
//
// Threads act on them in the interpreter's order. An answer is specified only if every order that
// the block's barriers leave open would give it.
#pragma once

#include "oracles/reference/async_copies.h"

#include <llvm/ADT/SparseBitVector.h>

namespace lanediff::reference {

class Mbarriers {
public:
  /// One thread's use of the object that a pointer in address space `space` points to.
  struct Use {
    Memory& memory;
    Cell pointer;
    unsigned space;
    Thread thread;
  };
  struct Arrival {
    uint64_t count = 1;
    bool drops = false, mustNotComplete = false;
  };

  void initialize(const Use& use, uint64_t count);
  void invalidate(const Use& use);
  /// Returns the opaque state.
  Cell arrive(const Use& use, const Arrival& arrival);
  /// Arrives `count` times once the thread's first `copies` copies are done.
  void arriveAfterCopies(const Use& use, size_t copies, uint64_t count);
  Cell pendingCount(const Memory& memory, const Cell& state, Thread thread);

  /// Whether the phase of `state` is complete.
  Cell test(const Use& use, const Cell& state);
  /// A test that is repeated until it succeeds. Returns whether that orders all of the block's
  /// accesses so far before the thread's next.
  bool await(const Use& use, const Cell& state, AsyncCopies& copies, unsigned threadsPerBlock);

private:
  /// The threads that have done something since the block's last barrier.
  struct Crowd {
    uint32_t blockPhase = 0;
    Thread first = 0;
    bool several = false;

    void add(const Memory& memory, Thread thread);
    bool hasOthers(const Memory& memory, Thread thread) const {
      return blockPhase == memory.phase() && (several || first != thread);
    }
  };
  struct Phase {
    llvm::SparseBitVector<> arrived;
    uint64_t accessesAtFirstArrival = 0;
    /// Threads, and how many of their copies the phase waits for.
    std::vector<std::pair<Thread, size_t>> copies;
    bool seenComplete = false;
  };
  struct Mbarrier {
    uint64_t expected, pending, phaseNumber = 0;
    Phase current, previous{.seenComplete = true};
    /// `askers` got an answer that another thread's arrival would change.
    Crowd arrivers, nonCompleters, askers;
    /// The block's phases in which several threads arrived.
    std::set<uint32_t> crowded;
  };
  struct State {
    size_t barrier;
    uint64_t phaseNumber;
    uint32_t blockPhase;
    /// Before the arrival; absent unless that was `noComplete`.
    std::optional<Cell> pending;
  };

  size_t find(const Use& use);
  const State& stateOf(const Cell& state, Thread thread) const;
  bool isComplete(const Use& use, size_t barrier, const Cell& state) const;
  static void admit(const Use& use, Mbarrier& barrier);
  static void countDown(const Use& use, Mbarrier& barrier, uint64_t count);

  std::map<std::pair<ObjectId, uint64_t>, size_t> valid;
  std::deque<Mbarrier> barriers;
  std::vector<State> states;
};

} // namespace lanediff::reference
