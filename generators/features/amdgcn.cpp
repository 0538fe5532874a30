// AMDGCN's own intrinsics: those within a lane, and those across a wave.
#include "core/processor.h"
#include "generators/feature.h"
#include "generators/features/floating.h"

#include <llvm/IR/IntrinsicsAMDGPU.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using namespace Intrinsic;
using Values = Builder::Values;

const Target& targetOf(const Builder& b) { return b.support.targets.front(); }

/// The lanes that every wave of the launch has.
unsigned fewestLanes(Builder& b) { return (b.blockThreads() - 1) % targetOf(b).waveSize() + 1; }

/// For an intrinsic whose operands are all numbers, or flags that are immediate.
Value* callPlain(Builder& b, ArrayRef<ID> ids) {
  ID id = b.anyOf(ids);
  Values operands;
  for (Type* type : getType(b.getContext(), id)->params())
    operands.push_back(type->isIntegerTy(1) ? b.getInt1(b.choose.chance(35))
                       : operands.empty()   ? b.value(type)
                                            : b.operand(type));
  return b.CreateIntrinsic(id, operands);
}

/// What follows an intrinsic shows what the backend believes about the result's bits.
Value* consumed(Builder& b, Value* value) {
  if (isFloating(value->getType()) || b.choose.chance(50)) return value;
  if (b.choose.chance(30)) return b.resize({value, b.wider(value->getType()), b.choose.chance(50)});
  if (b.choose.chance(50)) return b.op({b.anyShift(), value, b.choose.below(widthOf(value))});
  return b.op({b.anyArithmetic(), value, b.operand(value->getType())});
}

/// Runs `body` in all the lanes of a wave, or in those that take a branch.
Value* acrossWave(Builder& b, function_ref<Value*()> body) {
  if (b.choose.chance(70)) return consumed(b, body());
  b.when(b.branchCondition(), [&] { b.output(body()); });
  return nullptr;
}

Type* movedType(Builder& b) {
  if (b.choose.chance(55) || b.support.llvmVersion < 22) return b.getInt32Ty();
  return b.choose.oneOf<Type*>({b.getInt64Ty(), b.getInt64Ty(), b.getFloatTy(), b.getFloatTy(),
                                b.getDoubleTy(), b.getInt16Ty(), b.getHalfTy(),
                                FixedVectorType::get(b.getInt16Ty(), 2),
                                FixedVectorType::get(b.getInt32Ty(), 3)});
}

Value* uniformInput(Builder& b, Type* type, const Draw& draw) {
  return b.input(type, draw,
                 b.choose.oneOf({Spread::Constant, Spread::Parameter, Spread::Uniform}));
}

Value* uniformLane(Builder& b) {
  return uniformInput(b, b.getInt32Ty(), below(32, fewestLanes(b)));
}

/// The DPP_CTRL enumeration of the ISA manuals.
unsigned anyDppControl(Builder& b) {
  switch (b.choose.below(6)) {
  case 0:
  case 1: return b.choose.below(0x100);
  case 2:
  case 3: {
    unsigned rowShift = b.choose.oneOf({0x100, 0x110, 0x120});
    return rowShift + b.choose.between(1, 15);
  }
  case 4: return b.choose.oneOf({0x140, 0x141});
  default:
    if (targetOf(b).hasFeature("gfx10-insts")) return b.choose.between(0x150, 0x16f);
    if (targetOf(b).hasFeature("gfx90a-insts") && b.choose.chance(30))
      return b.choose.between(0x150, 0x15f);
    return b.choose.oneOf({0x130, 0x134, 0x138, 0x13c, 0x142, 0x143});
  }
}

