// A thread block (CTA): its warps, shared memory and barriers.
#pragma once

#include "executors/ptx/machine/async.h"
#include "executors/ptx/machine/warp.h"

namespace lanediff::ptx {

/// What the threads that met at a barrier brought to a reduction.
struct Tally {
  u32 threads = 0, votes = 0;
  /// What came before the barrier in any of them.
  VectorClock clock;
};

/// Blocks that run at the same time, and reach each other's shared memory.
struct Cluster {
  /// By rank. Null once a block has exited.
  std::vector<Block*> blocks;
  /// For the barrier's last two phases: what came before it in the threads that have arrived.
  std::array<VectorClock, 2> arrived;
};

class Block {
public:
  /// It takes the cluster's next rank.
  Block(Grid& grid, u64 index, std::shared_ptr<Cluster> cluster);
  Block(const Block&) = delete;
  ~Block();

  /// In the shared memory of whichever block of the cluster the address names.
  Location locateShared(u64 address);

  /// Counts a warp in at a barrier that `threads` take part in, or all if 0, without waiting.
  void arrive(u32 barrier, u32 threads, const Tally& tally);
  /// Arrives the first time. Repeat it until it gives the barrier's tally.
  std::optional<Tally> await(const Warp& warp, u32 barrier, u32 threads, const Tally& tally);

  Grid& grid;
  const u64 index;
  const std::shared_ptr<Cluster> cluster;
  const u32 rank;
  Segment shared;
  AsyncCopies copies;
  /// The valid ones, by their address in shared memory.
  std::map<u64, Mbarrier> mbarriers;
  /// For each warp, how often it has arrived at the barrier of the cluster.
  std::array<u32, 32> clusterArrivals{};
  std::deque<Warp> warps;
  /// Those with a thread that has not exited.
  u32 liveWarps = 0;

private:
  struct Barrier {
    u32 threads = 0, arrivals = 0;
    Tally tally;
    /// One bit a warp.
    u32 waiting = 0;
  };

  void releaseIfComplete(Barrier& barrier);

  std::array<Barrier, 16> barriers;
  /// For each warp that was released and has not yet noticed.
  std::array<std::optional<Tally>, 32> released;
};

} // namespace lanediff::ptx
