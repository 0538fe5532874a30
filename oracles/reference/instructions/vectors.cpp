// LangRef's intrinsics that rearrange vectors of a fixed length, and those with a predicate.
#include "oracles/reference/instructions/expansion.h"
#include "oracles/reference/instructions/families.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/Analysis/VectorUtils.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

using E = Expansion&;

int lanesOf(const Value* vector) { return int(elementsOf(vector->getType())); }

Value* gathered(E e, Value* vector, int count, function_ref<int(int)> source) {
  return e.CreateShuffleVector(vector, map_to_vector(seq(count), source));
}

/// Calls `visit` with each lane, its bit of the mask, and how many before it have theirs set.
void forEachLane(E e, Value* mask, function_ref<void(uint64_t, Value*, Value*)> visit) {
  Value* count = e.getInt32(0);
  for (int lane : seq(lanesOf(mask))) {
    Value* isOn = e.CreateExtractElement(mask, lane);
    visit(lane, isOn, count);
    count = e.CreateAdd(count, e.CreateZExt(isOn, e.getInt32Ty()));
  }
}

Value* splice(E e, bool isLeft) {
  int lanes = lanesOf(e.in(0)), offset = int(e.immediate(2)),
      first = isLeft ? offset : lanes - offset;
  if (offset < 0 || offset > lanes) return PoisonValue::get(e.type());
  return e.CreateShuffleVector(e.in(0), e.in(1), createSequentialMask(first, lanes, 0));
}

Value* expandingLoad(E e) {
  Type* element = e.type()->getScalarType();
  Value* result = e.CreateAlloca(e.type());
  e.CreateStore(e.in(2), result);
  forEachLane(e, e.in(1), [&](uint64_t lane, Value* isOn, Value* count) {
    e.when(isOn, [&] {
      Value* loaded = e.CreateAlignedLoad(element, e.CreateGEP(element, e.in(0), count), Align(1));
      e.CreateStore(e.CreateInsertElement(e.CreateLoad(e.type(), result), loaded, lane), result);
    });
  });
  return e.CreateLoad(e.type(), result);
}

Value* compressingStore(E e) {
  forEachLane(e, e.in(2), [&](uint64_t lane, Value* isOn, Value* count) {
    e.when(isOn, [&] {
      Value* element = e.CreateExtractElement(e.in(0), lane);
      e.CreateAlignedStore(element, e.CreateGEP(element->getType(), e.in(1), count), Align(1));
    });
  });
  return nullptr;
}

Value* countTrailingZeroLanes(E e) {
  Value* isSet = e.CreateIsNotNull(e.in(0));
  Value* count = e.immediate(1) ? PoisonValue::get(e.type())
                                : ConstantInt::get(e.type(), lanesOf(isSet), false, true);
  for (int lane : reverse(seq(lanesOf(isSet))))
    count = e.CreateSelect(e.CreateExtractElement(isSet, lane),
                           ConstantInt::get(e.type(), lane, false, true), count);
  return count;
}

void addHistogram(InstructionTable& table, Intrinsic::ID id, Intrinsic::ID update) {
  addExpansion(table, id, [=](E e) {
    forEachLane(e, e.in(2), [&](uint64_t lane, Value* isOn, Value*) {
      e.when(isOn, [&] {
        Value *bucket = e.CreateExtractElement(e.in(0), lane),
              *old = e.CreateLoad(e.in(1)->getType(), bucket);
        e.CreateStore(update ? e.CreateBinaryIntrinsic(update, old, e.in(1))
                             : e.CreateAdd(old, e.in(1)),
                      bucket);
      });
    });
    return nullptr;
  });
}

