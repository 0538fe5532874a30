// Floating-point arithmetic, comparisons and conversions.

#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/float_operation.h"

#include <llvm/ADT/APSInt.h>
#include <llvm/IR/Operator.h>

#include <cmath>

using namespace llvm;

namespace lanediff::reference {
namespace {

using Op = FloatContext&;
using In = const Number&;
using Unrounded = Number::Unrounded;
using enum FloatOperation::Algebra;

bool isFusable(Op op, In number) {
  return op.flags.allowContract() && number.unrounded == Unrounded::Product;
}

constexpr auto product = Number::product;

void add(Op op, In a, In b, double sign) {
  // LLVM takes x + x for a product.
  op.yield(a.value == sign * b.value && a.value != 0 ? product(a.value, 2)
                                                     : Number{a.value + sign * b.value});
  if (isFusable(op, a)) op.yield(op.format->fma(a.left, a.right, sign * b.value));
  if (isFusable(op, b)) op.yield(op.format->fma(sign * b.left, b.right, a.value));
}

/// With `contract`, a conversion may skip the rounding of the operation before it.
void convert(Op op, In a) {
  op.yield(isa<FPExtInst>(op.instruction) ? Number{a.value} : product(a.value, 1));
  if (!isFusable(op, a)) return;
  Number skipped = a;
  skipped.value = op.format->fma(a.left, a.right, -0.0);
  op.yield(skipped);
}

/// LangRef sets no bound for `afn`. Backends use the hardware's reciprocals and roots, which may
/// flush, and of which those of doubles are gross.
void approximate(Op op, double value, std::initializer_list<double> operands) {
  double least = op.format->smallestNormal();
  if (op.width != 16 && any_of(operands, [&](double operand) {
        return op.format->isSubnormal(operand) ||
               (std::isfinite(operand) && std::abs(operand) > 1 / least);
      }))
    return op.yieldUnspecified();
  // Refining a double turns an infinite estimate into NaN.
  if (op.width == 64 && (!std::isnormal(value) ||
                         !all_of(operands, [](double operand) { return std::isnormal(operand); })))
    op.yield(NAN);
  op.yieldWithin(value, op.width == 64 ? 0x1p35 : op.width == 32 ? 8 : 2);
  if (std::abs(value) < 2 * least) op.yield(std::copysign(0.0, value));
}

void divide(Op op, In a, In b) {
  double quotient = a.value / b.value;
  // The pair may become a reciprocal square root.
  if (op.flags.allowContract() && b.unrounded == Unrounded::SquareRoot) op.yieldWithin(quotient, 4);
  if (op.flags.approxFunc()) approximate(op, quotient, {b.value});
  if (op.flags.approxFunc() && op.width != 16 && op.format->isSubnormal(a.value))
    op.yield(a.value * 0 / b.value);
  // LLVM takes a division by a power of two for a product.
  int exponent = 0;
  if (std::abs(std::frexp(b.value, &exponent)) == 0.5 && std::isnormal(1 / b.value) && op.span == 0)
    op.yield(product(a.value, 1 / b.value));
  else
    op.yield(quotient);
  if (!op.flags.allowReciprocal()) return;
  double inverse = op.format->round(1 / b.value);
  op.yield(product(a.value, inverse));
  if (op.format->isSubnormal(inverse)) op.yield(a.value * std::copysign(0.0, inverse));
  // The reciprocal has the error that the division is allowed, and AMDGPU's of 16 bits a little.
  if (float allowed = cast<FPMathOperator>(op.instruction)->getFPAccuracy();
      (allowed != 0 || op.width == 16 || op.span != 0) && op.format->fma(inverse, b.value, -1) != 0)
    op.yieldWithin(a.value * inverse, 2 * allowed + 3);
}

/// Of two numbers that are not NaN, with -0 below +0.
double lesser(double a, double b) { return a < b || (a == b && std::signbit(a)) ? a : b; }
double greater(double a, double b) { return -lesser(-a, -b); }

using Pick = double (*)(double, double);

/// `minimumnum` and `maximumnum`.
void pickNumber(Op op, In a, In b, Pick pick) {
  op.yield(std::isnan(a.value) ? b.value : std::isnan(b.value) ? a.value : pick(a.value, b.value));
}

/// `minnum` and `maxnum`, whose rules for zeros and signalling NaNs vary between releases.
void pickLoosely(Op op, In a, In b, Pick pick) {
  pickNumber(op, a, b, pick);
  if (a.maySignal || b.maySignal) op.yield(NAN);
  if (a.value != 0 || b.value != 0) return;
  op.yield(a.value);
  op.yield(b.value);
}

/// `minimum` and `maximum`.
void pickOrNaN(Op op, In a, In b, Pick pick) {
  op.yield(std::isnan(a.value) || std::isnan(b.value) ? NAN : pick(a.value, b.value));
}

/// `integral` has no fraction. Absent if it is NaN or does not fit.
std::optional<APInt> toInteger(double integral, unsigned width, bool isSigned) {
  double limit = std::ldexp(1.0, int(width) - int{isSigned});
  if (!std::isfinite(integral) || integral >= limit || integral < (isSigned ? -limit : 0))
    return std::nullopt;
  if (std::abs(integral) < 0x1p63)
    return APInt(width, int64_t(integral), /*isSigned=*/true, /*implicitTrunc=*/true);
  APSInt wide(width, !isSigned);
  bool exact = false;
  APFloat(integral).convertToInteger(wide, RoundingMode::TowardZero, &exact);
  return wide;
}

void truncate(Op op, In a, bool isSigned) {
  if (std::optional<APInt> value = toInteger(std::trunc(a.value), op.width, isSigned))
    op.yieldInteger(*value);
  else
    op.yieldPoison();
}

void saturate(Op op, In a, bool isSigned) {
  APInt highest = isSigned ? APInt::getSignedMaxValue(op.width) : APInt::getMaxValue(op.width);
  APInt limit = std::isnan(a.value) ? APInt::getZero(op.width) : a.value > 0 ? highest : ~highest;
  op.yieldInteger(toInteger(std::trunc(a.value), op.width, isSigned).value_or(limit));
}

void roundToInteger(Op op, double integral) {
  if (std::optional<APInt> value = toInteger(integral, op.width, /*isSigned=*/true))
    op.yieldInteger(*value);
  else
    op.yieldUnspecified();
}

void compare(Op op, In a, In b) {
  // A predicate is the set of relations for which it holds.
  CmpInst::Predicate relation = a.value == b.value  ? CmpInst::FCMP_OEQ
                                : a.value < b.value ? CmpInst::FCMP_OLT
                                : a.value > b.value ? CmpInst::FCMP_OGT
                                                    : CmpInst::FCMP_UNO;
  op.yieldInteger(APInt(1, (cast<FCmpInst>(op.instruction)->getPredicate() & relation) != 0));
}

/// Folds a vector from its first element on, or from operand 0 if the vector is operand 1.
void addReducible(InstructionTable& table, Opcode opcode, Intrinsic::ID reduction,
                  const FloatOperation& operation) {
  addFloat(table, opcode, operation);
  table.add(reduction, [=](Decoder& decoder) {
    TypedSlot total{decoder.result(), decoder.type()};
    bool hasStart = decoder.operandCount() == 2;
    Slot vector = decoder.operand(hasStart ? 1 : 0);
    FastMathFlags flags = fastMathFlagsOf(decoder.instruction());
    decoder.emitCopy(total.slot, decoder.operand(0).slice(0, 1));
    // A lone element meets itself, so that the flags and the rules for NaN still apply.
    for (uint32_t index = hasStart || vector.size == 1 ? 0 : 1; index < vector.size; ++index)
      emitFloat(decoder, operation, flags, total, {total, {vector.slice(index, 1), total.type}});
  });
}

void addArithmetic(InstructionTable& table) {
  FloatOperation sum = floatOperation<2>([](Op op, In a, In b) { add(op, a, b, 1); }, Sum);
  FloatOperation multiply =
      floatOperation<2>([](Op op, In a, In b) { op.yield(product(a.value, b.value)); }, Product);
  addReducible(table, Instruction::FAdd, Intrinsic::vector_reduce_fadd, sum);
  addReducible(table, Instruction::FMul, Intrinsic::vector_reduce_fmul, multiply);
  table.add(Intrinsic::fmuladd, [=](Decoder& decoder) {
    FastMathFlags flags = fastMathFlagsOf(decoder.instruction());
    flags.setAllowContract();
    TypedSlot products{decoder.temporary(decoder.result().size), decoder.type()};
    emitFloat(decoder, multiply, flags, products);
    emitFloat(decoder, sum, flags, {decoder.result(), decoder.type()},
              {products, {decoder.operand(2), decoder.type()}});
  });

  auto unary = [&](Opcode opcode, auto lambda, FloatOperation::Algebra algebra = {}) {
    addFloat(table, opcode, floatOperation<1>(lambda, algebra));
  };
  auto binary = [&](Opcode opcode, auto lambda, FloatOperation::Algebra algebra = {}) {
    addFloat(table, opcode, floatOperation<2>(lambda, algebra));
  };
  binary(Instruction::FSub, [](Op op, In a, In b) { add(op, a, b, -1); }, Sum);
  binary(Instruction::FDiv, [](Op op, In a, In b) { divide(op, a, b); }, Quotient);
  binary(Instruction::FRem, [](Op op, In a, In b) {
    op.takeOnlyPoints();
    // It may be a - trunc(a / b) * b, with an approximate quotient.
    if (op.flags.approxFunc()) op.giveUp(unboundedError);
    op.yield(std::fmod(a.value, b.value));
  });
  binary(Instruction::FCmp, [](Op op, In a, In b) { compare(op, a, b); }, Comparison);
  binary(Intrinsic::ldexp, [](Op op, In a, In exponent) {
    op.yield(std::ldexp(a.value, int(std::clamp(exponent.value, -1e4, 1e4))));
  });
  addFloat(table, Intrinsic::fma,
           floatOperation<3>(
               [](Op op, In a, In b, In c) {
                 op.yield(op.format->fma(a.value, b.value, c.value));
                 if (!op.flags.allowContract()) return;
                 // Where LLVM may see a plain sum or product, that may be fused with its
                 // neighbours.
                 if (std::abs(a.value) == 1) add(op, c, b, a.value);
                 if (std::abs(b.value) == 1) add(op, c, a, b.value);
                 if (c.value == 0 && std::signbit(c.value)) op.yield(product(a.value, b.value));
               },
               ProductAndSum));
  unary(
      Intrinsic::sqrt,
      [](Op op, In a) {
        if (op.flags.approxFunc()) approximate(op, std::sqrt(a.value), {a.value});
        op.yield({.value = std::sqrt(a.value), .unrounded = Unrounded::SquareRoot});
      },
      Root);
  unary(Intrinsic::canonicalize, [](Op op, In a) { op.yield(a.value); });
  unary(Intrinsic::floor, [](Op op, In a) { op.yield(std::floor(a.value)); });
  unary(Intrinsic::ceil, [](Op op, In a) { op.yield(std::ceil(a.value)); });
  unary(Intrinsic::trunc, [](Op op, In a) { op.yield(std::trunc(a.value)); });
  unary(Intrinsic::round, [](Op op, In a) { op.yield(std::round(a.value)); });
  for (Intrinsic::ID id : {Intrinsic::roundeven, Intrinsic::rint, Intrinsic::nearbyint})
    unary(id, [](Op op, In a) { op.yield(std::nearbyint(a.value)); });

  table.add(Intrinsic::frexp, [](Decoder& decoder) {
    Slot result = decoder.result();
    uint32_t elements = elementsOf(decoder.typeOf(0));
    emitFloat(decoder, floatOperation<1>([](Op op, In a) {
                int exponent = 0;
                op.takeOnlyPoints();
                op.yield(std::frexp(a.value, &exponent));
              }),
              {}, {result.slice(0, elements), decoder.typeOf(0)});
    emitFloat(
        decoder, floatOperation<1>([](Op op, In a) {
          int exponent = 0;
          op.takeOnlyPoints();
          std::frexp(a.value, &exponent);
          roundToInteger(op, std::isfinite(a.value) ? exponent : NAN);
        }),
        {},
        {result.slice(elements, result.size - elements), decoder.type()->getStructElementType(1)});
  });
}

void addMinimaAndMaxima(InstructionTable& table) {
  auto pick = [&](Opcode opcode, Intrinsic::ID reduction, auto lambda) {
    addReducible(table, opcode, reduction, floatOperation<2>(lambda));
  };
  pick(Intrinsic::minnum, Intrinsic::vector_reduce_fmin,
       [](Op op, In a, In b) { pickLoosely(op, a, b, lesser); });
  pick(Intrinsic::maxnum, Intrinsic::vector_reduce_fmax,
       [](Op op, In a, In b) { pickLoosely(op, a, b, greater); });
  pick(Intrinsic::minimum, Intrinsic::vector_reduce_fminimum,
       [](Op op, In a, In b) { pickOrNaN(op, a, b, lesser); });
  pick(Intrinsic::maximum, Intrinsic::vector_reduce_fmaximum,
       [](Op op, In a, In b) { pickOrNaN(op, a, b, greater); });
  addFloat(table, Intrinsic::minimumnum,
           floatOperation<2>([](Op op, In a, In b) { pickNumber(op, a, b, lesser); }));
  addFloat(table, Intrinsic::maximumnum,
           floatOperation<2>([](Op op, In a, In b) { pickNumber(op, a, b, greater); }));
}

void addConversions(InstructionTable& table) {
  auto unary = [&](Opcode opcode, auto lambda) {
    addFloat(table, opcode, floatOperation<1>(lambda));
  };
  for (Instruction::CastOps opcode : {Instruction::FPExt, Instruction::FPTrunc})
    unary(opcode, [](Op op, In a) { convert(op, a); });
  for (Instruction::CastOps opcode : {Instruction::SIToFP, Instruction::UIToFP})
    unary(opcode, [](Op op, In a) { op.yield(a.value); });
  unary(Instruction::FPToSI, [](Op op, In a) { truncate(op, a, /*isSigned=*/true); });
  unary(Instruction::FPToUI, [](Op op, In a) { truncate(op, a, /*isSigned=*/false); });
  unary(Intrinsic::fptosi_sat, [](Op op, In a) { saturate(op, a, /*isSigned=*/true); });
  unary(Intrinsic::fptoui_sat, [](Op op, In a) { saturate(op, a, /*isSigned=*/false); });
  for (Intrinsic::ID id : {Intrinsic::lround, Intrinsic::llround})
    unary(id, [](Op op, In a) { roundToInteger(op, std::round(a.value)); });
  for (Intrinsic::ID id : {Intrinsic::lrint, Intrinsic::llrint})
    unary(id, [](Op op, In a) { roundToInteger(op, std::nearbyint(a.value)); });
}

} // namespace

void addFloatInstructions(InstructionTable& table) {
  addArithmetic(table);
  addMinimaAndMaxima(table);
  addConversions(table);
  addFloatSignInstructions(table);
}

} // namespace lanediff::reference
