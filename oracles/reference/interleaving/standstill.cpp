// What the scheduler does when every warp spins or waits: go on, or call it a deadlock.
#include "oracles/reference/interleaving/interleaving.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

/// Rounds that end in a state which the threads have been in. If they write memory meanwhile,
/// a count may be kept there.
constexpr uint64_t conclusiveRepeats = 3, conclusiveDespiteWrites = 4096;
/// Rounds in which their state keeps changing, as with a growing delay.
constexpr uint64_t roundsBeforePassing = 64, mostRounds = 1 << 16;

} // namespace

uint64_t Scheduler::hashOfThreads() const {
  uint64_t hash = 0;
  auto add = [&](uint64_t value) { hash = std::rotl(hash * 0x9e3779b97f4a7c15, 23) + value; };
  for (const Block& block : resident)
    for (const Warp& warp : block.warps)
      for (const Path& path : warp.paths) {
        add(uint64_t{path.block} << 32 | path.step);
        for (auto [callBlock, callStep] : path.activation->calls)
          add(uint64_t{callBlock} << 32 | callStep);
        for (const Activation* at = path.activation; at; at = at->caller)
          for (uint32_t index = 0; index < at->frame.routine.registers; ++index)
            for (Thread thread : path.threads) add(at->frame.in({.first = index})[thread].bits);
      }
  return hash;
}

void Scheduler::breakStandstill() {
  bool spins = false, holdsOthersUp = false;
  for (Block& block : resident)
    for (Warp& warp : block.warps)
      for (const Path& path : warp.paths) {
        spins |= path.spunAt.has_value();
        holdsOthersUp |=
            !path.spunAt && !machine.interleaving->barriers.isWaiting(block.index, path.threads[0]);
      }
  if (!spins) reportDeadlock();

  uint64_t plainWrites = machine.interleaving->races.plainWrites;
  if (standstill.changes != changes() || standstill.rounds == 0) standstill = {changes()};
  if (!standstill.states.insert(hashOfThreads()).second) {
    ++standstill.repeats;
  } else {
    standstill.repeats = 0;
    standstill.plainWrites = plainWrites;
  }
  ++standstill.rounds;
  bool isStuck =
      standstill.repeats >=
      (plainWrites == standstill.plainWrites ? conclusiveRepeats : conclusiveDespiteWrites);

  // Lanes stay in step for as long as they can, since shuffles and votes count on that.
  if (holdsOthersUp && hasIndependentLanes && !standstill.allMayPass &&
      (standstill.repeats > 0 || standstill.rounds > roundsBeforePassing)) {
    standstill.allMayPass = true;
    standstill.repeats = 0;
    return;
  }
  if (isStuck && holdsOthersUp && !hasIndependentLanes)
    unsupported("lanes of one wave may be waiting for each other, which they cannot");
  if (isStuck) reportDeadlock();
  if (standstill.rounds > mostRounds) unsupported("a loop that may be waiting for ever");
  for (Block& block : resident)
    for (Warp& warp : block.warps)
      for (Path& path : warp.paths) path.spunAt.reset();
}

void Scheduler::reportDeadlock() {
  const Block* where = nullptr;
  const Path* blamed = nullptr;
  for (const Block& block : resident)
    for (const Warp& warp : block.warps)
      for (const Path& path : warp.paths)
        if (!blamed || (path.spunAt && !blamed->spunAt)) {
          where = &block;
          blamed = &path;
        }
  switchTo(*where);
  if (blamed->step > 0)
    machine.instruction =
        blamed->activation->frame.routine.blocks[blamed->block].steps[blamed->step - 1].instruction;
  if (blamed->spunAt && admittedClusters < machine.dispatch.membershipOf(0).clusters.volume())
    unsupported("a block may be waiting for one that need not run before it ends",
                blamed->threads.front());
  undefined(blamed->spunAt ? "deadlock: no thread will ever write what this one waits for"
                           : "deadlock: the other threads never come to this barrier",
            blamed->threads.front());
}

} // namespace lanediff::reference
