// LangRef's happens-before, with scopes as NVPTXUsage and AMDGPUUsage have them.
#pragma once

#include "core/dispatch.h"
#include "core/vector_clock.h"
#include "oracles/reference/history.h"

#include <llvm/Support/AtomicOrdering.h>

namespace lanediff::reference {

/// A `-one-as` scope orders the accesses to each apart from those to the other.
enum class Side : uint8_t { Global, Shared };

/// What an atomic or a fence says of itself.
struct Order {
  llvm::AtomicOrdering ordering = llvm::AtomicOrdering::Monotonic;
  Scope scope = Scope::Device;
  bool isOneSide = false;
  /// Of a fence that is for one of them.
  std::optional<Side> only;
};

/// Threads are counted through the whole launch here.
struct Event {
  uint32_t thread = 0, time = 0;
};

class HappensBefore {
public:
  /// All that came before a release, on its way to the threads within `scope` of `thread`.
  struct Release {
    Scope scope;
    uint32_t thread;
    /// Whether it is by a fence that orders only the side of the atomic that follows.
    bool isOneSide = false;
    /// Once it has been read: the side of that atomic.
    std::optional<Side> via;
    std::array<VectorClock, 2> clocks;
  };
  using Releases = llvm::SmallVector<Release, 0>;

  HappensBefore(const Dispatch& dispatch, unsigned waveSize);

  /// The narrowest scope that holds both.
  Scope distance(uint32_t one, uint32_t other) const;
  Event now(uint32_t thread) const { return {thread, threads[thread].time}; }
  bool precedes(Event event, uint32_t thread, Side side) const {
    return event.thread == thread ||
           threads[thread].known[size_t(side)][event.thread] >= event.time;
  }
  /// Also by the order of `seq_cst` fences, which keeps an atomic from missing it.
  bool isVisible(Event event, uint32_t thread, Side side) const {
    return precedes(event, thread, side) || threads[thread].sequential[event.thread] >= event.time;
  }

  /// Adds what an atomic write passes on to those who read it.
  void publish(uint32_t thread, Order order, Side side, Releases& releases);
  void observe(uint32_t thread, Order order, Side side, const Releases& releases);
  void fence(uint32_t thread, Order order);

  /// A barrier orders memory by itself, or only between fences.
  enum class Barrier { Ordering, Bare };
  void arrive(uint32_t thread, Barrier kind, Releases& releases);
  void leave(uint32_t thread, Barrier kind, const Releases& releases);
  void add(Releases& to, const Release& release) const;

  /// Otherwise releases are kept by block. It must be set before any thread runs.
  bool hasWaveScope = false;

private:
  struct ThreadState {
    std::array<VectorClock, 2> known;
    VectorClock sequential;
    uint32_t time = 1;
    /// By its fences, for later atomic writes; and by its atomic reads, for later fences.
    Releases fenced, observed;
  };

  Release& entryIn(Releases& releases, const Release& like) const;
  /// Adds the thread's past to a release, and begins a new moment.
  void addPast(uint32_t thread, std::optional<Side> only, Release& release);
  void acquire(uint32_t thread, Scope scope, std::optional<Side> only, const Release& release);

  const Dispatch& dispatch;
  unsigned waveSize;
  std::vector<ThreadState> threads;
  Releases sequentialFences;
};

} // namespace lanediff::reference
