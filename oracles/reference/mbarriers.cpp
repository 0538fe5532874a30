#include "oracles/reference/mbarriers.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr uint8_t objectSize = 8;

void checkCount(uint64_t count, Thread thread) {
  if (count == 0 || count >= 1 << 20) undefined("an mbarrier count out of range", thread);
}

/// Returns the object's place. Setting up and tearing down race with any other use.
std::pair<ObjectId, uint64_t> touch(const Mbarriers::Use& use, Access access, bool isValid) {
  Place place = use.memory.access(use.pointer,
                                  {.access = access,
                                   .size = objectSize,
                                   .alignment = Align(objectSize),
                                   .space = use.space,
                                   .ignoresHolds = isValid},
                                  use.thread);
  const Object& object = use.memory.objectOf(use.pointer);
  if (object.space != Shared) undefined("an mbarrier outside shared memory", use.thread);
  if (access.writes()) place.storage.forget(place.offset, objectSize);
  return {object.root, place.offset};
}

} // namespace

void Mbarriers::Crowd::add(const Memory& memory, Thread thread) {
  if (blockPhase != memory.phase()) *this = {memory.phase(), thread};
  several |= thread != first;
}

void Mbarriers::initialize(const Use& use, uint64_t count) {
  checkCount(count, use.thread);
  valid[touch(use, {Access::Effect::Write}, /*isValid=*/false)] = barriers.size();
  use.memory.hold(use.pointer, objectSize, Hold::Mbarrier);
  use.memory.allowance.take(sizeof(Mbarrier));
  barriers.push_back({count, count});
}

size_t Mbarriers::find(const Use& use) {
  auto found = valid.find(touch(use, {Access::Effect::Read, objectSize, Scope::Block}, true));
  if (found == valid.end()) undefined("use of an mbarrier that is not initialised", use.thread);
  return found->second;
}

void Mbarriers::invalidate(const Use& use) {
  const Mbarrier& barrier = barriers[find(use)];
  if (!barrier.current.copies.empty() || !barrier.previous.copies.empty())
    unsupported("invalidating an mbarrier at which a copy may yet arrive", use.thread);
  valid.erase(touch(use, {Access::Effect::Write}, /*isValid=*/true));
  use.memory.release(use.pointer, objectSize);
}

void Mbarriers::admit(const Use& use, Mbarrier& barrier) {
  if (!barrier.previous.seenComplete)
    undefined("arrival at an mbarrier before a test has seen its last phase complete", use.thread);
  if (barrier.askers.hasOthers(use.memory, use.thread))
    unsupported("an arrival that races with another thread's query of the mbarrier", use.thread);
  barrier.arrivers.add(use.memory, use.thread);
  if (barrier.arrivers.several) barrier.crowded.insert(use.memory.phase());
}

void Mbarriers::countDown(const Use& use, Mbarrier& barrier, uint64_t count) {
  if (count > barrier.pending) undefined("more arrivals than an mbarrier expects", use.thread);
  barrier.pending -= count;
  if (barrier.pending != 0 || count == 0) return;
  if (barrier.nonCompleters.hasOthers(use.memory, use.thread))
    undefined("another thread's noComplete arrival may complete the phase", use.thread);
  ++barrier.phaseNumber;
  barrier.pending = barrier.expected;
  barrier.previous = std::exchange(barrier.current, {});
  barrier.nonCompleters = {};
}

Cell Mbarriers::arrive(const Use& use, const Arrival& arrival) {
  checkCount(arrival.count, use.thread);
  size_t index = find(use);
  Mbarrier& barrier = barriers[index];
  admit(use, barrier);
  State state{index, barrier.phaseNumber, use.memory.phase()};
  if (arrival.mustNotComplete) {
    if (arrival.count >= barrier.pending)
      undefined("a noComplete arrival completes the phase", use.thread);
    barrier.nonCompleters.add(use.memory, use.thread);
    state.pending = barrier.current.copies.empty() ? Cell{barrier.pending} : Cell::unspecified(32);
  }
  if (barrier.current.arrived.empty())
    barrier.current.accessesAtFirstArrival = use.memory.plainAccesses();
  barrier.current.arrived.set(use.thread);
  if (arrival.drops) barrier.expected -= arrival.count;
  countDown(use, barrier, arrival.count);
  use.memory.allowance.take(sizeof state);
  states.push_back(state);
  return {.unknown = lowBits(64), .tag = uint32_t(states.size() - 1), .kind = Kind::Arrival};
}

void Mbarriers::arriveAfterCopies(const Use& use, size_t copies, uint64_t count) {
  Mbarrier& barrier = barriers[find(use)];
  admit(use, barrier);
  barrier.current.copies.emplace_back(use.thread, copies);
  countDown(use, barrier, count);
}

const Mbarriers::State& Mbarriers::stateOf(const Cell& state, Thread thread) const {
  if (state.kind != Kind::Arrival || state.tag >= states.size())
    unsupported("an mbarrier state that does not come straight from an arrival", thread);
  return states[state.tag];
}

Cell Mbarriers::pendingCount(const Memory& memory, const Cell& state, Thread thread) {
  const State& arrival = stateOf(state, thread);
  if (!arrival.pending) undefined("the pending count of an arrival without noComplete", thread);
  Mbarrier& barrier = barriers[arrival.barrier];
  if (barrier.crowded.contains(arrival.blockPhase)) return Cell::unspecified(32);
  if (arrival.blockPhase == memory.phase()) barrier.askers.add(memory, thread);
  return *arrival.pending;
}

bool Mbarriers::isComplete(const Use& use, size_t barrier, const Cell& state) const {
  const State& arrival = stateOf(state, use.thread);
  uint64_t age = barriers[barrier].phaseNumber - arrival.phaseNumber;
  if (arrival.barrier != barrier || age > 1)
    undefined("a test of another mbarrier's state, or of one from an older phase", use.thread);
  return age == 1;
}

Cell Mbarriers::test(const Use& use, const Cell& state) {
  size_t index = find(use);
  Mbarrier& barrier = barriers[index];
  bool complete = isComplete(use, index, state);
  if (barrier.arrivers.hasOthers(use.memory, use.thread) ||
      (complete && !barrier.previous.copies.empty()))
    return Cell::unspecified(1);
  if (complete)
    barrier.previous.seenComplete = true;
  else
    barrier.askers.add(use.memory, use.thread);
  return {complete};
}

bool Mbarriers::await(const Use& use, const Cell& state, AsyncCopies& copies,
                      unsigned threadsPerBlock) {
  size_t index = find(use);
  if (!isComplete(use, index, state))
    unsupported("a wait at an mbarrier for threads that arrive later", use.thread);
  Phase& phase = barriers[index].previous;
  if (!std::exchange(phase.seenComplete, true)) {
    bool quiet = phase.accessesAtFirstArrival == use.memory.plainAccesses();
    for (auto [thread, count] : std::exchange(phase.copies, {}))
      copies.complete(use.memory, thread, count);
    if (quiet) phase.accessesAtFirstArrival = use.memory.plainAccesses();
  }
  return phase.arrived.count() == threadsPerBlock &&
         phase.accessesAtFirstArrival == use.memory.plainAccesses();
}

} // namespace lanediff::reference
