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
Cell changeSign(AllowedFloats& allowedFloats, Cell cell, FloatFormat format,
                function_ref<bool(bool)> sign) {
  Numbers numbers;
  if (cell.kind == Kind::Choice && allowedFloats.list(cell, format, numbers)) {
    for (Number& number : numbers)
      if (sign(std::signbit(number.value)) != std::signbit(number.value)) number.negate();
    return allowedFloats.anyOf(numbers, format);
  }
  if (cell.poison && !cell.isPoison()) return Cell::perhapsPoison(format.width());
  uint64_t bit = format.signBit();
  cell.bits = (cell.bits & ~bit) | (sign(cell.bits & bit) ? bit : 0);
  if (sign(false) == sign(true)) cell.unknown &= ~bit;
  if (format.isSomeNaN(cell)) return cell;
  return {.bits = cell.bits, .unknown = cell.unknown, .poison = cell.poison};
}

/// The cell with either sign.
Cell anySign(const Cell& cell, FloatFormat format) {
  if (cell.poison) return derivedFrom(cell, format.width());
  Cell loose = format.isSomeNaN(cell) ? cell : Cell{.bits = cell.bits, .unknown = cell.unknown};
  loose.unknown |= format.signBit();
  // A product that may yet be fused is not just its bits.
  return cell.kind == Kind::Choice ? Cell::unspecified(format.width()) : loose;
}

/// Emits `compute(allowedFloats, format, first operand, last float operand)` for each element.
template <class Compute> void emitElementwise(Decoder& decoder, unsigned last, Compute compute) {
  Slot a = decoder.operand(0), b = decoder.operand(last), result = decoder.result();
  decoder.emit([=, format = *FloatFormat::of(decoder.typeOf(0))](Frame& frame) {
    for (uint32_t index = 0; index < result.size; ++index)
      frame.produce(result.slice(index, 1), [&](Thread thread) {
        return compute(frame.machine.allowedFloats, format, frame.in(a, index)[thread],
                       frame.in(b, index)[thread]);
      });
  });
}

/// What a sign operation's result may be if it is computed as arithmetic.
Cell asArithmetic(AllowedFloats& allowedFloats, const Cell& cell, FloatFormat format,
                  bool flushes) {
  if (cell.poison) return cell;
  FPClassTest classes = classesOf(allowedFloats, cell, format);
  bool isFlushed = flushes && (classes & fcSubnormal);
  if (!isFlushed && !(classes & fcNan)) return cell;
  Numbers numbers;
  if (!allowedFloats.list(cell, format, numbers)) return Cell::unspecified(format.width());
  for (Number& number : numbers) number.maySignal = std::isnan(number.value);
  if (isFlushed) numbers.append({{.value = 0.0}, {.value = -0.0}});
  return allowedFloats.anyOf(numbers, format);
}

void allowArithmetic(Decoder& decoder) {
  const Function& function = *decoder.instruction().getFunction();
  if (!deviates(function, Deviation::SignOperationsAreArithmetic)) return;
  bool flushes = denormalModeOf(function, decoder.type()) != DenormalMode::getIEEE();
  decoder.emit(
      [=, result = decoder.result(), format = *FloatFormat::of(decoder.type())](Frame& frame) {
        for (uint32_t index = 0; index < result.size; ++index)
          frame.produce(result.slice(index, 1), [&, row = frame.in(result, index)](Thread thread) {
            return asArithmetic(frame.machine.allowedFloats, row[thread], format, flushes);
          });
      });
}

void addSignChange(InstructionTable& table, Opcode opcode, bool (*sign)(bool)) {
  table.add(opcode, [=](Decoder& decoder) {
    emitElementwise(decoder, 0,
                    [=](AllowedFloats& allowedFloats, FloatFormat format, const Cell& a,
                        const Cell&) { return changeSign(allowedFloats, a, format, sign); });
    allowArithmetic(decoder);
    applyFastMathFlags(decoder);
  });
}

void decodeCopySign(Decoder& decoder) {
  bool anyZero = fastMathFlagsOf(decoder.instruction()).noSignedZeros();
  emitElementwise(
      decoder, 1,
      [=](AllowedFloats& allowedFloats, FloatFormat format, const Cell& a, const Cell& b) {
        if (b.poison) return a.isPoison() ? a : derivedFrom(b, format.width());
        if ((b.unknown & format.signBit()) ||
            (anyZero && (classesOf(allowedFloats, b, format) & fcZero)))
          return anySign(a, format);
        return changeSign(allowedFloats, a, format,
                          [&](bool) { return (b.bits & format.signBit()) != 0; });
      });
  // With a sign that LLVM knows, this is `fabs` or its negation.
  allowArithmetic(decoder);
  applyFastMathFlags(decoder, decoder.operand(1));
}

Cell testClass(AllowedFloats& allowedFloats, FloatFormat format, const Cell& a, const Cell& mask) {
  if (a.poison) return derivedFrom(a, 1);
  if (!mask.isSpecified()) return derivedFrom(mask, 1);
  FPClassTest classes = classesOf(allowedFloats, a, format),
              wanted = FPClassTest(mask.bits & fcAllFlags);
  if ((classes & wanted) && (classes & ~wanted)) return Cell::unspecified(1);
  return Cell{.bits = (classes & wanted) != fcNone};
}

void decodeClassTest(Decoder& decoder) {
  emitElementwise(decoder, 0,
                  [mask = Cell{decoder.immediate(1)}](
                      AllowedFloats& allowedFloats, FloatFormat format, const Cell& a,
                      const Cell&) { return testClass(allowedFloats, format, a, mask); });
}

Cell withEitherZero(AllowedFloats& allowedFloats, const Cell& cell, FloatFormat format) {
  Numbers numbers;
  if (!allowedFloats.list(cell, format, numbers)) return Cell::unspecified(format.width());
  numbers.append({{.value = 0.0}, {.value = -0.0}});
  return allowedFloats.anyOf(numbers, format);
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
        for (const Slot& argument : arguments)
          involved |= classesOf(allowedFloats, frame.in(argument, index)[thread], format);
        ++tally->evaluated;
        tally->failed += (involved & excluded) != fcNone;
        if (cell.poison) return cell;
        if (!(classes & ~excluded)) return Cell{.bits = cell.bits, .poison = true};
        // LangRef does not say whether the arm that a `select` passes over is an argument.
        if (involved & excluded) return Cell::perhapsPoison(format.width());
        return flags.noSignedZeros() && (classes & fcZero)
                   ? withEitherZero(allowedFloats, cell, format)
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
