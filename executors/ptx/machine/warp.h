// A warp: lanes that run together where they can, and apart where they must (sm_70 and later).
#pragma once

#include "executors/ptx/machine/grid.h"
#include "executors/ptx/machine/lanes.h"

namespace lanediff::ptx {

class Block;

/// One activation of a function, shared by the lanes that entered it together.
struct Frame {
  const Function& function;
  /// Null for the kernel.
  std::shared_ptr<Frame> caller;
  /// The position in the caller after the call.
  u32 returnTo;
  u32 depth;
  Budget::Claim claim;
  std::vector<Row> registers;
  /// A bound on what ptxas puts on the stack for this frame and its callers, besides variables.
  u64 savedBytes = 0;
};

/// Lanes at the same point of the same frame.
struct Path {
  enum class State {
    Ready,
    /// Has polled memory for long, so the warp's other paths go first.
    Deferred,
    /// Waits for `members` at the instruction that it has just issued.
    Meeting,
  };

  /// As `members`: those that have come when the rest of the warp can go no further.
  static constexpr LaneMask whoeverComes = 0;

  LaneMask lanes;
  std::shared_ptr<Frame> frame;
  /// The position of the next instruction.
  u32 next = 0;
  State state = State::Ready;
  LaneMask members = 0;

  const Instruction& issued() const { return frame->function.code[next - 1]; }
};

class Warp {
public:
  Warp(Block& block, u32 index, LaneMask lanes);

  /// Runs until just before a write that other threads may see, or until no lane can go on.
  /// Returns whether anything happened.
  bool takeTurn();
  bool finished() const { return alive == 0; }
  [[noreturn]] void reportDeadlock() const;

  /// Takes some of the running path's lanes into a path of their own, for the caller to redirect.
  Path& split(LaneMask lanes);
  void exit(LaneMask lanes);
  /// A frame full of garbage, with its variables pushed on the lanes' stacks.
  std::shared_ptr<Frame> makeFrame(const Function& function, LaneMask lanes, const Path* caller);

  /// `scratch` is used unless the operand is a plain register.
  const Row& read(const Frame& frame, const Operand& operand, Row& scratch) const {
    if (operand.kind == Operand::Kind::Register && operand.value == 0)
      return frame.registers[operand.index];
    compute(frame, operand, scratch);
    return scratch;
  }

  /// Finds the region behind an address that the lane uses in that space.
  Location locate(Space space, u64 address, unsigned lane);
  Segment& stackOf(unsigned lane) { return stacks[lane]; }
  u32 threadInBlock(unsigned lane) const { return index * warpSize + lane; }
  u32 threadInGrid(unsigned lane) const;

  Grid& grid;
  Block& block;
  const u32 index;
  /// The lane that a trap is reported for.
  unsigned blamed = 0;
  /// Whether it has arrived at the barrier of its block at which it waits.
  bool hasArrived = false;

private:
  void compute(const Frame& frame, const Operand& operand, Row& out) const;
  /// Picks the path to run and joins those that have caught up with it.
  bool choosePath();
  /// Runs the chosen path to the end of its basic block. Returns false if the turn ends first.
  bool runBasicBlock();
  bool endsTurn(const Instruction& instruction);
  /// Lets go the paths whose members have all come. Returns whether there were any.
  bool holdMeetings();
  bool holdMeeting(const Path& host);
  /// Holds the earliest meeting that is open to whoever comes. Returns whether there was one.
  bool holdOpenMeeting();
  Position positionOf(const Instruction& instruction, unsigned lane) const;

  LaneMask alive;
  /// Never reallocated: handlers hold references while they split.
  std::vector<Path> paths;
  Path* running = nullptr;
  const Instruction* current = nullptr;
  std::vector<Segment> stacks;
  /// The write before which the last turn ended, until it is done.
  const Instruction* poised = nullptr;
  const Instruction* lastAtomic = nullptr;
  unsigned polls = 0;
};

} // namespace lanediff::ptx