Value* predicated(E e) {
  const auto& call = cast<VPIntrinsic>(e.call);
  Intrinsic::ID id = call.getIntrinsicID();
  unsigned last = *VPIntrinsic::getVectorLengthParamPos(id),
           lanes = call.getStaticVectorLength().getKnownMinValue();
  e.CreateAssumption(e.CreateICmpULE(e.in(last), e.getInt32(lanes)));
  Value* steps = e.CreateStepVector(FixedVectorType::get(e.getInt32Ty(), lanes));
  Value* isOn = e.CreateICmpULT(steps, e.CreateVectorSplat(lanes, e.in(last)));
  if (id == Intrinsic::vp_merge)
    return e.CreateSelect(e.CreateLogicalAnd(isOn, e.in(0)), e.in(1), e.in(2));
  if (std::optional<unsigned> mask = VPIntrinsic::getMaskParamPos(id))
    isOn = e.CreateLogicalAnd(isOn, e.in(last = *mask));
  SmallVector<Value*> operands(make_pointer_range(e.function.args()));
  operands.truncate(last);

  Align alignment =
      VPIntrinsic::getMemoryPointerParamPos(id) ? call.getPointerAlignment().valueOrOne() : Align();
  if (id == Intrinsic::vp_load) return e.CreateMaskedLoad(e.type(), e.in(0), alignment, isOn);
  if (id == Intrinsic::vp_gather) return e.CreateMaskedGather(e.type(), e.in(0), alignment, isOn);
  if (id == Intrinsic::vp_store) return e.CreateMaskedStore(e.in(0), e.in(1), alignment, isOn);
  if (id == Intrinsic::vp_scatter) return e.CreateMaskedScatter(e.in(0), e.in(1), alignment, isOn);

  std::optional<Intrinsic::ID> plain = call.getFunctionalIntrinsicID();
  std::optional<unsigned> opcode = call.getFunctionalOpcode();
  if (isa<VPReductionIntrinsic>(call)) {
    Value* total = e.in(0);
    unsigned operation = getArithmeticReductionInstruction(*plain);
    forEachLane(e, isOn, [&](uint64_t lane, Value* takesPart, Value*) {
      Value* element = e.CreateExtractElement(e.in(1), lane);
      Value* next =
          Instruction::isBinaryOp(operation)
              ? e.CreateBinOp(Instruction::BinaryOps(operation), total, element)
              : e.CreateBinaryIntrinsic(getMinMaxReductionIntrinsicOp(*plain), total, element);
      total = e.CreateSelect(takesPart, next, total);
    });
    return total;
  }
  if (opcode && Instruction::isIntDivRem(*opcode))
    operands[1] = e.CreateSelect(isOn, operands[1], ConstantInt::get(e.type(), 1));
  Value* result = nullptr;
  if (opcode && Instruction::isCast(*opcode))
    result = e.CreateCast(Instruction::CastOps(*opcode), e.in(0), e.type());
  else if (opcode && (Instruction::isBinaryOp(*opcode) || Instruction::isUnaryOp(*opcode)))
    result = e.CreateNAryOp(*opcode, operands);
  else if (id == Intrinsic::vp_select)
    result = e.CreateSelect(e.in(0), e.in(1), e.in(2));
  else if (plain) {
    for (auto [operand, given] : zip(operands, call.args()))
      if (isa<ConstantInt>(given)) operand = given;
    result = e.CreateIntrinsic(e.type(), *plain, operands);
  } else {
    unsupported("the intrinsic " + call.getCalledFunction()->getName());
  }
  return e.CreateSelect(isOn, result, PoisonValue::get(e.type()));
}

} // namespace

