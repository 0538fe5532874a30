// NVVM's intrinsics on registers: special registers, arithmetic, conversions and the old shuffles.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/floating.h"
#include "generators/features/nvvm_groups.h"
#include "generators/features/shuffles.h"

#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using namespace Intrinsic;
using nvvm::Group;
using Values = Builder::Values;

/// Floats with the few digits and the range of the 8-, 6- and 4-bit formats, ties included.
Draw coarse(const fltSemantics& format) {
  return [&format](Random& random) {
    if (random.below(3) == 0) return floatEdges(format)(random);
    int exponent = random.below(2) == 0 ? int(random.below(10)) - 5 : int(random.below(38)) - 19;
    double number = std::ldexp(1 + random.below(16) / 16.0, exponent);
    APInt bits = floatsAmong(format, {number, number, -number})(random);
    return random.below(4) == 0 ? bits + random.below(3) - 1 : bits;
  };
}

Value* conversionSource(Builder& b, ID id, Type* type) {
  Spread spread = b.choose.chance(10) ? Spread::Constant : b.spread();
  if (isFloating(type))
    return b.choose.chance(30) ? b.value(type) : b.input(type, coarse(formatOf(type)), spread);
  // The bits that a narrow pair does not use must be clear.
  StringRef name = getBaseName(id);
  uint64_t used = name.contains("e2m1x2")                              ? 0xff
                  : name.contains("e2m3x2") || name.contains("e3m2x2") ? 0x3f3f
                                                                       : 0xffff;
  return b.input(type, [=](Random& random) { return randomBits(random, 16) & used; }, spread);
}

Value* absolute(Builder& b, ID id) {
  Type* type = b.getFloatTy();
  if (id == nvvm_fabs && b.support.has(id, 16) && b.choose.chance(65))
    type = b.choose.oneOf<Type*>({b.getBFloatTy(), FixedVectorType::get(b.getBFloatTy(), 2)});
  return b.CreateUnaryIntrinsic(id, b.value(type));
}

Value* reflect(Builder& b) {
  return b.CreateIntrinsic(
      nvvm_reflect, {b.CreateGlobalString(b.choose.oneOf({"__CUDA_ARCH", "__CUDA_FTZ"}), "query")});
}

