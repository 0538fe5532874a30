// NVVM's intrinsics on memory: scoped atomics, `ldu`, fences, `mbarrier` and `cp.async`.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/cells.h"
#include "generators/features/nvvm_groups.h"
#include "generators/features/regions.h"
#include "generators/features/tables.h"

#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

using namespace Intrinsic;
using nvvm::Group;
using Values = Builder::Values;

Type* typeForAtomic(Builder& b, ID id) {
  StringRef name = getBaseName(id);
  if (name.contains(".f.")) return b.choose.oneOf({b.getFloatTy(), b.getDoubleTy()});
  if (name.contains(".inc.") || name.contains(".dec.")) return b.getInt32Ty();
  if (name.contains(".cas.") && b.support.has(id, 16) && b.choose.chance(35)) return b.getInt16Ty();
  return b.getIntNTy(b.choose.oneOf({32, 64}));
}

Value* scopedAtomic(Builder& b) {
  ID id = anyBuiltin(b, Group::Atomic);
  Type* type = typeForAtomic(b, id);
  bool compares = getBaseName(id).contains(".cas.");
  // Few values, so that sums are exact and comparisons often succeed.
  Draw few = isFloating(type) ? floatsAmong(formatOf(type), {-2, 0.5, 1, 3})
             : compares       ? below(widthOf(type), 3)
                              : edgesOf(type);
  auto access = [&](Value* cell) {
    Values operands{b.inSpace(cell, Space::Generic), b.input(type, few, b.spread())};
    if (compares) operands.push_back(b.input(type, few, b.spread()));
    return b.CreateIntrinsic(type, id, operands);
  };
  if (getBaseName(id).ends_with(".sys") && b.choose.chance(40)) {
    contend(b, type, few, [&](Value* cell, Scope) { return access(cell); });
    return nullptr;
  }
  Value* old = nullptr;
  withOwnCell(
      b, type,
      [&](Value* cell) {
        if (compares)
          b.CreateAlignedStore(b.input(type, few, b.spread()), cell, atomicAlignment(type));
        old = access(cell);
      },
      /*mayBePrivate=*/false);
  return old;
}

Value* uniformLoad(Builder& b) {
  Type* element = b.choose.oneOf<Type*>({b.getInt8Ty(), b.getInt16Ty(), b.getInt32Ty(),
                                         b.getInt64Ty(), b.getFloatTy(), b.getDoubleTy()});
  unsigned lanes = b.choose.oneOf({1U, 2U, widthOf(element) == 64 ? 2U : 4U}),
           size = lanes * widthOf(element) / 8;
  Type* type = lanes == 1 ? element : FixedVectorType::get(element, lanes);
  Value* row = b.at(b.buffer("table", b.blocks() * size, widthOf(element) / 8, Promise::Nothing),
                    b.blockId, size);
  if (b.choose.chance(75)) row = b.inSpace(row, Space::Generic);
  Value* loaded = b.CreateIntrinsic(type, isFloating(type) ? nvvm_ldu_global_f : nvvm_ldu_global_i,
                                    {row, b.getInt32(size)});
  return isFloating(type) ? loaded : consumeLoad(b, loaded);
}

/// An mbarrier object, which its intrinsics take by a shared or a generic pointer.
struct MemoryBarrier {
  Value* call(ID generic, ID shared, ArrayRef<Value*> rest = {}) const {
    bool isGeneric = b.choose.chance(50);
    Values operands{isGeneric ? b.inSpace(object, Space::Generic) : object};
    append_range(operands, rest);
    return b.CreateIntrinsic(isGeneric ? generic : shared, operands);
  }
  void init(unsigned count) const {
    call(nvvm_mbarrier_init, nvvm_mbarrier_init_shared, b.getInt32(count));
  }
  void invalidate() const { call(nvvm_mbarrier_inval, nvvm_mbarrier_inval_shared); }
  Value* arrive() const { return call(nvvm_mbarrier_arrive, nvvm_mbarrier_arrive_shared); }
  Value* test(Value* state) const {
    return call(nvvm_mbarrier_test_wait, nvvm_mbarrier_test_wait_shared, state);
  }

  void arriveAndWait() const {
    Value* state = arrive();
    BasicBlock *spin = b.newBlock("spin"), *done = b.newBlock("done");
    b.CreateBr(spin);
    b.SetInsertPoint(spin);
    b.CreateCondBr(b.CreateIntrinsic(nvvm_mbarrier_test_wait_shared, {object, state}), done, spin);
    b.SetInsertPoint(done);
  }

  Builder& b;
  Value* object;
};

Value* ownShared(Builder& b, unsigned size) {
  return b.at(b.sharedArray(b.blockThreads() * size), b.threadId, size);
}

bool hasAsyncRoom(const Builder& b) {
  return b.support.has(nvvm_mbarrier_init) && b.canShare(b.blockThreads() * 48);
}

