// Lets the warps of the resident blocks take turns, each as far as its next atomic or barrier.
#pragma once

#include "oracles/reference/interleaving/barriers.h"
#include "oracles/reference/interleaving/schedule.h"

#include <list>

namespace lanediff::reference {

class Scheduler {
public:
  explicit Scheduler(Machine& machine);

  /// `enter` gives a block's frame its arguments.
  void run(const Routine& kernel, llvm::function_ref<void(Frame&)> enter);

  // The rest is for the instruction in flight.

  /// The frame that those of its threads go on in, which the caller gives its arguments.
  Frame& call(const Routine& routine, Threads threads, Slot result);
  /// Ends the turn after it.
  void yield() { isYielding = true; }
  /// It has read values with this hash. If they are those of its last time, the threads spin.
  /// With `waitsForOwnWarp`, the other lanes need not wait for them.
  void poll(uint64_t hash, bool waitsForOwnWarp);

  /// Whether a lane can make progress while another of its warp spins, as from sm_70 on.
  const bool hasIndependentLanes;
  uint64_t stepsSpentSpinning = 0;

private:
  /// The frame of one call site, which all of a block's threads use when they get there.
  struct Activation {
    Activation(Machine& machine, const Routine& routine) : frame(machine, routine) {}

    Frame frame;
    Activation* caller = nullptr;
    /// The block and step of each call that leads here, from the kernel down.
    llvm::SmallVector<std::pair<uint32_t, uint32_t>, 2> calls;
    Slot result;
    std::map<std::tuple<uint32_t, uint32_t, const Routine*>, std::unique_ptr<Activation>> callees;
    /// What to free once those threads have returned.
    std::vector<std::pair<ObjectId, std::vector<Thread>>> owned;
  };

  /// Lanes at the same step.
  struct Path {
    Activation* activation;
    uint32_t block = 0, step = 0;
    llvm::SmallVector<Thread, 32> threads;
    /// The count of changes to memory when it was last seen to spin.
    std::optional<uint64_t> spunAt;
    bool letsOthersPass = false;

    bool precedes(const Path& other) const;
  };

  struct Block;
  struct Warp {
    Block& block;
    /// In the order in which lanes that run in step would take them.
    std::vector<Path> paths;
    /// The hash of what it last read by each instruction.
    std::map<const llvm::Instruction*, uint64_t> polled;
  };

  struct Block {
    uint64_t index;
    std::unique_ptr<Activation> kernel;
    std::deque<Warp> warps;
    unsigned liveThreads = 0;
  };

  /// While nothing changes and every warp waits.
  struct Standstill {
    uint64_t changes = 0, rounds = 0;
    /// Hashes of the states that the threads have been in.
    std::set<uint64_t> states;
    /// For how many rounds no state has been new, and the count of plain writes before those.
    uint64_t repeats = 0, plainWrites = 0;
    bool allMayPass = false;
  };

  void admitBlocks(const Routine& kernel, llvm::function_ref<void(Frame&)> enter);
  void switchTo(const Block& block);
  /// Null if the warp waits.
  Path* nextPathOf(Warp& warp) const;
  void takeTurn(Warp& warp);
  void advance(Warp& warp, Path path);
  void leaveBlock(Warp& warp, const Path& path);
  void adoptObjects(Activation& activation, Threads threads);
  void end(Block& block, Threads threads);
  static void add(Warp& warp, Path path);
  /// Wakes the threads that spin, or traps if that is of no use.
  void breakStandstill();
  [[noreturn]] void reportDeadlock();
  uint64_t hashOfThreads() const;
  uint64_t changes() const;

  Machine& machine;
  std::list<Block> resident;
  uint64_t admittedClusters = 0;
  Standstill standstill;

  Warp* running = nullptr;
  Path* runningPath = nullptr;
  std::vector<Path> called;
  bool isYielding = false;
};

} // namespace lanediff::reference
