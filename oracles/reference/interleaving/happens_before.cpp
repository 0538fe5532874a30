#include "oracles/reference/interleaving/happens_before.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr std::array sides{Side::Global, Side::Shared};

void joinSides(std::array<VectorClock, 2>& into, const std::array<VectorClock, 2>& from,
               std::optional<Side> only = std::nullopt) {
  for (Side side : sides)
    if (only.value_or(side) == side) into[size_t(side)].join(from[size_t(side)]);
}

} // namespace

HappensBefore::HappensBefore(const Dispatch& dispatch, unsigned waveSize)
    : dispatch(dispatch), waveSize(waveSize),
      threads(dispatch.grid.volume() * dispatch.block.volume()) {}

Scope HappensBefore::distance(uint32_t one, uint32_t other) const {
  uint64_t size = dispatch.block.volume();
  if (one == other) return Scope::SingleThread;
  if (one / size == other / size)
    return one % size / waveSize == other % size / waveSize ? Scope::Wave : Scope::Block;
  return dispatch.cluster && dispatch.membershipOf(one / size).index() ==
                                 dispatch.membershipOf(other / size).index()
             ? Scope::Cluster
             : Scope::Device;
}

HappensBefore::Release& HappensBefore::entryIn(Releases& releases, const Release& like) const {
  for (Release& other : reverse(releases))
    if (other.scope == like.scope && other.isOneSide == like.isOneSide && other.via == like.via &&
        distance(other.thread, like.thread) <= (hasWaveScope ? Scope::Wave : Scope::Block))
      return other;
  return releases.emplace_back(Release{like.scope, like.thread, like.isOneSide, like.via});
}

void HappensBefore::add(Releases& to, const Release& release) const {
  joinSides(entryIn(to, release).clocks, release.clocks);
}

void HappensBefore::addPast(uint32_t thread, std::optional<Side> only, Release& release) {
  ThreadState& state = threads[thread];
  joinSides(release.clocks, state.known, only);
  for (Side side : sides)
    if (only.value_or(side) == side) release.clocks[size_t(side)].set(thread, state.time);
  ++state.time;
}

void HappensBefore::acquire(uint32_t thread, Scope scope, std::optional<Side> only,
                            const Release& release) {
  if (distance(thread, release.thread) <= std::min(scope, release.scope))
    joinSides(threads[thread].known, release.clocks, only);
}

void HappensBefore::publish(uint32_t thread, Order order, Side side, Releases& releases) {
  if (order.scope == Scope::SingleThread || order.ordering == AtomicOrdering::Unordered) return;
  for (const Release& fence : threads[thread].fenced)
    joinSides(entryIn(releases, {std::min(fence.scope, order.scope), thread}).clocks, fence.clocks,
              fence.isOneSide ? std::optional(side) : std::nullopt);
  if (isReleaseOrStronger(order.ordering))
    addPast(thread, order.isOneSide ? std::optional(side) : std::nullopt,
            entryIn(releases, {order.scope, thread}));
}

void HappensBefore::observe(uint32_t thread, Order order, Side side, const Releases& releases) {
  if (order.ordering == AtomicOrdering::Unordered) return;
  for (Release release : releases) {
    release.scope = std::min(release.scope, order.scope);
    release.via = side;
    if (isAcquireOrStronger(order.ordering))
      acquire(thread, order.scope, order.isOneSide ? release.via : std::nullopt, release);
    add(threads[thread].observed, release);
  }
}

void HappensBefore::fence(uint32_t thread, Order order) {
  ThreadState& state = threads[thread];
  if (order.scope == Scope::SingleThread) return;
  if (isAcquireOrStronger(order.ordering))
    for (const Release& release : state.observed) {
      if (!order.isOneSide)
        acquire(thread, order.scope, order.only, release);
      else if (release.via && order.only.value_or(*release.via) == release.via)
        acquire(thread, order.scope, release.via, release);
    }
  if (!isReleaseOrStronger(order.ordering)) return;
  Release& own = entryIn(state.fenced, {order.scope, thread, order.isOneSide});
  addPast(thread, order.only, own);

  if (order.ordering != AtomicOrdering::SequentiallyConsistent) return;
  for (const Release& earlier : sequentialFences)
    if (distance(thread, earlier.thread) <= std::min(order.scope, earlier.scope))
      for (const VectorClock& clock : earlier.clocks) state.sequential.join(clock);
  add(sequentialFences, own);
}

void HappensBefore::arrive(uint32_t thread, Barrier kind, Releases& releases) {
  if (kind == Barrier::Ordering)
    return addPast(thread, std::nullopt, entryIn(releases, {Scope::Device, thread}));
  for (const Release& fence : threads[thread].fenced)
    if (!fence.isOneSide) add(releases, fence);
}

void HappensBefore::leave(uint32_t thread, Barrier kind, const Releases& releases) {
  for (const Release& release : releases)
    if (kind == Barrier::Ordering)
      acquire(thread, Scope::Device, std::nullopt, release);
    else
      add(threads[thread].observed, release);
}

} // namespace lanediff::reference
