// NVVM's floating-point arithmetic, by the PTX instruction that each intrinsic is named after.
#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/float_operation.h"
#include "oracles/reference/instructions/nvvm_modifiers.h"

#include <cmath>

using namespace llvm;

namespace lanediff::reference {
namespace {

/// One evaluation, on operands that are already flushed.
struct Call {
  FloatContext& op;
  const Modifiers& modifiers;
  SmallVector<APFloat, 3> in;

  double value(unsigned index) const { return in[index].convertToDouble(); }

  /// Applies `.sat`, `.relu` and `.ftz` to a result that is exact, or within `ulps`.
  void yield(double result, float ulps = 0) const {
    if (modifiers.sat) result = std::isnan(result) ? 0 : std::min(result, 1.0);
    // The manual does not say whether -0 counts as negative.
    if ((modifiers.sat || modifiers.relu) && result <= 0) {
      op.yield(0.0);
      if (result < 0) return;
    }
    double smallest = op.format->smallestNormal();
    if (modifiers.ftz && std::abs(result) < smallest + ulps * op.format->ulp(0))
      op.yield(std::copysign(0.0, result));
    if (!modifiers.ftz || !(std::abs(result) < smallest) || ulps != 0) op.yieldWithin(result, ulps);
  }

  /// `apply(a, mode)` rounds its result into the first operand.
  void yieldRounded(function_ref<APFloat::opStatus(APFloat&, RoundingMode)> apply) const {
    APFloat result = in[0];
    bool inexact = apply(result, modifiers.rounding) & APFloat::opInexact;
    yield(result.convertToDouble());
    // Hardware may judge tininess before rounding.
    if (modifiers.ftz && inexact && result.isSmallestNormalized())
      yield(result.isNegative() ? -0.0 : 0.0);
  }