/// Each thread takes an object of its own through one phase, or part of one.
Value* countArrivals(Builder& b) {
  MemoryBarrier barrier{b, ownShared(b, 8)};
  unsigned pending = b.choose.between(2, 6);
  barrier.init(pending--);
  Values seen{barrier.test(barrier.arrive())};
  for (unsigned left = b.choose.between(1, 3); left > 0 && pending > 0; --left) {
    bool drops = b.choose.chance(50);
    unsigned count = pending > 1 && b.choose.chance(50) ? b.choose.between(1, pending - 1) : 0;
    Value* state = nullptr;
    if (count == 0) {
      state = drops ? barrier.call(nvvm_mbarrier_arrive_drop, nvvm_mbarrier_arrive_drop_shared)
                    : barrier.arrive();
    } else {
      state = barrier.call(drops ? nvvm_mbarrier_arrive_drop_noComplete
                                 : nvvm_mbarrier_arrive_noComplete,
                           drops ? nvvm_mbarrier_arrive_drop_noComplete_shared
                                 : nvvm_mbarrier_arrive_noComplete_shared,
                           b.getInt32(count));
      seen.push_back(b.CreateIntrinsic(nvvm_mbarrier_pending_count, {state}));
    }
    pending -= std::max(1U, count);
    seen.push_back(barrier.test(state));
  }
  barrier.invalidate();
  return keepOne(b, seen);
}

/// Starts a copy to new shared memory, and returns how to load what it copied.
std::function<Value*()> startCopy(Builder& b) {
  ID id = anyBuiltin(b, Group::Copy);
  StringRef name = getBaseName(id);
  bool isPartial = name.consume_back(".s");
  unsigned size = name.ends_with("16") ? 16 : name.ends_with("8") ? 8 : 4;
  Value* to = ownShared(b, size);
  Value* from = b.at(b.buffer("table", b.threads() * size, 4, Promise::Nothing), b.globalId, size);
  Values operands{to, b.inSpace(from, Space::Global)};
  if (isPartial) operands.push_back(b.index(b.getInt32Ty(), size + 1));
  b.CreateIntrinsic(id, operands);
  return [&b, to, size] {
    return b.CreateAlignedLoad(FixedVectorType::get(b.getInt16Ty(), size / 2), to, Align(size));
  };
}

constexpr Feature features[] = {
    {"nvvm-atomic", 8, scopedAtomic, givenAny<Group::Atomic>},
    {"nvvm-ldu", 4, uniformLoad},
    {"nvvm-membar", 2,
     [](Builder& b) {
       Value* result = nullptr;
       withRegion(b, 8, Align(8), [&](const Region& region) {
         b.output(region.scribble(b));
         b.CreateIntrinsic(b.anyOf({nvvm_membar_cta, nvvm_membar_gl, nvvm_membar_sys}), {});
         if (b.isConverged() && b.choose.chance(30)) b.barrier();
         result = keepOne(b, region.scribble(b));
       });
       return result;
     }},
    {"nvvm-mbarrier", 3, countArrivals, hasAsyncRoom},
    {"nvvm-mbarrier-exchange", 1,
     [](Builder& b) -> Value* {
       MemoryBarrier barrier{b, b.sharedArray(8)};
       Value* board = b.sharedArray(4 * b.blockThreads());
       b.when(b.CreateIsNull(b.threadId), [&] { barrier.init(b.blockThreads()); });
       b.barrier();
       Value* posted = b.value(b.getInt32Ty());
       b.CreateStore(posted, b.at(board, b.threadId, 4));
       barrier.arriveAndWait();
       return b.CreateLoad(b.getInt32Ty(),
                           b.at(board, b.index(b.getInt32Ty(), b.blockThreads()), 4));
     },
     [](const Builder& b) { return b.isConverged() && hasAsyncRoom(b); }},
    {"nvvm-cp-async", 3,
     [](Builder& b) {
       auto commit = [&] { b.CreateIntrinsic(nvvm_cp_async_commit_group, {}); };
       auto waitUntil = [&](unsigned left) {
         b.CreateIntrinsic(nvvm_cp_async_wait_group, {b.getInt32(left)});
       };
       auto copied = startCopy(b);
       if (b.choose.chance(50)) {
         commit();
         auto older = std::exchange(copied, startCopy(b));
         commit();
         waitUntil(1);
         b.output(older());
       }
       if (b.choose.chance(50)) {
         commit();
         waitUntil(0);
       } else {
         b.CreateIntrinsic(nvvm_cp_async_wait_all, {});
       }
       return copied();
     },
     hasAsyncRoom},
    {"nvvm-cp-async-mbarrier", 2,
     [](Builder& b) {
       // Without `.noinc` the instruction itself adds the arrival that it is going to make.
       MemoryBarrier barrier{b, ownShared(b, 8)};
       bool isCounted = b.choose.chance(50);
       barrier.init(isCounted ? 2 : 1);
       auto copied = startCopy(b);
       barrier.call(isCounted ? nvvm_cp_async_mbarrier_arrive_noinc : nvvm_cp_async_mbarrier_arrive,
                    isCounted ? nvvm_cp_async_mbarrier_arrive_noinc_shared
                              : nvvm_cp_async_mbarrier_arrive_shared);
       barrier.arriveAndWait();
       Value* result = copied();
       barrier.invalidate();
       return result;
     },
     hasAsyncRoom},
};

} // namespace

extern constinit const Family nvvmMemoryFeatures = features;

} // namespace lanediff::generators
