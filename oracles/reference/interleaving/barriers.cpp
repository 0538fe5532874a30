#include "oracles/reference/interleaving/barriers.h"

using namespace llvm;

namespace lanediff::reference {

Barriers::Barriers(Machine& machine, HappensBefore& order)
    : machine(machine), order(order), waveSize(machine.memory.waveSize()),
      waiting(machine.dispatch.grid.volume() * machine.threadsPerBlock),
      clusterArrivals(waiting.size()) {}

Barriers::Block& Barriers::block() {
  auto [entry, isNew] = blocks.try_emplace(machine.block);
  for (unsigned first = 0; isNew && first < machine.threadsPerBlock; first += waveSize)
    entry->second.warps.push_back({lowBits(std::min(waveSize, machine.threadsPerBlock - first))});
  return entry->second;
}

Barriers::Cluster& Barriers::cluster() {
  Dispatch::Membership membership = machine.dispatch.membershipOf(machine.block);
  auto threads = uint32_t(membership.sizes.volume() * machine.threadsPerBlock);
  return clusters.try_emplace(membership.index(), Cluster{threads}).first->second;
}

void Barriers::join(Gathering& gathering, Thread thread, Cell* result) {
  order.arrive(inLaunch(thread), gathering.barrier.kind, gathering.releases);
  gathering.present |= uint64_t{1} << thread % waveSize;
  if (!gathering.barrier.waits) return;
  gathering.waiters.emplace_back(inLaunch(thread), result);
  waiting[inLaunch(thread)] = true;
}

void Barriers::release(const Gathering& gathering) {
  for (auto [thread, result] : gathering.waiters) {
    order.leave(thread, gathering.barrier.kind, gathering.releases);
    waiting[thread] = false;
    if (!result) continue;
    *result = gathering.openVote
                  ? Cell::perhapsPoison(32, *gathering.openVote)
                  : Cell{gathering.barrier.reduce(gathering.votes, gathering.voters)};
  }
}

void Barriers::arriveInBlock(Frame& frame, const BlockBarrier& barrier) {
  Warp& warp = block().warps[frame.active.front() / waveSize];
  Gathering& gathering =
      warp.forBlock.try_emplace(barrier.number, Gathering{barrier, machine.instruction})
          .first->second;
  if (barrier.isAligned && gathering.instruction != machine.instruction)
    undefined("divergent barrier: others wait where this thread does not come", frame.active[0]);
  for (Thread thread : frame.active) {
    if (gathering.present >> thread % waveSize & 1)
      unsupported("a thread that comes to a barrier twice before the rest of its warp", thread);
    join(gathering, thread, barrier.reduce ? &frame.out(barrier.result)[thread] : nullptr);
    if (!barrier.reduce) continue;
    const Cell& vote = frame.in(barrier.votes)[thread];
    gathering.votes += vote.bits;
    ++gathering.voters;
    if (!vote.isSpecified())
      gathering.openVote = firstOf(gathering.openVote.value_or(0), vote.loss);
  }
  settle(warp);
}

void Barriers::arriveInWarp(Thread thread, uint64_t members, Kind kind) {
  Warp& warp = block().warps[thread / waveSize];
  join(warp.forWarp.try_emplace(members, Gathering{{.kind = kind}}).first->second, thread);
  settle(warp);
}

void Barriers::settle(Warp& warp) {
  Block& own = block();
  std::erase_if(warp.forWarp, [&](const auto& entry) {
    bool isComplete = (entry.first & warp.live & ~entry.second.present) == 0;
    if (isComplete) release(entry.second);
    return isComplete;
  });

  // A warp counts as a whole, once all of its lanes that have not ended are there.
  std::erase_if(warp.forBlock, [&](const auto& entry) {
    const Gathering& part = entry.second;
    if (warp.live & ~part.present) return false;
    Gathering& all =
        own.barriers.try_emplace(entry.first, Gathering{part.barrier, part.instruction})
            .first->second;
    Thread first = (&warp - own.warps.data()) * waveSize;
    if (all.barrier.threads != part.barrier.threads)
      undefined("threads give one barrier different counts", first);
    if (part.barrier.isAligned && all.instruction != part.instruction)
      undefined("divergent barrier: others wait where this thread does not come", first);
    if (part.barrier.reduce) all.barrier.reduce = part.barrier.reduce;
    append_range(all.waiters, part.waiters);
    for (const HappensBefore::Release& one : part.releases) order.add(all.releases, one);
    all.votes += part.votes;
    all.voters += part.voters;
    if (part.openVote) all.openVote = part.openVote;
    ++all.present;
    return true;
  });

  std::erase_if(own.barriers, [&](const auto& entry) {
    const auto& [number, all] = entry;
    uint64_t needed = all.barrier.threads / waveSize;
    if (needed == 0 || needed == own.warps.size())
      needed = count_if(own.warps, [](const Warp& other) { return other.live != 0; });
    if (all.present < needed) return false;
    if (all.barrier.isAligned && own.hasLostThreads) {
      machine.instruction = all.instruction;
      undefined("divergent barrier: some threads have ended without coming to it",
                all.waiters.front().first % machine.threadsPerBlock);
    }
    release(all);
    return true;
  });
}

void Barriers::arriveInCluster(Thread thread, Kind kind) {
  Cluster& own = cluster();
  if (clusterArrivals[inLaunch(thread)]++ > own.phase)
    undefined("a second arrival at the cluster's barrier without a wait", thread);
  order.arrive(inLaunch(thread), kind, own.gathering.releases);
  ++own.arrived;
  settle(own);
}

void Barriers::waitInCluster(Thread thread) {
  Cluster& own = cluster();
  if (clusterArrivals[inLaunch(thread)] == 0)
    undefined("a wait at the cluster's barrier without an arrival", thread);
  if (clusterArrivals[inLaunch(thread)] <= own.phase)
    return order.leave(inLaunch(thread), Kind::Ordering, own.released);
  own.gathering.waiters.emplace_back(inLaunch(thread), nullptr);
  waiting[inLaunch(thread)] = true;
}

void Barriers::settle(Cluster& own) {
  if (own.arrived < own.live) return;
  release(own.gathering);
  own.released = own.gathering.releases;
  own.gathering.waiters.clear();
  own.arrived = 0;
  ++own.phase;
}

void Barriers::end(Thread thread) {
  Block& own = block();
  Warp& warp = own.warps[thread / waveSize];
  warp.live &= ~(uint64_t{1} << thread % waveSize);
  own.hasLostThreads = true;
  settle(warp);

  Cluster& wider = cluster();
  --wider.live;
  wider.arrived -= clusterArrivals[inLaunch(thread)] > wider.phase;
  if (wider.arrived > 0) settle(wider);
}

} // namespace lanediff::reference
