// Threads that wait for others of their warp, block or cluster.
#pragma once

#include "oracles/reference/interleaving/happens_before.h"
#include "oracles/reference/machine.h"

namespace lanediff::reference {

/// A frame's active threads are of one warp, and of the machine's present block.
class Barriers {
public:
  using Kind = HappensBefore::Barrier;

  Barriers(Machine& machine, HappensBefore& order);

  /// PTX ISA 9.7.13.1. AMDGPU has only number 0, for all.
  struct BlockBarrier {
    uint32_t number = 0;
    /// A multiple of the warp's size. 0 stands for all that have not ended.
    uint32_t threads = 0;
    Kind kind = Kind::Ordering;
    bool waits = true;
    /// Whether the whole block must come, and by the same instruction.
    bool isAligned = false;
    /// If set, each thread gets this of the votes for, and of the number of threads.
    uint64_t (*reduce)(uint64_t, uint64_t) = nullptr;
    Slot votes, result;
  };

  void arriveInBlock(Frame& frame, const BlockBarrier& barrier);
  /// `members` are lanes.
  void arriveInWarp(Thread thread, uint64_t members, Kind kind);
  void arriveInCluster(Thread thread, Kind kind);
  void waitInCluster(Thread thread);
  void end(Thread thread);

  bool isWaiting(uint64_t block, Thread thread) const {
    return waiting[block * machine.threadsPerBlock + thread];
  }

private:
  /// Some threads that have come to one barrier.
  struct Gathering {
    BlockBarrier barrier;
    const llvm::Instruction* instruction = nullptr;
    /// Through the whole launch, with where each one's result goes.
    std::vector<std::pair<uint32_t, Cell*>> waiters;
    HappensBefore::Releases releases;
    uint64_t votes = 0, voters = 0;
    std::optional<Loss> openVote;
    /// The lanes of one warp, or the number of warps.
    uint64_t present = 0;
  };

  struct Warp {
    uint64_t live = 0;
    /// By the barrier's number, until all its lanes have come; and by members.
    std::map<uint64_t, Gathering> forBlock, forWarp;
  };

  struct Block {
    std::vector<Warp> warps;
    std::map<uint32_t, Gathering> barriers;
    bool hasLostThreads = false;
  };

  struct Cluster {
    uint32_t live = 0, arrived = 0, phase = 0;
    Gathering gathering;
    /// Of the phases that are complete.
    HappensBefore::Releases released;
  };

  Block& block();
  Cluster& cluster();
  uint32_t inLaunch(Thread thread) const {
    return machine.block * machine.threadsPerBlock + thread;
  }
  void join(Gathering& gathering, Thread thread, Cell* result = nullptr);
  void release(const Gathering& gathering);
  /// Lets go all that need wait no longer.
  void settle(Warp& warp);
  void settle(Cluster& cluster);

  Machine& machine;
  HappensBefore& order;
  unsigned waveSize;
  std::vector<bool> waiting;
  /// For each thread, how many phases of its cluster's barrier it has arrived in.
  std::vector<uint32_t> clusterArrivals;
  std::map<uint64_t, Block> blocks;
  std::map<uint64_t, Cluster> clusters;
};

} // namespace lanediff::reference
