// AMDGCN's intrinsics that work across the lanes of a wave, by AMDGPUUsage and the ISA manuals.

#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/wave.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>

#include <bit>

using namespace llvm;

namespace lanediff::reference {
namespace {

/// What `dppLane` gives for a source past the end of the row or wave, where `bound_ctrl` decides,
/// and for a lane of which the manual says nothing.
constexpr int outOfRange = -1, unstated = -2;

/// The DPP_CTRL enumeration of the CDNA3 and RDNA3 manuals.
int dppLane(uint64_t control, int lane, unsigned waveSize) {
  int row = lane & ~15, column = lane & 15, amount = int(control & 15);
  if (control < 0x100) return (lane & ~3) | int(control >> lane % 4 * 2 & 3);
  if (control > 0x100 && control < 0x110) return column + amount < 16 ? lane + amount : outOfRange;
  if (control > 0x110 && control < 0x120) return column >= amount ? lane - amount : outOfRange;
  if (control > 0x120 && control < 0x130) return row | ((column - amount) & 15);
  if (control == 0x140) return lane ^ 15;
  if (control == 0x141) return lane ^ 7;
  if (control >= 0x150 && control < 0x160) return row | amount;
  if (control >= 0x160 && control < 0x170) return lane ^ amount;
  if (waveSize == 64) {
    if (control == 0x130) return lane < 63 ? lane + 1 : outOfRange;
    if (control == 0x134) return (lane + 1) & 63;
    if (control == 0x138) return lane > 0 ? lane - 1 : outOfRange;
    if (control == 0x13c) return (lane - 1) & 63;
    if (control == 0x142) return lane > 15 ? row - 1 : unstated;
    if (control == 0x143) return lane > 31 ? 31 : unstated;
  }
  unsupported("the DPP control 0x" + Twine::utohexstr(control));
}

Slot zeroOfResult(Decoder& decoder) {
  return decoder.slotOf(llvm::Constant::getNullValue(decoder.type()));
}

/// Operand `first` is the source, and the immediates follow it.
void emitDataParallelMove(Decoder& decoder, std::optional<Slot> old, unsigned first) {
  Slot source = decoder.operand(first), zero = zeroOfResult(decoder);
  uint64_t control = decoder.immediate(first + 1), rows = decoder.immediate(first + 2);
  uint64_t banks = decoder.immediate(first + 3);
  bool zeroFill = decoder.immediate(first + 4) != 0;
  emitExchange(decoder, decoder.type(), [=](const Wave& wave, unsigned lane) {
    int from = dppLane(control, int(lane), wave.size);
    if (!(rows >> lane / 16 & banks >> lane / 4 % 4 & 1)) return Source{old, lane};
    if (from == unstated) return Source{};
    if (from != outOfRange && wave.isActive(from)) return Source{source, unsigned(from)};
    return Source{zeroFill ? zero : old, lane};
  });
}

/// Hardware reads 0 from an inactive lane, but LLVM may turn this into a `readlane`, which does
/// not.
void decodeBackwardPermute(Decoder& decoder) {
  const Processor* processor =
      Processor::named(decoder.machine.kernel.getFnAttribute("target-cpu").getValueAsString());
  bool halves = processor && processor->family.permutesInHalves;
  Slot address = decoder.operand(0), value = decoder.operand(1);
  emitExchange(decoder, decoder.type(), [=](const Wave& wave, unsigned lane) {
    const Cell& byte = wave.at(address, lane);
    if (!byte.isSpecified()) return Source::undecided(wave, value, byte);
    unsigned from = byte.bits / 4 % wave.size;
    if (halves && (from ^ lane) >= 32)
      return Source{.loss = wave.frame.machine.losses.here("a permutation across a wave's halves")};
    return Source::from(wave, value, from);
  });
}

/// The lane that an operand names, which must be the same throughout the wave.
std::optional<unsigned> selectedLane(const Wave& wave, const Slot& selector) {
  std::optional<uint64_t> lane = wave.uniform(selector);
  return lane && *lane < wave.size ? lane : std::nullopt;
}

void decodeWriteLane(Decoder& decoder) {
  Slot value = decoder.operand(0), selector = decoder.operand(1), old = decoder.operand(2);
  emitExchange(decoder, decoder.type(), [=](const Wave& wave, unsigned lane) {
    std::optional<unsigned> selected = selectedLane(wave, selector);
    if (!selected) return Source::notUniform(wave, selector);
    if (lane != selected) return Source{old, lane};
    for (uint32_t index = 0; index < value.size; ++index)
      if (!wave.uniform(value.slice(index, 1))) return Source::notUniform(wave, value);
    return Source{value, lane};
  });
}

/// `permlane16` takes from the lane's own row, and `permlanex16` from the other of the pair.
void decodeRowPermute(Decoder& decoder, unsigned rowFlip) {
  Slot value = decoder.operand(1), low = decoder.operand(2), high = decoder.operand(3);
  emitExchange(decoder, decoder.type(), [=](const Wave& wave, unsigned lane) {
    const Slot& half = lane % 16 < 8 ? low : high;
    std::optional<uint64_t> selectors = wave.uniform(half);
    if (!selectors) return Source::notUniform(wave, half);
    return Source::from(wave, value, ((lane & ~15U) ^ rowFlip) | (*selectors >> lane % 8 * 4 & 15));
  });
}

/// Adds to operand 1 the bits of operand 0 that stand for lower lanes, from lane `first` on.
void decodeCountBelow(Decoder& decoder, unsigned first) {
  Slot masks = decoder.operand(0), addends = decoder.operand(1);
  emitPerLane(decoder, decoder.result(), [=](const Wave& wave, unsigned lane) {
    const Cell &mask = wave.at(masks, lane), &addend = wave.at(addends, lane);
    Loss loss = firstOf(mask.loss, addend.loss);
    if (mask.poison || addend.poison) return Cell::perhapsPoison(32, loss);
    if (mask.unknown || addend.unknown) return Cell::unspecified(32, loss);
    uint64_t below = ((uint64_t{1} << lane) - 1) >> first;
    return Cell{uint32_t(addend.bits + std::popcount(mask.bits & below))};
  });
}

void emitBroadcast(Decoder& decoder, std::function<Cell(const Wave&)> compute) {
  if (decoder.result().size != 1 || !decoder.type()->isIntegerTy())
    unsupported("a wave-wide result that is not an integer of up to 64 bits");
  emitPerWave(decoder, [result = decoder.result(), compute = std::move(compute)](const Wave& wave) {
    Cell value = compute(wave);
    for (Thread thread : wave.threads) wave.frame.out(result)[thread] = value;
  });
}

void addReduction(InstructionTable& table, Intrinsic::ID id, AtomicRMWInst::BinOp operation) {
  table.add(id, [=](Decoder& decoder) {
    Slot values = decoder.operand(0);
    uint8_t width = decoder.widthOf(decoder.type());
    emitBroadcast(decoder, [=](const Wave& wave) {
      return wave.reduce(values, wave.active, operation, width);
    });
  });
}

} // namespace

void addAMDGCNWaveIntrinsics(InstructionTable& table) {
  using namespace Intrinsic;
  table.add(amdgcn_readfirstlane, [](Decoder& decoder) {
    emitExchange(decoder, decoder.type(), [value = decoder.operand(0)](const Wave& wave, unsigned) {
      return Source{value, wave.threads.front() - wave.base};
    });
  });
  table.add(amdgcn_readlane, [](Decoder& decoder) {
    Slot value = decoder.operand(0), selector = decoder.operand(1);
    emitExchange(decoder, decoder.type(), [=](const Wave& wave, unsigned) {
      std::optional<unsigned> lane = selectedLane(wave, selector);
      return lane ? Source::from(wave, value, *lane) : Source::notUniform(wave, selector);
    });
  });
  table.add(amdgcn_writelane, decodeWriteLane);
  table.add(amdgcn_ds_bpermute, decodeBackwardPermute);
  table.add(amdgcn_update_dpp,
            [](Decoder& decoder) { emitDataParallelMove(decoder, decoder.operand(0), 1); });
  table.add(amdgcn_mov_dpp, [](Decoder& decoder) { emitDataParallelMove(decoder, {}, 0); });
  table.add(amdgcn_mov_dpp8, [](Decoder& decoder) {
    Slot value = decoder.operand(0);
    uint64_t selectors = decoder.immediate(1);
    emitExchange(decoder, decoder.type(), [=](const Wave& wave, unsigned lane) {
      return Source::from(wave, value, (lane & ~7U) | (selectors >> lane % 8 * 3 & 7));
    });
  });
  table.add(amdgcn_permlane16, [](Decoder& decoder) { decodeRowPermute(decoder, 0); });
  table.add(amdgcn_permlanex16, [](Decoder& decoder) { decodeRowPermute(decoder, 16); });
  table.add(amdgcn_mbcnt_lo, [](Decoder& decoder) { decodeCountBelow(decoder, 0); });
  table.add(amdgcn_mbcnt_hi, [](Decoder& decoder) { decodeCountBelow(decoder, 32); });

  table.add(amdgcn_ballot, [](Decoder& decoder) {
    Slot votes = decoder.operand(0);
    unsigned width = decoder.widthOf(decoder.type());
    emitBroadcast(decoder,
                  [=](const Wave& wave) { return wave.ballot(votes, wave.active, width); });
  });
  table.add(amdgcn_inverse_ballot, [](Decoder& decoder) {
    emitPerLane(decoder, decoder.result(),
                [mask = decoder.operand(0)](const Wave& wave, unsigned lane) {
                  std::optional<uint64_t> bits = wave.uniform(mask);
                  return bits ? Cell{*bits >> lane & 1} : Cell::perhapsPoison(1, wave.lossIn(mask));
                });
  });
  addReduction(table, amdgcn_wave_reduce_add, AtomicRMWInst::Add);
  addReduction(table, amdgcn_wave_reduce_sub, AtomicRMWInst::Sub);
  addReduction(table, amdgcn_wave_reduce_and, AtomicRMWInst::And);
  addReduction(table, amdgcn_wave_reduce_or, AtomicRMWInst::Or);
  addReduction(table, amdgcn_wave_reduce_xor, AtomicRMWInst::Xor);
  addReduction(table, amdgcn_wave_reduce_min, AtomicRMWInst::Min);
  addReduction(table, amdgcn_wave_reduce_max, AtomicRMWInst::Max);
  addReduction(table, amdgcn_wave_reduce_umin, AtomicRMWInst::UMin);
  addReduction(table, amdgcn_wave_reduce_umax, AtomicRMWInst::UMax);
}

} // namespace lanediff::reference
