// AMDGCN's floating-point intrinsics, which LLVM folds, negates and turns into plain operations.
#include "generators/feature.h"
#include "generators/features/floating.h"

#include <llvm/IR/IntrinsicsAMDGPU.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using namespace Intrinsic;

/// Constants are common, since most rules for these intrinsics need one.
Value* source(Builder& b, Type* type) {
  return b.choose.chance(25) ? b.constant(type) : floatOperand(b, type);
}

Type* anyFormat(Builder& b) {
  return b.choose.oneOf({b.getFloatTy(), b.getFloatTy(), b.getHalfTy(), b.getDoubleTy()});
}

Value* followed(Builder& b, Value* value) {
  value = withSigns(b, value);
  if (b.choose.chance(65)) return value;
  if (b.choose.chance(30)) return clamped(b, value);
  return b.op({b.anyFloatArithmetic(), value, floatOperand(b, value->getType())});
}

constexpr Feature features[] = {
    {"amdgcn-median", 4,
     [](Builder& b) {
       Type* type = b.choose.chance(65) ? b.getFloatTy() : b.getHalfTy();
       return followed(
           b, b.intrinsic(amdgcn_fmed3, {source(b, type), source(b, type), source(b, type)}));
     }},
    {"amdgcn-legacy-product", 2,
     [](Builder& b) {
       Type* type = b.getFloatTy();
       return followed(b,
                       b.CreateIntrinsic(amdgcn_fmul_legacy, {source(b, type), source(b, type)}));
     }},
    {"amdgcn-fraction", 2,
     [](Builder& b) {
       ID id = b.anyOf({amdgcn_fract, amdgcn_frexp_mant});
       return followed(b, b.intrinsic(id, source(b, anyFormat(b))));
     }},
    {"amdgcn-exponent", 1,
     [](Builder& b) -> Value* {
       Type* type = anyFormat(b);
       return b.CreateIntrinsic(b.getIntNTy(std::min(widthOf(type), 32U)), amdgcn_frexp_exp,
                                {source(b, type)});
     }},
    {"amdgcn-trigonometry", 1,
     [](Builder& b) -> Value* {
       Type* type = b.getFloatTy();
       Value* turns =
           b.input(type, floatsAmong(formatOf(type), {-0.75, -0.1, 0, 0.25, 0.3, 1, 2.5}),
                   b.choose.chance(25) ? Spread::Constant : b.spread());
       ID id = b.choose.oneOf<ID>({amdgcn_sin, amdgcn_cos});
       b.output(b.CreateUnaryIntrinsic(id, withSigns(b, turns)));
       return nullptr;
     }},
    {"amdgcn-approximation", 3,
     [](Builder& b) -> Value* {
       ID id = b.choose.oneOf<ID>(
           {amdgcn_rcp, amdgcn_rcp, amdgcn_rsq, amdgcn_sqrt, amdgcn_exp2, amdgcn_log});
       b.output(withSigns(b, b.CreateUnaryIntrinsic(id, source(b, b.getFloatTy()))));
       return nullptr;
     }},
    {"amdgcn-pack", 2,
     [](Builder& b) {
       auto half = [&] {
         if (b.choose.chance(80)) return source(b, b.getFloatTy());
         return b.reformat(b.value(b.getHalfTy()), b.getFloatTy());
       };
       return followed(b, b.CreateIntrinsic(amdgcn_cvt_pkrtz, {half(), half()}));
     }},
    {"amdgcn-class", 2,
     [](Builder& b) {
       Value* value = source(b, anyFormat(b));
       auto test = [&] {
         return b.CreateIntrinsic(amdgcn_class, {value->getType()},
                                  {value, b.index(b.getInt32Ty(), fcAllFlags + 1)});
       };
       if (b.choose.chance(50)) return b.remember(test());
       return b.op(
           {b.choose.oneOf({Instruction::And, Instruction::Or, Instruction::Xor}), test(),
            b.choose.chance(50) ? test() : b.compare({b.anyFloatPredicate(), value, value})});
     }},
};

} // namespace

extern constinit const Family amdgcnFloatFeatures = features;

} // namespace lanediff::generators
