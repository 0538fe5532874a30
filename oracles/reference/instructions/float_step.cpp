#include "oracles/reference/instructions/float_step.h"

#include "oracles/reference/deviations.h"
#include "oracles/reference/instructions/rewritings.h"

#include <llvm/IR/Operator.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

using Algebra = FloatOperation::Algebra;
using Unrounded = Number::Unrounded;

/// Calls `visit` with each way to pick one number from each list.
template <class Visit> void forEachCombination(ArrayRef<Numbers> lists, Visit visit) {
  SmallVector<size_t, 3> picks(lists.size());
  SmallVector<Number, 3> picked(lists.size());
  for (size_t carry = 0; carry < lists.size();) {
    for (size_t index = 0; index < lists.size(); ++index)
      picked[index] = lists[index][picks[index]];
    visit(MutableArrayRef(picked));
    for (carry = 0; carry < lists.size() && ++picks[carry] == lists[carry].size();)
      picks[carry++] = 0;
  }
}

/// The ends of a range, and the places inside it where a lambda may turn or jump.
Numbers probesOf(const Number& range, ArrayRef<Number> compared) {
  if (!range.isRange()) return {range};
  Numbers probes;
  auto add = [&](double value) {
    probes.push_back({.value = value, .unrounded = range.unrounded});
  };
  auto addInside = [&, bounds = Bounds(range)](double value) {
    if (bounds.low < value && value < bounds.high) add(value);
  };
  add(range.value);
  add(range.last);
  addInside(std::copysign(1.0, range.value));
  for (const Number& other : compared) {
    addInside(other.value);
    addInside(other.last);
  }
  return probes;
}

} // namespace

FloatStep::FloatStep(Decoder& decoder, const FloatOperation& operation, FastMathFlags flags,
                     TypedSlot result, ArrayRef<TypedSlot> inputs)
    : compute(operation.compute), algebra(operation.algebra), result(result.slot),
      elements(elementsOf(result.type)) {
  const Instruction& instruction = decoder.instruction();
  const Function& function = *instruction.getFunction();
  context.instruction = &instruction;
  context.flags = flags;
  context.format = FloatFormat::of(result.type);
  context.width = decoder.widthOf(result.type);
  if (context.format) {
    context.outputMode = denormalModeOf(function, result.type).Output;
    resultSemantics = &result.type->getScalarType()->getFltSemantics();
  }
  if (const auto* math = dyn_cast<FPMathOperator>(&instruction))
    context.tolerance = math->getFPAccuracy();
  bool widens = isa<FPExtInst>(instruction);
  keepsPrecision = mayKeepPrecision(instruction);
  distributes = mayDistribute(instruction);
  fuses = widens ||
          (flags.allowContract() && (algebra == Algebra::Sum || algebra == Algebra::ProductAndSum ||
                                     isa<FPTruncInst>(instruction)));
  rearranges = flags.allowReassoc() && algebra != Algebra::None && algebra != Algebra::Comparison;
  nonNegative = isa<UIToFPInst>(instruction) && instruction.hasNonNeg();
  if (flags.noNaNs() || flags.noInfs() || nonNegative)
    tally = decoder.machine.tallyFor(instruction);

  for (unsigned index = 0; index < operation.arity; ++index) {
    TypedSlot input =
        inputs.empty() ? TypedSlot{decoder.operand(index), decoder.typeOf(index)} : inputs[index];
    Operand& operand =
        operands.emplace_back(Operand{input.slot, decoder.widthOf(input.type),
                                      FloatFormat::of(input.type), input.type->isVectorTy()});
    if (!operand.format) continue;
    operand.mode = denormalModeOf(function, input.type).Input;
    operand.mustFlush =
        algebra != Algebra::None && !rearranges && mustFlushInputs(function, input.type);
  }
}

void FloatStep::operator()(Frame& frame) const {
  Work work{context};
  for (unsigned element = 0; element < elements; ++element)
    for (Thread thread : frame.active) run(frame, element, thread, work);
}

