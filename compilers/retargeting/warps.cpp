// Shuffles, votes and reductions. A warp is a wave of 32 lanes, or one half of a wave of 64.
#include "compilers/retargeting/lowerings.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>

using namespace llvm;

namespace lanediff::retargeting {
namespace {

constexpr unsigned warpSize = 32;

class Warp {
public:
  explicit Warp(Site& site) : site(site) {
    Value* all = site.getInt32(-1);
    lane = site.CreateIntrinsic(Intrinsic::amdgcn_mbcnt_lo, {all, site.getInt32(0)});
    if (site.waveSize == warpSize) return;
    Value* inWave = site.CreateIntrinsic(Intrinsic::amdgcn_mbcnt_hi, {all, lane});
    lane = site.CreateAnd(inWave, warpSize - 1);
    first = site.CreateAnd(inWave, warpSize);
  }

  Value* ballot(Value* vote) const {
    Type* mask = site.getIntNTy(site.waveSize);
    Value* votes = site.CreateIntrinsic(Intrinsic::amdgcn_ballot, {mask}, {vote});
    if (first) votes = site.CreateLShr(votes, site.CreateZExt(first, mask));
    return site.CreateTrunc(votes, site.getInt32Ty());
  }

  /// Those that are here, of the lanes that `members` names, if it is given.
  Value* present(Value* members = nullptr) const {
    Value* active = ballot(site.getTrue());
    return members ? site.CreateAnd(active, members) : active;
  }

  /// A 32-bit value as it is in another lane.
  Value* read(Value* value, Value* source) const {
    Value* address = site.CreateShl(first ? site.CreateOr(first, source) : source, 2);
    Value* bits = site.CreateIntrinsic(Intrinsic::amdgcn_ds_bpermute,
                                       {address, site.CreateBitCast(value, site.getInt32Ty())});
    return site.CreateBitCast(bits, value->getType());
  }

  /// Folds `combine(total, lane)` over the members that are here.
  Value* fold(Value* members, Value* total, function_ref<Value*(Value*, Value*)> combine) const {
    Value* lanes = present(members);
    for (unsigned other = 0; other < warpSize; ++other) {
      Value* isHere = site.CreateIsNotNull(site.CreateAnd(lanes, 1U << other));
      total = site.CreateSelect(isHere, combine(total, site.getInt32(other)), total);
    }
    return total;
  }

  Value* lane;

private:
  Site& site;
  /// The wave's lane at which this warp starts; null if that is always 0.
  Value* first = nullptr;
};

Value* pair(Site& site, Value* value, Value* flag) {
  if (!site.type()->isStructTy()) return value;
  return site.CreateInsertValue(site.CreateInsertValue(PoisonValue::get(site.type()), value, 0),
                                flag, 1);
}

/// PTX ISA 9.7.9.6.
Value* shuffle(Site& site) {
  Warp warp(site);
  unsigned a = site.has("sync") ? 1 : 0;
  Value* amount = site.CreateAnd(site.arg(a + 1), 31);
  Value* segment = site.CreateAnd(site.CreateLShr(site.arg(a + 2), 8), 31);
  Value* free = site.CreateXor(segment, 31);
  Value* lowest = site.CreateAnd(warp.lane, segment);
  Value* bound = site.CreateOr(lowest, site.CreateAnd(site.arg(a + 2), free));
  Value* source = site.has("up")     ? site.CreateSub(warp.lane, amount)
                  : site.has("down") ? site.CreateAdd(warp.lane, amount)
                  : site.has("bfly") ? site.CreateXor(warp.lane, amount)
                                     : site.CreateOr(lowest, site.CreateAnd(amount, free));
  Value* inRange =
      site.CreateICmp(site.has("up") ? CmpInst::ICMP_SGE : CmpInst::ICMP_SLE, source, bound);
  return pair(site, warp.read(site.arg(a), site.CreateSelect(inRange, source, warp.lane)), inRange);
}

Value* vote(Site& site) {
  Warp warp(site);
  auto voters = [&](Value* predicate) {
    Value* votes = warp.ballot(predicate);
    return site.has("sync") ? site.CreateAnd(votes, site.arg(0)) : votes;
  };
  Value* predicate = site.arg(site.call.arg_size() - 1);
  if (site.has("ballot")) return voters(predicate);
  if (site.has("any")) return site.CreateIsNotNull(voters(predicate));
  Value* all = site.CreateIsNull(voters(site.CreateNot(predicate)));
  return site.has("all") ? all : site.CreateOr(all, site.CreateIsNull(voters(predicate)));
}

Value* match(Site& site) {
  Warp warp(site);
  SmallVector<Value*, 2> words;
  for (unsigned bit = 0; bit < site.arg(1)->getType()->getIntegerBitWidth(); bit += 32)
    words.push_back(site.CreateTrunc(site.CreateLShr(site.arg(1), bit), site.getInt32Ty()));
  Value* same = warp.fold(site.arg(0), site.getInt32(0), [&](Value* found, Value* other) {
    Value* equal = site.getTrue();
    for (Value* word : words)
      equal = site.CreateAnd(site.CreateICmpEQ(warp.read(word, other), word), equal);
    return site.CreateOr(found, site.CreateShl(site.CreateZExt(equal, found->getType()), other));
  });
  if (site.has("any")) return same;
  Value* all = site.CreateICmpEQ(same, warp.present(site.arg(0)));
  return pair(site, site.CreateSelect(all, same, site.getInt32(0)), all);
}

Value* reduce(Site& site) {
  Warp warp(site);
  auto pick = StringSwitch<Intrinsic::ID>(site.part(2))
                  .Case("min", Intrinsic::smin)
                  .Case("max", Intrinsic::smax)
                  .Case("umin", Intrinsic::umin)
                  .Case("umax", Intrinsic::umax)
                  .Default(Intrinsic::not_intrinsic);
  auto opcode = StringSwitch<Instruction::BinaryOps>(site.part(2))
                    .Case("and", Instruction::And)
                    .Case("or", Instruction::Or)
                    .Case("xor", Instruction::Xor)
                    .Default(Instruction::Add);
  // For the other operators it does no harm to count the lane's own value twice.
  Value* start = site.has("add") || site.has("xor") ? site.getInt32(0) : site.arg(0);
  return warp.fold(site.arg(1), start, [&](Value* total, Value* other) {
    Value* term = warp.read(site.arg(0), other);
    return pick ? site.CreateBinaryIntrinsic(pick, total, term)
                : site.CreateBinOp(opcode, total, term);
  });
}

Value* laneMask(Site& site) {
  Value* own = site.CreateShl(site.getInt32(1), Warp(site).lane);
  if (site.has("eq")) return own;
  Value* from = site.CreateNeg(site.has("gt") || site.has("le") ? site.CreateShl(own, 1) : own);
  return site.has("gt") || site.has("ge") ? from : site.CreateNot(from);
}

} // namespace

void addWarpLowerings(Lowerings& table) {
  table.add("read.ptx.sreg.warpsize", [](Site& site) { return site.getInt32(warpSize); });
  table.add("read.ptx.sreg.laneid", [](Site& site) { return Warp(site).lane; });
  table.add("read.ptx.sreg.lanemask.*", laneMask);
  table.add("activemask", [](Site& site) { return Warp(site).present(); });
  table.add("shfl.*", shuffle);
  table.add("vote.*", vote);
  table.add("match.*", match);
  table.add("redux.sync.(add|and|or|xor|u?min|u?max)", reduce);
}

} // namespace lanediff::retargeting
