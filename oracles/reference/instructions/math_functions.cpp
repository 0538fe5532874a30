// Math functions whose error is only bounded: LLVM's intrinsics, and libdevice's `__nv_` functions.
//
// A libdevice function is judged by its name, whether or not the module has its body.
#include "oracles/reference/deviations.h"
#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/float_operation.h"

#include <cmath>

using namespace llvm;

namespace lanediff::reference {
namespace {

using Real = long double;
using Unary = Real (*)(Real);
using Binary = Real (*)(Real, Real);

struct MathFunction {
  const char* name;
  std::variant<Unary, Binary> exact;
  /// In ULPs, from the CUDA C++ Programming Guide, "Mathematical Functions".
  float libdeviceSingle, libdeviceDouble;
  Intrinsic::ID intrinsic = Intrinsic::not_intrinsic;
  /// LangRef only says "as libm would", so this is the bound of OpenCL C.
  float intrinsicUlps = 0;

  unsigned arity() const { return exact.index() + 1; }
};

const MathFunction functions[] = {
    {"exp", expl, 2, 1, Intrinsic::exp, 3},
    {"exp2", exp2l, 2, 1, Intrinsic::exp2, 3},
    {"exp10", exp10l, 2, 1, Intrinsic::exp10, 3},
    {"expm1", expm1l, 1, 1},
    {"log", logl, 1, 1, Intrinsic::log, 3},
    {"log2", log2l, 1, 1, Intrinsic::log2, 3},
    {"log10", log10l, 2, 1, Intrinsic::log10, 3},
    {"log1p", log1pl, 1, 1},
    {"pow", powl, 4, 2, Intrinsic::pow, 16},
    {"sin", sinl, 2, 2, Intrinsic::sin, 4},
    {"cos", cosl, 2, 2, Intrinsic::cos, 4},
    {"tan", tanl, 4, 2, Intrinsic::tan, 5},
    {"asin", asinl, 2, 2, Intrinsic::asin, 4},
    {"acos", acosl, 2, 2, Intrinsic::acos, 4},
    {"atan", atanl, 2, 2, Intrinsic::atan, 5},
    {"atan2", atan2l, 3, 2, Intrinsic::atan2, 6},
    {"sinh", sinhl, 3, 2, Intrinsic::sinh, 4},
    {"cosh", coshl, 2, 1, Intrinsic::cosh, 4},
    {"tanh", tanhl, 2, 1, Intrinsic::tanh, 5},
    {"asinh", asinhl, 3, 3},
    {"acosh", acoshl, 4, 3},
    {"atanh", atanhl, 3, 2},
    {"erf", erfl, 2, 2},
    {"erfc", erfcl, 4, 5},
    {"tgamma", tgammal, 5, 10},
    {"cbrt", cbrtl, 1, 1},
    {"hypot", hypotl, 3, 2},
    {"sqrt", +[](Real a) { return Real(std::sqrt(double(a))); }, 1, 0},
    {"rsqrt", +[](Real a) { return 1 / std::sqrt(a); }, 2, 1},
    {"fmod", fmodl, 0, 0},
    {"remainder", remainderl, 0, 0},
};

bool isEdge(double value) { return value == 0 || std::isinf(value); }

/// Without `ulps` the reference gives up.
void emitFunction(Decoder& decoder, const MathFunction& function, std::optional<float> ulps) {
  auto compute = [&function, ulps](FloatContext& op, const Number* in) {
    const Number &a = in[0], &b = in[function.arity() - 1];
    auto value = double(function.arity() == 1 ? std::get<Unary>(function.exact)(a.value)
                                              : std::get<Binary>(function.exact)(a.value, b.value));
    if (!ulps) op.giveUp(unboundedError);
    // C's Annex F fixes these exactly, sign included.
    bool isSpecialCase = isEdge(a.value) && isEdge(b.value) && isEdge(value);
    op.yieldWithin(value, isSpecialCase ? 0 : ulps.value_or(0));
    // Annex F leaves signalling NaNs open, and libraries differ on pow(1, y) and the like.
    if (a.maySignal || b.maySignal) {
      op.yield(NAN);
      if (function.arity() == 2) op.yieldUnspecified();
    }
  };
  emitFloat(decoder, {function.arity(), compute}, fastMathFlagsOf(decoder.instruction()),
            {decoder.result(), decoder.type()});
}

void decodeLibraryCall(Decoder& decoder, const MathFunction& function) {
  bool isSingle = decoder.namePart(0).ends_with(std::string(function.name) + "f");
  Type* type = decoder.type();
  if (!(isSingle ? type->isFloatTy() : type->isDoubleTy()) ||
      decoder.operandCount() != function.arity() || decoder.typeOf(0) != type ||
      decoder.typeOf(function.arity() - 1) != type)
    unsupported(decoder.namePart(0) + " with a type other than libdevice's");
  emitFunction(decoder, function, isSingle ? function.libdeviceSingle : function.libdeviceDouble);
}

} // namespace

void addMathFunctions(InstructionTable& table) {
  for (const MathFunction& function : functions) {
    table.addNamed(Twine("__nv_") + function.name + "f?",
                   [&function](Decoder& decoder) { decodeLibraryCall(decoder, function); });
    if (!function.intrinsic) continue;
    table.add(function.intrinsic, [&function](Decoder& decoder) {
      bool isUnbounded =
          is_contained({Intrinsic::sin, Intrinsic::cos, Intrinsic::pow}, function.intrinsic) &&
          deviates(decoder.machine.kernel, Deviation::NativeTrigonometryAndPower);
      emitFunction(decoder, function,
                   isUnbounded ? std::nullopt : std::optional(function.intrinsicUlps));
    });
  }
}

} // namespace lanediff::reference
