// LangRef's intrinsics that rearrange vectors, and those that take a mask and a length.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/regions.h"

#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using namespace Intrinsic;
using Values = Builder::Values;

FixedVectorType* vectorOf(Builder& b, bool isOfFloats, unsigned lanes = 0) {
  Type* element =
      isOfFloats ? b.floatsLike(b.getInt1Ty()) : b.getIntNTy(b.choose.oneOf({8, 16, 32, 32, 64}));
  return FixedVectorType::get(element, lanes ? lanes : b.choose.oneOf({2, 2, 3, 4, 4, 8}));
}

FixedVectorType* anyVector(Builder& b, unsigned lanes = 0) {
  return vectorOf(b, b.choose.chance(30), lanes);
}

Value* maskFor(Builder& b, Type* type) {
  Type* mask = integersLike(type, 1);
  return b.choose.chance(35) ? b.constant(mask) : b.defined(mask);
}

Value* rearranged(Builder& b) {
  FixedVectorType* type = anyVector(b);
  unsigned lanes = lanesOf(type);
  Value* vector = b.value(type);
  switch (b.choose.below(5)) {
  case 0: return b.CreateIntrinsic(type, vector_reverse, {vector});
  case 1: {
    ID id = b.choose.oneOf<ID>({vector_splice_left, vector_splice_right});
    return b.CreateIntrinsic(type, id,
                             {vector, b.operand(type), b.getInt32(b.choose.between(1, lanes - 1))});
  }
  case 2: {
    unsigned part = b.choose.between(1, lanes / 2);
    Value* first = b.getInt64(part * b.choose.below(lanes / part));
    Type* piece = FixedVectorType::get(type->getElementType(), part);
    return b.choose.chance(50)
               ? b.CreateIntrinsic(piece, vector_extract, {vector, first})
               : b.CreateIntrinsic(type, vector_insert, {vector, b.value(piece), first});
  }
  case 3:
    return b.CreateIntrinsic(type, experimental_vector_compress,
                             {vector, maskFor(b, type), b.operand(type)});
  default: {
    Type* steps = integersLike(type);
    Value* bits = b.CreateBitCast(vector, steps);
    return b.mix(bits, b.CreateIntrinsic(steps, stepvector, {}));
  }
  }
}

Value* interleaved(Builder& b) {
  unsigned factor = b.choose.chance(50) ? 2 : b.choose.between(3, 8);
  FixedVectorType* part = anyVector(b, factor > 4 ? 2 : b.choose.oneOf({2, 2, 3, 4}));
  auto* whole = FixedVectorType::get(part->getElementType(), factor * lanesOf(part));
  if (b.choose.chance(50))
    return takeApart(
        b, b.CreateIntrinsic(getDeinterleaveIntrinsicID(factor), {whole}, {b.value(whole)}));
  Values parts;
  while (parts.size() < factor) parts.push_back(b.operand(part));
  b.output(b.CreateIntrinsic(whole, getInterleaveIntrinsicID(factor), parts));
  return nullptr;
}

Value* laneQuery(Builder& b) {
  FixedVectorType* type = vectorOf(b, false);
  Type* mask = integersLike(type, 1);
  switch (b.choose.below(4)) {
  case 0: {
    Type* counter = b.getIntNTy(b.choose.oneOf({32, 64}));
    Value* first = b.index(counter, 12);
    Value* count = b.CreateAdd(b.index(counter, 16), ConstantInt::get(counter, 1));
    return b.CreateIntrinsic(mask, get_active_lane_mask, {first, count});
  }
  case 1:
    return b.CreateIntrinsic(b.getInt32Ty(), experimental_cttz_elts,
                             {maskFor(b, type), b.getFalse()});
  case 2:
    return b.CreateIntrinsic(experimental_vector_extract_last_active, {type},
                             {b.value(type), maskFor(b, type), b.operand(type->getElementType())});
  default: {
    Type* needles = FixedVectorType::get(type->getElementType(), 2);
    return b.CreateIntrinsic(experimental_vector_match, {type, needles},
                             {b.index(type, 4), b.index(needles, 4), maskFor(b, type)});
  }
  }
}

