#include "oracles/reference/interleaving/interleaving.h"

#include <llvm/ADT/Sequence.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

/// Every GPU holds at least so many at once. A kernel may not count on more.
constexpr uint64_t residentThreads = 2048;
constexpr size_t maxCallDepth = 256;

bool hasIndependentLanes(const Function& kernel) {
  StringRef processor = kernel.getFnAttribute("target-cpu").getValueAsString();
  unsigned sm = 0;
  return kernel.getParent()->getTargetTriple().isNVPTX() &&
         (!processor.consume_front("sm_") || processor.consumeInteger(10, sm) || sm >= 70);
}

} // namespace

Scheduler::Scheduler(Machine& machine)
    : hasIndependentLanes(reference::hasIndependentLanes(machine.kernel)), machine(machine) {}

uint64_t Scheduler::changes() const { return machine.interleaving->atomics.changes; }

bool Scheduler::Path::precedes(const Path& other) const {
  auto position = [](const Path& path) {
    auto calls = path.activation->calls;
    calls.emplace_back(path.block, path.step);
    return calls;
  };
  if (activation == other.activation)
    return std::pair(block, step) < std::pair(other.block, other.step);
  return position(*this) < position(other);
}

void Scheduler::add(Warp& warp, Path path) {
  for (Path& other : warp.paths)
    if (other.activation == path.activation && other.block == path.block &&
        other.step == path.step) {
      other.threads.append(path.threads);
      sort(other.threads);
      other.spunAt = path.spunAt;
      return;
    }
  auto after = find_if(warp.paths, [&](const Path& other) { return path.precedes(other); });
  warp.paths.insert(after, std::move(path));
}

void Scheduler::switchTo(const Block& block) {
  machine.block = block.index;
  machine.memory.switchTo(block.index);
}

void Scheduler::admitBlocks(const Routine& kernel, function_ref<void(Frame&)> enter) {
  const Dispatch& dispatch = machine.dispatch;
  Dispatch::Membership shape = dispatch.membershipOf(0);
  unsigned waveSize = machine.memory.waveSize(), threads = machine.threadsPerBlock;
  for (; admittedClusters < shape.clusters.volume() &&
         (resident.empty() ||
          (resident.size() + shape.sizes.volume()) * alignTo(threads, 32) <= residentThreads);
       ++admittedClusters)
    for (uint32_t rank = 0; rank < shape.sizes.volume(); ++rank) {
      Block& block = resident.emplace_back(Block{dispatch.blockOf(admittedClusters, rank),
                                                 std::make_unique<Activation>(machine, kernel)});
      block.liveThreads = threads;
      switchTo(block);
      enter(block.kernel->frame);
      adoptObjects(*block.kernel, to_vector(seq<Thread>(threads)));
      for (Thread first = 0; first < threads; first += waveSize)
        add(block.warps.emplace_back(Warp{block}),
            {block.kernel.get(), 0, 0,
             to_vector<32>(seq(first, std::min(first + waveSize, threads)))});
    }
}

void Scheduler::run(const Routine& kernel, function_ref<void(Frame&)> enter) {
  const Warp* last = nullptr;
  for (admitBlocks(kernel, enter); !resident.empty(); admitBlocks(kernel, enter)) {
    SmallVector<Warp*, 64> able;
    std::optional<size_t> ranLast;
    for (Block& block : resident)
      for (Warp& warp : block.warps) {
        if (!nextPathOf(warp)) continue;
        if (&warp == last) ranLast = able.size();
        able.push_back(&warp);
      }
    if (able.empty()) {
      breakStandstill();
      continue;
    }
    Warp& warp = *able[machine.interleaving->schedule.pick(able.size(), ranLast)];
    takeTurn(warp);
    last = &warp;
    if (warp.block.liveThreads > 0) continue;
    machine.memory.endBlock(warp.block.index);
    resident.remove_if([](const Block& block) { return block.liveThreads == 0; });
    last = nullptr;
  }
}

Scheduler::Path* Scheduler::nextPathOf(Warp& warp) const {
  const Barriers& barriers = machine.interleaving->barriers;
  for (Path& path : warp.paths) {
    if (any_of(path.threads,
               [&](Thread thread) { return barriers.isWaiting(warp.block.index, thread); }))
      continue;
    if (path.spunAt != changes()) return &path;
    if (!path.letsOthersPass && !(standstill.allMayPass && standstill.changes == changes())) break;
  }
  return nullptr;
}