bool FloatStep::evaluate(Picked picked, Work& work) const {
  FloatContext& op = work.op;
  op.poisoned = op.flagFailed = op.maySignal = false;
  op.onlyMagnitude.reset();
  for (auto [number, operand] : zip(picked, operands)) {
    op.maySignal |= number.maySignal;
    op.flagFailed |= breaksFlags(number.value, op.flags);
    // A product that is fused is no input, and so is not flushed.
    if (operand.mustFlush && op.span == 0 && number.unrounded == Unrounded::None &&
        operand.format->isSubnormal(number.value))
      op.onlyMagnitude = std::abs(number.value);
  }
  op.operands = picked;
  compute(op, picked.data());
  if (op.onlyMagnitude) return true;
  work.doubt.perhapsPoison |= op.poisoned || op.flagFailed;
  work.doubt.flagFailed &= op.flagFailed || nonNegative;
  return op.poisoned || op.flagFailed;
}

bool FloatStep::evaluateRanges(Picked picked, Work& work) const {
  FloatContext& op = work.op;
  work.doubt.hasRange = true;
  SmallVector<Numbers, maxOperands> probes;
  for (const Number& number : picked) {
    probes.push_back(probesOf(number, algebra == Algebra::Comparison ? picked : Picked()));
    if (number.isRange()) op.span = std::max(op.span, std::abs(number.last - number.value));
  }
  Numbers results = std::exchange(op.numbers, {});
  SmallVector<APInt, 2> integers = std::exchange(op.integers, {});
  bool allPoison = true;
  forEachCombination(probes, [&](Picked corner) { allPoison &= evaluate(corner, work); });
  op.span = 0;

  Unrounded unrounded = Unrounded::None;
  for (const Number& number : op.numbers) {
    unrounded = std::max(unrounded, number.unrounded);
    if (std::isnan(number.value)) results.push_back(number);
  }
  // The ends may happen to be exact where the rest is not.
  if (op.width == 16 && op.flags.allowContract())
    unrounded = std::max(unrounded, Unrounded::Promoted);
  if (op.format) appendRange(results, Bounds(op.numbers), *op.format, unrounded);
  op.numbers = std::move(results);

  if (!op.integers.empty()) {
    auto [least, most] =
        std::ranges::minmax(op.integers, [](auto& a, auto& b) { return a.slt(b); });
    if ((most - least).uge(AllowedFloats::few)) op.giveUp("an integer from too wide a range");
    for (; least != most && !op.givenUp; ++least) op.yieldInteger(least);
  }
  for (const APInt& earlier : integers) op.yieldInteger(earlier);
  return allPoison;
}

void FloatStep::combine(Work& work) const {
  FloatContext& op = work.op;
  op.numbers.clear();
  op.integers.clear();
  work.doubt.flagFailed |= !nonNegative;
  bool allPoison = true;
  forEachCombination(ArrayRef(work.options).take_front(operands.size()), [&](Picked picked) {
    allPoison &= any_of(picked, [](const Number& number) { return number.isRange(); })
                     ? evaluateRanges(picked, work)
                     : evaluate(picked, work);
    if (op.numbers.size() > 4 * AllowedFloats::few) coarsen(op.numbers, *op.format);
  });
  op.onlyMagnitude.reset();
  if (op.needsPoints) return;
  // A contracted operation has two results for one combination, and only one may break a flag.
  work.doubt.poison |= (allPoison && (op.numbers.size() <= 1 || !op.flags.allowContract())) ||
                       (work.doubt.flagFailed && nonNegative);
}

std::optional<Terms> FloatStep::allowRearranging(Work& work) const {
  FloatContext& op = work.op;
  ArrayRef<Terms> in = work.terms;
  Terms terms = algebra == Algebra::Sum       ? Terms::sum(in[0], in[1])
                : algebra == Algebra::Product ? Terms::product(in[0], in[1])
                : algebra == Algebra::Quotient
                    ? Terms::product(in[0], in[1].inverse(work.options[1]))
                : algebra == Algebra::Root ? in[0].root()
                                           : Terms::sum(Terms::product(in[0], in[1]), in[2]);
  if (terms.operations == 1) return terms;
  if (terms.mayOverflow(*op.format)) {
    op.giveUp("an overflow that the flag reassoc may cause or avoid");
    return std::nullopt;
  }
  // Which zero comes of a cancellation depends on how products are distributed.
  if (any_of(op.numbers, [](const Number& number) { return number.value == 0; }))
    for (double zero : {0.0, -0.0}) op.add({zero});
  if (terms.isExact(*op.format)) return terms;
  double more = std::max(terms.errorBound(*op.format) - terms.margin, 0.0);
  Bounds bounds(op.numbers);
  op.addBetween({bounds.low - more, bounds.high + more}, Unrounded::None);
  terms.margin += more;
  return terms;
}

