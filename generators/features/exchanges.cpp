// Threads of a block that work together through shared memory and barriers.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/paths.h"

#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using Values = Builder::Values;

constexpr unsigned mostElementBytes = 16;

bool whereBlockMeets(const Builder& b) {
  return b.isConverged() && b.canShare(b.blockThreads() * mostElementBytes);
}

/// One element for each thread of the block.
struct Board {
  Board(Builder& b, Type* type)
      : b(b), type(type), stride(allocatedSize(b, type)),
        array(b.sharedArray(b.blockThreads() * stride)) {
    if (b.choose.chance(25)) array = b.inSpace(array, Space::Generic);
  }

  Align alignment() const { return commonAlignment(Align(16), stride); }
  Value* load(Value* index) const {
    return b.CreateAlignedLoad(type, b.at(array, index, stride), alignment());
  }
  void post(Value* value) const {
    b.CreateAlignedStore(value, b.at(array, b.threadId, stride), alignment());
  }

  Builder& b;
  Type* type;
  uint64_t stride;
  Value* array;
};

/// Never poison, or one lane would spoil the whole block's result.
Value* contribution(Builder& b) {
  Type* type = leafType(b, Leaves::UpTo64Bits);
  if (allocatedSize(b, type) > mostElementBytes) type = type->getScalarType();
  if (!isFloating(type)) return b.defined(type);
  return b.input(type, floatsAmong(formatOf(type), {-2.5, -1, 0.1, 0.75, 1, 3}), Spread::Divergent);
}

Value* anyPartner(Builder& b) {
  Value* count = b.getInt32(b.blockThreads());
  switch (b.choose.below(3)) {
  case 0: return b.CreateSub(b.getInt32(b.blockThreads() - 1), b.threadId);
  case 1:
    return b.CreateURem(b.CreateAdd(b.threadId, b.getInt32(b.choose.oneOf({1, 17, 32, 64}))),
                        count);
  default: return b.index(b.getInt32Ty(), b.blockThreads());
  }
}

/// Runs `round` with the distances 1, 2, 4 and so on, or the reverse.
Value* forEachDistance(Builder& b, Value* value, bool isHalving,
                       function_ref<Value*(Value* value, Value* distance)> round) {
  unsigned rounds = std::max(1U, Log2_64_Ceil(b.blockThreads()));
  return b.loop(b.getInt32(rounds), {value}, [&](Value* counter, const Values& carried) {
    return Values{round(carried[0], isHalving
                                        ? b.CreateLShr(b.getInt32(1U << (rounds - 1)), counter)
                                        : b.CreateShl(b.getInt32(1), counter))};
  })[0];
}

Value* updatedIf(Builder& b, Value* condition, Value* value, function_ref<Value*()> update) {
  Join after(b, "after", value);
  b.leaveIf(b.CreateNot(condition), [&] { b.CreateBr(after.edge(value)); });
  Value* updated = nullptr;
  b.nested([&] { updated = update(); });
  b.CreateBr(after.edge(updated));
  return after.enter()[0];
}

/// The shape that OpenMP's runtime gave a target region: thread 0 names the next state in shared
/// memory, and all threads meet at a barrier to read it. Two slots take turns, so one barrier does.
Value* stateMachine(Builder& b) {
  enum class State { Serial, Parallel, Reduce, Finished };
  Type* type = b.getIntNTy(b.choose.oneOf({8, 8, 8, 16, 32}));
  unsigned size = widthOf(type) / 8;
  Board partials(b, type);
  Value* control = b.sharedArray(8);
  Value* isMaster = b.CreateIsNull(b.threadId);
  auto work = [&](State state, Value* sum) -> Value* {
    if (state == State::Serial) return updatedIf(b, isMaster, sum, [&] { return b.vary(sum); });
    auto accumulate = [&](Value* trips, function_ref<Value*(Value*)> term) {
      return b.loop(trips, {sum}, [&](Value* counter, const Values& carried) {
        Type* wide = b.choose.chance(60) ? b.getInt32Ty() : type;
        bool isSigned = b.choose.chance(50);
        Value* before = b.CreateIntCast(carried[0], wide, isSigned);
        Value* after = b.CreateAdd(before, b.CreateIntCast(term(counter), wide, isSigned));
        return Values{b.CreateTrunc(after, type)};
      })[0];
    };
    if (state == State::Reduce) {
      partials.post(sum);
      b.barrier();
      return updatedIf(b, isMaster, sum, [&] {
        return accumulate(b.getInt32(b.blockThreads()),
                          [&](Value* counter) { return partials.load(counter); });
      });
    }
    Value* table = b.buffer("table", (b.blockThreads() + 4) * size, size, Promise::NoAliasReadOnly);
    return updatedIf(b, b.branchCondition(), sum, [&] {
      return accumulate(b.index(b.getInt32Ty(), 5), [&](Value* counter) {
        return b.CreateAlignedLoad(type, b.at(table, b.CreateAdd(b.threadId, counter), size),
                                   Align(size));
      });
    });
  };

  SmallVector<State> states{State::Parallel, State::Reduce, State::Finished};
  unsigned position = b.choose.below(3);
  states.insert(states.begin() + position, b.choose.oneOf({State::Serial, State::Parallel}));
  unsigned firstLabel = b.choose.below(states.size());
  auto label = [&](size_t step) { return b.getInt32((firstLabel + step) % states.size()); };
  Values start{label(0), b.getInt32(0), b.operand(type)};
  Join head(b, "dispatch", start), meet(b, "meet", {b.getFalse(), start[2]});
  b.CreateBr(head.edge(start));
  Values now = head.enter();
  Value* slot = b.at(control, now[1], 4);
  SwitchInst* dispatch = b.CreateSwitch(now[0], meet.edge({b.getTrue(), now[2]}));
  for (size_t step = 0; states[step] != State::Finished; ++step) {
    BasicBlock* block = b.newBlock("state");
    dispatch->addCase(label(step), block);
    b.SetInsertPoint(block);
    Value* sum = nullptr;
    b.nested([&] { sum = work(states[step], now[2]); });
    b.when(isMaster, [&] { b.CreateAlignedStore(label(step + 1), slot, Align(4)); });
    b.CreateBr(meet.edge({b.getFalse(), sum}));
  }
  Values met = meet.enter();
  b.barrier();
  Value* next = b.CreateAlignedLoad(b.getInt32Ty(), slot, Align(4));
  b.leaveIf(b.CreateNot(met[0]),
            [&] { b.CreateBr(head.edge({next, b.CreateXor(now[1], 1), met[1]})); });
  return met[1];
}

