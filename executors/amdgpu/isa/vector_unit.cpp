#include "executors/amdgpu/isa/vector_unit.h"

#include <numeric>

namespace lanediff::amdgpu {
namespace {

using Denormals = Traits::Denormals;
using Kind = Operand::Kind;
using Rest = Destination::Rest;

/// Lanes of up to 64 bits.
struct WideLanes {
  Lanes low, high;
};

/// One slot's run on one wave.
class Pass {
public:
  Pass(Wave& wave, const Slot& slot)
      : wave(wave), slot(slot), op(*slot.op), lanes(op.isScalar ? 1 : wave.execMask()) {}

  void compute() {
    if (slot.dpp) lanes = slot.dpp->writtenLanes(lanes);
    if (lanes == 0) return;
    Inputs inputs{};
    for (unsigned i = 0; i < op.sourceCount; ++i) fetch(i, inputs);
    if (op.reversed) std::swap(inputs.low[0], inputs.low[1]);
    op.loop(inputs, out, {wave.mode, slot.clamp, slot.immediate, wave.device.approximation},
            wave.size);
    if (isFloat(op.result)) finishFloat();
    if (slot.clamp && (op.result == Type::PairF16 || op.result == Type::PairBF16))
      transform(out.low, out.high, op.result, [&](u64 bits) {
        ieee::Format format = op.result == Type::PairF16 ? ieee::binary16 : ieee::bfloat16;
        return clamped(format, u16(bits)) | clamped(format, bits >> 16) << 16;
      });
    if (op.traits.approximate) wave.device.execution.approximate = true;
  }

  void commit() {
    if (op.isScalar) {
      if (op.result == Type::Mask) wave.scc = out.low[0];
      return wave.write(slot.destination.operand, out.low[0]);
    }
    if (op.result == Type::Mask) {
      LaneMask mask = gather(out.low);
      wave.write(slot.destination.operand, mask);
      if (op.writesExec) wave.write(wave.maskRegister(exec), mask);
      return;
    }
    if (lanes) writeVector();
    if (op.carries) wave.write(slot.carry, gather(out.carry));
  }

private:
  /// The register that an operand names under relative addressing, if the wave has it.
  std::optional<unsigned> registerOf(const Operand& operand, unsigned position) const {
    u64 offset = 0;
    if (bitOf(op.traits.relative, position))
      offset = wave.readScalar(m0);
    else if (wave.mode.isIndexing() && bitOf(wave.readScalar(m0), 12 + position))
      offset = u8(wave.readScalar(m0));
    if (offset && operand.index + offset + operand.count > wave.device.kernel.firstAccumulator())
      return std::nullopt;
    return operand.index + offset;
  }

  void fetch(unsigned position, Inputs& inputs) {
    const Source& source = slot.sources[position];
    WideLanes& buffer = buffers[position];
    const Lanes *low = &buffer.low, *high = &buffer.high;
    bool isWide = widthOf(source.type) == 64;
    bool isPermuted = slot.dpp && position == 0;

    if (source.type == Type::LaneId) {
      std::iota(buffer.low.begin(), buffer.low.end(), 0);
    } else if (source.type == Type::Mask) {
      u64 mask = wave.read(source.operand);
      spread(mask, buffer.low);
      for (u32& lane : buffer.low) lane &= 1;
    } else if (source.operand.kind == Kind::Vector) {
      // An index out of range reads v0 (CDNA3 3.6.1), which the compiler may do for a poison value.
      unsigned index = registerOf(source.operand, position).value_or(0);
      LaneMask needed = isPermuted ? wave.execMask() : lanes;
      low = &wave.readVector(index, needed, source.field.mask());
      if (isWide) high = &wave.readVector(index + 1, needed);
    } else {
      u64 value = wave.read(source.operand);
      buffer.low.fill(value);
      if (isWide) buffer.high.fill(value >> 32);
    }

    if (isPermuted || needsChange(position)) {
      buffer.low = isPermuted ? slot.dpp->permute(*low, wave.execMask()) : *low;
      if (isWide) buffer.high = isPermuted ? slot.dpp->permute(*high, wave.execMask()) : *high;
      low = &buffer.low;
      high = &buffer.high;
      change(position);
    }
    inputs.low[position] = low->data();
    inputs.high[position] = high->data();
  }

  bool flushesInput(Type type) const {
    return isFloat(type) &&
           (op.traits.denormals == Denormals::Flushed ||
            (op.traits.denormals == Denormals::ByMode && wave.mode.flushesInput(type)));
  }

  bool flushesOutput(Type type) const {
    return op.traits.denormals == Denormals::Flushed ||
           (op.traits.denormals != Denormals::Kept && wave.mode.flushesOutput(type));
  }

  bool needsChange(unsigned position) const {
    const Source& source = slot.sources[position];
    // The lane loop itself ignores the upper half of a 16-bit source.
    unsigned wanted = std::min(widthOf(op.sources[position]), 32U);
    return source.field.offset || source.field.width < wanted ||
           source.type != op.sources[position] || source.cleared || source.flipped ||
           isPair(source.type) || flushesInput(source.type);
  }

