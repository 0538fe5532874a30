// Floating-point instructions that work on the representation: they neither round, nor flush, nor
// change a NaN's payload.

#include "oracles/reference/deviations.h"
#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/float_operation.h"
#include "oracles/reference/promises.h"

#include <llvm/IR/IntrinsicsAMDGPU.h>

#include <cmath>

using namespace llvm;

namespace lanediff::reference {
namespace {

/// Every class that the cell may be in.
FPClassTest classesOf(const AllowedFloats& allowedFloats, const Cell& cell, FloatFormat format) {
  if (cell.unknown == 0 && format.isSignalling(cell.bits)) return fcSNan;
  Numbers numbers;
  if (!allowedFloats.list(cell, format, numbers)) return fcAllFlags;
  FPClassTest classes = fcNone;
  for (const Number& number : numbers) classes |= classOf(number, format);
  return classes;
}

/// `sign` maps the old sign bit to the new one.
Cell changeSign(Machine& machine, Cell cell, FloatFormat format, function_ref<bool(bool)> sign) {
  Numbers numbers;
  if (cell.kind == Kind::Choice && machine.allowedFloats.list(cell, format, numbers)) {
    for (Number& number : numbers)
      if (sign(std::signbit(number.value)) != std::signbit(number.value)) number.negate();
    std::optional<Terms> terms;
    if (const Terms* own = machine.allowedFloats.termsOf(cell, format)) terms = *own;
    return machine.allowedFloats.anyOf(numbers, format, machine.losses, 0,
                                       terms ? &*terms : nullptr);
  }
  if (cell.poison && !cell.isPoison()) return derivedFrom(cell, format.width());
  uint64_t bit = format.signBit();
  cell.bits = (cell.bits & ~bit) | (sign(cell.bits & bit) ? bit : 0);
  if (sign(false) == sign(true)) cell.unknown &= ~bit;
  if (format.isSomeNaN(cell)) return cell;
  return Cell{.bits = cell.bits, .unknown = cell.unknown, .poison = cell.poison}.inheriting(
      machine.losses.inUseOf(cell));
}

/// The cell with either sign. With a loss, it is the reference that cannot tell which.
Cell anySign(Machine& machine, const Cell& cell, FloatFormat format, Loss ofSign) {
  if (cell.poison) return derivedFrom(cell, format.width()).inheriting(ofSign);
  Numbers numbers;
  // A product that may yet be fused is not just its bits.
  if (cell.kind == Kind::Choice && machine.allowedFloats.list(cell, format, numbers)) {
    for (size_t index = 0, count = numbers.size(); index < count; ++index)
      numbers.emplace_back(Number(numbers[index])).negate();
    return machine.allowedFloats.anyOf(numbers, format, machine.losses, ofSign);
  }
  Cell loose = format.isSomeNaN(cell)
                   ? cell
                   : Cell{.bits = cell.bits, .unknown = cell.unknown, .loss = cell.loss};
  loose.unknown |= format.signBit();
  return loose.inheriting(ofSign);
}

/// Emits `compute(machine, format, first operand, last float operand)` for each element.
template <class Compute> void emitElementwise(Decoder& decoder, unsigned last, Compute compute) {
  Slot a = decoder.operand(0), b = decoder.operand(last), result = decoder.result();
  decoder.emit([=, format = *FloatFormat::of(decoder.typeOf(0))](Frame& frame) {
    for (uint32_t index = 0; index < result.size; ++index)
      frame.produce(result.slice(index, 1), [&](Thread thread) {
        return compute(frame.machine, format, frame.in(a, index)[thread],
                       frame.in(b, index)[thread]);
      });
  });
}

/// What a sign operation's result may be if it is computed as arithmetic.
Cell asArithmetic(Machine& machine, const Cell& cell, FloatFormat format, bool flushes) {
  AllowedFloats& allowedFloats = machine.allowedFloats;
  if (cell.poison) return cell;
  FPClassTest classes = classesOf(allowedFloats, cell, format);
  bool isFlushed = flushes && (classes & fcSubnormal);
  if (!isFlushed && !(classes & fcNan)) return cell;
  Numbers numbers;
  if (!allowedFloats.list(cell, format, numbers)) return derivedFrom(cell, format.width());
  for (Number& number : numbers) number.maySignal = std::isnan(number.value);
  if (isFlushed) numbers.append({{.value = 0.0}, {.value = -0.0}});
  return allowedFloats.anyOf(numbers, format, machine.losses,
                             allowedFloats.lossDespiteListing(cell, format));
}

void allowArithmetic(Decoder& decoder) {
  const Function& function = *decoder.instruction().getFunction();
  if (!deviates(function, Deviation::SignOperationsAreArithmetic)) return;
  bool flushes = denormalModeOf(function, decoder.type()) != DenormalMode::getIEEE();
  decoder.emit(
      [=, result = decoder.result(), format = *FloatFormat::of(decoder.type())](Frame& frame) {
        for (uint32_t index = 0; index < result.size; ++index)
          frame.produce(result.slice(index, 1), [&, row = frame.in(result, index)](Thread thread) {
            return asArithmetic(frame.machine, row[thread], format, flushes);
          });
      });
}

void addSignChange(InstructionTable& table, Opcode opcode, bool (*sign)(bool)) {
  table.add(opcode, [=](Decoder& decoder) {
    emitElementwise(decoder, 0,
                    [=](Machine& machine, FloatFormat format, const Cell& a, const Cell&) {
                      return changeSign(machine, a, format, sign);
                    });
    allowArithmetic(decoder);
    applyFastMathFlags(decoder);
  });
}

void decodeCopySign(Decoder& decoder) {
  bool anyZero = fastMathFlagsOf(decoder.instruction()).noSignedZeros();
  emitElementwise(
      decoder, 1, [=](Machine& machine, FloatFormat format, const Cell& a, const Cell& b) {
        const AllowedFloats& allowedFloats = machine.allowedFloats;
        if (b.poison) return a.isPoison() ? a : derivedFrom(b, format.width()).inheriting(a.loss);
        if ((b.unknown & format.signBit()) ||
            (anyZero && (classesOf(allowedFloats, b, format) & fcZero)))
          return anySign(machine, a, format, allowedFloats.lossDespiteListing(b, format));
        return changeSign(machine, a, format,
                          [&](bool) { return (b.bits & format.signBit()) != 0; });
      });
  // With a sign that LLVM knows, this is `fabs` or its negation.
  allowArithmetic(decoder);
  applyFastMathFlags(decoder, decoder.operand(1));
}

Cell testClass(Machine& machine, FloatFormat format, const Cell& a, const Cell& mask) {
  Loss loss = machine.allowedFloats.lossDespiteListing(a, format);
  if (a.poison) return derivedFrom(a, 1).inheriting(mask.loss);
  if (!mask.isSpecified()) return derivedFrom(mask, 1).inheriting(loss);
  FPClassTest classes = classesOf(machine.allowedFloats, a, format),
              wanted = FPClassTest(mask.bits & fcAllFlags);
  if ((classes & wanted) && (classes & ~wanted)) return Cell::unspecified(1, loss);
  return Cell{.bits = (classes & wanted) != fcNone};
}

void decodeClassTest(Decoder& decoder) {
  emitElementwise(decoder, 0,
                  [mask = Cell{decoder.immediate(1)}](Machine& machine, FloatFormat format,
                                                      const Cell& a, const Cell&) {
                    return testClass(machine, format, a, mask);
                  });
}

Cell withEitherZero(Machine& machine, const Cell& cell, FloatFormat format) {
  AllowedFloats& allowedFloats = machine.allowedFloats;
  Numbers numbers;
  if (!allowedFloats.list(cell, format, numbers)) return derivedFrom(cell, format.width());
  numbers.append({{.value = 0.0}, {.value = -0.0}});
  return allowedFloats.anyOf(numbers, format, machine.losses,
                             allowedFloats.lossDespiteListing(cell, format));
}

} // namespace

void applyFastMathFlags(Decoder& decoder, ArrayRef<Slot> arguments) {
  FastMathFlags flags = fastMathFlagsOf(decoder.instruction());
  FPClassTest excluded = (flags.noNaNs() ? fcNan : fcNone) | (flags.noInfs() ? fcInf : fcNone);
  if (excluded == fcNone && !flags.noSignedZeros()) return;
  if (decoder.type()->isAggregateType()) unsupported("fast-math flags on an aggregate");

  Slot result = decoder.result();
  FloatFormat format = *FloatFormat::of(decoder.type());
  FlagTally* tally = decoder.machine.tallyFor(decoder.instruction());
  decoder.emit([=, arguments = to_vector(arguments)](Frame& frame) {
    AllowedFloats& allowedFloats = frame.machine.allowedFloats;
    for (uint32_t index = 0; index < result.size; ++index)
      frame.produce(result.slice(index, 1), [&](Thread thread) {
        Cell cell = frame.in(result, index)[thread];
        FPClassTest classes = classesOf(allowedFloats, cell, format), involved = classes;
        Loss loss = allowedFloats.lossDespiteListing(cell, format);
        for (const Slot& slot : arguments) {
          const Cell& argument = frame.in(slot, index)[thread];
          involved |= classesOf(allowedFloats, argument, format);
          loss = firstOf(loss, allowedFloats.lossDespiteListing(argument, format));
        }
        ++tally->evaluated;
        tally->failed += (involved & excluded) != fcNone;
        if (cell.poison) return cell;
        if (!(classes & ~excluded)) return Cell{.bits = cell.bits, .poison = true};
        // LangRef does not say whether the arm that a `select` passes over is an argument.
        if (involved & excluded) return Cell::perhapsPoison(format.width(), loss);
        return flags.noSignedZeros() && (classes & fcZero)
                   ? withEitherZero(frame.machine, cell, format)
                   : cell;
      });
  });
}

void addFloatSignInstructions(InstructionTable& table) {
  addSignChange(table, Instruction::FNeg, [](bool negative) { return !negative; });
  addSignChange(table, Intrinsic::fabs, [](bool) { return false; });
  table.add(Intrinsic::copysign, decodeCopySign);
  table.add(Intrinsic::is_fpclass, decodeClassTest);
  table.add(Intrinsic::amdgcn_class,
            [](Decoder& decoder) { emitElementwise(decoder, 1, testClass); });
}

} // namespace lanediff::reference
