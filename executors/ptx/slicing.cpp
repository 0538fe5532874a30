#include "executors/ptx/slicing.h"

#include "executors/emulation/dataflow.h"
#include "executors/ptx/decoding.h"
#include "executors/ptx/isa/access.h"
#include "executors/ptx/machine/block.h"

namespace lanediff::ptx {
namespace {

using decoded::Flow;
using emulation::Event;
using emulation::Origin;
using emulation::Role;
using emulation::Site;

Role roleOf(const decoded::Instruction& instruction) {
  if (instruction.mnemonic == "mov") return Role::Move;
  return llvm::is_contained({"add", "mul", "mad", "shl", "or", "and", "cvt", "cvta"},
                            instruction.mnemonic)
             ? Role::Indexing
             : Role::Other;
}

struct Activation {
  std::vector<Origin> registers;
  /// The instruction that comes next. Absent after an indexed branch.
  std::optional<u32> next = 0;

  Origin of(const Operand& operand) const {
    return operand.namesRegister() ? registers[operand.index] : Origin{};
  }
};

/// The first source of a shuffle, in each lane.
struct Offers {
  Row values{};
  std::array<Origin, warpSize> origins;
};

struct Thread {
  u64 index = 0;
  std::vector<Activation> calls;
  emulation::Decisions decisions;
  /// One that waits for other lanes, and has its results only when the thread goes on.
  const Instruction* meeting = nullptr;
  Origin met;
};

struct Shadow {
  std::array<Thread, warpSize> threads;
  Offers offers;
};

void appendValue(Event& event, const Operand& operand, u64 bits) {
  event.append(bits & llvm::maxUIntN(operand.width), llvm::divideCeil(operand.width, 8));
}

class Follower {
public:
  Follower(const emulation::Sites& sites, const Grid& grid, const Watched& watched)
      : grid(&grid), flow(grid.dispatch, grid.global, watched), sites(sites) {}

  void follow(Step& step) {
    Warp& warp = step.warp;
    if (!flow.isFollowed(warp.block.index, warp.index, warpSize)) return step.execute();
    const Function& function = step.frame.function;
    const Site& site = sites.find(function.name)->second[&step.instruction - function.code.data()];
    Shadow& shadow = shadows[{warp.block.index, warp.index}];
    for (unsigned lane : step.lanes()) {
      Thread& thread = shadow.threads[lane];
      thread.index = warp.block.index * grid->dispatch.block.volume() + warp.threadInBlock(lane);
      if (thread.meeting) leaveMeeting(step, shadow, lane);
      if (thread.calls.size() <= step.frame.depth) enter(step, thread, lane);
      catchUp(step, site, thread);
    }
    ++issues;
    if (llvm::is_contained({"ld", "ldu", "st", "atom", "red"}, site.mnemonic))
      return transfer(step, site, shadow);
    if (site.effects.flow == Flow::Next) return compute(step, site, shadow);
    for (unsigned lane : step.lanes()) jump(step, site, shadow.threads[lane], lane);
    step.execute();
  }

  const Grid* const grid;
  emulation::Dataflow flow;

private:
  Event eventFor(const Site& site, const Thread& thread) const {
    return {.site = &site,
            .issue = issues,
            .thread = thread.index,
            .control = {thread.decisions.innermost()}};
  }

  static Origin& originOf(const decoded::Registers& place, Thread& thread) {
    return thread.calls.back().registers[place.file == decoded::File::Carry ? Carry : place.first];
  }

  Event eventWithReads(const Site& site, Thread& thread) const {
    Event event = eventFor(site, thread);
    for (const decoded::Registers& read : site.effects.reads)
      if (read.file != decoded::File::Special) event.take(originOf(read, thread));
    return event;
  }

  void pass(Warp& warp, unsigned lane, const Frame& from, llvm::ArrayRef<Operand> sources,
            const Frame& to, llvm::ArrayRef<Operand> targets) {
    auto locate = [&](const Frame& frame, const Operand& operand) {
      return warp.stackOf(lane).locate(frame.registers[ParamBase][lane] + operand.value);
    };
    for (auto [source, target] : llvm::zip(sources, targets))
      if (source.kind == Operand::Kind::Parameter && target.kind == source.kind && source.width)
        flow.copy(locate(from, source), locate(to, target), source.width / 8);
  }

  static const Instruction& callOf(const Frame& frame) {
    return frame.caller->function.code[frame.returnTo - 1];
  }

  void enter(Step& step, Thread& thread, unsigned lane) {
    const Frame& frame = step.frame;
    thread.calls.push_back({std::vector<Origin>(frame.function.registerCount)});
    if (frame.caller)
      pass(step.warp, lane, *frame.caller, llvm::ArrayRef(callOf(frame).sources).drop_front(),
           frame, frame.function.parameters);
  }

  /// An observer does not see the instructions whose guard fails, such as a branch not taken.
  void catchUp(Step& step, const Site& site, Thread& thread) {
    u32 index = &site - site.entry;
    for (u32 skipped = thread.calls.back().next.value_or(index); skipped < index; ++skipped) {
      thread.decisions.reach(site.entry[skipped], step.frame.depth);
      ++issues;
      if (site.entry[skipped].effects.flow != Flow::Next)
        decide(site.entry[skipped], thread, false);
    }
    thread.decisions.reach(site, step.frame.depth);
    thread.calls.back().next = index + 1;
  }

  void decide(const Site& site, Thread& thread, bool isTaken) {
    Event event = eventWithReads(site, thread);
    event.append(isTaken, 1);
    Origin decision = flow.add(std::move(event));
    thread.decisions.decide(decision, site.join, thread.calls.size() - 1);
    flow.noteDecision(decision);
    if (thread.index != flow.watched.thread) return;
    for (const decoded::Registers& place : site.writtenBeforeJoin())
      originOf(place, thread) = flow.keep(originOf(place, thread), decision);
  }

