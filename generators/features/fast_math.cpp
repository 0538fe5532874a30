// `reassoc`, `arcp`, `afn` and the attributes that stand for them. Rearranged arithmetic gets
// inputs on which every order gives the same bits, and approximations get inputs of moderate size.
#include "generators/feature.h"
#include "generators/features/floating.h"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/MDBuilder.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using enum Instruction::BinaryOps;

/// Arithmetic that is emitted while it lives has these flags, and each of the harmless ones by
/// chance.
class Flags {
public:
  Flags(Builder& b, std::initializer_list<void (FastMathFlags::*)(bool)> setters) : guard(b) {
    FastMathFlags flags;
    for (auto set : {&FastMathFlags::setNoNaNs, &FastMathFlags::setNoInfs,
                     &FastMathFlags::setNoSignedZeros, &FastMathFlags::setAllowContract})
      (flags.*set)(b.choose.chance(70));
    for (auto set : setters) (flags.*set)(true);
    b.setFastMathFlags(flags);
  }

private:
  IRBuilderBase::FastMathFlagGuard guard;
};

Type* wideEnough(Builder& b) {
  Type* type = b.floatType();
  if (lanesOf(type) > 4) type = type->getScalarType();
  return type->getScalarType()->isBFloatTy() ? type->getWithNewType(b.getFloatTy()) : type;
}

Value* among(Builder& b, Type* type, std::vector<double> numbers, unsigned constantPercent = 25) {
  Draw draw = floatsAmong(formatOf(type), std::move(numbers));
  return b.input(type, draw, b.choose.chance(constantPercent) ? Spread::Constant : b.spread());
}

Value* whole(Builder& b, Type* type) { return among(b, type, {-3, -2, -1, 0, 1, 2, 3, 5}); }
Value* powerOfTwo(Builder& b, Type* type) { return among(b, type, {-2, -0.5, 0.25, 1, 2, 4}); }

Value* moderate(Builder& b, Type* type, bool isPositive = false) {
  Draw draw = [&format = formatOf(type), isPositive](Random& random) {
    double fraction = double(random.below(1 << 20)) / (1 << 20);
    double size = std::ldexp(1 + fraction, int(random.below(5)) - 3);
    return floatsAmong(format, {isPositive || random.below(2) ? size : -size})(random);
  };
  return b.input(type, draw, b.spread());
}

/// A tree of sums and products, whose leaves repeat so that there is something to factor or cancel.
Value* expression(Builder& b, Builder::Values& leaves, Type* type, unsigned depth) {
  if (depth == 0)
    return !leaves.empty() && b.choose.chance(35) ? b.choose.among(leaves)
                                                  : leaves.emplace_back(whole(b, type));
  auto opcode = b.choose.oneOf({FAdd, FAdd, FSub, FMul});
  Value* left = expression(b, leaves, type, depth - 1);
  if (b.choose.chance(10)) left = b.CreateFNeg(left);
  Value* right = expression(b, leaves, type, opcode == FMul ? 0 : b.choose.below(depth));
  return b.choose.chance(50) ? b.CreateBinOp(opcode, left, right)
                             : b.CreateBinOp(opcode, right, left);
}

Value* function(Builder& b, Type* type) {
  using namespace Intrinsic;
  if (b.support.isAlsoFor(Backend::AMDGPU) && b.choose.chance(10))
    b.support.keepOnly(Backend::AMDGPU);
  bool hasAll = b.support.isOnlyFor(Backend::AMDGPU);
  ID id = hasAll ? b.choose.oneOf<ID>({Intrinsic::exp, Intrinsic::exp2, Intrinsic::exp10,
                                       Intrinsic::log, Intrinsic::log2, Intrinsic::log10,
                                       Intrinsic::sin, Intrinsic::cos, Intrinsic::pow, powi})
                 : b.choose.oneOf<ID>({Intrinsic::sin, Intrinsic::cos, Intrinsic::exp2});
  if (b.support.llvmVersion < 22) id = Intrinsic::sqrt;
  bool takesNegative =
      is_contained<ID>({Intrinsic::exp, Intrinsic::exp2, Intrinsic::sin, Intrinsic::cos, powi}, id);
  Value* x = moderate(b, type, !takesNegative);
  if (id == powi) return b.CreateIntrinsic(type, id, {x, b.getInt32(b.choose.between(0, 9) - 4)});
  return id == Intrinsic::pow
             ? b.CreateBinaryIntrinsic(id, x, among(b, type, {-1.5, -1, 0.5, 2, 3}))
             : b.CreateUnaryIntrinsic(id, x);
}

Value* quotientOrRoot(Builder& b, Type* type) {
  Value* divisor = moderate(b, type, /*isPositive=*/true);
  if (b.choose.chance(50)) divisor = b.CreateUnaryIntrinsic(Intrinsic::sqrt, divisor);
  if (isa<IntrinsicInst>(divisor) && b.choose.chance(40)) return divisor;
  if (b.choose.chance(20)) divisor = b.CreateFNeg(divisor);
  return b.CreateFDiv(b.choose.chance(40) ? floatConstant(b, type, {1, -1}) : moderate(b, type),
                      divisor);
}

