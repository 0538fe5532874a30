#include "oracles/reference/instructions/integer_operation.h"

#include "oracles/reference/instructions/byte_moves.h"
#include "oracles/reference/instructions/families.h"

#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>
#include <llvm/Support/KnownBits.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

IntegerContext contextOf(const Instruction& instruction) {
  IntegerContext context;
  if (isa<OverflowingBinaryOperator, TruncInst>(instruction)) {
    context.nsw = instruction.hasNoSignedWrap();
    context.nuw = instruction.hasNoUnsignedWrap();
  }
  context.exact = isa<PossiblyExactOperator>(instruction) && instruction.isExact();
  context.nneg = isa<PossiblyNonNegInst>(instruction) && instruction.hasNonNeg();
  if (const auto* either = dyn_cast<PossiblyDisjointInst>(&instruction))
    context.disjoint = either->isDisjoint();
  if (const auto* compare = dyn_cast<ICmpInst>(&instruction)) {
    context.predicate = compare->getPredicate();
    context.samesign = compare->hasSameSign();
  }
  if (const auto* call = dyn_cast<IntrinsicInst>(&instruction))
    if (is_contained({Intrinsic::ctlz, Intrinsic::cttz, Intrinsic::abs}, call->getIntrinsicID()))
      context.edgeIsPoison = cast<ConstantInt>(call->getArgOperand(1))->isOne();
  return context;
}

/// Some operand has unspecified bits.
APInt unknownBitsOf(const IntegerStep& step, ArrayRef<WideValue> operands) {
  const WideValue &a = operands.front(), &b = operands.back();
  unsigned width = step.context.width;
  switch (step.operation.spread) {
  case Spread::Upwards: return APInt::getBitsSetFrom(width, (a.unknown | b.unknown).countr_zero());
  case Spread::And: return (a.unknown | b.unknown) & (a.bits | a.unknown) & (b.bits | b.unknown);
  case Spread::Or: return (a.unknown | b.unknown) & (~a.bits | a.unknown) & (~b.bits | b.unknown);
  case Spread::Xor: return a.unknown | b.unknown;
  case Spread::Shifted:
    if (!b.unknown.isZero()) break;
    [[fallthrough]];
  case Spread::Moved: {
    std::array<APInt, IntegerStep::maxOperands> masks;
    for (auto [mask, operand] : zip(masks, operands)) mask = operand.unknown;
    if (step.operation.spread == Spread::Shifted) masks[operands.size() - 1] = b.bits;
    IntegerContext context = step.context;
    return step.operation.compute(context, masks.data());
  }
  case Spread::Everywhere:
    if (ICmpInst::isEquality(step.context.predicate) &&
        !(a.bits ^ b.bits).isSubsetOf(a.unknown | b.unknown))
      return APInt::getZero(width);
    break;
  }
  return APInt::getAllOnes(width);
}

/// A sum or difference, on bits of an approximate float. Absent unless its flags are sure to hold.
std::optional<WideValue> sumOfLost(const IntegerStep& step, ArrayRef<WideValue> operands) {
  unsigned opcode = step.instruction->getOpcode();
  if (opcode != Instruction::Add && opcode != Instruction::Sub) return std::nullopt;
  auto known = [](const WideValue& value) {
    KnownBits bits(value.bits.getBitWidth());
    bits.One = value.bits & ~value.unknown;
    bits.Zero = ~value.bits & ~value.unknown;
    return bits;
  };
  KnownBits a = known(operands[0]), b = known(operands[1]);
  bool adds = opcode == Instruction::Add;
  for (bool isSigned : {false, true}) {
    if (!(isSigned ? step.context.nsw : step.context.nuw)) continue;
    ConstantRange left = ConstantRange::fromKnownBits(a, isSigned),
                  right = ConstantRange::fromKnownBits(b, isSigned);
    if ((isSigned ? adds ? left.signedAddMayOverflow(right) : left.signedSubMayOverflow(right)
         : adds
             ? left.unsignedAddMayOverflow(right)
             : left.unsignedSubMayOverflow(right)) != ConstantRange::OverflowResult::NeverOverflows)
      return std::nullopt;
  }
  KnownBits sum = adds ? KnownBits::add(a, b) : KnownBits::sub(a, b);
  return WideValue{sum.One, ~(sum.One | sum.Zero)};
}

/// Where the operands are each one of a few numbers, so is the result.
std::optional<Cell> overChoices(const IntegerStep& step, Frame& frame, unsigned element,
                                Thread thread) {
  SmallVector<Cell, IntegerStep::maxOperands> cells;
  unsigned width = step.context.width;
  for (unsigned index = 0; index < step.operation.arity; ++index) {
    if (width > 64 || step.widths[index] > 64) return std::nullopt;
    cells.push_back(frame.in(step.operands[index], element)[thread]);
  }
  return frame.machine.allowedFloats.overBits(
      cells, width, frame.machine.losses, [&](ArrayRef<uint64_t> bits) {
        std::array<APInt, IntegerStep::maxOperands> values;
        for (auto [value, given, from] : zip(values, bits, step.widths)) value = APInt(from, given);
        IntegerContext context = step.context;
        uint64_t result = step.operation.compute(context, values.data()).getZExtValue();
        return Cell{.bits = result, .poison = context.poison || context.flagFailed};
      });
}

} // namespace