  void jump(Step& step, const Site& site, Thread& thread, unsigned lane) {
    const Instruction& instruction = step.instruction;
    const Frame& frame = step.frame;
    bool isComputed = !instruction.sources.empty() && instruction.sources[0].namesRegister();
    if (instruction.guard || isComputed) decide(site, thread, true);
    if (site.effects.flow == Flow::Jump)
      thread.calls.back().next = isComputed ? std::nullopt : std::optional(instruction.targets[0]);
    if (site.effects.flow != Flow::Indirect || !frame.caller) return;
    pass(step.warp, lane, frame, frame.function.results, *frame.caller, callOf(frame).results);
    thread.calls.pop_back();
  }

  static void appendResults(Event& event, const Instruction& instruction, const Frame& frame,
                            unsigned lane) {
    for (const Operand& result : instruction.results)
      if (result.index != Sink) appendValue(event, result, frame.registers[result.index][lane]);
  }

  void compute(Step& step, const Site& site, Shadow& shadow) {
    const Instruction& instruction = step.instruction;
    bool isShuffle = site.mnemonic == "shfl", waits = instruction.opcode->form->meet;
    step.execute();
    if (site.effects.writes.empty()) return;
    for (unsigned lane : step.lanes()) {
      Thread& thread = shadow.threads[lane];
      Event event = isShuffle ? eventFor(site, thread) : eventWithReads(site, thread);
      if (isShuffle) {
        shadow.offers.values[lane] = step.source(0)[lane];
        shadow.offers.origins[lane] = thread.calls.back().of(instruction.sources[0]);
        for (const Operand& source : llvm::drop_begin(instruction.sources))
          event.take(thread.calls.back().of(source));
      }
      if (!waits) appendResults(event, instruction, step.frame, lane);
      Origin origin = flow.add(std::move(event));
      for (const decoded::Registers& place : site.effects.writes) originOf(place, thread) = origin;
      if (!waits) continue;
      thread.meeting = &instruction;
      thread.met = origin;
    }
  }

  void leaveMeeting(Step& step, Shadow& shadow, unsigned lane) {
    Thread& thread = shadow.threads[lane];
    const Instruction& instruction = *std::exchange(thread.meeting, nullptr);
    Event* event = flow.find(thread.met);
    if (!event) return;
    appendResults(*event, instruction, step.frame, lane);
    if (event->site->mnemonic != "shfl") return;
    u32 taken = step.frame.registers[instruction.results[0].index][lane];
    for (unsigned distance = 0; distance < warpSize; ++distance) {
      unsigned from = lane ^ distance;
      if (shadow.offers.origins[from] && u32(shadow.offers.values[from]) == taken)
        return event->take(shadow.offers.origins[from]);
    }
  }

  /// Each element of a vector is an event of its own.
  void transfer(Step& step, const Site& site, Shadow& shadow) {
    const Instruction& instruction = step.instruction;
    AccessKind kind = site.effects.accesses.front().kind;
    Access access(step);
    auto data = llvm::ArrayRef(instruction.sources).drop_front();
    unsigned elements = kind == AccessKind::Load    ? instruction.results.size()
                        : kind == AccessKind::Store ? data.size()
                                                    : 1;
    unsigned size = access.size / elements;
    struct Element {
      unsigned lane, position;
      Location at;
      Event event;
    };
    std::vector<Element> all;
    for (unsigned lane : step.lanes()) {
      const Thread& thread = shadow.threads[lane];
      const Activation& call = thread.calls.back();
      auto [region, offset] = access.locate(lane);
      for (unsigned i = 0; i < elements; ++i) {
        Element element{lane, i, {region, offset + i * size}, eventFor(site, thread)};
        element.event.address = {call.of(instruction.sources[0])};
        if (kind != AccessKind::Store) flow.load(element.event, element.at, size);
        if (instruction.guard) element.event.control[1] = call.of(*instruction.guard);
        for (const Operand& source : kind == AccessKind::Store ? data.slice(i, 1) : data)
          element.event.take(call.of(source));
        all.push_back(std::move(element));
      }
    }
    step.execute();

    for (auto& [lane, position, at, event] : all) {
      auto results = llvm::ArrayRef(instruction.results);
      if (kind == AccessKind::Load) results = results.slice(position, 1);
      Bytes stored(size);
      if (kind != AccessKind::Load) at.region.read(at.offset, stored);
      for (const Operand& result : results)
        appendValue(event, result, step.frame.registers[result.index][lane]);
      if (results.empty()) llvm::append_range(event.value, stored);
      Origin origin = flow.add(std::move(event));
      for (const Operand& result : results)
        shadow.threads[lane].calls.back().registers[result.index] = origin;
      if (kind != AccessKind::Load) flow.store(origin, at, stored);
    }
  }

  const emulation::Sites& sites;
  /// By block and warp.
  std::map<std::pair<u64, u32>, Shadow> shadows;
  u64 issues = 0;
};

} // namespace

Slice slice(llvm::StringRef text, const Dispatch& dispatch, const RunOptions& options,
            const Watched& watched) {
  emulation::Sites sites = emulation::sitesOf(decode(text), roleOf);
  std::optional<Follower> follower;
  Execution execution = emulate(text, dispatch, options, [&](Step& step) {
    // Of two runs, it is the second that counts.
    if (!follower || follower->grid != &step.warp.grid)
      follower.emplace(sites, step.warp.grid, watched);
    follower->follow(step);
  });
  Slice result = follower ? follower->flow.finish() : Slice{};
  result.execution = std::move(execution);
  return result;
}

} // namespace lanediff::ptx