/// Shows an inexact value, often after more has been computed from it. It is offered to no other
/// feature, which might take its bits apart.
Value* computeOn(Builder& b, Value* value) {
  for (unsigned left = b.choose.below(3); left > 0; --left) {
    Type* type = value->getType();
    switch (b.choose.below(7)) {
    case 0: value = withSigns(b, value); break;
    case 1: {
      MinMax extreme = anyMinMax(b);
      Intrinsic::ID id = b.choose.oneOf({extreme.min, extreme.max});
      value = b.CreateBinaryIntrinsic(id, value, moderate(b, type));
      break;
    }
    case 2:
      value = b.CreateFPCast(
          value, type->getWithNewType(b.choose.oneOf({b.getFloatTy(), b.getDoubleTy()})));
      break;
    case 3: {
      Value* bound = moderate(b, type);
      Value* holds = b.CreateFCmp(b.anyFloatPredicate(), value, bound);
      value = b.CreateSelect(holds, value, moderate(b, type));
      break;
    }
    case 4: b.output(b.CreateFPToSI(value, integersLike(type, 32))); break;
    default: {
      auto opcode = b.anyFloatArithmetic();
      value = b.CreateBinOp(opcode, value, among(b, type, {-1, -0.5, 0.25, 0.75, 1}));
    }
    }
  }
  b.output(value);
  return nullptr;
}

Value* shown(Builder& b, Value* value) {
  b.output(value);
  return nullptr;
}

constexpr Feature features[] = {
    {"reassociation", 10,
     [](Builder& b) {
       Type* type = wideEnough(b);
       Flags flags(b, {&FastMathFlags::setAllowReassoc});
       Builder::Values leaves;
       return shown(b,
                    expression(b, leaves, type, b.choose.between(2, widthOf(type) == 16 ? 3 : 5)));
     }},
    {"reassociated-reduction", 3,
     [](Builder& b) {
       Type* element = wideEnough(b)->getScalarType();
       auto* type = FixedVectorType::get(element, b.choose.oneOf({2, 3, 4, 5, 8}));
       Flags flags(b, {&FastMathFlags::setAllowReassoc});
       Value* start = whole(b, element);
       return shown(b, b.choose.chance(70)
                           ? b.CreateFAddReduce(start, whole(b, type))
                           : b.CreateFMulReduce(start, among(b, type, {-2, -1, 0.5, 1, 2})));
     }},
    {"reassociated-loop", 2,
     [](Builder& b) {
       Type* type = wideEnough(b);
       Value *start = whole(b, type), *step = whole(b, type), *factor = whole(b, type);
       Value* trips =
           b.input(b.getInt32Ty(), below(32, 6),
                   b.choose.oneOf({Spread::Constant, Spread::Parameter, Spread::Divergent}));
       Flags flags(b, {&FastMathFlags::setAllowReassoc});
       return shown(b, b.loop(trips, {start}, [&](Value*, const Builder::Values& sum) {
         Value* product = b.CreateFMul(step, factor);
         return Builder::Values{b.CreateFAdd(b.CreateFAdd(sum[0], factor), product)};
       })[0]);
     }},
    {"reciprocal", 5,
     [](Builder& b) -> Value* {
       Type* type = wideEnough(b);
       Value* divisor = b.choose.chance(60) ? powerOfTwo(b, type) : moderate(b, type);
       Flags flags(b, {&FastMathFlags::setAllowReciprocal});
       for (unsigned left = b.choose.between(1, 3); left > 0; --left)
         b.output(b.CreateFDiv(moderate(b, type), divisor));
       return nullptr;
     }},
    {"reassociated-quotient", 3,
     [](Builder& b) {
       Type* type = wideEnough(b);
       Flags flags(b, {&FastMathFlags::setAllowReassoc, &FastMathFlags::setAllowReciprocal});
       Value* value = whole(b, type);
       for (unsigned left = b.choose.between(2, 3); left > 0; --left) {
         auto opcode = b.choose.oneOf({FDiv, FDiv, FMul});
         value = b.CreateBinOp(opcode, value, powerOfTwo(b, type));
       }
       return shown(b, value);
     }},
    {"approximate-quotient", 6,
     [](Builder& b) {
       Type* type = wideEnough(b);
       Value* value = nullptr;
       {
         Flags flags(b, {&FastMathFlags::setApproxFunc});
         value = quotientOrRoot(b, type);
       }
       return computeOn(b, value);
     }},
    {"approximate-function", 5,
     [](Builder& b) {
       Type* type = wideEnough(b)->getWithNewType(b.getFloatTy());
       Value* value = nullptr;
       {
         Flags flags(b, {&FastMathFlags::setApproxFunc});
         value = function(b, type);
       }
       return computeOn(b, value);
     }},
    {"fast-math-attributes", 3,
     [](Builder& b) {
       Type* type = wideEnough(b);
       Value *x = moderate(b, type), *y = moderate(b, type);
       CallInst* call = b.call(type, {{x, {}}, {y, {}}}, [&](const Builder::Values& given) {
         auto opcode = b.choose.oneOf({FAdd, FSub, FMul, FDiv});
         Value* value = withSigns(b, b.CreateBinOp(opcode, given[0], given[1]));
         Value* holds = b.CreateFCmp(b.anyFloatPredicate(), value, given[1]);
         return b.CreateSelect(holds, value, given[1]);
       });
       if (Function* callee = call->getCalledFunction())
         for (StringRef name :
              {"no-nans-fp-math", "no-infs-fp-math", "no-signed-zeros-fp-math", "unsafe-fp-math"})
           if (b.choose.chance(50)) callee->addFnAttr(name, "true");
       return shown(b, call);
     }},
};

constexpr Feature approximations[] = {
    {"float-accuracy", 2,
     [](Builder& b) {
       Type* type = wideEnough(b)->getWithNewType(b.getFloatTy());
       b.setDefaultFPMathTag(
           MDBuilder(b.getContext()).createFPMath(b.choose.oneOf({1.0F, 2.5F, 3.0F})));
       Value* value = quotientOrRoot(b, type);
       b.setDefaultFPMathTag(nullptr);
       return computeOn(b, value);
     }},
};

} // namespace

extern constinit const Family fastMathFeatures = features, approximationFeatures = approximations;

} // namespace lanediff::generators