constexpr Feature features[] = {
    {"launch-registers", 3,
     [](Builder& b) {
       using namespace Intrinsic;
       auto any = [&] {
         return b.CreateIntrinsic(
             b.choose.oneOf({nvvm_read_ptx_sreg_tid_x, nvvm_read_ptx_sreg_tid_y,
                             nvvm_read_ptx_sreg_tid_z, nvvm_read_ptx_sreg_ntid_x,
                             nvvm_read_ptx_sreg_ntid_y, nvvm_read_ptx_sreg_ntid_z,
                             nvvm_read_ptx_sreg_ctaid_x, nvvm_read_ptx_sreg_ctaid_y,
                             nvvm_read_ptx_sreg_ctaid_z, nvvm_read_ptx_sreg_nctaid_x,
                             nvvm_read_ptx_sreg_nctaid_y, nvvm_read_ptx_sreg_nctaid_z}),
             {});
       };
       // Dropping an id's low bits makes it uniform only if the block's shape is right for that.
       Builder::Opcode opcode = b.anyArithmetic();
       Value* id = any();
       return b.vary(b.op({opcode, b.CreateLShr(id, b.choose.oneOf({0, 0, 5, 6})), any()}));
     }},
    {"shared-exchange", 6,
     [](Builder& b) {
       Value* value = contribution(b);
       Board board(b, value->getType());
       auto swap = [&](Value* own) {
         board.post(own);
         b.barrier();
         return b.mix(board.load(anyPartner(b)), own);
       };
       if (b.choose.chance(65)) return swap(value);
       return b.loop(b.input(b.getInt32Ty(), below(32, 4), Spread::Uniform), {value},
                     [&](Value*, const Values& carried) {
                       Value* next = swap(carried[0]);
                       b.barrier();
                       return Values{next};
                     })[0];
     },
     whereBlockMeets},
    {"block-reduction", 3,
     [](Builder& b) {
       Value* value = contribution(b);
       Board board(b, value->getType());
       board.post(value);
       b.barrier();
       forEachDistance(b, value, /*isHalving=*/true, [&](Value* own, Value* distance) {
         Value* partner = b.CreateAdd(b.threadId, distance);
         Value* isLower = b.CreateICmpULT(b.threadId, distance);
         Value* hasPartner = b.CreateICmpULT(partner, b.getInt32(b.blockThreads()));
         Value* next = updatedIf(b, b.CreateAnd(isLower, hasPartner), own, [&] {
           Value* sum = b.mix(own, board.load(partner));
           board.post(sum);
           return sum;
         });
         b.barrier();
         return next;
       });
       return board.load(b.getInt32(0));
     },
     whereBlockMeets},
    {"block-scan", 3,
     [](Builder& b) {
       Value* value = contribution(b);
       Board board(b, value->getType());
       return forEachDistance(b, value, /*isHalving=*/false, [&](Value* own, Value* distance) {
         board.post(own);
         b.barrier();
         Value* next = updatedIf(b, b.CreateICmpUGE(b.threadId, distance), own, [&] {
           return b.mix(own, board.load(b.CreateSub(b.threadId, distance)));
         });
         b.barrier();
         return next;
       });
     },
     whereBlockMeets},
    {"state-machine", 2, stateMachine, whereBlockMeets},
};

} // namespace

extern constinit const Family exchangeFeatures = features;

} // namespace lanediff::generators
