#include "oracles/reference/instructions/float_operation.h"

#include "oracles/reference/deviations.h"

#include <llvm/IR/Operator.h>

#include <bit>
#include <cmath>

using namespace llvm;

namespace lanediff::reference {
namespace {

using Mode = DenormalMode::DenormalModeKind;

bool isSame(const Number& a, const Number& b) {
  auto same = [](double x, double y) {
    return std::bit_cast<uint64_t>(x) == std::bit_cast<uint64_t>(y);
  };
  if (std::isnan(a.value) && std::isnan(b.value) && a.unrounded == Number::Unrounded::None &&
      b.unrounded == Number::Unrounded::None)
    return a.maySignal == b.maySignal;
  return same(a.value, b.value) && same(a.left, b.left) && same(a.right, b.right) &&
         a.unrounded == b.unrounded && a.tolerance == b.tolerance;
}

/// Calls `add` with each zero that a subnormal may be flushed to.
template <class Add> void flush(double subnormal, Mode mode, Add add) {
  if (mode != DenormalMode::PositiveZero) add(std::copysign(0.0, subnormal));
  if (mode != DenormalMode::PreserveSign) add(0.0);
}

/// Backends do these on 16-bit floats in single precision, and `contract` on both sides lets them
/// leave out the rounding between one of them and its neighbour, also across `fpext` and `fneg`.
bool mayKeepPrecision(const Instruction& instruction) {
  auto contracts = [](const Value* value) {
    const auto* math = dyn_cast<FPMathOperator>(value);
    return math && math->hasAllowContract();
  };
  auto isPromoted = [](const Value* value) {
    const auto* call = dyn_cast<IntrinsicInst>(value);
    return call ? call->getIntrinsicID() == Intrinsic::sqrt
                : Operator::getOpcode(value) == Instruction::FDiv;
  };
  return contracts(&instruction) && any_of(instruction.operand_values(), [&](const Value* operand) {
           while (!contracts(operand) && isa<FPExtInst, UnaryOperator>(operand))
             operand = cast<Instruction>(operand)->getOperand(0);
           return contracts(operand) && operand->getType()->getScalarSizeInBits() == 16 &&
                  (isPromoted(operand) || isPromoted(&instruction));
         });
}

bool breaksFlags(double value, FastMathFlags flags) {
  return (flags.noNaNs() && std::isnan(value)) || (flags.noInfs() && std::isinf(value));
}

} // namespace

void FloatContext::addResult(const Number& number) {
  if (none_of(numbers, [&](const Number& other) { return isSame(number, other); }))
    numbers.push_back(number);
  if (number.value == 0 && flags.noSignedZeros() && !std::signbit(number.value))
    addResult({.value = -0.0});
}

void FloatContext::yield(Number number) {
  number.value = format->round(number.value);
  number.maySignal = maySignal && std::isnan(number.value);
  if (!std::isnan(number.value)) number.tolerance = tolerance;
  if (!flags.allowContract()) number.unrounded = Number::Unrounded::None;
  flagFailed |= breaksFlags(number.value, flags);

  addResult(number);
  // An operation that hands a product on, such as `fpext` or x * 1, does not keep it from fusing.
  for (Number operand : operands)
    if (operand.unrounded == Number::Unrounded::Product && tolerance == 0 &&
        std::abs(operand.value) == std::abs(number.value)) {
      if (std::signbit(operand.value) != std::signbit(number.value)) operand.negate();
      addResult(operand);
    }
  if (number.value == 0 && flags.noSignedZeros()) addResult({});
  // Hardware may judge tininess before rounding, and so flush what rounds to the smallest normal.
  if (outputMode != DenormalMode::IEEE && number.value != 0 &&
      std::abs(number.value) <= format->smallestNormal() + tolerance * format->ulp(0))
    flush(number.value, flags.noSignedZeros() ? DenormalMode::Dynamic : outputMode,
          [&](double zero) { addResult({.value = zero}); });
}

void FloatContext::yieldWithin(double value, float ulps) {
  float declared = std::exchange(tolerance, std::max(tolerance, ulps));
  yield(value);
  tolerance = declared;
}

void FloatContext::yieldInteger(const APInt& value) {
  if (integer)
    integer->unknown |= integer->bits ^ value;
  else
    integer = {value, APInt::getZero(width)};
}

/// An operation applied to particular operands.
class FloatStep {
public:
  FloatStep(Decoder& decoder, const FloatOperation& operation, FastMathFlags flags,
            TypedSlot result, ArrayRef<TypedSlot> inputs)
      : compute(operation.compute), result(result.slot), elements(elementsOf(result.type)) {
    const Instruction& instruction = decoder.instruction();
    context.instruction = &instruction;
    context.flags = flags;
    context.format = FloatFormat::of(result.type);
    context.width = decoder.widthOf(result.type);
    if (context.format) {
      context.outputMode = denormalModeOf(*instruction.getFunction(), result.type).Output;
      resultSemantics = &result.type->getScalarType()->getFltSemantics();
    }
    if (const auto* math = dyn_cast<FPMathOperator>(&instruction))
      context.tolerance = math->getFPAccuracy();
    isImprecise = mayKeepPrecision(instruction);
    nonNegative = isa<UIToFPInst>(instruction) && instruction.hasNonNeg();
    if (flags.noNaNs() || flags.noInfs() || nonNegative)
      tally = decoder.machine.tallyFor(instruction);

    for (unsigned index = 0; index < operation.arity; ++index) {
      TypedSlot input =
          inputs.empty() ? TypedSlot{decoder.operand(index), decoder.typeOf(index)} : inputs[index];
      Operand& operand = operands.emplace_back(
          Operand{input.slot, decoder.widthOf(input.type), FloatFormat::of(input.type),
                  DenormalMode::IEEE, input.type->isVectorTy()});
      if (operand.format)
        operand.mode = denormalModeOf(*instruction.getFunction(), input.type).Input;
    }
  }

