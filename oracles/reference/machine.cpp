#include "oracles/reference/machine.h"

#include "oracles/reference/decoder.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr size_t maxCallDepth = 256;

} // namespace

Frame::Frame(Machine& machine, const Routine& routine, Threads threads)
    : machine(machine), routine(routine), active(threads), stride(machine.threadsPerBlock),
      registers(machine.pushRegisters(stride * routine.registers)), waiting(routine.blocks.size()) {
}

Frame::Frame(Machine& machine, const Routine& routine)
    : machine(machine), routine(routine), stride(machine.threadsPerBlock),
      waiting(routine.blocks.size()) {
  size_t count = stride * routine.registers + 1;
  machine.memory.allowance.take(count * sizeof(Cell));
  ownRegisters.resize(count);
  registers = ownRegisters.data();
}

Frame::~Frame() {
  if (ownRegisters.empty())
    --machine.depth;
  else
    machine.memory.allowance.giveBack(ownRegisters.size() * sizeof(Cell));
}

void Frame::dequeueAll(function_ref<void(uint32_t, Threads)> take) {
  for (uint32_t block : ready) {
    take(block, waiting[block]);
    waiting[block].clear();
  }
  ready.clear();
}

void Frame::enqueue(uint32_t block, Threads threads) {
  if (threads.empty()) return;
  std::vector<Thread>& queue = waiting[block];
  size_t earlier = queue.size();
  append_range(queue, threads);
  if (earlier != 0) {
    if (queue[earlier - 1] > queue[earlier]) sort(queue);
    return;
  }
  ready.push_back(block);
  std::ranges::push_heap(ready, std::greater());
}

void Frame::run() {
  enqueue(0, active);
  std::vector<Thread> running;
  while (!ready.empty()) {
    std::ranges::pop_heap(ready, std::greater());
    const Routine::Block& block = routine.blocks[ready.back()];
    running.clear();
    running.swap(waiting[ready.back()]);
    ready.pop_back();
    active = running;
    // A few threads take as long as eight, so an endless loop on one is refused as soon.
    constexpr size_t few = 8, warpSize = 32;
    size_t charged = std::max(running.size(), few);
    machine.charge(block.cost * charged);
    size_t warps = running.back() / warpSize - running.front() / warpSize + 1;
    machine.sharedSteps += block.cost * (charged - std::min(charged, few * warps));
    for (const Routine::Step& step : block.steps) {
      machine.instruction = step.instruction;
      size_t exited = machine.exited.size();
      step.action(*this);
      if (machine.exited.size() == exited) continue;
      erase_if(running, [&](Thread thread) { return machine.exited.contains(thread); });
      active = running;
      if (active.empty()) break;
    }
  }
  active = {};
  for (ObjectId id : owned) machine.memory.free(id);
}

void Frame::read(const Slot& slot, Thread thread, MutableArrayRef<Cell> cells) const {
  for (uint32_t index = 0; index < slot.size; ++index) cells[index] = in(slot, index)[thread];
}

void Frame::write(const Slot& slot, Thread thread, ArrayRef<Cell> cells) const {
  for (uint32_t index = 0; index < slot.size; ++index) out(slot, index)[thread] = cells[index];
}

void Frame::copy(const Slot& to, const Frame& source, const Slot& from, Threads threads) const {
  for (uint32_t index = 0; index < to.size; ++index) {
    Row row = source.in(from, index);
    Cell* cells = out(to, index);
    if (row.threadMask && isDense(threads))
      std::memmove(cells + threads.front(), &row[threads.front()], threads.size() * sizeof(Cell));
    else
      for (Thread thread : threads) cells[thread] = row[thread];
  }
}

Machine::Machine(const Function& kernel, const Dispatch& dispatch, const Options& options,
                 Hindsight& hindsight)
    : kernel(kernel), dataLayout(kernel.getDataLayout()), dispatch(dispatch),
      threadsPerBlock(dispatch.block.volume()), hindsight(hindsight),
      memory(kernel, dispatch, hindsight), maxSteps(options.maxSteps) {}

void Machine::beginBlock() {
  memory.beginBlock(block * threadsPerBlock);
  exited.clear();
  polls.clear();
  copies = {};
  mbarriers = {};
}

const Routine& Machine::routineFor(const Function& function) {
  auto [entry, isNew] = routines.try_emplace(&function);
  if (isNew) {
    const Instruction* caller = instruction;
    Decoder(*this, entry->second).decodeFunction(function);
    instruction = caller;
  }
  return entry->second;
}

Module& Machine::expansions() {
  if (!expansionModule) {
    expansionModule = std::make_unique<Module>("", kernel.getContext());
    expansionModule->setTargetTriple(kernel.getParent()->getTargetTriple());
    expansionModule->setDataLayout(dataLayout);
  }
  return *expansionModule;
}

const Layout& Machine::layoutOf(Type* type) {
  std::unique_ptr<Layout>& layout = layouts[type];
  if (!layout) layout = std::make_unique<Layout>(type, dataLayout);
  return *layout;
}

void Machine::charge(uint64_t cost) {
  steps = SaturatingAdd(steps, cost);
  if (steps > maxSteps)
    throw Trap{Trap::Reason::OutOfSteps,
               "the step budget of " + std::to_string(maxSteps) + " is used up", std::nullopt};
}

void Machine::notePoll(const Cell& value) {
  constexpr unsigned patience = 1024;
  Poll& poll = polls[instruction];
  poll.repeats = std::exchange(poll.value, value) == value ? poll.repeats + 1 : 0;
  if (poll.repeats == patience) needsOtherWay("a loop that waits for another thread");
}

Cell* Machine::pushRegisters(size_t count) {
  if (depth == maxCallDepth) unsupported("calls nested more than 256 deep");
  if (depth == registerFiles.size()) registerFiles.emplace_back();
  RegisterFile& file = registerFiles[depth];
  if (count > file.size) {
    memory.allowance.take((count - file.size) * sizeof(Cell));
    // Not initialised: SSA form writes each register before it is read.
    file.cells.reset(static_cast<Cell*>(safe_malloc(count * sizeof(Cell))));
    file.size = count;
  }
  ++depth;
  return file.cells.get();
}

} // namespace lanediff::reference