Value* dppMove(Builder& b, Value* value) {
  Type* type = value->getType();
  auto mask = [&] { return b.getInt32(b.choose.chance(75) ? 15 : b.choose.between(1, 14)); };
  Value* control = b.getInt32(anyDppControl(b));
  if (type->isIntegerTy(32) && b.choose.chance(15))
    return b.intrinsic(amdgcn_mov_dpp,
                       {value, control, b.getInt32(15), b.getInt32(15), b.getTrue()});
  // The move folds into its user only if `old` is that user's identity.
  Value* old = b.choose.oneOf<Value*>({Constant::getNullValue(type), Constant::getNullValue(type),
                                       b.constant(type), value, b.value(type)});
  return b.CreateIntrinsic(amdgcn_update_dpp, {type},
                           {old, value, control, mask(), mask(), b.getInt1(b.choose.chance(60))});
}

/// One instruction that may take any of its operands through DPP.
Value* dppUser(Builder& b, Value* moved) {
  Type* type = moved->getType();
  if (isFloating(type))
    return b.op({b.anyFloatArithmetic(), withSigns(b, moved), floatOperand(b, type)});
  Value* other = b.value(type);
  switch (type->isVectorTy() ? b.choose.below(4) : b.choose.below(9)) {
  case 0: return b.intrinsic(b.anyOf({smin, smax, umin, umax, uadd_sat, usub_sat}), {moved, other});
  case 1: {
    Value* holds = b.compare({b.anyPredicate(), moved, other});
    return b.CreateSelect(holds, b.value(type), other);
  }
  case 2: return b.op({b.anyArithmetic(), other, moved});
  case 3: return b.convert(moved, b.anyType());
  case 4: return b.applyAnyTo(moved);
  case 5: {
    Type* operated = b.scalarType(16, 64);
    std::array operands{b.CreateZExtOrTrunc(moved, operated), b.value(operated)};
    unsigned first = b.choose.below(2);
    return b.op({b.choose.chance(50) ? b.anyShift() : b.anyArithmetic(), operands[first],
                 operands[1 - first]});
  }
  default: return b.op({b.anyArithmetic(), moved, other});
  }
}

Value* ballotOf(Builder& b) {
  Value* vote = b.choose.chance(10) ? b.constant(b.getInt1Ty()) : b.branchCondition();
  if (b.choose.chance(25)) vote = b.mix(vote, b.branchCondition());
  return b.CreateIntrinsic(b.getIntNTy(b.choose.chance(20) ? 64 : targetOf(b).waveSize()),
                           amdgcn_ballot, {vote});
}

