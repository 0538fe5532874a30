// PTX's memory model (PTX ISA 8): a load that causality does not order after a store misses it.
#pragma once

#include "core/vector_clock.h"
#include "executors/emulation/write_log.h"
#include "executors/ptx/program.h"

namespace lanediff::ptx {

using emulation::Location;

class Causality {
public:
  Causality(const Dispatch& dispatch, Execution& notes);

  /// Whether the launch is small enough, and has no write that this does not follow.
  static bool canFollow(const Program& program, const Dispatch& dispatch);

  /// One thread's instruction. Threads are counted through the whole launch.
  struct Operation {
    u32 thread;
    const Instruction& instruction;
  };

  /// Turns the newest bytes into those that the load gets.
  void load(Operation load, Location at, llvm::MutableArrayRef<u8> bytes);
  /// Before the bytes are written.
  void store(Operation store, Location at, unsigned size);
  /// Likewise for `atom` and `red`. `update` gives what they write if they read the bytes.
  void readModifyWrite(Operation atomic, Location at, llvm::MutableArrayRef<u8> bytes,
                       llvm::function_ref<void(llvm::MutableArrayRef<u8>)> update);
  void fence(u32 thread, Scope scope, bool acquires, bool releases, bool isSequential);

  /// What a barrier does for a thread that arrives, and for one that leaves.
  void arrive(u32 thread, VectorClock& barrier);
  /// Passes on only what the thread's fences have released.
  void arriveRelaxed(u32 thread, VectorClock& barrier);
  void leave(u32 thread, const VectorClock& barrier) { threads[thread].known.join(barrier); }

  void forget(const emulation::Region* region) { log.forget(region); }
  void report(Execution& execution) const { polls.reportMisses(execution); }

private:
  /// The first operation of a release pattern (8.8), and what comes before it.
  struct Release {
    Scope scope;
    u64 block;
    VectorClock clock;
  };
  using Releases = llvm::SmallVector<Release, 0>;
  using Place = std::pair<const emulation::Region*, u64>;

  struct Moment {
    u32 thread, time;
  };

  struct Store {
    u64 number;
    Moment moment;
    const Instruction* instruction;
    /// Absent for a weak one.
    std::optional<Scope> scope;
    /// The bytes of an atomic that it changed.
    u64 changed = ~u64{0};
    Releases releases;
    /// Loads that have observed it, which orders it before what follows them (8.9.2).
    llvm::SmallVector<Moment, 0> observers;
    bool isSeenByAll = false;
  };

  struct Thread {
    VectorClock known;
    u32 time = 1;
    /// By its fences, and by its releases at each place, for its later strong writes.
    Releases fenced;
    llvm::DenseMap<Place, Releases> releasedAt;
    /// By its strong reads, in all and at each place, for a later fence or acquire.
    Releases observed;
    llvm::DenseMap<Place, Releases> observedAt;
  };

  u64 blockOf(u32 thread) const { return thread / dispatch.block.volume(); }
  /// Whether each of two scopes holds the other's block (8.7).
  bool areMorallyStrong(Scope one, u64 block, Scope other, u64 otherBlock) const;
  bool isMorallyStrong(const Store& store, Operation operation) const;
  bool isOrdered(const Store& store, u32 thread) const;
  Release release(u32 thread, Scope scope);
  void acquire(u32 thread, Scope scope, const Releases& releases);
  void observe(Store& store, Operation read, Location at);
  std::shared_ptr<Store> write(Operation operation, Location at, unsigned size, bool isStrong);
  StaleRead missOf(const Store& store, Operation read, bool isStrong) const;
  static void add(Releases& to, const Releases& more);

  const Dispatch& dispatch;
  Execution& notes;
  std::vector<Thread> threads;
  emulation::WriteLog<Store> log;
  emulation::Polls polls;
  /// Each `fence.sc` synchronises with those before it (8.9.3).
  Releases sequentialFences;
  u64 now = 0;
};

} // namespace lanediff::ptx
