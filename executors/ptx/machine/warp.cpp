#include "executors/ptx/isa/special_registers.h"
#include "executors/ptx/isa/table.h"
#include "executors/ptx/machine/block.h"
#include "executors/ptx/machine/step.h"

#include <llvm/ADT/STLExtras.h>

namespace lanediff::ptx {

using State = Path::State;

namespace {

/// Running the path that is furthest behind brings lanes back together.
auto rank(const Path& path) { return std::tuple(path.state, ~path.frame->depth, path.next); }

} // namespace

Warp::Warp(Block& block, u32 index, LaneMask lanes)
    : grid(block.grid), block(block), index(index), alive(lanes) {
  stacks.reserve(warpSize);
  while (stacks.size() < warpSize) stacks.emplace_back(Space::Local, grid.budget);
  paths.reserve(warpSize);
  paths.push_back({lanes, makeFrame(grid.kernel, lanes, nullptr)});
}

std::shared_ptr<Frame> Warp::makeFrame(const Function& function, LaneMask lanes,
                                       const Path* caller) {
  constexpr u32 deepest = 2048;
  u32 depth = caller ? caller->frame->depth + 1 : 0;
  if (depth > deepest) unsupported("calls nested deeper than " + llvm::Twine(deepest));
  auto frame = std::make_shared<Frame>(
      Frame{function, caller ? caller->frame : nullptr, caller ? caller->next : 0, depth,
            grid.budget.claim(function.registerCount * sizeof(Row))});
  // Few of a function's virtual registers are live at once, and it has 255 real ones to save.
  frame->savedBytes = (caller ? caller->frame->savedBytes : 0) + 64 +
                      std::min<u64>(u64{function.registerCount} * 8, 2048);
  std::vector<Row>& registers = frame->registers;
  registers.resize(function.registerCount);
  grid.garbage.fill({reinterpret_cast<u8*>(registers.data()), registers.size() * sizeof(Row)});
  for (unsigned lane : LanesOf(lanes)) {
    Segment& stack = stacks[lane];
    auto push = [&](const char* name, u64 size) {
      return size ? stack.push(name, size, function.frameAlignment, grid.garbage) : stack.top();
    };
    registers[EntryStack][lane] = stack.top();
    registers[ParamBase][lane] = push("call parameters", function.paramBytes);
    registers[LocalBase][lane] = push("local memory", function.localBytes);
    if (caller) grid.noteStackUse(frame->savedBytes + stack.bytesInUse());
  }
  return frame;
}

void Warp::compute(const Frame& frame, const Operand& operand, Row& out) const {
  auto fill = [&](auto valueOf) {
    for (unsigned lane = 0; lane < warpSize; ++lane) out[lane] = valueOf(lane);
  };
  switch (operand.kind) {
  case Operand::Kind::Constant: return out.fill(operand.value);
  case Operand::Kind::Variable: {
    bool isShared = grid.program.variables[operand.index].space == Space::Shared;
    return out.fill(grid.addressOf(operand.index) + operand.value +
                    (isShared ? block.rank * sharedBytesPerRank : 0));
  }
  case Operand::Kind::Register:
  case Operand::Kind::Parameter:
    return fill(
        [&](unsigned lane) { return frame.registers[operand.index][lane] + operand.value; });
  case Operand::Kind::Negated:
    return fill([&](unsigned lane) { return ~frame.registers[operand.index][lane]; });
  case Operand::Kind::WithoutSign:
    return fill([&](unsigned lane) {
      return frame.registers[operand.index][lane] & llvm::maxUIntN(operand.width - 1);
    });
  case Operand::Kind::Special:
    return fill([&](unsigned lane) { return readSpecialRegister(operand.index, *this, lane); });
  }
}

Location Warp::locate(Space space, u64 address, unsigned lane) {
  // The window of kernel parameters lies within the global one.
  if (space == Space::Generic || (space == Space::Global && spaceOf(address) == Space::Param)) {
    space = spaceOf(address);
    address -= windowOf(space);
  }
  switch (space) {
  case Space::Shared: return block.locateShared(address);
  case Space::Const: return grid.constants.locate(address);
  case Space::Local: return stacks[lane].locate(address);
  case Space::Param: // Those of device functions live on the stack.
    return (address >= startOf(Space::Local) ? stacks[lane] : grid.parameters).locate(address);
  default: return grid.global.locate(address);
  }
}

Path& Warp::split(LaneMask lanes) {
  if (lanes == running->lanes) return *running;
  running->lanes &= ~lanes;
  return paths.emplace_back(Path{lanes, running->frame, running->next});
}

void Warp::exit(LaneMask lanes) {
  running->lanes &= ~lanes;
  alive &= ~lanes;
  if (finished()) --block.liveWarps;
}

bool Warp::choosePath() {

  auto dropEmpty = [&] { llvm::erase_if(paths, [](const Path& path) { return path.lanes == 0; }); };
  dropEmpty();
  if (paths.empty()) return false;
  running = &paths.front();
  std::swap(*running,
            *llvm::min_element(paths, [&](auto& a, auto& b) { return rank(a) < rank(b); }));
  if (running->state != State::Ready && holdOpenMeeting()) return choosePath();
  if (running->state == State::Meeting) return false;
  if (running->state == State::Deferred) {
    for (Path& path : paths)
      if (path.state == State::Deferred) path.state = State::Ready;
    return choosePath();
  }
  for (Path& other : llvm::drop_begin(paths))
    if (other.state != State::Meeting && other.frame == running->frame &&
        other.next == running->next)
      running->lanes |= std::exchange(other.lanes, 0);
  dropEmpty();
  return true;
}

bool Warp::endsTurn(const Instruction& instruction) {
  if (instruction.effect == Effect::None || instruction.effect == Effect::Control) return false;
  if (std::exchange(poised, nullptr) == &instruction) return false;
  bool atomic = instruction.effect == Effect::Atomic;
  // A retry goes straight on, or contended compare-and-swap loops would take quadratic time.
  bool retry = atomic && std::exchange(lastAtomic, &instruction) == &instruction;
  constexpr unsigned patience = 100;
  if (instruction.effect != Effect::Store && ++polls == patience) {
    polls = 0;
    running->state = State::Deferred;
  } else if (retry || instruction.effect == Effect::Poll) {
    return false;
  }
  poised = &instruction;
  return true;
}

bool Warp::runBasicBlock() {
  // Keeps the frame alive through a return.
  std::shared_ptr<Frame> frame = running->frame;
  do {
    current = &frame->function.code[running->next];
    LaneMask lanes = running->lanes;
    if (current->guard) {
      Row scratch;
      lanes = lanesTrue(lanes, read(*frame, *current->guard, scratch));
    }
    if (lanes && endsTurn(*current)) return false;
    blamed = *LanesOf(lanes ? lanes : running->lanes);
    grid.countStep();
    ++running->next;
    if (!lanes) continue;
    if (current->trap) throw Trap(*current->trap);
    grid.noteExecuted(*current->opcode);
    Step step(*this, *frame, *current, lanes);
    if (grid.observer)
      grid.observer(step);
    else
      step.execute();
  } while (!current->endsBlock);
  return true;
}

bool Warp::holdMeeting(const Path& host) {
  const Form& form = *host.issued().opcode->form;
  LaneMask members = host.members;
  auto attends = [&](const Path& path) {
    return path.state == State::Meeting && path.members == members &&
           path.issued().opcode->form->meet == form.meet;
  };
  LaneMask present = 0;
  for (const Path& path : paths) present |= attends(path) ? path.lanes : 0;
  if (members == Path::whoeverComes || present != (members & alive)) return false;

  current = &host.issued();
  blamed = *LanesOf(host.lanes);
  Meeting meeting(*this, *current, present);
  for (const Path& path : llvm::make_filter_range(paths, attends))
    meeting.admit(*path.frame, path.issued(), path.lanes);
  if (!form.meet(meeting)) return false;
  for (Path& path : llvm::make_filter_range(paths, attends)) {
    meeting.dismiss(*path.frame, path.issued(), path.lanes);
    path.state = State::Ready;
  }
  return true;
}

bool Warp::holdOpenMeeting() {
  auto open = llvm::make_filter_range(paths, [](const Path& path) {
    return path.state == State::Meeting && path.members == Path::whoeverComes;
  });
  if (open.empty()) return false;
  const Path& host = *llvm::min_element(open, [](auto& a, auto& b) { return rank(a) < rank(b); });
  llvm::SmallVector<Path*> present;
  LaneMask lanes = 0;
  for (Path& path : open)
    if (path.frame == host.frame && path.next == host.next)
      lanes |= present.emplace_back(&path)->lanes;
  for (Path* path : present) path->members = lanes;
  return holdMeeting(host);
}

bool Warp::holdMeetings() {
  bool held = false;
  for (const Path& path : paths) held |= path.state == State::Meeting && holdMeeting(path);
  return held;
}

bool Warp::takeTurn() {
  try {
    bool progressed = holdMeetings();
    // A warp that spins on a weak load has to let the store happen that it will never see.
    constexpr unsigned mostBasicBlocks = 1024;
    for (unsigned left = mostBasicBlocks; left > 0 && choosePath();
         left -= grid.causality.has_value()) {
      progressed = true;
      if (!runBasicBlock()) break;
      holdMeetings();
    }
    return progressed;
  } catch (Trap& trap) {
    trap.locate(positionOf(*current, blamed));
    throw;
  }
}

void Warp::reportDeadlock() const {
  const Path& path = paths.front();
  throw Trap{Fault{Fault::Rule::Deadlock, "deadlock: waiting for threads that will never arrive",
                   positionOf(path.issued(), *LanesOf(path.lanes))}};
}

u32 Warp::threadInGrid(unsigned lane) const {
  return block.index * grid.dispatch.block.volume() + threadInBlock(lane);
}

Position Warp::positionOf(const Instruction& instruction, unsigned lane) const {
  Position position = instruction.position();
  position.thread = grid.dispatch.thread(threadInGrid(lane));
  return position;
}

} // namespace lanediff::ptx
