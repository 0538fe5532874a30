#include "executors/ptx/machine/block.h"

namespace lanediff::ptx {

Block::Block(Grid& grid, u64 index, std::shared_ptr<Cluster> own)
    : grid(grid), index(index), cluster(std::move(own)), rank(cluster->blocks.size()),
      shared(grid.makeSharedMemory()) {
  cluster->blocks.push_back(this);
  u64 threads = grid.dispatch.block.volume();
  for (u64 first = 0; first < threads; first += warpSize) {
    auto lanes = llvm::maskTrailingOnes<LaneMask>(std::min<u64>(threads - first, warpSize));
    warps.emplace_back(*this, liveWarps++, lanes);
  }
}

Block::~Block() {
  cluster->blocks[rank] = nullptr;
  if (grid.causality)
    for (const Region* region : shared.regions()) grid.causality->forget(region);
}

Location Block::locateShared(u64 address) {
  u32 owner = rankOf(address);
  if (address < startOf(Space::Shared) || owner >= cluster->blocks.size())
    return shared.locate(address);
  if (!cluster->blocks[owner] || cluster->blocks[owner]->liveWarps == 0)
    fault(Fault::Rule::UnmappedAddress, "access to the shared memory of a block that has exited");
  return cluster->blocks[owner]->shared.locate(inRank(address, 0));
}

void Block::arrive(u32 number, u32 threads, const Tally& tally) {
  if (number >= barriers.size())
    fault(Fault::Rule::BarrierMisuse, "there is no barrier " + llvm::Twine(number));
  if (threads % warpSize != 0)
    fault(Fault::Rule::BarrierMisuse, "a barrier's thread count is not a multiple of 32");
  Barrier& barrier = barriers[number];
  barrier.threads = threads;
  barrier.tally.threads += tally.threads;
  barrier.tally.votes += tally.votes;
  barrier.tally.clock.join(tally.clock);
  ++barrier.arrivals;
  releaseIfComplete(barrier);
}

std::optional<Tally> Block::await(const Warp& warp, u32 number, u32 threads, const Tally& tally) {
  if (!released[warp.index]) {
    // A number out of range is left for `arrive` to report.
    Barrier& barrier = barriers[number % barriers.size()];
    u32 bit = 1U << warp.index;
    if (std::exchange(barrier.waiting, barrier.waiting | bit) & bit)
      releaseIfComplete(barrier); // The missing warps may have exited since.
    else
      arrive(number, threads, tally);
  }
  return std::exchange(released[warp.index], std::nullopt);
}

void Block::releaseIfComplete(Barrier& barrier) {
  // PTX ISA 9.7.12.7: a barrier that waits only for exited threads is released.
  u32 needed = barrier.threads ? barrier.threads / warpSize : u32(warps.size());
  if (needed == warps.size()) needed = liveWarps;
  if (barrier.arrivals < needed) return;
  for (unsigned warp : LanesOf(barrier.waiting)) released[warp] = barrier.tally;
  barrier = {};
}

} // namespace lanediff::ptx
