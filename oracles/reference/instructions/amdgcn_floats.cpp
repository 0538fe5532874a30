// AMDGCN's floating-point intrinsics, by the pseudocode of their instructions in the CDNA3 manual.

#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/float_operation.h"

#include <llvm/IR/IntrinsicsAMDGPU.h>

#include <cmath>

using namespace llvm;

namespace lanediff::reference {
namespace {

using Op = FloatContext&;
using In = const Number&;

/// With a quiet NaN it is the least of the others. What a signalling one gives depends on its
/// position, and the pseudocode's comparisons do not tell the zeros apart.
void median(Op op, In a, In b, In c) {
  if (a.maySignal || b.maySignal || c.maySignal)
    for (double operand : {a.value, b.value, c.value}) op.yield(operand);
  SmallVector<double, 3> numbers{a.value, b.value, c.value};
  erase_if(numbers, [](double number) { return std::isnan(number); });
  sort(numbers);
  if (numbers.empty()) op.yield(NAN);
  for (double number : numbers)
    if (number == numbers[numbers.size() == 3 ? 1 : 0]) op.yield(number);
}

/// The number of the result's format that is next to `bound` on the side of zero.
double nextInward(Op op, double bound) { return op.format->decode(op.format->encode(bound) - 1); }

void roundTowardZero(Op op, In a) {
  double nearest = op.format->round(a.value);
  op.yield(std::abs(nearest) > std::abs(a.value) ? nextInward(op, nearest) : nearest);
}

/// The instructions that are accurate to one ULP in single precision. There they flush subnormals
/// whatever the mode, and near the least normal number the error decides. Those of doubles are
/// accurate to 2^29 ULPs.
void addApproximation(InstructionTable& table, Intrinsic::ID id, double (*exact)(double)) {
  addFloat(table, id,
           {1, [=](Op op, const Number* in) {
              auto zeroLike = [](double number) { return std::copysign(0.0, number); };
              if (op.width != 32)
                return op.yieldWithin(exact(in->value), op.width == 16 ? 1 : 0x1p29);
              double result =
                  exact(op.format->isSubnormal(in->value) ? zeroLike(in->value) : in->value);
              double least = op.format->smallestNormal(), margin = 2 * op.format->ulp(least);
              if (std::abs(result) < least + margin) op.yield(zeroLike(result));
              if (!(std::abs(result) < least - margin)) op.yieldWithin(result, 1);
            }});
}

/// The operand is in turns, and the manuals give no bound. OpenCL's relaxed one stands in.
void addTrigonometry(InstructionTable& table, Intrinsic::ID id, double (*exact)(double)) {
  addFloat(table, id, {1, [=](Op op, const Number* in) {
                         if (std::abs(in->value) > 256) return op.yieldUnspecified();
                         op.yieldNear(exact(2 * numbers::pi * in->value),
                                      0x1p-11 + 5 * op.span * op.span);
                       }});
}

} // namespace

void addAMDGCNFloatIntrinsics(InstructionTable& table) {
  using namespace Intrinsic;
  addFloat(table, amdgcn_fmed3,
           floatOperation<3>([](Op op, In a, In b, In c) { median(op, a, b, c); }));
  addFloat(table, amdgcn_fmul_legacy, floatOperation<2>([](Op op, In a, In b) {
             op.yield(a.value == 0 || b.value == 0 ? Number{} : Number::product(a.value, b.value));
           }));
  addFloat(table, amdgcn_fract, floatOperation<1>([](Op op, In a) {
             op.takeOnlyPoints();
             double difference = op.format->round(a.value - std::floor(a.value));
             op.yield(difference == 1 ? nextInward(op, 1) : difference);
           }));
  addFloat(table, amdgcn_frexp_mant, floatOperation<1>([](Op op, In a) {
             int exponent = 0;
             op.takeOnlyPoints();
             op.yield(std::frexp(a.value, &exponent));
           }));
  addFloat(table, amdgcn_frexp_exp, floatOperation<1>([](Op op, In a) {
             int exponent = 0;
             op.takeOnlyPoints();
             if (std::isfinite(a.value)) std::frexp(a.value, &exponent);
             op.yieldInteger(APInt(op.width, exponent, /*isSigned=*/true));
           }));
  addApproximation(table, amdgcn_rcp, [](double a) { return 1 / a; });
  addApproximation(table, amdgcn_rsq, [](double a) { return 1 / std::sqrt(a); });
  addApproximation(table, amdgcn_sqrt, [](double a) { return std::sqrt(a); });
  addApproximation(table, amdgcn_exp2, [](double a) { return std::exp2(a); });
  addApproximation(table, amdgcn_log, [](double a) { return std::log2(a); });
  addTrigonometry(table, amdgcn_sin, [](double a) { return std::sin(a); });
  addTrigonometry(table, amdgcn_cos, [](double a) { return std::cos(a); });
  table.add(amdgcn_cvt_pkrtz, [](Decoder& decoder) {
    for (unsigned half = 0; half < 2; ++half)
      emitFloat(decoder, floatOperation<1>([](Op op, In a) { roundTowardZero(op, a); }),
                fastMathFlagsOf(decoder.instruction()),
                {decoder.result().slice(half, 1), decoder.type()->getScalarType()},
                TypedSlot{decoder.operand(half), decoder.typeOf(half)});
  });
}

} // namespace lanediff::reference