constexpr Feature features[] = {
    {"nvvm-register", 4,
     [](Builder& b) { return b.vary(b.CreateIntrinsic(anyBuiltin(b, Group::Register), {})); }},
    {"nvvm-counter", 2,
     [](Builder& b) -> Value* {
       // Nothing is known of the value, so little of it is kept.
       b.output(b.CreateTrunc(b.CreateIntrinsic(anyBuiltin(b, Group::Counter), {}), b.getInt8Ty()));
       return nullptr;
     }},
    {"nvvm-arithmetic", 9,
     [](Builder& b) -> Value* {
       ID id = anyBuiltin(b, Group::Arithmetic);
       if (b.choose.chance(3)) return b.intrinsic(Intrinsic::fabs, b.value(b.getDoubleTy()));
       if (isOverloaded(id)) return absolute(b, id);
       FunctionType* signature = getType(b.getContext(), id);
       auto [first, second] = b.pair(signature->getParamType(0));
       Values operands{first, second,
                       signature->getNumParams() > 2 ? b.operand(first->getType()) : nullptr};
       operands.resize(signature->getNumParams());
       // The constant folder has its own implementation of each.
       if (b.choose.chance(15))
         for (Value*& operand : operands) operand = b.constant(operand->getType());
       return b.CreateIntrinsic(id, operands);
     }},
    {"nvvm-conversion", 10,
     [](Builder& b) -> Value* {
       ID id = anyBuiltin(b, Group::Conversion);
       Values operands;
       for (Type* type : getType(b.getContext(), id)->params())
         operands.push_back(conversionSource(b, id, type));
       return b.CreateIntrinsic(id, operands);
     },
     givenAny<Group::Conversion>},
    {"nvvm-scalar", 12,
     [](Builder& b) -> Value* {
       ID id = anyBuiltin(b, Group::Scalar);
       bool isFolded = b.choose.chance(20);
       FunctionType* signature = getType(b.getContext(), id);
       AttributeList attributes = getAttributes(b.getContext(), id, signature);
       Values operands;
       for (auto [index, type] : enumerate(signature->params()))
         operands.push_back(attributes.hasParamAttr(index, Attribute::ImmArg)
                                ? ConstantInt::get(type, b.choose.chance(50))
                            : isFolded ? b.constant(type)
                                       : b.operand(type));
       Value* result = b.CreateIntrinsic(id, operands);
       return isFloating(result->getType()) ? withSigns(b, result) : result;
     },
     givenAny<Group::Scalar>},
    {"nvvm-approximation", 2,
     [](Builder& b) -> Value* {
       ID id = anyBuiltin(b, Group::Approximation);
       Values operands;
       for (Type* type : getType(b.getContext(), id)->params())
         operands.push_back(b.input(type, floatsAmong(formatOf(type), {0.3, 0.5, 1, 1.25, 2, 3}),
                                    b.choose.chance(20) ? Spread::Constant : b.spread()));
       b.output(b.CreateIntrinsic(id, operands));
       return nullptr;
     },
     givenAny<Group::Approximation>},
    {"nvvm-collective", 2,
     [](Builder& b) {
       ID id = anyBuiltin(b, Group::Collective);
       bool isMatch = getBaseName(id).contains("match");
       Type* type = getType(b.getContext(), id)->getParamType(isMatch);
       Values operands{isMatch ? b.index(type, 3) : b.defined(type), b.getInt32(~0U)};
       if (isMatch) std::swap(operands[0], operands[1]);
       return takeApart(b, b.CreateIntrinsic(id, operands));
     },
     [](const Builder& b) {
       return b.isConverged() && b.blockThreads() % 32 == 0 && givenAny<Group::Collective>(b);
     }},
    {"nvvm-shuffle", 3,
     [](Builder& b) -> Value* {
       ID id = anyBuiltin(b, Group::Shuffle);
       return b.CreateIntrinsic(id, shuffleOperands(b, id));
     },
     [](const Builder& b) { return b.isConverged() && givenAny<Group::Shuffle>(b); }},
    {"nvvm-vote", 2,
     [](Builder& b) -> Value* {
       ID id = anyBuiltin(b, Group::Vote);
       return b.CreateIntrinsic(id, {b.branchCondition()});
     },
     [](const Builder& b) { return b.isConverged() && givenAny<Group::Vote>(b); }},
    {"nvvm-reflect", 1,
     [](Builder& b) {
       Value* answer = reflect(b);
       if (b.choose.chance(50)) return b.vary(answer);
       CmpInst::Predicate predicate = b.anyPredicate();
       b.when(b.CreateICmp(predicate, answer, b.getInt32(b.choose.oneOf({0, 700, 900}))),
              [&] { b.output(b.vary(b.threadId)); });
       return answer;
     },
     given<nvvm_reflect>},
    {"nvvm-pause", 1,
     [](Builder& b) {
       Value* value = b.value(b.anyType());
       if (b.support.has(nvvm_nanosleep) && b.choose.chance(50))
         b.CreateIntrinsic(nvvm_nanosleep, {b.index(b.getInt32Ty(), 64)});
       else if (b.support.has(nvvm_pm_event_mask))
         b.CreateIntrinsic(nvvm_pm_event_mask,
                           {b.getInt16(b.choose.below(b.rarely() ? 1U << 16 : 1U << 15))});
       return b.vary(value);
     }},
    {"nvvm-exit", 1,
     [](Builder& b) -> Value* {
       b.atEnd([&] {
         b.leaveIf(b.branchCondition(), [&] {
           b.CreateIntrinsic(nvvm_exit, {});
           b.CreateUnreachable();
         });
         b.output(b.vary(b.value(b.anyType())));
       });
       return nullptr;
     },
     [](const Builder& b) { return b.isOutermost() && b.support.has(nvvm_exit); }},
};

} // namespace

extern constinit const Family nvvmValueFeatures = features;

} // namespace lanediff::generators