void Scheduler::takeTurn(Warp& warp) {
  switchTo(warp.block);
  running = &warp;
  for (isYielding = false; !isYielding;) {
    Path* next = nextPathOf(warp);
    if (!next) return;
    Path path = std::move(*next);
    warp.paths.erase(warp.paths.begin() + (next - warp.paths.data()));
    path.spunAt.reset();
    advance(warp, std::move(path));
  }
}

/// To the end of its basic block, into a call, or until it yields.
void Scheduler::advance(Warp& warp, Path path) {
  Frame& frame = path.activation->frame;
  const Routine::Block& block = frame.routine.blocks[path.block];
  // A few threads take as long as eight, so an endless loop on one is refused as soon.
  if (path.step == 0) machine.charge(block.cost * std::max<size_t>(path.threads.size(), 8));
  runningPath = &path;
  frame.active = path.threads;
  while (path.step < block.steps.size()) {
    const Routine::Step& step = block.steps[path.step];
    machine.instruction = step.instruction;
    step.action(frame);
    ++path.step;
    adoptObjects(*path.activation, path.threads);
    if (!machine.exited.empty()) {
      machine.exited.clear();
      return end(warp.block, path.threads);
    }
    if (!called.empty()) {
      for (Path& inner : std::exchange(called, {})) {
        adoptObjects(*inner.activation, inner.threads);
        add(warp, std::move(inner));
      }
      return;
    }
    if (!isYielding) continue;
    if (path.spunAt) stepsSpentSpinning += block.cost * std::max<size_t>(path.threads.size(), 8);
    stepsSpentSpinning = std::min(stepsSpentSpinning, machine.steps);
    return add(warp, std::move(path));
  }
  leaveBlock(warp, path);
}

void Scheduler::leaveBlock(Warp& warp, const Path& path) {
  Activation& activation = *path.activation;
  bool returns = true;
  activation.frame.dequeueAll([&](uint32_t block, Threads threads) {
    returns = false;
    add(warp, {&activation, block, 0, SmallVector<Thread, 32>(threads)});
  });
  if (!returns) return;

  std::erase_if(activation.owned, [&](auto& entry) {
    erase_if(entry.second, [&](Thread thread) { return binary_search(path.threads, thread); });
    if (entry.second.empty()) machine.memory.free(entry.first);
    return entry.second.empty();
  });
  if (!activation.caller) return end(warp.block, path.threads);
  activation.caller->frame.copy(activation.result, activation.frame,
                                activation.frame.routine.result, path.threads);
  auto [block, step] = activation.calls.back();
  add(warp, {activation.caller, block, step + 1, path.threads});
}

void Scheduler::adoptObjects(Activation& activation, Threads threads) {
  for (ObjectId id : activation.frame.owned) activation.owned.emplace_back(id, threads.vec());
  activation.frame.owned.clear();
}

void Scheduler::end(Block& block, Threads threads) {
  block.liveThreads -= threads.size();
  for (Thread thread : threads) machine.interleaving->barriers.end(thread);
}

Frame& Scheduler::call(const Routine& routine, Threads threads, Slot result) {
  Activation& caller = *runningPath->activation;
  std::unique_ptr<Activation>& callee =
      caller.callees[{runningPath->block, runningPath->step, &routine}];
  if (!callee) {
    if (caller.calls.size() == maxCallDepth) unsupported("calls nested more than 256 deep");
    callee = std::make_unique<Activation>(machine, routine);
    callee->caller = &caller;
    callee->calls = caller.calls;
    callee->calls.emplace_back(runningPath->block, runningPath->step);
    callee->result = result;
  }
  called.push_back({callee.get(), 0, 0, SmallVector<Thread, 32>(threads)});
  callee->frame.active = threads;
  return callee->frame;
}

void Scheduler::poll(uint64_t hash, bool waitsForOwnWarp) {
  yield();
  auto [entry, isNew] = running->polled.try_emplace(machine.instruction, hash);
  if (isNew || std::exchange(entry->second, hash) != hash) return;
  runningPath->spunAt = changes();
  runningPath->letsOthersPass = waitsForOwnWarp && hasIndependentLanes;
}

} // namespace lanediff::reference
