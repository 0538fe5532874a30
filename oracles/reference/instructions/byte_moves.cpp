#include "oracles/reference/instructions/byte_moves.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

bool isByte(const Cell& cell, unsigned at, uint8_t value) {
  return uint8_t(cell.unknown >> 8 * at) == 0 && uint8_t(cell.bits >> 8 * at) == value;
}

std::optional<ByteSources> sourcesOf(unsigned opcode, const Cell& a, const Cell& b, unsigned from,
                                     unsigned to) {
  ByteSources sources;
  if (opcode == Instruction::Shl || opcode == Instruction::LShr)
    if (b.unknown || b.bits % 8 || b.bits >= 8 * uint64_t{from}) return std::nullopt;
  for (unsigned at = 0; at < to; ++at) {
    uint64_t source = at;
    switch (opcode) {
    case Instruction::Trunc:
    case Instruction::ZExt: break;
    case Instruction::Shl: source -= b.bits / 8; break;
    case Instruction::LShr: source += b.bits / 8; break;
    case Instruction::And:
      if (isByte(a, at, 0) || isByte(b, at, 0)) continue;
      if (!isByte(a, at, 0xff) && !isByte(b, at, 0xff)) return std::nullopt;
      sources[at] = isByte(b, at, 0xff) ? at : 8 + at;
      continue;
    case Instruction::Or:
    case Instruction::Add:
      if (!isByte(a, at, 0) && !isByte(b, at, 0)) return std::nullopt;
      sources[at] = isByte(b, at, 0) ? at : 8 + at;
      continue;
    default: return std::nullopt;
    }
    if (source < from) sources[at] = source;
  }
  return sources;
}

} // namespace

Cell gatherBytes(Splices& splices, ArrayRef<Cell> operands, unsigned operandSize,
                 const ByteSources& sources, unsigned size) {
  Cell result;
  Splices::Pieces pieces;
  for (unsigned at = 0; at < size; ++at) {
    if (!sources[at]) continue;
    const Cell& source = operands[*sources[at] / 8];
    unsigned byte = *sources[at] % 8;
    uint64_t unknown = uint8_t(source.unknown >> 8 * byte);
    result.bits |= uint64_t{uint8_t(source.bits >> 8 * byte)} << 8 * at;
    result.unknown |= unknown << 8 * at;
    if (unknown) result.loss = firstOf(result.loss, source.loss);
    pieces[at] = splices.piecesOf(source, operandSize)[byte];
  }
  return splices.join(result, pieces, size);
}

std::optional<Cell> moveBytes(const IntegerStep& step, Frame& frame, unsigned element,
                              Thread thread) {
  unsigned from = step.widths[0], to = step.context.width, arity = step.operation.arity;
  if (from % 8 || to % 8 || std::max(from, to) > 64 || arity > 2) return std::nullopt;
  std::array cells{frame.in(step.operands[0], element)[thread],
                   frame.in(step.operands[arity - 1], element)[thread]};
  if (none_of(cells, Splices::hasPieces) || cells[0].poison || cells[1].poison) return std::nullopt;
  std::optional<ByteSources> sources =
      sourcesOf(step.instruction->getOpcode(), cells[0], cells[1], from / 8, to / 8);
  if (!sources) return std::nullopt;

  // Bytes are only moved, so a flag that holds with all unknown bits set, and clear, always does.
  for (uint64_t fill : {uint64_t{0}, ~uint64_t{0}}) {
    std::array<APInt, IntegerStep::maxOperands> values;
    for (auto [value, cell] : zip(values, cells))
      value = APInt(from, (cell.bits & ~cell.unknown) | (fill & cell.unknown));
    IntegerContext context = step.context;
    std::ignore = step.operation.compute(context, values.data());
    if (context.flagFailed) return std::nullopt;
  }
  return gatherBytes(frame.machine.allowedFloats.splices, cells, from / 8, *sources, to / 8);
}

} // namespace lanediff::reference
