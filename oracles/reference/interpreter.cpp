#include "oracles/reference/interpreter.h"

#include "core/limits.h"
#include "oracles/reference/instructions/families.h"
#include "oracles/reference/interleaving/interleaving.h"
#include "oracles/reference/interleaving/reconcile.h"

#include <llvm/ADT/Sequence.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

constexpr unsigned maxRuns = 32;
constexpr uint64_t sampledThreads = 64;

/// Creates one object per argument, so that an argument's index is its object's id.
std::vector<Cell> passArgument(Machine& machine, const Argument& parameter,
                               const Parameter& argument) {
  Memory& memory = machine.memory;
  Type* type = parameter.getType();
  const Layout& layout = machine.layoutOf(type);
  Bytes bytes = argument.bytes;
  Object object{.origin = &parameter, .alignment = Align(bufferAlignment)};

  Type* pointee = parameter.getPointeeInMemoryValueType();
  if (argument.passing == Passing::Shared) {
    object.space = Shared;
    object.size = bytes.size();
    object.alignment = Align(sharedParameterAlignment);
    return {memory.addressOf(memory.add(std::move(object)), Shared)};
  }
  bool isBuffer = argument.passing != Passing::Value;
  if (isBuffer) {
    if (!type->isPointerTy()) unsupported("a buffer for a parameter that is not a pointer");
    if (!is_contained({Generic, Global, Space::Constant}, type->getPointerAddressSpace()))
      unsupported("a buffer in address space " + Twine(type->getPointerAddressSpace()));
    if (type->getPointerAddressSpace() == Space::Constant) object.space = Space::Constant;
    object.readOnly = parameter.onlyReadsMemory();
    object.exclusive = parameter.hasNoAliasAttr();
  } else if (pointee) {
    bytes.resize(machine.dataLayout.getTypeAllocSize(pointee));
    object.alignment =
        machine.dataLayout.getValueOrABITypeAlignment(parameter.getParamAlign(), pointee);
    object.readOnly = true;
  } else {
    bytes.resize(layout.size);
  }
  object.size = bytes.size();
  object.storage = Storage(std::move(bytes), memory.allowance);
  ObjectId id = memory.add(std::move(object));
  if (isBuffer || pointee) return {memory.addressOf(id, type->getPointerAddressSpace())};

  // A parameter counts as written with its own type.
  Layout asWritten = layout;
  asWritten.ragged.clear();
  std::vector<Cell> cells(layout.fields.size());
  memory[id].storage.load(0, asWritten, cells);
  return cells;
}

void launch(Machine& machine, bool isSample) {
  const Dispatch& dispatch = machine.dispatch;
  if (dispatch.block.volume() > limits::blockThreads) unsupported("more than 1024 threads a block");
  if (SaturatingMultiply(dispatch.grid.volume(), dispatch.block.volume()) > limits::threads)
    unsupported("more than 2^20 threads");
  if (machine.kernel.isDeclaration() || dispatch.args.size() != machine.kernel.arg_size())
    unsupported("a launch that does not fit the kernel");

  std::vector<std::vector<Cell>> arguments;
  for (auto [parameter, argument] : zip(machine.kernel.args(), dispatch.args))
    arguments.push_back(passArgument(machine, parameter, argument));
  const Routine& routine = machine.routineFor(machine.kernel);
  auto threads = to_vector(seq<Thread>(machine.threadsPerBlock));

  auto enter = [&](Frame& frame) {
    frame.active = threads;
    for (auto [parameter, slot, cells] :
         zip(machine.kernel.args(), routine.parameters, arguments)) {
      frame.copy(slot, frame, {.constants = cells.data()}, threads);
      if (parameter.hasByValAttr()) copyByValue(frame, parameter);
    }
  };
  if (machine.interleaving) return machine.interleaving->scheduler.run(routine, enter);

  uint64_t blocks = dispatch.grid.volume();
  if (isSample) blocks = std::min(blocks, divideCeil(sampledThreads, threads.size()));
  machine.memory.ignoresRaces = isSample;
  for (; machine.block < blocks; ++machine.block) {
    machine.beginBlock();
    Frame frame(machine, routine, threads);
    enter(frame);
    frame.run();
  }
}

std::optional<Trap> trapOfLaunch(Machine& machine, const Options& options) {
  try {
    launch(machine, options.isSample);
    return std::nullopt;
  } catch (const Trap& trap) {
    return trap;
  }
}

Failure failureOf(const Trap& trap, const Machine& machine, const Options& options) {
  if (trap.reason == Trap::Reason::OutOfSteps) return Hang{options.maxSteps};
  Position position = positionAt(machine.instruction);
  if (trap.thread)
    position.thread =
        machine.dispatch.thread(machine.block * machine.threadsPerBlock + *trap.thread);
  if (trap.reason == Trap::Reason::Undefined || trap.reason == Trap::Reason::Race)
    return Undefined{trap.cause, position};
  return Unsupported{Unsupported::Reason::Reference, trap.cause, position};
}