  void yieldWithinAbsolute(double result, double error) const {
    yield(result);
    op.yieldNear(result, error);
  }
};

void emitCall(Decoder& decoder, std::function<void(const Call&)> compute) {
  const fltSemantics& semantics = decoder.type()->getScalarType()->getFltSemantics();
  unsigned arity = decoder.operandCount();
  auto lambda = [=, &semantics, modifiers = Modifiers(decoder),
                 compute = std::move(compute)](FloatContext& op, const Number* in) {
    Call call{op, modifiers};
    for (unsigned index = 0; index < arity; ++index)
      call.in.push_back(
          modifiers.flushed(modifiers.converted(APFloat(in[index].value), semantics)));
    compute(call);
  };
  emitFloat(decoder, {arity, lambda}, fastMathFlagsOf(decoder.instruction()),
            {decoder.result(), decoder.type()});
}

/// Steps from the nearest root to its neighbour if its square, which a quad holds, says so.
void squareRoot(const Call& call) {
  const Modifiers& modifiers = call.modifiers;
  APFloat root = modifiers.converted(APFloat(call.op.format->round(std::sqrt(call.value(0)))),
                                     call.in[0].getSemantics());
  if (root.isFiniteNonZero() && modifiers.rounding != RoundingMode::NearestTiesToEven) {
    APFloat wide = modifiers.converted(root, APFloat::IEEEquad());
    APFloat square = wide * wide, given = modifiers.converted(call.in[0], APFloat::IEEEquad());
    bool down = modifiers.rounding != RoundingMode::TowardPositive;
    if (down ? square > given : square < given) root.next(down);
  }
  call.yield(root.convertToDouble());
}

void decodeExtreme(Decoder& decoder) {
  emitCall(decoder, [least = decoder.nameHas("fmin"), keepsNaN = decoder.nameHas("nan"),
                     xorSign = decoder.nameHas("xorsign")](const Call& call) {
    APFloat a = xorSign ? abs(call.in[0]) : call.in[0], b = xorSign ? abs(call.in[1]) : call.in[1];
    double result = (keepsNaN ? least ? minimum(a, b) : maximum(a, b)
                     : least  ? minimumnum(a, b)
                              : maximumnum(a, b))
                        .convertToDouble();
    if (!xorSign) return call.yield(result);
    // A NaN operand may have either sign.
    bool differ = call.in[0].isNegative() != call.in[1].isNegative();
    if (differ || a.isNaN() || b.isNaN()) call.yield(-result);
    if (!differ || a.isNaN() || b.isNaN()) call.yield(result);
  });
}

/// PTX ISA 9.7.3.18 and 9.7.3.19, which promise nothing beyond 100 pi.
void trigonometric(const Call& call, double result) {
  double turns = std::abs(call.value(0)) / (2 * numbers::pi);
  if (turns > 50 && std::isfinite(turns)) return call.op.yieldUnspecified();
  // Between the ends of a range there may be a crest.
  call.yieldWithinAbsolute(result,
                           std::exp2(turns <= 1 ? -20.5 : -14.7) + call.op.span * call.op.span / 8);
}

/// PTX ISA 9.7.3.14 and 9.7.3.17: with `.ftz` only the upper words count, of 20 bits of fraction.
void estimateDouble(const Call& call, double result) {
  // The upper word of a signalling NaN may be that of an infinity, which gives a zero.
  if (call.modifiers.ftz && call.op.maySignal)
    for (double zero : {0.0, -0.0}) call.op.yield(zero);
  call.yield(result, call.modifiers.ftz ? 0x1p34 : 0x1p20);
}

} // namespace

void addNVVMFloatIntrinsics(InstructionTable& table) {
  auto add = [&](const Twine& pattern, void (*compute)(const Call&)) {
    table.addNamed(pattern, [=](Decoder& decoder) { emitCall(decoder, compute); });
  };
  using C = const Call&;
  const std::string rounded = ".r[nzmp](.ftz)?(.sat|.relu)?.(f|d|b?f16(x2)?)";
  add("add" + rounded,
      [](C c) { c.yieldRounded([&](APFloat& a, auto mode) { return a.add(c.in[1], mode); }); });
  add("mul" + rounded, [](C c) {
    c.yieldRounded([&](APFloat& a, auto mode) { return a.multiply(c.in[1], mode); });
  });
  add("div" + rounded,
      [](C c) { c.yieldRounded([&](APFloat& a, auto mode) { return a.divide(c.in[1], mode); }); });
  add("fma" + rounded, [](C c) {
    c.yieldRounded(
        [&](APFloat& a, auto mode) { return a.fusedMultiplyAdd(c.in[1], c.in[2], mode); });
  });
  add("rcp" + rounded, [](C c) {
    c.yieldRounded([&](APFloat& a, auto mode) {
      a = APFloat::getOne(a.getSemantics());
      return a.divide(c.in[0], mode);
    });
  });
  add("sqrt.f|sqrt" + rounded, squareRoot);

  table.addNamed("f(min|max)\\..*", decodeExtreme);
  add("fabs.*", [](C c) { c.yield(std::abs(c.value(0))); });
  add("neg.*", [](C c) { c.yield(-c.value(0)); });
  add("saturate.*", [](C c) { c.yield(c.value(0)); });
  add("floor.*", [](C c) { c.yield(std::floor(c.value(0))); });
  add("ceil.*", [](C c) { c.yield(std::ceil(c.value(0))); });
  add("trunc.*", [](C c) { c.yield(std::trunc(c.value(0))); });
  add("round.*", [](C c) { c.yield(std::nearbyint(c.value(0))); });

  // Bounds that the manual gives as relative errors are rounded up to whole ULPs.
  add("ex2.approx.*", [](C c) { c.yield(std::exp2(c.value(0)), c.op.width == 16 ? 3 : 2); });
  add("rcp.approx.ftz.f", [](C c) { c.yield(1 / c.value(0), 1); });
  add("rcp.approx.ftz.d", [](C c) { estimateDouble(c, 1 / c.value(0)); });
  add("rsqrt.approx(.ftz)?.d", [](C c) { estimateDouble(c, 1 / std::sqrt(c.value(0))); });
  add("sqrt.approx(.ftz)?.f", [](C c) { c.yield(std::sqrt(c.value(0)), 2); });
  add("rsqrt.approx(.ftz)?.f", [](C c) { c.yield(1 / std::sqrt(c.value(0)), 3); });
  add("div.full.*", [](C c) { c.yield(c.value(0) / c.value(1), 2); });
  add("div.approx.*", [](C c) {
    // It is a product with the reciprocal, which is zero above 2^126.
    double a = c.value(0), b = c.value(1);
    if (c.in[1].isDenormal()) c.yield(a * std::copysign(INFINITY, b));
    if (std::abs(b) > 0x1p126) c.yield(a * std::copysign(0.0, b));
    c.yield(a / b, 2);
  });
  add("lg2.approx(.ftz)?.f", [](C c) {
    double result = std::log2(c.value(0));
    c.yieldWithinAbsolute(result, 0x1p-22 * std::max(1.0, std::abs(result)));
  });
  add("sin.approx.*", [](C c) { trigonometric(c, std::sin(c.value(0))); });
  add("cos.approx.*", [](C c) { trigonometric(c, std::cos(c.value(0))); });
}

} // namespace lanediff::reference
