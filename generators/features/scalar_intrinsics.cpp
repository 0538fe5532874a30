// LangRef's rarer intrinsics on numbers, those that only carry a hint, and those of the stack.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/floating.h"
#include "generators/features/paths.h"
#include "generators/features/regions.h"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/MDBuilder.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using namespace Intrinsic;
using Values = Builder::Values;

/// LangRef leaves the rounding open, so the low bits of an operand make the result exact.
Value* fixedPoint(Builder& b) {
  Type* type = b.type(8, 64);
  unsigned width = widthOf(type), scale = b.choose.below(width / 2);
  bool divides = b.choose.chance(40), saturates = b.choose.chance(70),
       isSigned = b.choose.chance(50);
  constexpr ID ids[2][2][2] = {{{umul_fix, smul_fix}, {umul_fix_sat, smul_fix_sat}},
                               {{udiv_fix, sdiv_fix}, {udiv_fix_sat, sdiv_fix_sat}}};
  // Overflow is undefined unless it saturates.
  Value* left = saturates ? b.defined(type) : b.index(type, 8);
  Value* right = divides     ? b.CreateShl(ConstantInt::get(type, 1), b.index(type, scale + 1))
                 : saturates ? b.CreateShl(b.defined(type), scale)
                             : b.CreateShl(b.index(type, 2), scale);
  return b.CreateIntrinsic(type, ids[divides][saturates][isSigned],
                           {left, right, b.getInt32(scale)});
}

/// In a function of its own, since all of one has to be strict.
Value* constrained(Builder& b) {
  static constexpr ID ids[] = {experimental_constrained_fadd,  experimental_constrained_fsub,
                               experimental_constrained_fmul,  experimental_constrained_fdiv,
                               experimental_constrained_fma,   experimental_constrained_sqrt,
                               experimental_constrained_floor, experimental_constrained_ceil,
                               experimental_constrained_trunc, experimental_constrained_rint};
  Type* type = b.floatType();
  ID id = b.choose.among(ids);
  Values operands;
  for (unsigned left = id == experimental_constrained_fma              ? 3
                       : is_contained(ArrayRef(ids).take_front(4), id) ? 2
                                                                       : 1;
       left > 0; --left)
    operands.push_back(b.operand(type));
  CallInst* call = b.call(type, {}, [&](const Values&) {
    Function* intrinsic = getOrInsertDeclaration(&b.frame.module(), id, {type});
    return b.CreateConstrainedFPCall(intrinsic, operands, "", RoundingMode::NearestTiesToEven,
                                     b.choose.oneOf({fp::ebIgnore, fp::ebStrict}));
  });
  call->getCalledFunction()->addFnAttr(Attribute::StrictFP);
  call->getCalledFunction()->addFnAttr(Attribute::NoInline);
  return call;
}

/// Any input, and no flag that excuses an error.
Value* mathFunction(Builder& b) {
  b.support.keepOnly(Backend::AMDGPU);
  Type* type = b.floatType()->getWithNewType(b.choose.chance(70) ? b.getFloatTy() : b.getHalfTy());
  auto number = [&] {
    return b.input(type, floatsAmong(formatOf(type), {-3, -2, -1, -0.5, 0.25, 1, 1.5, 2, 3}),
                   b.choose.chance(25) ? Spread::Constant : b.spread());
  };
  Value* x = number();
  switch (b.choose.below(4)) {
  case 0: b.output(b.CreateBinaryIntrinsic(Intrinsic::pow, x, number())); break;
  case 1:
    b.output(b.CreateIntrinsic(type, powi, {x, b.getInt32(b.choose.between(0, 12) - 6)}));
    break;
  default: {
    ID id = b.choose.oneOf<ID>({Intrinsic::exp, Intrinsic::exp2, Intrinsic::exp10, Intrinsic::log,
                                Intrinsic::log2, Intrinsic::log10});
    b.output(b.CreateUnaryIntrinsic(id, b.choose.chance(50) ? b.input(type) : x));
  }
  }
  return nullptr;
}

Value* directedTruncation(Builder& b) {
  b.support.keepOnly(Backend::AMDGPU);
  Type* type = b.floatType()->getWithNewType(b.getFloatTy());
  StringRef mode = b.choose.oneOf<StringRef>(
      {"round.upward", "round.downward", "round.towardzero", "round.tonearest"});
  Value* rounding = MetadataAsValue::get(b.getContext(), MDString::get(b.getContext(), mode));
  return b.CreateIntrinsic(type->getWithNewType(b.getHalfTy()), fptrunc_round,
                           {floatOperand(b, type), rounding});
}

/// The value comes back as it was.
Value* hinted(Builder& b) {
  Type* type = b.scalarType(1, 64);
  Value* value = b.value(type);
  switch (b.choose.below(7)) {
  case 0: return b.CreateIntrinsic(type, expect, {value, b.constant(type)});
  case 1:
    return b.CreateIntrinsic(type, expect_with_probability,
                             {value, b.constant(type), ConstantFP::get(b.getDoubleTy(), 0.9)});
  case 2: return b.CreateArithmeticFence(b.value(b.getFloatTy()), b.getFloatTy());
  case 3: b.CreateIntrinsic(fake_use, {}, {b.value(b.anyType())}); break;
  case 4: b.CreateIntrinsic(b.choose.oneOf<ID>({donothing, sideeffect}), {}); break;
  case 5:
    b.CreateIntrinsic(pseudoprobe, {b.getInt64(1), b.getInt64(1), b.getInt32(0), b.getInt64(-1)});
    break;
  default: {
    MDBuilder metadata(b.getContext());
    b.CreateNoAliasScopeDeclaration(MDNode::get(
        b.getContext(),
        metadata.createAnonymousAliasScope(metadata.createAnonymousAliasScopeDomain())));
  }
  }
  return b.vary(value);
}

