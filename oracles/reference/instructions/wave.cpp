#include "oracles/reference/instructions/wave.h"

using namespace llvm;

namespace lanediff::reference {

std::optional<uint64_t> Wave::uniform(const Slot& slot) const {
  Row row = frame.in(slot);
  uint64_t first = row[threads.front()].bits;
  for (Thread thread : threads)
    if (!row[thread].isSpecified() || row[thread].bits != first) return std::nullopt;
  return first;
}

Loss Wave::lossIn(const Slot& slot) const {
  for (uint32_t index = 0; index < slot.size; ++index)
    for (Thread thread : threads)
      if (Loss loss = frame.in(slot, index)[thread].loss) return loss;
  return 0;
}

Cell Wave::ballot(const Slot& votes, uint64_t lanes, unsigned width) const {
  Cell result;
  for (Thread thread : threads) {
    unsigned lane = thread - base;
    if (lane >= width || !(lanes >> lane & 1)) continue;
    const Cell& vote = at(votes, lane);
    result.poison |= vote.poison;
    result.loss = firstOf(result.loss, vote.loss);
    result.bits |= vote.bits << lane;
    result.unknown |= vote.unknown << lane;
  }
  return result.poison ? Cell::perhapsPoison(width, result.loss) : result;
}

Cell Wave::reduce(const Slot& values, uint64_t lanes, AtomicRMWInst::BinOp operation,
                  uint8_t width) const {
  std::optional<Cell> total;
  if (operation == AtomicRMWInst::Sub) total = Cell();
  for (Thread thread : threads) {
    if (!(lanes >> (thread - base) & 1)) continue;
    Update fold{.form = Update::Form::ReadModifyWrite,
                .operation = operation,
                .width = width,
                .operand = frame.in(values)[thread]};
    total = total ? fold.apply(*total) : fold.operand;
  }
  return total->poison ? Cell::perhapsPoison(width, total->loss) : *total;
}

void emitPerWave(Decoder& decoder, std::function<void(const Wave&)> action) {
  decoder.emit([action = std::move(action)](Frame& frame) {
    unsigned size = frame.machine.memory.waveSize();
    for (Threads rest = frame.active; !rest.empty();) {
      Thread base = rest.front() / size * size;
      Threads threads = rest.take_while([&](Thread thread) { return thread < base + size; });
      uint64_t active = 0;
      for (Thread thread : threads) active |= uint64_t{1} << (thread - base);
      action({frame, base, size, threads, active});
      rest = rest.drop_front(threads.size());
    }
  });
}

void emitPerLane(Decoder& decoder, Slot result,
                 std::function<Cell(const Wave&, unsigned)> compute) {
  emitPerWave(decoder, [result, compute = std::move(compute)](const Wave& wave) {
    for (Thread thread : wave.threads)
      wave.frame.out(result)[thread] = compute(wave, thread - wave.base);
  });
}

void emitExchange(Decoder& decoder, Type* type, std::function<Source(const Wave&, unsigned)> pick) {
  const Layout& layout = decoder.machine.layoutOf(type);
  emitPerWave(decoder,
              [&layout, result = decoder.result(), pick = std::move(pick)](const Wave& wave) {
                for (Thread thread : wave.threads) {
                  Source source = pick(wave, thread - wave.base);
                  for (auto [index, field] : enumerate(layout.fields))
                    wave.frame.out(result, index)[thread] =
                        source.slot ? wave.frame.in(*source.slot, index)[wave.base + source.lane]
                                    : Cell{.unknown = lowBits(field.width),
                                           .poison = source.poison,
                                           .loss = source.loss};
                }
              });
}

} // namespace lanediff::reference