/// The expectation may outlive the module, so it holds text.
void describeLosses(const Storage& contents, const Losses& losses, Expectation& expectation) {
  if (losses.empty()) return;
  uint64_t size = contents.bytes().size();
  for (uint64_t at = 0; at < size; ++at) {
    const Shade& shade = contents.shade(at);
    if (contents.isPlainPage(at))
      at |= pageSize - 1;
    else if (shade.kind == Kind::Choice && shade.part == 0 && shade.parts <= size - at &&
             contents.read(at, shade.parts).kind == Kind::Choice &&
             !expectation.allowedFloats.isTooWide(contents.read(at, shade.parts)))
      at += shade.parts - 1;
    else if (shade.loss && !expectation.losses.contains(shade.loss))
      expectation.losses[shade.loss] = losses.describe(shade.loss);
  }
}

Expectation takeExpectation(Machine& machine) {
  Expectation expectation{.allowedFloats = std::move(machine.allowedFloats),
                          .atomicOrder = std::move(machine.atomicOrder)};
  for (auto [index, argument] : enumerate(machine.dispatch.args)) {
    Expectation::Buffer& buffer = expectation.buffers.emplace_back();
    Object& object = machine.memory[index];
    if (argument.passing == Passing::Buffer)
      buffer = {std::move(object.storage), std::move(object.history)};
    describeLosses(buffer.contents, machine.losses, expectation);
  }
  return expectation;
}

Interpretation resultOf(Machine& machine, const std::optional<Trap>& trap, const Options& options) {
  Interpretation result{.steps = machine.steps,
                        .sharedSteps = machine.sharedSteps,
                        .hasAtomics = machine.hasAtomics,
                        .communicates = machine.memory.communicates};
  if (trap)
    result.failure = failureOf(*trap, machine, options);
  else
    result.expectation = takeExpectation(machine);
  for (size_t index = 0;
       trap && index < std::min(machine.dispatch.args.size(), machine.memory.size()); ++index)
    result.wantedSizes.push_back(machine.memory[index].wantedSize);
  if (machine.typeTags.pun) result.typePun = positionAt(machine.typeTags.pun);
  if (options.tallyFlags) result.flagTallies.insert(machine.tallies.begin(), machine.tallies.end());
  return result;
}

/// Absent if the kernel cannot be run that way.
std::optional<Interpretation> interleave(const Function& kernel, const Dispatch& dispatch,
                                         const Options& options) {
  constexpr uint64_t mostThreads = 1 << 14;
  if (dispatch.grid.volume() * dispatch.block.volume() > mostThreads) return std::nullopt;
  Hindsight none;
  // The first one's buffers are changed later, and draw on its allowance then.
  std::unique_ptr<Machine> first;
  Interpretation result;
  std::vector<Expectation> others;
  for (unsigned number = 0; number < (options.isSample ? 1 : options.schedules); ++number) {
    auto machine = std::make_unique<Machine>(kernel, dispatch, options, none);
    Interleaving interleaving(*machine, Schedule(number));
    std::optional<Trap> trap = trapOfLaunch(*machine, options);
    if (trap && trap->reason == Trap::Reason::OtherWay) return std::nullopt;
    Interpretation run = resultOf(*machine, trap, options);
    if (trap) return run;
    run.steps -= interleaving.scheduler.stepsSpentSpinning;
    if (number == 0) {
      result = std::move(run);
      first = std::move(machine);
    } else {
      result.steps = std::max(result.steps, run.steps);
      others.push_back(std::move(run.expectation));
    }
  }
  reconcile(result.expectation, others);
  result.schedules = options.schedules;
  result.communicates = true;
  return result;
}

/// Whether what stopped blocks that ran one after the other may be threads waiting for each other.
bool mayBeSynchronization(const Trap& trap, const Machine& machine) {
  return trap.reason == Trap::Reason::OtherWay ||
         (trap.reason == Trap::Reason::Race && machine.hasAtomics) ||
         (trap.reason == Trap::Reason::Unsupported && machine.hasOpenAtomics);
}

} // namespace

Interpretation interpret(const Function& kernel, const Dispatch& dispatch, const Options& options) {
  Hindsight hindsight;
  for (unsigned run = 0; run < maxRuns; ++run) {
    size_t known = hindsight.size();
    Machine machine(kernel, dispatch, options, hindsight);
    std::optional<Trap> trap = trapOfLaunch(machine, options);
    if (!trap && hindsight.size() == known) machine.atomicOrder.noteUnchanging(hindsight);
    // Even a trap may be an artefact of taking a contended value for granted.
    if (hindsight.size() != known) continue;

    if (trap && mayBeSynchronization(*trap, machine)) {
      if (std::optional<Interpretation> interleaved = interleave(kernel, dispatch, options))
        return std::move(*interleaved);
      if (std::exchange(trap->reason, Trap::Reason::Unsupported) == Trap::Reason::Race)
        trap->cause = "atomics may or may not prevent a " + trap->cause;
    }
    Interpretation result = resultOf(machine, trap, options);
    if (trap || !machine.usesOpaqueLayout || options.isSample) return result;

    // Only what is the same in another layout can be expected.
    Machine other(kernel, dispatch, options, hindsight);
    other.layoutVariant = 1;
    trap = trapOfLaunch(other, options);
    Interpretation second = resultOf(other, trap, options);
    if (trap) return second;
    reconcile(result.expectation, second.expectation);
    return result;
  }
  return {Unsupported{Unsupported::Reason::Reference,
                      "the contended locations keep changing from run to run"}};
}

} // namespace lanediff::reference
