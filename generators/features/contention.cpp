// Threads that compete for one place, and get the same result whoever wins.
#include "generators/feature.h"
#include "generators/features/paths.h"
#include "generators/features/signals.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using Values = Builder::Values;
using enum AtomicOrdering;

/// Of those that give one result in any order.
std::function<Value*(Value*, Value*)> commutingOperation(Builder& b) {
  if (b.choose.chance(35))
    return [&b, id = b.choose.oneOf({Intrinsic::smax, Intrinsic::umin})](Value* old, Value* own) {
      return b.CreateBinaryIntrinsic(id, old, own);
    };
  return [&b, opcode = b.choose.oneOf({Instruction::Add, Instruction::Add, Instruction::Xor,
                                       Instruction::Mul})](Value* old, Value* own) {
    return b.CreateBinOp(opcode, old, own);
  };
}

/// A buffer is compared as it is. Anything else is copied out, once the block is done with it.
void show(Parties& parties, Value* place, Type* type) {
  Builder& b = parties.b;
  if (parties.areBlocks) return;
  b.barrier();
  b.output({b.CreateAlignedLoad(type, place, atomicAlignment(type))});
}

Value* lock(Builder& b) {
  enum class Kind { Swap, Exchange, Ticket };
  Parties parties(b);
  IntegerType *word = flagType(b), *type = atomicType(b);
  unsigned wordSize = word->getBitWidth() / 8, size = type->getBitWidth() / 8;
  Value* lock = parties.zeroed("lock", 2, wordSize);
  Value* total = parties.areBlocks ? b.buffer("total", size, size, Promise::Nothing)
                                   : parties.memory("total", 1, size);
  Value *own = b.defined(type), *free = ConstantInt::get(word, 0), *one = ConstantInt::get(word, 1);
  auto combine = commutingOperation(b);
  Kind kind = b.choose.oneOf({Kind::Swap, Kind::Swap, Kind::Exchange, Kind::Ticket});

  auto visit = [&](Value* /*round*/, const Values& /*carried*/) {
    Value* next = free;
    if (kind == Kind::Ticket) {
      Value* ticket = parties.update(AtomicRMWInst::Add, b.at(lock, wordSize), one, Monotonic);
      parties.await(lock, ticket);
      next = b.CreateAdd(ticket, one);
    } else {
      parties.spin([&] {
        if (kind == Kind::Exchange)
          return b.CreateIsNull(parties.update(AtomicRMWInst::Xchg, lock, one, Acquire));
        return b.CreateExtractValue(parties.exchange(lock, free, one, Acquire, b.choose.chance(25)),
                                    1);
      });
    }
    b.CreateAlignedStore(combine(b.CreateAlignedLoad(type, total, Align(size)), own), total,
                         Align(size));
    parties.release(lock, next);
    return Values{};
  };
  parties.asLeader([&] {
    if (b.choose.chance(50))
      visit(nullptr, {});
    else
      b.loop(b.input(b.getInt32Ty(), below(32, 4), Spread::Uniform), {}, visit);
  });
  show(parties, total, type);
  return nullptr;
}