  void operator()(Frame& frame) const {
    Scratch scratch{context, {}};
    for (unsigned element = 0; element < elements; ++element)
      for (Thread thread : frame.active) run(frame, element, thread, scratch);
  }

private:
  static constexpr unsigned maxOperands = 3;

  struct Operand {
    Slot slot;
    unsigned width;
    std::optional<FloatFormat> format;
    Mode mode;
    bool isVector;
  };

  struct Scratch {
    FloatContext context;
    std::array<Numbers, maxOperands> options;
  };

  /// What is known of one thread's operands, or of its result.
  struct Doubt {
    bool unlisted = false;
    bool poison = false, perhapsPoison = false;
    bool flagFailed = false;
    Loss loss = 0;
  };

  /// Rounds straight to the result's type, as going through a double could round twice.
  void listInteger(const WideValue& value, Numbers& options, Doubt& doubt) const {
    doubt.unlisted |= !value.unknown.isZero();
    doubt.loss = firstOf(doubt.loss, value.loss);
    doubt.flagFailed |= nonNegative && value.bits.isNegative() && value.unknown.isZero();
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

  void list(Frame& frame, const Operand& operand, unsigned element, Thread thread, Numbers& options,
            Doubt& doubt) const {
    if (!operand.isVector) element = 0;
    options.clear();
    const Cell& cell = frame.in(operand.slot, element * limbsOf(operand.width))[thread];
    doubt.poison |= cell.isPoison();
    doubt.perhapsPoison |= cell.poison;
    if (!operand.format) {
      listInteger(WideValue::read(frame, {operand.slot, operand.width}, element, thread), options,
                  doubt);
      return;
    }

    doubt.unlisted |= !frame.machine.allowedFloats.list(cell, *operand.format, options);
    if (cell.loss && !doubt.loss &&
        frame.machine.allowedFloats.lossDespiteListing(cell, *operand.format))
      doubt.loss = frame.machine.losses.inUseOf(cell);
    bool anyZero = context.flags.noSignedZeros();
    if (operand.mode == DenormalMode::IEEE && !anyZero) return;
    // LangRef requires inputs to be flushed, but also lets targets ignore the mode for a type.
    for (size_t index = 0, count = options.size(); index < count; ++index) {
      double value = options[index].value;
      if (value == 0 && anyZero) options.push_back({-value});
      if (operand.mode != DenormalMode::IEEE && operand.format->isSubnormal(value))
        flush(value, anyZero ? DenormalMode::Dynamic : operand.mode,
              [&](double zero) { options.push_back({zero}); });
      if (value != 0 && anyZero && operand.mode != DenormalMode::IEEE &&
          operand.format->isSubnormal(value))
        options.push_back({-0.0});
    }
  }

  /// Applies the lambda to each combination of the operands' values.
  void combine(Scratch& scratch, Doubt& doubt) const {
    FloatContext& op = scratch.context;
    std::array<size_t, maxOperands> picks{};
    bool allPoison = true, allFailed = true;
    for (size_t carry = 0; carry < operands.size();) {
      std::array<Number, maxOperands> picked;
      op.poisoned = op.flagFailed = op.maySignal = false;
      for (size_t index = 0; index < operands.size(); ++index) {
        picked[index] = scratch.options[index][picks[index]];
        op.maySignal |= picked[index].maySignal;
        op.flagFailed |= breaksFlags(picked[index].value, op.flags);
      }
      op.operands = ArrayRef(picked).take_front(operands.size());
      compute(op, picked.data());
      if (isImprecise) op.giveUp(unfollowedContraction);
      doubt.perhapsPoison |= op.poisoned || op.flagFailed;
      allPoison &= op.poisoned || op.flagFailed;
      allFailed &= op.flagFailed;
      for (carry = 0; carry < operands.size() && ++picks[carry] == scratch.options[carry].size();)
        picks[carry++] = 0;
    }
    doubt.flagFailed |= allFailed;
    // A contracted operation has two results for one combination, and only one may break a flag.
    doubt.poison |= (allPoison && (op.numbers.size() <= 1 || !op.flags.allowContract())) ||
                    (doubt.flagFailed && nonNegative);
  }

  void run(Frame& frame, unsigned element, Thread thread, Scratch& scratch) const {
    FloatContext& op = scratch.context;
    op.numbers.clear();
    op.integer.reset();
    op.unspecified = false;
    op.givenUp = nullptr;
    Doubt doubt;
    for (size_t index = 0; index < operands.size(); ++index)
      list(frame, operands[index], element, thread, scratch.options[index], doubt);
    if (!doubt.unlisted) combine(scratch, doubt);
    if (tally && !doubt.unlisted) {
      ++tally->evaluated;
      tally->failed += doubt.flagFailed;
    }

    Losses& losses = frame.machine.losses;
    if (op.givenUp && !doubt.loss) doubt.loss = losses.here(op.givenUp);
    bool anything = doubt.unlisted || op.unspecified || op.givenUp;
    doubt.perhapsPoison |= anything && (tally || isa<FPToSIInst, FPToUIInst>(op.instruction));
    anything |= doubt.perhapsPoison;
    if (!op.format) {
      WideValue value = op.integer.value_or(WideValue{APInt(op.width, 0), APInt(op.width, 0)});
      value.poison = doubt.poison || doubt.perhapsPoison;
      value.loss = doubt.loss;
      if (!anything && !value.loss && value.unknown.popcount() > 1)
        value.loss = losses.here("one of several allowed integers");
      if (anything) value.unknown.setAllBits();
      if (doubt.poison) value.unknown.clearAllBits();
      value.write(frame, result, element, thread);
      return;
    }

    Cell& cell = frame.out(result, element)[thread];
    if (doubt.poison)
      cell = {.bits = op.numbers.empty() ? 0 : op.format->cell(op.numbers.front().value).bits,
              .poison = true};
    else if (anything)
      cell = {.unknown = lowBits(op.width), .poison = doubt.perhapsPoison, .loss = doubt.loss};
    else
      cell = frame.machine.allowedFloats.anyOf(op.numbers, *op.format, losses, doubt.loss);
  }

  FloatLambda compute;
  FloatContext context;
  SmallVector<Operand, maxOperands> operands;
  Slot result;
  unsigned elements;
  const fltSemantics* resultSemantics = nullptr;
  bool isImprecise = false;
  bool nonNegative = false;
  FlagTally* tally = nullptr;
};

FastMathFlags fastMathFlagsOf(const Instruction& instruction) {
  if (!isa<FPMathOperator>(instruction)) return {};
  FastMathFlags flags = instruction.getFastMathFlags();
  if (flags.allowReassoc() || flags.allowReciprocal() || flags.approxFunc())
    unsupported("the fast-math flags reassoc, arcp and afn");
  for (StringRef name :
       {"unsafe-fp-math", "no-nans-fp-math", "no-infs-fp-math", "no-signed-zeros-fp-math"})
    if (instruction.getFunction()->getFnAttribute(name).getValueAsString() == "true")
      unsupported("the function attribute " + name);
  return flags;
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
