// What an instruction's semantics get to work with.
#pragma once

#include "executors/ptx/isa/table.h"
#include "executors/ptx/machine/warp.h"

namespace lanediff::ptx {

/// One instruction, issued for the lanes whose guard holds.
class Step {
public:
  /// The most that any instruction but a call has: an address and eight elements.
  static constexpr size_t maxSources = 9;

  Step(Warp& warp, Frame& frame, const Instruction& instruction, LaneMask mask)
      : warp(warp), frame(frame), instruction(instruction),
        qualifiers(instruction.opcode->qualifiers), mask(mask) {}

  LanesOf lanes() const { return LanesOf(mask); }
  void execute() { instruction.opcode->form->execute(*this); }
  const Row& source(size_t index);
  Row& result(size_t index = 0) { return frame.registers[instruction.results[index].index]; }

  Warp& warp;
  Frame& frame;
  const Instruction& instruction;
  const Qualifiers& qualifiers;
  const LaneMask mask;

private:
  std::array<Row, maxSources> scratch;
};

/// The lanes that a synchronizing instruction waited for. They may have come by different
/// instructions of the same kind, so their operands are gathered here.
class Meeting {
public:
  Meeting(Warp& warp, const Instruction& instruction, LaneMask mask)
      : warp(warp), instruction(instruction), qualifiers(instruction.opcode->qualifiers),
        mask(mask), sources(std::max<size_t>(instruction.sources.size(), 4)),
        results(std::max<size_t>(instruction.results.size(), 2)) {}

  LanesOf lanes() const { return LanesOf(mask); }
  /// Copies in the sources of some lanes.
  void admit(const Frame& frame, const Instruction& issued, LaneMask some);
  /// Copies out their results.
  void dismiss(Frame& frame, const Instruction& issued, LaneMask some) const;

  Warp& warp;
  const Instruction& instruction;
  const Qualifiers& qualifiers;
  const LaneMask mask;
  /// Whether all came by the same instruction.
  bool converged = true;
  llvm::SmallVector<Row, 4> sources;
  llvm::SmallVector<Row, 2> results;
};

} // namespace lanediff::ptx