constexpr Feature features[] = {
    {"amdgcn-bit-field", 5,
     [](Builder& b) {
       Type* type = b.getInt32Ty();
       auto bound = [&] { return b.choose.chance(85) ? b.index(type, 32) : b.operand(type); };
       Value* value = b.value(type);
       if (b.choose.chance(25)) value = b.op({b.anyShift(), value, b.choose.below(32)});
       ID id = b.anyOf({amdgcn_ubfe, amdgcn_sbfe});
       return consumed(b, b.intrinsic(id, {value, bound(), bound()}));
     }},
    {"amdgcn-permute", 4,
     [](Builder& b) {
       Type* type = b.getInt32Ty();
       Draw selectors = [](Random& random) {
         APInt bits = randomBits(random, 32);
         return random.below(8) == 0 ? bits : bits & 0x0f0f0f0f;
       };
       Value* permuted = b.CreateIntrinsic(
           amdgcn_perm,
           {b.value(type), b.operand(type),
            b.input(type, selectors, b.choose.chance(70) ? Spread::Constant : b.spread())});
       return consumed(b, permuted);
     }},
    {"amdgcn-align", 2, [](Builder& b) { return consumed(b, callPlain(b, amdgcn_alignbyte)); }},
    {"amdgcn-multiply-24", 4,
     [](Builder& b) {
       if (b.choose.chance(40))
         return consumed(b, callPlain(b, {amdgcn_mulhi_u24, amdgcn_mulhi_i24}));
       Type *type = b.getInt32Ty(), *product = b.getIntNTy(b.choose.oneOf({32, 32, 64}));
       ID id = b.anyOf({amdgcn_mul_u24, amdgcn_mul_i24});
       return consumed(b, b.CreateIntrinsic(product, id, {b.value(type), b.operand(type)}));
     }},
    {"amdgcn-dot", 4,
     [](Builder& b) {
       return consumed(b, callPlain(b, {amdgcn_sdot2, amdgcn_udot2, amdgcn_sdot4, amdgcn_udot4,
                                        amdgcn_sdot8, amdgcn_udot8, amdgcn_sudot4, amdgcn_sudot8}));
     },
     given<amdgcn_udot4>},
    {"amdgcn-bytes", 2,
     [](Builder& b) {
       return consumed(b, callPlain(b, {amdgcn_sad_u8, amdgcn_sad_hi_u8, amdgcn_sad_u16,
                                        amdgcn_msad_u8, amdgcn_lerp}));
     }},
    {"amdgcn-sign-bits", 1,
     [](Builder& b) { return consumed(b, b.intrinsic(amdgcn_sffbh, b.value(b.getInt32Ty()))); }},
    {"amdgcn-bitop3", 2,
     [](Builder& b) {
       Type* type = b.getIntNTy(b.choose.oneOf({32, 32, 16}));
       return consumed(b,
                       b.intrinsic(amdgcn_bitop3, {b.value(type), b.operand(type), b.operand(type),
                                                   b.getInt32(b.choose.below(256))}));
     },
     given<amdgcn_bitop3>},
    {"amdgcn-mbcnt", 3,
     [](Builder& b) {
       Type* type = b.getInt32Ty();
       auto mask = [&] { return b.choose.chance(50) ? b.getInt32(~0U) : b.operand(type); };
       Value* count = b.choose.chance(50) ? b.getInt32(0) : b.operand(type);
       count = b.CreateIntrinsic(amdgcn_mbcnt_lo, {mask(), count});
       return consumed(b, b.choose.chance(70) ? b.CreateIntrinsic(amdgcn_mbcnt_hi, {mask(), count})
                                              : count);
     }},
    {"amdgcn-readfirstlane", 3,
     [](Builder& b) {
       Value* value = b.value(movedType(b));
       return acrossWave(
           b, [&] { return b.CreateIntrinsic(amdgcn_readfirstlane, {value->getType()}, {value}); });
     },
     whereConverged},
    {"amdgcn-readlane", 3,
     [](Builder& b) {
       Type* type = movedType(b);
       Value* value = b.value(type);
       if (b.choose.chance(35))
         value = b.CreateIntrinsic(amdgcn_writelane, {type},
                                   {uniformInput(b, type, edgesOf(type)), uniformLane(b), value});
       if (!isa<CallInst>(value) || b.choose.chance(50))
         value = b.CreateIntrinsic(amdgcn_readlane, {type}, {value, uniformLane(b)});
       return consumed(b, value);
     },
     whereConverged},
    {"amdgcn-bpermute", 3,
     [](Builder& b) {
       Value* address = b.CreateShl(b.index(b.getInt32Ty(), fewestLanes(b)), 2);
       if (b.choose.chance(30))
         address = b.CreateAdd(address, b.getInt32(b.choose.oneOf({1, 4, 256})));
       if (const Processor* own = Processor::named(targetOf(b).processor);
           targetOf(b).isWave64 && own && own->family.permutesInHalves) {
         Value* half = b.CreateShl(b.CreateAnd(b.threadId, 32), 2);
         address = b.CreateOr(b.CreateAnd(address, ~128U), half);
       }
       return consumed(b,
                       b.CreateIntrinsic(amdgcn_ds_bpermute, {address, b.value(b.getInt32Ty())}));
     },
     whereConverged},
    {"amdgcn-dpp", 9,
     [](Builder& b) {
       // Small numbers make sense as any operand, such as an amount or an index.
       Value* value = b.choose.chance(30)
                          ? b.input(b.getInt32Ty(), below(32, 16), Spread::Divergent)
                          : b.value(movedType(b));
       auto step = [&] {
         return acrossWave(b, [&] {
           Value* moved = dppMove(b, value);
           return b.choose.chance(75) ? dppUser(b, moved) : moved;
         });
       };
       // Scans and reductions move one value in several ways.
       for (unsigned more = b.choose.below(4); more > 0; --more)
         if (Value* result = step()) b.output(result);
       return step();
     },
     [](const Builder& b) { return b.isConverged() && b.support.has(amdgcn_update_dpp); }},
    {"amdgcn-scheduling", 2,
     [](Builder& b) {
       Value* before = b.vary(b.value(b.anyType()));
       ID id = b.choose.oneOf<ID>({amdgcn_sched_barrier, amdgcn_sched_group_barrier, amdgcn_s_nop,
                                   amdgcn_s_setprio, amdgcn_s_sleep, amdgcn_wave_barrier});
       Values operands;
       for (Type* type : getType(b.getContext(), id)->params())
         operands.push_back(ConstantInt::get(
             type, id == amdgcn_s_setprio ? b.choose.below(4) : b.choose.oneOf({0, 1, 2, 4})));
       b.CreateIntrinsic(id, operands);
       return b.vary(before);
     },
     whereConverged},
    {"amdgcn-wave-size", 1,
     [](Builder& b) { return b.vary(b.CreateIntrinsic(amdgcn_wavefrontsize, {})); }},
    {"amdgcn-permlane", 2,
     [](Builder& b) -> Value* {
       Type* type = b.getInt32Ty();
       Value* value = b.value(type);
       if (b.choose.chance(40))
         return dppUser(
             b, b.intrinsic(amdgcn_mov_dpp8, {value, b.getInt32(b.choose.below(1U << 24))}));
       ID id = b.anyOf({amdgcn_permlane16, amdgcn_permlanex16});
       return b.intrinsic(id, {b.value(type), value, uniformInput(b, type, edges(32)),
                               uniformInput(b, type, edges(32)), b.getFalse(),
                               b.getInt1(b.choose.chance(50))});
     },
     [](const Builder& b) { return b.isConverged() && b.support.has(amdgcn_permlane16); }},
    {"amdgcn-ballot", 4,
     [](Builder& b) {
       return acrossWave(b, [&]() -> Value* {
         Value* ballot = ballotOf(b);
         switch (b.choose.below(4)) {
         case 0:
           return b.compare({b.anyPredicate(), ballot, Constant::getNullValue(ballot->getType())});
         case 1: return b.intrinsic(ctpop, ballot);
         default: return ballot;
         }
       });
     },
     whereConverged},
    {"amdgcn-inverse-ballot", 1,
     [](Builder& b) {
       Type *mask = b.getIntNTy(targetOf(b).waveSize()), *type = b.anyType();
       Value* chosen = b.intrinsic(amdgcn_inverse_ballot, uniformInput(b, mask, edgesOf(mask)));
       Value* ifTrue = b.value(type);
       return b.CreateSelect(chosen, ifTrue, b.operand(type));
     },
     whereConverged},
    {"amdgcn-wave-reduce", 5,
     [](Builder& b) {
       Type* type = b.getIntNTy(b.support.llvmVersion >= 22 && b.choose.chance(35) ? 64 : 32);
       Value* value = b.choose.chance(55) ? b.defined(type) : uniformInput(b, type, edgesOf(type));
       ID id = b.anyOf({amdgcn_wave_reduce_add, amdgcn_wave_reduce_sub, amdgcn_wave_reduce_and,
                        amdgcn_wave_reduce_or, amdgcn_wave_reduce_xor, amdgcn_wave_reduce_min,
                        amdgcn_wave_reduce_max, amdgcn_wave_reduce_umin, amdgcn_wave_reduce_umax});
       return acrossWave(b,
                         [&] { return b.intrinsic(id, {value, b.getInt32(b.choose.below(2))}); });
     },
     whereConverged},
};

} // namespace

extern constinit const Family amdgcnFeatures = features;

} // namespace lanediff::generators