Value* packedAccess(Builder& b) {
  FixedVectorType* type = anyVector(b);
  unsigned size = widthOf(type) / 8;
  Value* result = nullptr;
  withRegion(b, size * lanesOf(type), Align(size), [&](const Region& region) {
    Value *pointer = b.inSpace(region.start.pointer, Space::Generic), *value = b.value(type);
    if (b.choose.chance(60))
      b.CreateMaskedCompressStore(value, pointer, Align(size), maskFor(b, type));
    Value* mask = maskFor(b, type);
    result = b.CreateMaskedExpandLoad(type, pointer, Align(size), mask, b.operand(type));
  });
  return result;
}

Value* histogram(Builder& b) {
  constexpr unsigned buckets = 4;
  FixedVectorType* type = vectorOf(b, false);
  unsigned size = widthOf(type) / 8;
  withRegion(b, size * buckets, Align(size), [&](const Region& region) {
    Value* pointers = b.CreateGEP(type->getElementType(), region.start.pointer,
                                  b.index(integersLike(type, 32), buckets));
    ID id = b.choose.oneOf<ID>(
        {experimental_vector_histogram_add, experimental_vector_histogram_uadd_sat,
         experimental_vector_histogram_umax, experimental_vector_histogram_umin});
    b.CreateIntrinsic(b.getVoidTy(), id,
                      {pointers, b.defined(type->getElementType()), maskFor(b, type)});
  });
  return nullptr;
}

/// The lanes that take no part are poison, and are replaced.
Value* predicated(Builder& b) {
  static constexpr ID ofIntegers[] = {vp_add,         vp_sub,        vp_mul,         vp_and,
                                      vp_or,          vp_xor,        vp_smin,        vp_smax,
                                      vp_umin,        vp_umax,       vp_fshl,        vp_fshr,
                                      vp_sadd_sat,    vp_uadd_sat,   vp_ssub_sat,    vp_usub_sat,
                                      vp_shl,         vp_lshr,       vp_ashr,        vp_bitreverse,
                                      vp_ctpop,       vp_udiv,       vp_urem,        vp_sdiv,
                                      vp_srem,        vp_reduce_add, vp_reduce_mul,  vp_reduce_and,
                                      vp_reduce_or,   vp_reduce_xor, vp_reduce_smin, vp_reduce_smax,
                                      vp_reduce_umin, vp_reduce_umax},
                      ofFloats[] = {vp_fadd, vp_fsub, vp_fmul,   vp_fneg,
                                    vp_fabs, vp_fma,  vp_minnum, vp_maxnum};
  bool isOfFloats = b.choose.chance(25);
  ID id = isOfFloats ? b.choose.among(ofFloats) : b.choose.among(ofIntegers);
  FixedVectorType* type = vectorOf(b, isOfFloats);
  Value* mask = maskFor(b, type);
  Value* length =
      b.choose.chance(50) ? b.getInt32(lanesOf(type)) : b.index(b.getInt32Ty(), lanesOf(type) + 1);
  if (VPReductionIntrinsic::isVPReduction(id))
    return b.CreateIntrinsic(id, {type},
                             {b.operand(type->getElementType()), b.value(type), mask, length});

  std::optional<unsigned> opcode = VPIntrinsic::getFunctionalOpcodeForVP(id);
  Values operands{b.value(type)};
  while (operands.size() < *VPIntrinsic::getMaskParamPos(id))
    operands.push_back(opcode && Instruction::isShift(*opcode) ? b.index(type, widthOf(type))
                       : opcode && Instruction::isIntDivRem(*opcode)
                           ? b.CreateAdd(b.index(type, 100), ConstantInt::get(type, 1))
                           : b.operand(type));
  append_values(operands, mask, length);
  Value* result = b.CreateIntrinsic(type, id, operands);
  Value* lanes = b.CreateStepVector(integersLike(type, 32));
  Value* isOn = b.CreateICmpULT(lanes, b.CreateVectorSplat(lanesOf(type), length));
  Value* isKept = b.CreateAnd(mask, isOn);
  return b.CreateSelect(isKept, result, b.operand(type));
}

constexpr Feature features[] = {
    {"vector-rearrangement", 6, rearranged, since22},
    {"vector-interleaving", 3, interleaved, since22},
    {"vector-lane-query", 4, laneQuery, since22},
    {"vector-packed-access", 2, packedAccess, since22},
    {"vector-histogram", 1, histogram, since22},
    {"vector-predicated", 5, predicated, since22},
};

} // namespace

extern constinit const Family vectorIntrinsicFeatures = features;

} // namespace lanediff::generators
