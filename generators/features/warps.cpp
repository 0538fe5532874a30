// Shuffles and votes within a warp, and the reductions and scans made of them.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/shuffles.h"

#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using namespace Intrinsic;
using Values = Builder::Values;

bool whereWarpMeets(const Builder& b) {
  return b.isConverged() && b.support.has(Capability::WarpOperations);
}

Value* everyLane(Builder& b) { return b.getInt32(~0U); }

Value* laneOf(Builder& b) {
  return b.choose.chance(50) ? b.CreateAnd(b.threadId, 31)
                             : b.CreateIntrinsic(nvvm_read_ptx_sreg_laneid, {});
}

/// Any type of up to 64 bits, a word at a time, as CUDA's headers do it.
Value* shuffleWords(Builder& b, ID id, Value* value, Value* distance) {
  unsigned bits = value->getType()->getPrimitiveSizeInBits(), words = divideCeil(bits, 32);
  Type *whole = b.getIntNTy(32 * words), *split = FixedVectorType::get(b.getInt32Ty(), words);
  Value* clamp = b.getInt32(id == nvvm_shfl_sync_up_i32 ? 0 : 31);
  auto move = [&](Value* word) {
    return b.CreateIntrinsic(id, {everyLane(b), word, distance, clamp});
  };
  Value* moved = b.CreateZExt(b.CreateBitCast(value, b.getIntNTy(bits)), whole);
  if (words == 1) {
    moved = move(moved);
  } else {
    moved = b.CreateBitCast(moved, split);
    for (unsigned word = 0; word < words; ++word)
      moved = b.CreateInsertElement(moved, move(b.CreateExtractElement(moved, word)), word);
  }
  return b.CreateBitCast(b.CreateTrunc(b.CreateBitCast(moved, whole), b.getIntNTy(bits)),
                         value->getType());
}

/// Takes in the value of the lane that is 1, 2, 4 and so on away, where there is such a lane.
Value* combineLanes(Builder& b, ID id) {
  Type* type = b.anyType()->getScalarType();
  if (widthOf(type) > 64) type = b.getInt64Ty();
  Value* value = isFloating(type) ? b.input(type, floatsAmong(formatOf(type), {-1.5, 0.3, 1, 2}),
                                            Spread::Divergent)
                                  : b.defined(type);
  Value* lane = laneOf(b);
  auto round = [&](Value* own, Value* distance) {
    Value* exists =
        id == nvvm_shfl_sync_up_i32
            ? b.CreateICmpUGE(lane, distance)
            : b.CreateICmpULT(
                  b.CreateBinOp(id == nvvm_shfl_sync_down_i32 ? Instruction::Add : Instruction::Xor,
                                b.threadId, distance),
                  b.getInt32(b.blockThreads()));
    return b.CreateSelect(exists, b.mix(own, shuffleWords(b, id, own, distance)), own);
  };
  if (b.choose.chance(50))
    return b.loop(b.getInt32(5), {value}, [&](Value* counter, const Values& carried) {
      return Values{round(carried[0], b.CreateShl(b.getInt32(1), counter))};
    })[0];
  for (unsigned distance = 1U << b.choose.between(1, 4); distance > 0; distance /= 2)
    value = round(value, b.getInt32(distance));
  return value;
}

Value* anyVote(Builder& b, Value* members, Value* predicate) {
  return b.CreateIntrinsic(b.anyOf({nvvm_vote_ballot_sync, nvvm_vote_ballot_sync,
                                    nvvm_vote_any_sync, nvvm_vote_all_sync, nvvm_vote_uni_sync}),
                           {members, predicate});
}

constexpr Feature features[] = {
    {"warp-shuffle", 6,
     [](Builder& b) {
       ID id = b.anyOf({nvvm_shfl_sync_up_i32, nvvm_shfl_sync_down_i32, nvvm_shfl_sync_bfly_i32,
                        nvvm_shfl_sync_idx_i32, nvvm_shfl_sync_up_f32, nvvm_shfl_sync_down_f32,
                        nvvm_shfl_sync_bfly_f32, nvvm_shfl_sync_idx_f32, nvvm_shfl_sync_up_i32p,
                        nvvm_shfl_sync_down_f32p, nvvm_shfl_sync_bfly_i32p, nvvm_shfl_sync_idx_f32p,
                        nvvm_shfl_sync_up_f32p, nvvm_shfl_sync_down_i32p, nvvm_shfl_sync_bfly_f32p,
                        nvvm_shfl_sync_idx_i32p});
       Values operands = shuffleOperands(b, id);
       operands.insert(operands.begin(), everyLane(b));
       return takeApart(b, b.CreateIntrinsic(id, operands));
     },
     whereWarpMeets},
    {"warp-reduction", 3,
     [](Builder& b) {
       return combineLanes(b, b.anyOf({nvvm_shfl_sync_down_i32, nvvm_shfl_sync_bfly_i32}));
     },
     whereWarpMeets},
    {"warp-scan", 2, [](Builder& b) { return combineLanes(b, nvvm_shfl_sync_up_i32); },
     whereWarpMeets},
    {"warp-vote", 4,
     [](Builder& b) {
       Value* vote = anyVote(b, everyLane(b),
                             b.choose.chance(10) ? b.constant(b.getInt1Ty()) : b.branchCondition());
       if (widthOf(vote) == 1 || b.choose.chance(50)) return vote;
       Value* lower = b.CreateSub(b.CreateShl(b.getInt32(1), laneOf(b)), b.getInt32(1));
       return b.intrinsic(ctpop, b.CreateAnd(vote, lower));
     },
     whereWarpMeets},
    {"block-vote", 2,
     [](Builder& b) -> Value* {
       ID id = b.choose.oneOf<ID>({nvvm_barrier_cta_red_and_aligned_all,
                                   nvvm_barrier_cta_red_or_aligned_all,
                                   nvvm_barrier_cta_red_popc_aligned_all});
       return b.CreateIntrinsic(id, {b.getInt32(0), b.branchCondition()});
     },
     [](const Builder& b) { return b.isConverged() && b.support.llvmVersion >= 22; }},
    {"warp-subset", 3,
     [](Builder& b) -> Value* {
       // The lanes that take a branch name themselves by a ballot, and then hear from their first.
       Value *takes = b.branchCondition(), *value = b.defined(b.getInt32Ty());
       Value* members = b.CreateIntrinsic(nvvm_vote_ballot_sync, {everyLane(b), takes});
       b.when(takes, [&] {
         if (b.choose.chance(40)) return b.output(anyVote(b, members, b.branchCondition()));
         Value* leader = b.CreateBinaryIntrinsic(cttz, members, b.getFalse());
         b.output(
             b.CreateIntrinsic(nvvm_shfl_sync_idx_i32, {members, value, leader, b.getInt32(31)}));
       });
       return nullptr;
     },
     whereWarpMeets},
};

} // namespace

extern constinit const Family warpFeatures = features;

} // namespace lanediff::generators