void FloatStep::writeInteger(Frame& frame, unsigned element, Thread thread, Work& work,
                             bool anything) const {
  const FloatContext& op = work.op;
  const Work::Doubt& doubt = work.doubt;
  Losses& losses = frame.machine.losses;
  WideValue value{op.integers.empty() ? APInt(op.width, 0) : op.integers.front(),
                  APInt(op.width, 0), doubt.poison || doubt.perhapsPoison, doubt.loss};
  for (const APInt& other : op.integers) value.unknown |= value.bits ^ other;
  if (!anything && !value.loss && value.unknown.popcount() > 1) {
    if (op.width <= 64) {
      AllowedFloats::Patterns patterns;
      for (const APInt& one : op.integers) patterns.push_back(one.getZExtValue());
      frame.out(result, element)[thread] = frame.machine.allowedFloats.anyOf(patterns, losses);
      return;
    }
    value.loss = losses.here("one of several allowed integers");
  }
  if (anything) value.unknown.setAllBits();
  if (doubt.poison) value.unknown.clearAllBits();
  value.write(frame, result, element, thread);
}

void FloatStep::run(Frame& frame, unsigned element, Thread thread, Work& work) const {
  FloatContext& op = work.op;
  Work::Doubt& doubt = work.doubt = {};
  op.numbers.clear();
  op.integers.clear();
  op.unspecified = op.needsPoints = false;
  op.givenUp = nullptr;
  work.terms.clear();
  for (unsigned index = 0; index < operands.size(); ++index)
    list(frame, index, element, thread, work);
  Work::Doubt ofOperands = doubt;
  if (!doubt.unlisted) combine(work);
  if (std::exchange(op.needsPoints, false)) {
    doubt = ofOperands;
    for (auto [options, operand] : zip(work.options, operands))
      if (operand.format && !spellOut(options, *operand.format, 2 * AllowedFloats::few))
        op.giveUp("a function that is not monotonic, of an approximate value");
    combine(work);
  }
  if (tally && !doubt.unlisted) {
    ++tally->evaluated;
    tally->failed += doubt.flagFailed;
  }
  std::optional<Terms> terms;
  if (rearranges && !doubt.unlisted && !doubt.perhapsPoison && !op.givenUp)
    terms = allowRearranging(work);
  if (doubt.hasRange && doubt.perhapsPoison && !ofOperands.perhapsPoison && !op.givenUp)
    op.giveUp("an approximate value that may make poison");

  Losses& losses = frame.machine.losses;
  if (op.givenUp && !doubt.loss) doubt.loss = losses.here(op.givenUp);
  bool anything = doubt.unlisted || op.unspecified || op.givenUp;
  doubt.perhapsPoison |= anything && (tally || isa<FPToSIInst, FPToUIInst>(op.instruction));
  anything |= doubt.perhapsPoison || doubt.poison;
  if (!op.format) return writeInteger(frame, element, thread, work, anything);

  Cell& cell = frame.out(result, element)[thread];
  if (doubt.poison)
    cell = {.bits = op.numbers.empty() ? 0 : op.format->cell(op.numbers.front().value).bits,
            .poison = true};
  else if (anything)
    cell = {.unknown = lowBits(op.width), .poison = doubt.perhapsPoison, .loss = doubt.loss};
  else
    cell = frame.machine.allowedFloats.anyOf(op.numbers, *op.format, losses, doubt.loss,
                                             terms ? &*terms : nullptr);
}

void emitFloat(Decoder& decoder, const FloatOperation& operation, FastMathFlags flags,
               TypedSlot result, ArrayRef<TypedSlot> operands) {
  decoder.emit(FloatStep(decoder, operation, flags, result, operands));
}

void addFloat(InstructionTable& table, Opcode opcode, const FloatOperation& operation) {
  table.add(opcode, [=](Decoder& decoder) {
    emitFloat(decoder, operation, fastMathFlagsOf(decoder.instruction()),
              {decoder.result(), decoder.type()});
  });
}

} // namespace lanediff::reference