Value* hintedPointer(Builder& b) {
  Value* result = nullptr;
  withRegion(b, 16, anyAlignment(b), [&](Region region) {
    Value*& pointer = region.start.pointer;
    switch (b.choose.below(4)) {
    case 0: pointer = b.CreateLaunderInvariantGroup(pointer); break;
    case 1: pointer = b.CreateStripInvariantGroup(pointer); break;
    case 2:
      b.CreateIntrinsic(prefetch, {pointer->getType()},
                        {pointer, b.getInt32(0), b.getInt32(b.choose.below(4)), b.getInt32(1)});
      break;
    default: {
      Value* start =
          b.CreateIntrinsic(invariant_start, {pointer->getType()}, {b.getInt64(4), pointer});
      b.output(b.CreateAlignedLoad(b.getInt32Ty(), pointer, Align(1)));
      b.CreateIntrinsic(invariant_end, {pointer->getType()}, {start, b.getInt64(4), pointer});
    }
    }
    result = keepOne(b, region.scribble(b));
  });
  return result;
}

Value* filled(Builder& b) {
  Type* type = b.getIntNTy(b.choose.oneOf({8, 16, 32, 64, 128}));
  unsigned most = b.choose.between(1, 5), size = widthOf(type) / 8;
  unsigned slack = b.choose.below(8);
  withRegion(b, most * size + slack, anyAlignment(b), [&](const Region& region) {
    auto [pointer, alignment] = region.start;
    if (b.choose.chance(40)) {
      b.CreateMemSetInline(pointer, alignment, b.operand(b.getInt8Ty()), b.getInt64(most * size));
      return;
    }
    b.CreateIntrinsic(b.getVoidTy(), experimental_memset_pattern,
                      {pointer, b.operand(type), b.index(b.getInt64Ty(), most + 1), b.getFalse()});
  });
  return nullptr;
}

/// An array of another length in each round, as C's in a loop.
Value* scopedArrays(Builder& b) {
  constexpr unsigned least = 8;
  Value* trips = b.input(b.getInt32Ty(), below(32, 4), Spread::Uniform);
  return b.loop(trips, {b.value(b.getInt64Ty())}, [&](Value* counter, const Values& carried) {
    Value *mark = b.CreateStackSave(),
          *extra = b.choose.chance(50) ? counter : b.index(b.getInt32Ty(), 24);
    AllocaInst* array = b.CreateAlloca(b.getInt8Ty(), b.CreateAdd(extra, b.getInt32(least)));
    array->setAlignment(Align(b.choose.oneOf({4, 8, 32})));
    b.CreateAlignedStore(carried[0], array, array->getAlign(), /*isVolatile=*/true);
    b.output(Region{{array, array->getAlign()}, least}.scribble(b));
    Value* left =
        b.CreateAlignedLoad(b.getInt64Ty(), array, array->getAlign(), /*isVolatile=*/true);
    b.CreateStackRestore(mark);
    return Values{left};
  })[0];
}

/// A failed assertion, which no thread comes to.
Value* unreached(Builder& b) {
  Value* never = b.CreateICmpUGT(b.input(b.getInt32Ty(), below(32, 4), b.spread()), b.getInt32(4));
  b.leaveIf(never, [&] {
    if (b.choose.chance(80))
      b.CreateIntrinsic(b.choose.oneOf<ID>({Intrinsic::trap, Intrinsic::trap, debugtrap}), {});
    b.CreateUnreachable();
  });
  return b.vary(b.value(b.anyType()));
}

bool onAmdgpu(const Builder& b) { return since22(b) && b.support.isAlsoFor(Backend::AMDGPU); }

constexpr Feature numberFeatures[] = {
    {"fixed-point", 4, fixedPoint, since22},
    {"carryless-product", 1,
     [](Builder& b) {
       Type* type = b.scalarType(8, 32);
       return b.intrinsic(clmul, {b.value(type), b.operand(type)});
     },
     since22},
    {"half-conversion", 1,
     [](Builder& b) -> Value* {
       Type* type = b.choose.chance(60) ? b.getFloatTy() : b.getDoubleTy();
       if (b.choose.chance(50))
         return b.CreateIntrinsic(type, convert_from_fp16, {b.defined(b.getInt16Ty())});
       return b.CreateBitCast(b.CreateIntrinsic(convert_to_fp16, {type}, {b.value(type)}),
                              b.getHalfTy());
     }},
    {"constrained-operation", 3, constrained, since22},
    {"math-function", 2, mathFunction, onAmdgpu},
    {"directed-truncation", 1, directedTruncation, onAmdgpu},
    {"hint", 2, hinted, since22},
    {"pointer-hint", 2, hintedPointer, since22},
    {"pattern-fill", 2, filled, since22},
    {"scoped-arrays", 1, scopedArrays,
     [](const Builder& b) { return b.isConverged() && b.support.has(Capability::DynamicStack); }},
};
constexpr Feature controlFeatures[] = {{"unreached-trap", 3, unreached}};

} // namespace

extern constinit const Family scalarIntrinsicFeatures = numberFeatures,
                              trapFeatures = controlFeatures;

} // namespace lanediff::generators
