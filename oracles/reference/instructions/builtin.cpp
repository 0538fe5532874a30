#include "oracles/reference/instructions/builtin.h"

#include "oracles/reference/word.h"

#include <llvm/ADT/SmallVectorExtras.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

Cell evaluate(Machine& machine, ArrayRef<Cell> operands, unsigned width,
              function_ref<Cell(Operands)> compute) {
  if (all_of(operands, [](const Cell& cell) { return cell.isSpecified(); }))
    return compute(map_to_vector<6>(operands, [](const Cell& cell) { return cell.bits; }));
  if (std::optional<Cell> cell =
          machine.allowedFloats.overBits(operands, width, machine.losses, compute))
    return *cell;
  Cell result = Cell::unspecified(width);
  for (const Cell& cell : operands) {
    result.poison |= cell.poison;
    if (!result.loss) result.loss = machine.losses.inUseOf(cell);
  }
  return result;
}

} // namespace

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
        SmallVector<Cell, 6> operands;
        for (const Slot& slot : cells) {
          const Cell& cell = frame.in(slot)[thread];
          operands.push_back(format && format->isSomeNaN(cell) ? Cell{cell.bits} : cell);
        }
        return evaluate(frame.machine, operands, width, [&](Operands bits) {
          Cell value = compute(bits, element);
          value.bits &= lowBits(width);
          return value;
        });
      });
  });
}

int64_t field(uint64_t packed, unsigned index, unsigned width, Sign sign) {
  Word bits(width, packed >> index * width);
  return sign == Sign::Signed ? bits.getSExtValue() : int64_t(bits.getZExtValue());
}

} // namespace lanediff::reference
