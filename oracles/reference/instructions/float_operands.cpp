// What a floating-point operation may take each of its operands to be.
#include "oracles/reference/instructions/float_step.h"

using namespace llvm;

namespace lanediff::reference {

using Unrounded = Number::Unrounded;

/// Rounds straight to the result's type, as going through a double could round twice.
void FloatStep::listInteger(const WideValue& value, Numbers& options, Work& work) const {
  work.doubt.unlisted |= !value.unknown.isZero();
  work.doubt.loss = firstOf(work.doubt.loss, value.loss);
  work.doubt.flagFailed |= nonNegative && value.bits.isNegative() && value.unknown.isZero();
  bool isSigned = !isa<UIToFPInst>(context.instruction);
  if (isSigned ? value.bits.isSignedIntN(53) : value.bits.isIntN(53)) {
    options.push_back(
        {isSigned ? double(value.bits.getSExtValue()) : double(value.bits.getZExtValue())});
    return;
  }
  APFloat converted(*resultSemantics);
  converted.convertFromAPInt(value.bits, isSigned, RoundingMode::NearestTiesToEven);
  options.push_back({converted.convertToDouble()});
}

void FloatStep::addZeros(const Operand& operand, Numbers& options) const {
  bool anyZero = context.flags.noSignedZeros();
  if (operand.mode == DenormalMode::IEEE && !anyZero && !distributes) return;
  for (size_t index = 0, count = options.size(); index < count; ++index) {
    Number number = options[index];
    bool isFlushed =
        operand.mode != DenormalMode::IEEE && (classOf(number, *operand.format) & fcSubnormal);
    if (isFlushed)
      for (double zero : flushedTo(number.value, operand.mode)) options.push_back({zero});
    if ((anyZero || distributes) && (isFlushed || number.value == 0))
      for (double zero : {0.0, -0.0}) options.push_back({zero});
  }
}

void FloatStep::addUnrounded(const Operand& operand, Numbers& options, Work& work) const {
  if (!fuses && !keepsPrecision && !distributes) return;
  for (size_t index = 0, count = options.size(); index < count; ++index) {
    Number number = options[index];
    bool mayDiffer = (fuses && number.unrounded == Unrounded::SomeProduct) ||
                     (keepsPrecision && number.unrounded != Unrounded::None) ||
                     (distributes && std::isnormal(number.farEnd()));
    // A product of known factors is exact in a double, if they have 16 bits.
    if (keepsPrecision && number.unrounded == Unrounded::Product)
      options.push_back({number.left * number.right});
    else if (mayDiffer && std::isinf(number.value))
      work.op.giveUp("an overflow that the flag contract may avoid");
    else if (mayDiffer && !std::isnan(number.value))
      options[index] = withNeighbours(number, *operand.format);
  }
}

void FloatStep::list(Frame& frame, unsigned index, unsigned element, Thread thread,
                     Work& work) const {
  const Operand& operand = operands[index];
  const AllowedFloats& allowedFloats = frame.machine.allowedFloats;
  Numbers& options = work.options[index];
  Work::Doubt& doubt = work.doubt;
  if (!operand.isVector) element = 0;
  options.clear();
  const Cell& cell = frame.in(operand.slot, element * limbsOf(operand.width))[thread];
  doubt.poison |= cell.isPoison();
  doubt.perhapsPoison |= cell.poison;
  if (!operand.format) {
    if (cell.unknown && operand.width <= 64 && !nonNegative)
      for (uint64_t bits : allowedFloats.patternsOf(cell))
        listInteger({APInt(operand.width, bits), APInt(operand.width, 0)}, options, work);
    if (options.empty())
      listInteger(WideValue::read(frame, {operand.slot, operand.width}, element, thread), options,
                  work);
    return;
  }

  doubt.unlisted |= !allowedFloats.list(cell, *operand.format, options);
  if (cell.loss && !doubt.loss && allowedFloats.lossDespiteListing(cell, *operand.format))
    doubt.loss = frame.machine.losses.inUseOf(cell);
  if (rearranges) {
    const Terms* terms = allowedFloats.termsOf(cell, *operand.format);
    work.terms.push_back(terms ? *terms : Terms(options));
  }
  addUnrounded(operand, options, work);
  addZeros(operand, options);
}

} // namespace lanediff::reference
