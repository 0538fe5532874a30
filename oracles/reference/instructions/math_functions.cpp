// Math functions whose error is only bounded: LLVM's intrinsics, libdevice's `__nv_` functions and
// ROCm's `__ocml_` ones.
//
// A library's function is judged by its name, whether or not the module has its body.
#include "oracles/reference/deviations.h"
#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/float_operation.h"

using namespace llvm;

namespace lanediff::reference {
namespace {

using Real = long double;
using Unary = Real (*)(Real);
using Binary = Real (*)(Real, Real);

/// Which approximations backends use, and where a range's ends do not bound the result.
enum class Shape { Monotonic, Exponential, Logarithm, Power, Wave, Irregular };
using enum Shape;

struct MathFunction {
  const char* name;
  std::variant<Unary, Binary> exact;
  /// In ULPs, from the CUDA C++ Programming Guide, "Mathematical Functions".
  float libdeviceSingle, libdeviceDouble;
  /// OpenCL C's bound, which ocml keeps. LangRef only says "as libm would", so it serves there too.
  float openCl;
  Intrinsic::ID intrinsic = Intrinsic::not_intrinsic;
  Shape shape = Monotonic;

  unsigned arity() const { return exact.index() + 1; }
};

const MathFunction functions[] = {
    {"exp", expl, 2, 1, 3, Intrinsic::exp, Exponential},
    {"exp2", exp2l, 2, 1, 3, Intrinsic::exp2, Exponential},
    {"exp10", exp10l, 2, 1, 3, Intrinsic::exp10, Exponential},
    {"expm1", expm1l, 1, 1, 3},
    {"log", logl, 1, 1, 3, Intrinsic::log, Logarithm},
    {"log2", log2l, 1, 1, 3, Intrinsic::log2, Logarithm},
    {"log10", log10l, 2, 1, 3, Intrinsic::log10, Logarithm},
    {"log1p", log1pl, 1, 1, 2},
    {"pow", powl, 4, 2, 16, Intrinsic::pow, Power},
    {"sin", sinl, 2, 2, 4, Intrinsic::sin, Wave},
    {"cos", cosl, 2, 2, 4, Intrinsic::cos, Wave},
    {"tan", tanl, 4, 2, 5, Intrinsic::tan, Irregular},
    {"asin", asinl, 2, 2, 4, Intrinsic::asin},
    {"acos", acosl, 2, 2, 4, Intrinsic::acos},
    {"atan", atanl, 2, 2, 5, Intrinsic::atan},
    {"atan2", atan2l, 3, 2, 6, Intrinsic::atan2},
    {"sinh", sinhl, 3, 2, 4, Intrinsic::sinh},
    {"cosh", coshl, 2, 1, 4, Intrinsic::cosh},
    {"tanh", tanhl, 2, 1, 5, Intrinsic::tanh},
    {"asinh", asinhl, 3, 3, 4},
    {"acosh", acoshl, 4, 3, 4},
    {"atanh", atanhl, 3, 2, 5},
    {"erf", erfl, 2, 2, 16},
    {"erfc", erfcl, 4, 5, 16},
    {"tgamma", tgammal, 5, 10, 16, {}, Irregular},
    {"cbrt", cbrtl, 1, 1, 2},
    {"hypot", hypotl, 3, 2, 4},
    {"sqrt", +[](Real a) { return Real(std::sqrt(double(a))); }, 1, 0, 3},
    {"rsqrt", +[](Real a) { return 1 / std::sqrt(a); }, 2, 1, 2},
    {"fmod", fmodl, 0, 0, 0, {}, Irregular},
    {"remainder", remainderl, 0, 0, 0, {}, Irregular},
};

/// LangRef sets no bound for `afn`. These are after OpenCL's for relaxed math, with room for the
/// rewritings that `reassoc` allows, such as exp(a) * exp(b).
void approximate(FloatContext& op, const MathFunction& function, double a, double b, double value) {
  double relative = std::max(0x1p-12, std::ldexp(4.0, -op.format->precision()));
  double absolute = op.format->smallestNormal();
  bool isTame = !op.format->isSubnormal(a) && !op.format->isSubnormal(b);
  switch (function.shape) {
  case Wave:
    isTame = !(std::abs(a) > 100 * numbers::pi);
    absolute = relative * (2 + (op.width == 16 ? std::abs(a) : 0));
    break;
  case Power:
    isTame &= std::isnormal(a) && std::isnormal(value) && std::abs(b) < 256;
    if (op.width == 16) relative *= 1 + std::abs(std::log2(std::abs(value)));
    break;
  case Exponential:
    if (op.width == 16 && std::isfinite(a)) relative *= 1 + 2 * std::abs(a);
    break;
  case Logarithm: absolute = std::ldexp(16.0, -std::min(op.format->precision(), 24)); break;
  default: break;
  }
  if (!isTame) return op.yieldAnyNumber(value);
  op.yieldNear(value, absolute + relative * std::abs(value));
}

void emitFunction(Decoder& decoder, const MathFunction& function, float ulps,
                  bool isNative = false) {
  FastMathFlags flags = fastMathFlagsOf(decoder.instruction());
  bool isApproximate = isNative || flags.approxFunc() || flags.allowReassoc();
  // ocml does not keep to Annex F on the signs of zeros, as in expm1(-0).
  if (decoder.instruction<CallInst>().getCalledFunction()->getName().starts_with("__ocml_"))
    flags.setNoSignedZeros();
  auto compute = [=, &function](FloatContext& op, const Number* in) {
    const Number &a = in[0], &b = in[function.arity() - 1];
    auto value = double(function.arity() == 1 ? std::get<Unary>(function.exact)(a.value)
                                              : std::get<Binary>(function.exact)(a.value, b.value));
    if (function.shape == Irregular || (function.shape == Power && a.value < 0))
      op.takeOnlyPoints();
    // Between the ends of a range there may be a crest.
    if (function.shape == Wave && op.span != 0)
      op.yieldNear(value, op.span * op.span / 8 + 0x1p-20);
    if (isApproximate) approximate(op, function, a.value, b.value, value);
    op.yieldWithin(value, ulps);
    // Annex F leaves signalling NaNs open, and libraries differ on pow(1, y) and the like.
    if (a.maySignal || b.maySignal) {
      op.yield(NAN);
      if (function.arity() == 2) op.yieldUnspecified();
    }
  };
  emitFloat(decoder, {function.arity(), compute}, flags, {decoder.result(), decoder.type()});
}

void decodeLibraryCall(Decoder& decoder, const MathFunction& function, unsigned width, float ulps) {
  Type* type = decoder.type();
  if (!type->isIEEELikeFPTy() || decoder.widthOf(type) != width ||
      decoder.operandCount() != function.arity() || decoder.typeOf(0) != type ||
      decoder.typeOf(function.arity() - 1) != type)
    unsupported(decoder.namePart(0) + " with a type other than its library's");
  emitFunction(decoder, function, ulps);
}

/// The results are the two halves of one aggregate.
void addPair(InstructionTable& table, Intrinsic::ID id, const FloatOperation& first,
             const FloatOperation& second) {
  table.add(id, [=](Decoder& decoder) {
    uint32_t size = decoder.result().size / 2;
    emitFloat(decoder, first, {}, {decoder.result().slice(0, size), decoder.typeOf(0)});
    emitFloat(decoder, second, {}, {decoder.result().slice(size, size), decoder.typeOf(0)});
  });
}

} // namespace

void addMathFunctions(InstructionTable& table) {
  for (const MathFunction& function : functions) {
    auto addLibrary = [&](const Twine& name, unsigned width, float ulps) {
      table.addNamed(name, [=, &function](Decoder& decoder) {
        decodeLibraryCall(decoder, function, width, ulps);
      });
    };
    addLibrary(Twine("__nv_") + function.name + "f", 32, function.libdeviceSingle);
    addLibrary(Twine("__nv_") + function.name, 64, function.libdeviceDouble);
    for (unsigned width : {16, 32, 64})
      addLibrary(Twine("__ocml_") + function.name + "_f" + Twine(width), width, function.openCl);
    if (!function.intrinsic) continue;
    table.add(function.intrinsic, [&function](Decoder& decoder) {
      emitFunction(decoder, function, function.openCl,
                   is_contained({Wave, Power}, function.shape) &&
                       deviates(decoder.machine.kernel, Deviation::NativeTrigonometryAndPower));
    });
  }

  using Op = FloatContext&;
  using In = const Number&;
  addPair(table, Intrinsic::modf, floatOperation<1>([](Op op, In a) {
            double whole = 0;
            op.takeOnlyPoints();
            op.yield(std::modf(a.value, &whole));
          }),
          floatOperation<1>([](Op op, In a) { op.yield(std::trunc(a.value)); }));
  // LangRef leaves the order of its multiplications open.
  addFloat(table, Intrinsic::powi, floatOperation<2>([](Op op, In a, In power) {
             double value = std::pow(a.value, power.value), least = op.format->smallestNormal();
             op.yieldWithin(value, float(std::abs(power.value) * 2 + 1));
             // A negative power is the reciprocal of one that may overflow or be subnormal.
             if (power.value < 0 && std::isnormal(a.value) && std::abs(value) > 1 / least)
               op.yieldAnyNumber(value);
             if (std::abs(value) < least) op.yieldNear(value, least);
           }));
}

} // namespace lanediff::reference
