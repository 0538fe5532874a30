#include "executors/amdgpu/emulator.h"

#include "executors/amdgpu/program.h"
#include "executors/amdgpu/wave.h"

#include <llvm/ADT/ScopeExit.h>

#include <list>

namespace lanediff::amdgpu {
namespace {

using State = Wave::State;

/// Runs the resident workgroups' waves in a seeded order, each as far as its next access to memory
/// that others share.
class Scheduler {
public:
  Scheduler(Device& device, Program& program, const RunOptions& options, Observer observer)
      : device(device), program(program), observer(observer), order(options.seed, /*index=*/3),
        maxSteps(options.maxSteps) {}

  void run() {
    admitWorkgroups();
    for (u64 turn = 1; !ready.empty(); ++turn) {
      if (turn % publishingPeriod == 0) publishSharedWrites();
      size_t chosen = order.below(ready.size());
      Wave& wave = *ready[chosen];
      advance(wave);
      if (wave.state != State::Yielding) {
        ready[chosen] = ready.back();
        ready.pop_back();
      }
      if (std::exchange(wave.group.hasNewSignal, false) || wave.state != State::Yielding)
        synchronize(wave.group);
    }
  }

private:
  /// These bound the memory in use. One workgroup is always resident, whatever it needs.
  static constexpr u64 residentThreads = 4096, residentBytes = u64{32} << 20;
  /// An LDS store that is never waited for still lands in the end; a wave may be spinning on it.
  static constexpr u64 publishingPeriod = 4096;

  void admitWorkgroups() {
    u64 threads = llvm::alignTo(device.dispatch.block.volume(), maxLanes);
    u64 bytes = threads * device.privateSize + device.sharedSize;
    auto hasRoom = [&] {
      u64 count = resident.size() + 1;
      return count == 1 || (count * threads <= residentThreads && count * bytes <= residentBytes);
    };
    while (admitted < device.dispatch.grid.volume() && hasRoom())
      for (Wave& wave : resident.emplace_back(device, admitted++).waves) ready.push_back(&wave);
  }

  void advance(Wave& wave) {
    for (wave.state = State::Running; wave.state == State::Running;) {
      if (++steps > maxSteps) emulation::outOfSteps(maxSteps);
      wave.current = nullptr;
      try {
        wave.current = &program.at(wave.pc, wave.mode.registerMsbs());
        wave.pc += wave.current->size;
        if (wave.current->traits) wave.hazards.issue(*wave.current);
        if (observer)
          observer(wave);
        else
          wave.current->run(wave);
      } catch (emulation::Trap& trap) {
        Position position = wave.current ? wave.current->position() : Position{};
        position.thread = wave.currentThread();
        trap.locate(std::move(position));
        throw;
      }
      // A wave that spins on a scalar load has to let the store happen that it will never see.
      if (steps % publishingPeriod == 0 && device.caches && wave.state == State::Running)
        wave.state = State::Yielding;
    }
  }

  /// A barrier waits only for the waves that have not ended (CDNA3 4.3).
  void synchronize(Workgroup& group) {
    u64 fewest = UINT64_MAX;
    for (const Wave& wave : group.waves)
      if (wave.state != State::Ended) fewest = std::min(fewest, wave.signals);
    if (fewest == UINT64_MAX) {
      resident.remove_if([&](const Workgroup& other) { return &other == &group; });
      return admitWorkgroups();
    }
    for (Wave& wave : group.waves) {
      if (wave.state != State::AtBarrier || wave.signals > fewest) continue;
      wave.state = State::Running;
      if (device.caches) wave.caches.known = device.caches->now();
      ready.push_back(&wave);
    }
  }

  void publishSharedWrites() {
    for (Workgroup& group : resident)
      for (Wave& wave : group.waves) wave.publishSharedWrites();
  }

  Device& device;
  Program& program;
  Observer observer;
  Random order;
  u64 maxSteps, steps = 0, admitted = 0;
  std::list<Workgroup> resident;
  std::vector<Wave*> ready;
};

const Kernel& findKernel(const CodeObject& object, llvm::StringRef name) {
  if (name.empty() && object.kernels.size() == 1) return object.kernels.front();
  for (const Kernel& kernel : object.kernels)
    if (kernel.name == name) return kernel;
  emulation::invalidCode("the code object has no kernel named " + name);
}

} // namespace

Signatures signatures(llvm::StringRef codeObject) {
  try {
    std::vector<KernelSignature> found;
    for (const Kernel& kernel : CodeObject::load(codeObject).kernels) {
      KernelSignature& signature = found.emplace_back(KernelSignature{.name = kernel.name});
      for (const KernelArgument& arg : kernel.args)
        if (!arg.isHidden()) signature.parameterSizes.push_back(arg.size);
    }
    return found;
  } catch (const emulation::Trap& trap) {
    return trap.failure;
  }
}

Execution emulate(llvm::StringRef codeObject, const Dispatch& dispatch, const RunOptions& options,
                  Observer observer) {
  Execution execution;
  CodeObject object;
  std::optional<Program> program;
  try {
    object = CodeObject::load(codeObject);
    const Kernel& kernel = findKernel(object, dispatch.kernel);
    program.emplace(object, kernel, options.checksHazards);
    Device device(object, kernel, dispatch, options, execution);
    llvm::scope_exit reportMisses([&] {
      if (device.caches) device.caches->report();
    });
    Scheduler(device, *program, options, observer).run();
    execution.buffers = device.memory.takeBuffers();
  } catch (emulation::Trap& trap) {
    execution.failure = std::move(trap.failure);
  }
  if (program) execution.opcodes = program->opcodes();
  return execution;
}

} // namespace lanediff::amdgpu