WideValue WideValue::read(const Frame& frame, IntegerSlot source, unsigned element, Thread thread) {
  unsigned limbs = limbsOf(source.width);
  if (limbs == 1) {
    const Cell& cell = frame.in(source.slot, element)[thread];
    return {APInt(source.width, cell.bits), APInt(source.width, cell.unknown), cell.poison,
            frame.machine.losses.inUseOf(cell)};
  }
  SmallVector<uint64_t, 4> bits, unknown;
  bool poison = false;
  Loss loss = 0;
  for (unsigned limb = 0; limb < limbs; ++limb) {
    const Cell& cell = frame.in(source.slot, element * limbs + limb)[thread];
    bits.push_back(cell.bits);
    unknown.push_back(cell.unknown);
    poison |= cell.poison;
    loss = firstOf(loss, cell.loss);
  }
  return {APInt(source.width, bits), APInt(source.width, unknown), poison, loss};
}

void WideValue::write(const Frame& frame, Slot slot, unsigned element, Thread thread) const {
  unsigned limbs = bits.getNumWords();
  for (unsigned limb = 0; limb < limbs; ++limb)
    frame.out(slot, element * limbs + limb)[thread] = Cell{.bits = bits.getRawData()[limb],
                                                           .unknown = unknown.getRawData()[limb],
                                                           .poison = poison}
                                                          .inheriting(loss);
}

void IntegerStep::runGeneral(Frame& frame, unsigned element, Thread thread) const {
  std::optional<Cell> known = moveBytes(*this, frame, element, thread);
  if (!known && isa<TruncInst, ZExtInst>(instruction) && widths[0] <= 64 && !context.hasFlags())
    known =
        resizeAddress(frame.machine.memory, frame.in(operands[0], element)[thread], context.width);
  if (std::optional<Cell> cell = known ? known : overChoices(*this, frame, element, thread)) {
    frame.out(result, element)[thread] = *cell;
    return;
  }

  Loss loss = 0;
  if (operation.arity == 2 && widths[0] <= 64) {
    const Cell& a = frame.in(operands[0], element)[thread];
    const Cell& b = frame.in(operands[1], element)[thread];
    if (a.isAddress() || b.isAddress()) {
      std::optional<Cell> cell = addressArithmetic(frame.machine, *instruction, a, b, widths[0]);
      if (cell && !context.hasFlags()) {
        frame.out(result, element)[thread] = *cell;
        return;
      }
      // Whether a flag holds for one address depends on where the object lies.
      if (cell && a.isAddress() && b.isAddress())
        loss = frame.machine.losses.here("a flag on a difference or comparison of addresses");
    }
  }

  SmallVector<WideValue, maxOperands> inputs;
  std::array<APInt, maxOperands> largest;
  bool anyUnknown = false, anyPoison = false, certainPoison = false;
  for (unsigned index = 0; index < operation.arity; ++index) {
    const WideValue& input = inputs.emplace_back(
        WideValue::read(frame, {operands[index], widths[index]}, element, thread));
    largest[index] = input.bits | input.unknown;
    anyUnknown |= !input.unknown.isZero();
    anyPoison |= input.poison;
    certainPoison |= input.isPoison();
    loss = firstOf(loss, input.loss);
  }

  IntegerContext outcome = context;
  WideValue value{operation.compute(outcome, largest.data()), APInt::getZero(context.width)};
  if (!anyUnknown) {
    value.poison = anyPoison || outcome.poison || outcome.flagFailed;
    if (tally) {
      ++tally->evaluated;
      tally->failed += outcome.flagFailed;
    }
  } else if (auto sum = loss && !anyPoison ? sumOfLost(*this, inputs) : std::nullopt) {
    value = std::move(*sum);
  } else if (anyPoison || outcome.poison || context.hasFlags()) {
    value.poison = true;
    if (!certainPoison) value.unknown.setAllBits();
  } else {
    value.unknown = unknownBitsOf(*this, inputs);
  }
  value.loss = loss;
  value.write(frame, result, element, thread);
}

void emitInteger(Decoder& decoder, const IntegerOperation& operation, IntegerSlot result,
                 ArrayRef<IntegerSlot> operands) {
  const Instruction& instruction = decoder.instruction();
  IntegerStep step{.operation = operation,
                   .context = contextOf(instruction),
                   .result = result.slot,
                   .instruction = &instruction};
  step.context.width = result.width;
  if (step.context.hasFlags()) step.tally = decoder.machine.tallyFor(instruction);
  bool narrow = result.width <= 64;
  for (unsigned index = 0; index < operation.arity; ++index) {
    step.operands[index] = operands.empty() ? decoder.operand(index) : operands[index].slot;
    step.widths[index] =
        operands.empty() ? decoder.widthOf(decoder.typeOf(index)) : operands[index].width;
    narrow &= step.widths[index] <= 64;
  }

  unsigned elements = result.slot.size / limbsOf(result.width);
  decoder.emit([=](Frame& frame) {
    for (unsigned element = 0; element < elements; ++element)
      if (narrow)
        step.operation.runNarrow(step, frame, element);
      else
        for (Thread thread : frame.active) step.runGeneral(frame, element, thread);
  });
}

void addInteger(InstructionTable& table, Opcode opcode, const IntegerOperation& operation) {
  table.add(opcode, [=](Decoder& decoder) {
    emitInteger(decoder, operation, {decoder.result(), decoder.widthOf(decoder.type())});
  });
}

} // namespace lanediff::reference
