#include "oracles/reference/instructions/builtin.h"

#include "oracles/reference/word.h"

using namespace llvm;

namespace lanediff::reference {

void emitBuiltin(Decoder& decoder, std::function<Cell(Operands, unsigned)> compute,
                 Payloads payloads) {
  SmallVector<Slot, 6> cells;
  for (unsigned index = 0; index < decoder.operandCount(); ++index) {
    if (decoder.widthOf(decoder.typeOf(index)) > 64)
      unsupported("a form of the intrinsic that has no instruction");
    for (uint32_t cell = 0; cell < decoder.operand(index).size; ++cell)
      cells.push_back(decoder.operand(index).slice(cell, 1));
  }
  std::optional<FloatFormat> format;
  if (payloads == Payloads::AreIgnored) format = FloatFormat::of(decoder.typeOf(0));
  decoder.emit([cells, format, compute = std::move(compute), result = decoder.result(),
                width = decoder.widthOf(decoder.type())](Frame& frame) {
    for (unsigned element = 0; element < result.size; ++element)
      frame.produce(result.slice(element, 1), [&](Thread thread) {
        SmallVector<uint64_t, 6> operands;
        bool unknown = false, poison = false;
        Loss loss = 0;
        for (const Slot& slot : cells) {
          const Cell& cell = frame.in(slot)[thread];
          operands.push_back(cell.bits);
          if (cell.isSpecified() || (format && format->isSomeNaN(cell))) continue;
          unknown = true;
          poison |= cell.poison;
          if (!loss) loss = frame.machine.losses.inUseOf(cell);
        }
        if (unknown) return Cell{.unknown = lowBits(width), .poison = poison, .loss = loss};
        Cell value = compute(operands, element);
        value.bits &= lowBits(width);
        return value;
      });
  });
}

int64_t field(uint64_t packed, unsigned index, unsigned width, Sign sign) {
  Word bits(width, packed >> index * width);
  return sign == Sign::Signed ? bits.getSExtValue() : int64_t(bits.getZExtValue());
}

} // namespace lanediff::reference