/// Every thread takes part. One of them gets on in each round, so lanes do not wait for each other.
Value* swapLoop(Builder& b) {
  constexpr unsigned cellCount = 8;
  Parties parties(b);
  Type* type = b.choose.chance(70)
                   ? atomicType(b)
                   : b.choose.oneOf({b.getHalfTy(), b.getFloatTy(), b.getDoubleTy()});
  if (b.support.isAlsoFor(Backend::NVPTX) && b.choose.chance(12)) {
    b.support.keepOnly(Backend::NVPTX);
    if (b.support.has(Capability::WideAtomics)) type = b.getInt128Ty();
  }
  Type* bits = integersLike(type);
  unsigned size = widthOf(type) / 8;
  ElementType element = size > 8 ? integerElement(8) : elementOf(type);
  Value* cells = parties.areBlocks
                     ? b.frame.addBuffer("cells", b.featureName(),
                                         {element, cellCount * size / sizeOf(element)},
                                         Space::Global, Promise::Nothing)
                     : parties.zeroed("cells", cellCount, size);
  Value* cell = b.at(cells, b.CreateURem(b.globalId, b.getInt32(cellCount)), size);
  // Every sum of these is exact, even in a half.
  Value* own = isFloating(type)
                   ? b.input(type, floatsAmong(formatOf(type), {1, 2, 3, 4, 6}), Spread::Divergent)
                   : b.defined(type);
  std::function<Value*(Value*, Value*)> combine = commutingOperation(b);
  if (isFloating(type))
    combine = [&, isSum = b.choose.chance(60)](Value* old, Value* term) {
      return isSum ? b.CreateFAdd(old, term) : b.CreateMaxNum(old, term);
    };

  Value* guess =
      size > 8 || b.choose.chance(25) ? Constant::getNullValue(bits) : parties.peek(cell, bits);
  Join head(b, "retry", {guess});
  b.CreateBr(head.edge({guess}));
  Value* old = head.enter()[0];
  Value* wanted = b.CreateBitCast(combine(b.CreateBitCast(old, type), own), bits);
  bool isWeak = b.choose.chance(25);
  Value* outcome = parties.exchange(cell, old, wanted,
                                    b.choose.oneOf({Monotonic, Monotonic, AcquireRelease}), isWeak);
  Value* found = b.CreateExtractValue(outcome, 0);
  Value* hasFailed = isWeak || b.choose.chance(60) ? b.CreateNot(b.CreateExtractValue(outcome, 1))
                                                   : b.CreateICmpNE(found, old);
  b.leaveIf(hasFailed, [&] { b.CreateBr(head.edge({found})); });
  show(parties, cell, bits);
  return nullptr;
}

/// Threads draw numbers until the work is done, or one each for a slot of their own.
Value* tickets(Builder& b) {
  Parties parties(b);
  IntegerType *counterType = b.choose.oneOf({b.getInt32Ty(), b.getInt32Ty(), b.getInt64Ty()}),
              *type = atomicType(b);
  unsigned size = type->getBitWidth() / 8;
  Value* counter = parties.zeroed("next", 1, counterType->getBitWidth() / 8);
  auto draw = [&] {
    Value* ticket =
        parties.update(AtomicRMWInst::Add, counter, ConstantInt::get(counterType, 1), Monotonic);
    return b.markDefined(b.CreateZExtOrTrunc(ticket, b.getInt32Ty()));
  };
  Value* slots = b.buffer("slots", 2 * b.threads() * size, size, Promise::Nothing);
  unsigned items = parties.areBlocks ? b.threads() : b.blockThreads();
  if (!parties.areBlocks) slots = b.at(slots, b.blockId, 2 * items * size);

  if (b.choose.chance(50)) {
    Value* own = b.defined(type);
    b.when(b.branchCondition(),
           [&] { b.CreateAlignedStore(own, b.at(slots, draw(), size), Align(size)); });
    return nullptr;
  }
  Value* step = b.constant(type);
  parties.spin([&] {
    Value* item = draw();
    Value* isLeft = b.CreateICmpULT(item, b.getInt32(items + items / 2));
    b.when(isLeft, [&] {
      Value* slot = b.at(slots, item, size);
      b.CreateAlignedStore(b.mix(b.CreateAlignedLoad(type, slot, Align(size)), step), slot,
                           Align(size));
    });
    return b.CreateNot(isLeft);
  });
  return nullptr;
}

constexpr Feature features[] = {
    {"lock", 5, lock},
    {"swap-loop", 4, swapLoop},
    {"tickets", 2, tickets},
};

} // namespace

extern constinit const Family contentionFeatures = features;

} // namespace lanediff::generators
