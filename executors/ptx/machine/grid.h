// One run of a kernel: its memory, its blocks, and the order in which their warps take turns.
#pragma once

#include "executors/ptx/emulator.h"
#include "executors/ptx/machine/causality.h"
#include "executors/ptx/machine/segment.h"
#include "executors/ptx/program.h"

namespace lanediff::ptx {

class Grid {
public:
  /// Checks the dispatch against the kernel and loads the program's variables.
  Grid(const Program& program, const Dispatch& dispatch, const RunOptions& options,
       Observer observer);

  /// Runs every block to its end, or throws a Trap.
  void run();
  /// All but the failure and the buffers.
  Execution report() const;

  /// Of one of the program's variables, in its own state space.
  u64 addressOf(u32 variable) const;
  /// Gives a block its copy of the shared variables.
  Segment makeSharedMemory();
  /// A block's static and dynamic shared memory, in whole units of allocation.
  u64 totalSharedBytes();

  /// From the heap, to which nothing ever returns. 0 if it is used up.
  u64 allocate(u64 size);

  void countStep() {
    if (steps++ == options.maxSteps) emulation::outOfSteps(options.maxSteps);
  }
  u64 stepsTaken() const { return steps; }
  void noteExecuted(const Opcode& opcode) { executed[opcode.index] = 1; }
  void noteStackUse(u64 bytes) { notes.stackBytes = std::max(notes.stackBytes, bytes); }
  void noteStaleRead(const Instruction& instruction, const Region& region, StaleRead::Cause cause);

  const Program& program;
  const Dispatch& dispatch;
  const Function& kernel;
  const Observer observer;
  const ieee::Rounding approximation;
  Random garbage;
  Budget budget;
  emulation::GlobalMemory global;
  Segment constants, parameters;
  /// Where the shared memory lies that the driver keeps for cooperative groups, in two parts.
  static constexpr u64 reservedPart = 1024;
  u64 reservedShared = 0;
  /// Absent where memory is coherent.
  std::optional<Causality> causality;

private:
  void loadParameters();
  /// Returns the address that each parameter gets there, or 0.
  std::vector<u64> placeSharedParameters(Segment& shared);
  void loadVariables();
  void initialize(u32 variable);

  RunOptions options;
  u64 steps = 0;
  u64 heap = 0, heapUsed = 0;
  std::optional<u64> staticShared;
  /// 0 for a variable that the launch does not have.
  std::vector<u64> addresses;
  std::vector<Budget::Claim> globalClaims;
  std::vector<u8> executed;
  Execution notes;
};

} // namespace lanediff::ptx