void addVectorIntrinsics(InstructionTable& table) {
  using namespace Intrinsic;
  addExpansion(table, stepvector, [](E e) { return e.CreateStepVector(e.type()); });
  addExpansion(table, vector_reverse, [](E e) {
    return gathered(e, e.in(0), lanesOf(e.in(0)),
                    [&](int lane) { return lanesOf(e.in(0)) - 1 - lane; });
  });
  addExpansion(table, vector_splice_left, [](E e) { return splice(e, /*isLeft=*/true); });
  addExpansion(table, vector_splice_right, [](E e) { return splice(e, /*isLeft=*/false); });
  addExpansion(table, vector_extract, [](E e) {
    return gathered(e, e.in(0), lanesOf(&e.call),
                    [&](int lane) { return lane + int(e.immediate(1)); });
  });
  addExpansion(table, vector_insert, [](E e) {
    Value* result = e.in(0);
    for (int lane : seq(lanesOf(e.in(1))))
      result = e.CreateInsertElement(result, e.CreateExtractElement(e.in(1), lane),
                                     lane + e.immediate(2));
    return result;
  });
  for (int factor = 2; factor <= 8; ++factor) {
    addExpansion(table, getInterleaveIntrinsicID(factor), [=](E e) {
      Value* all =
          concatenateVectors(e, SmallVector<Value*>(make_pointer_range(e.function.args())));
      return e.CreateShuffleVector(all, createInterleaveMask(lanesOf(e.in(0)), factor));
    });
    addExpansion(table, getDeinterleaveIntrinsicID(factor), [=](E e) {
      Value* parts = PoisonValue::get(e.type());
      for (int part : seq(factor))
        parts = e.CreateInsertValue(
            parts,
            e.CreateShuffleVector(e.in(0),
                                  createStrideMask(part, factor, lanesOf(e.in(0)) / factor)),
            part);
      return parts;
    });
  }
  addExpansion(table, get_active_lane_mask, [](E e) {
    Type* wide = e.type()->getWithNewBitWidth(e.in(0)->getType()->getIntegerBitWidth() + 32);
    auto spread = [&](Value* value) {
      return e.CreateZExt(e.CreateVectorSplat(lanesOf(&e.call), value), wide);
    };
    Value* first = spread(e.in(0));
    Value* indices = e.CreateAdd(first, e.CreateStepVector(wide));
    return e.CreateICmpULT(indices, spread(e.in(1)));
  });
  addExpansion(table, experimental_cttz_elts, countTrailingZeroLanes);
  addExpansion(table, experimental_vector_compress, [](E e) {
    Value* result = e.in(2);
    forEachLane(e, e.in(1), [&](uint64_t lane, Value* isOn, Value* count) {
      result = e.CreateSelect(
          isOn, e.CreateInsertElement(result, e.CreateExtractElement(e.in(0), lane), count),
          result);
    });
    return result;
  });
  addExpansion(table, experimental_vector_extract_last_active, [](E e) {
    Value* result = e.in(2);
    forEachLane(e, e.in(1), [&](uint64_t lane, Value* isOn, Value*) {
      result = e.CreateSelect(isOn, e.CreateExtractElement(e.in(0), lane), result);
    });
    return result;
  });
  addExpansion(table, experimental_vector_match, [](E e) {
    Value* found = llvm::Constant::getNullValue(e.type());
    for (int needle : seq(lanesOf(e.in(1))))
      found = e.CreateOr(found, e.CreateICmpEQ(e.in(0), gathered(e, e.in(1), lanesOf(found),
                                                                 [&](int) { return needle; })));
    return e.CreateLogicalAnd(e.in(2), found);
  });
  addExpansion(table, masked_expandload, expandingLoad);
  addExpansion(table, masked_compressstore, compressingStore);
  addHistogram(table, experimental_vector_histogram_add, not_intrinsic);
  addHistogram(table, experimental_vector_histogram_uadd_sat, uadd_sat);
  addHistogram(table, experimental_vector_histogram_umax, umax);
  addHistogram(table, experimental_vector_histogram_umin, umin);
  for (ID id = 1; id < num_intrinsics && !isTargetIntrinsic(id); ++id)
    if (VPIntrinsic::isVPIntrinsic(id) && !VPCmpIntrinsic::isVPCmp(id))
      addExpansion(table, id, predicated);
}

} // namespace lanediff::reference