  /// Selection, then `abs` and `neg`, then what the type asks for.
  void change(unsigned position) {
    // A copy, which the stores to the lanes cannot alias.
    const Source source = slot.sources[position];
    WideLanes& buffer = buffers[position];
    if (isPair(source.type)) {
      for (u32& lane : used(buffer.low))
        lane = u16(lane >> source.low.offset) | (lane >> source.high.offset) << 16;
    } else if (unsigned spare = 32 - source.field.width) {
      unsigned above = spare - source.field.offset;
      for (u32& lane : used(buffer.low))
        lane = source.operand.signExtended ? i32(lane << above) >> spare : lane << above >> spare;
    }
    for (u32& lane : used(widthOf(source.type) == 64 ? buffer.high : buffer.low))
      lane = (lane & ~source.cleared) ^ source.flipped;

    if (op.traits.isProduct && isPair(source.type) && wave.device.kernel.family().flushesInProducts)
      transform(buffer.low, buffer.high, source.type, [&](u64 bits) {
        return ieee::binary16.flush(u16(bits)) | ieee::binary16.flush(bits >> 16) << 16;
      });
    ieee::Format format = formatOf(source.type);
    if (flushesInput(source.type))
      transform(buffer.low, buffer.high, source.type, [&](u64 bits) { return format.flush(bits); });
    if (source.type != op.sources[position])
      transform(buffer.low, buffer.high, source.type,
                [&](u64 bits) { return ieee::convert(ieee::binary32, format, bits); });
  }

  llvm::MutableArrayRef<u32> used(Lanes& all) const { return {all.data(), wave.size}; }

  template <class F> void transform(Lanes& low, Lanes& high, Type type, F function) const {
    unsigned width = widthOf(type);
    forEachLane(lanes, [&](unsigned lane) {
      u64 bits = width == 64   ? low[lane] | u64{high[lane]} << 32
                 : width == 16 ? u16(low[lane])
                               : low[lane];
      bits = function(bits);
      low[lane] = bits;
      high[lane] = bits >> 32;
    });
  }

  /// CDNA3 6.2.2 and 6.5.
  void finishFloat() {
    Type type = slot.destination.type;
    ieee::Format format = formatOf(type);
    Mode mode = wave.mode;
    auto apply = [&](Type from, auto function) { transform(out.low, out.high, from, function); };

    if (type != op.result)
      apply(op.result, [&](u64 bits) {
        return ieee::convert(format, formatOf(op.result), bits, mode.rounding(type));
      });
    if (slot.scale &&
        (!wave.device.kernel.family().hasIeeeMode || (flushesOutput(type) && !mode.isIeee())))
      apply(type, [&](u64 bits) {
        bits = format.flush(ieee::ldexp(format, bits, slot.scale, mode.rounding(type)));
        return format.isZero(bits) ? 0 : bits;
      });
    if (flushesOutput(type)) apply(type, [&](u64 bits) { return format.flush(bits); });
    if (slot.clamp) apply(type, [&](u64 bits) { return clamped(format, bits); });
  }

  u64 clamped(ieee::Format format, u64 bits) const {
    if (format.isNaN(bits)) return wave.mode.clampsNaN() ? 0 : bits;
    return format.isNegative(bits) ? 0 : std::min(bits, format.one());
  }

  /// Inactive lanes get a zero.
  LaneMask gather(const Lanes& bits) const {
    if (lanes == 0) return 0;
    std::array<u32, 2> halves{};
    for (unsigned half = 0; half < wave.size / 32; ++half)
      for (unsigned lane = 0; lane < 32; ++lane)
        halves[half] |= -bits[half * 32 + lane] & laneBits[lane];
    return llvm::Make_64(halves[1], halves[0]) & lanes;
  }

  void writeVector() {
    const Destination& destination = slot.destination;
    std::optional<unsigned> index = registerOf(destination.operand, destinationPosition);
    if (!index) return;

    Field field = destination.field;
    if (unsigned spare = 32 - field.width) {
      unsigned above = spare - field.offset;
      bool isSigned = destination.rest == Rest::SignExtended;
      for (u32& lane : used(out.low))
        lane = isSigned ? i32(lane << spare) >> above : lane << spare >> above;
    }
    wave.writeVector(*index, out.low, lanes,
                     destination.rest == Rest::Kept ? field.mask() : wholeRegister);
    if (widthOf(destination.type) == 64) wave.writeVector(*index + 1, out.high, lanes);
  }

  Wave& wave;
  const Slot& slot;
  const VectorOp& op;
  LaneMask lanes;
  // Left uninitialised: clearing them would cost more than most instructions do.
  std::array<WideLanes, maxSources> buffers;
  Outputs out;
};

} // namespace

Action issueTogether(Slots slots) {
  return [slots = std::move(slots)](Wave& wave) {
    Pass first(wave, slots.front());
    first.compute();
    if (slots.size() > 1) {
      Pass second(wave, slots.back());
      second.compute();
      second.commit();
    }
    first.commit();
  };
}

} // namespace lanediff::amdgpu
