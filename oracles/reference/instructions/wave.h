// A warp or wave at an instruction that works across its lanes.
#pragma once

#include "oracles/reference/decoder.h"

namespace lanediff::reference {

struct Wave {
  const Frame& frame;
  /// The thread in lane 0.
  Thread base;
  unsigned size;
  /// The lanes that run the instruction together, as threads and as a mask.
  Threads threads;
  uint64_t active;

  bool isActive(unsigned lane) const { return lane < size && (active >> lane & 1); }
  /// The lanes that are not past the end of the block.
  uint64_t existing() const {
    return lowBits(std::min(size, frame.machine.threadsPerBlock - base));
  }
  const Cell& at(const Slot& slot, unsigned lane) const { return frame.in(slot)[base + lane]; }
  /// The value of a one-cell operand, if all active lanes are known to have the same.
  std::optional<uint64_t> uniform(const Slot& slot) const;
  /// One that the operand has in any active lane.
  Loss lossIn(const Slot& slot) const;
  /// Those of `lanes` in which an i1 is true.
  Cell ballot(const Slot& votes, uint64_t lanes, unsigned width) const;
  /// `lanes` fold their values into a total as they would with `atomicrmw`.
  Cell reduce(const Slot& values, uint64_t lanes, llvm::AtomicRMWInst::BinOp operation,
              uint8_t width) const;
};

/// Emits `action` once per wave that has active lanes.
void emitPerWave(Decoder& decoder, std::function<void(const Wave&)> action);

/// Emits an instruction whose one-cell result is `compute(wave, lane)`.
void emitPerLane(Decoder& decoder, Slot result, std::function<Cell(const Wave&, unsigned)> compute);

/// Where a lane's result comes from.
struct Source {
  /// Absent if the result is unspecified.
  std::optional<Slot> slot;
  unsigned lane = 0;
  /// The choice depends on a value that may be poison.
  bool poison = false;
  /// Without a slot: the reference has given up on the choice, or on what there is to choose from.
  Loss loss = 0;

  /// `slot` in `lane`, which is unspecified unless that lane is active.
  static Source from(const Wave& wave, const Slot& slot, unsigned lane) {
    return wave.isActive(lane) ? Source{slot, lane} : Source{};
  }
  /// `values` in a lane that the reference cannot tell from `selector`.
  static Source undecided(const Wave& wave, const Slot& values, const Cell& selector) {
    return {.poison = selector.poison, .loss = firstOf(selector.loss, wave.lossIn(values))};
  }
  /// For an operand that had to be the same in all lanes, and may not be.
  static Source notUniform(const Wave& wave, const Slot& operand) {
    return {.poison = true, .loss = wave.lossIn(operand)};
  }
};

/// Emits an instruction that gives each lane a value of `type`, from the source that `pick` names.
void emitExchange(Decoder& decoder, llvm::Type* type,
                  std::function<Source(const Wave&, unsigned)> pick);

} // namespace lanediff::reference
