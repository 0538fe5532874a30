// Data that one party writes and another reads, behind flags, counters and barriers.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/paths.h"
#include "generators/features/signals.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using Values = Builder::Values;

/// Integers that a load or a store moves whole, of at most 16 bytes.
Type* payloadType(Builder& b) {
  Type* scalar = b.getIntNTy(b.choose.oneOf({8, 16, 32, 32, 32, 64}));
  unsigned lanes = b.choose.oneOf({1, 1, 1, 2, 4});
  return lanes == 1 || lanes * widthOf(scalar) > 128 ? scalar : FixedVectorType::get(scalar, lanes);
}

/// Elements of one type that the parties share, in rows of so many for each.
struct Table {
  Table(Parties& parties, StringRef name, Type* type, unsigned columns)
      : b(parties.b), type(type), size(allocatedSize(b, type)), columns(columns),
        base(parties.memory(name, parties.count * columns, size)) {}

  Value* at(Value* row, Value* column) const {
    return b.at(base, b.CreateAdd(b.CreateMul(row, b.getInt32(columns)), column), size);
  }
  Value* load(Value* row, Value* column) const {
    return b.CreateAlignedLoad(type, at(row, column), Align(size));
  }
  void store(Value* row, Value* column, Value* value) const {
    b.CreateAlignedStore(value, at(row, column), Align(size));
  }

  Builder& b;
  Type* type;
  unsigned size, columns;
  Value* base;
};

/// One flag for each thread that takes part, or one for each party.
struct Flags {
  Flags(Parties& parties, unsigned columns)
      : parties(parties), type(flagType(parties.b)), columns(columns),
        base(parties.zeroed("flags", parties.count * columns, type->getBitWidth() / 8)) {}

  Value* at(Value* party, Value* column) const {
    Builder& b = parties.b;
    return b.at(base, b.CreateAdd(b.CreateMul(party, b.getInt32(columns)), column),
                type->getBitWidth() / 8);
  }
  void raise(Value* column, unsigned level) const {
    parties.release(at(parties.own, column), ConstantInt::get(type, level));
  }
  Value* await(Value* party, Value* column, unsigned level) const {
    return parties.await(at(party, column), ConstantInt::get(type, level));
  }

  Parties& parties;
  IntegerType* type;
  unsigned columns;
  Value* base;
};

/// Each lane has a flag and a partner of its own, or else one thread acts for its party, with
/// addresses that are uniform.
template <class Body> void inLanes(Parties& parties, unsigned lanes, Body body) {
  Builder& b = parties.b;
  if (lanes == 1) return parties.asLeader([&] { body(b.getInt32(0)); });
  if (parties.areBlocks) return body(parties.lane);
  b.when(b.CreateICmpULT(parties.lane, b.getInt32(lanes)), [&] { body(parties.lane); });
}

unsigned anyLanes(Parties& parties) { return parties.b.choose.chance(50) ? 1 : parties.width; }

/// Round a ring. The receiver reads the place before too, or the one beside it, so that a compiler
/// has something to reuse or to merge with.
Value* message(Builder& b) {
  Parties parties(b);
  unsigned lanes = anyLanes(parties);
  Table mail(parties, "mail", payloadType(b), 2 * lanes);
  Flags flags(parties, lanes);
  Value* payload = b.vary(b.value(mail.type));
  inLanes(parties, lanes, [&](Value* lane) {
    Value *slot = b.CreateShl(lane, 1), *sender = parties.neighbor(1);
    bool rereads = b.choose.chance(50);
    Value* before = mail.load(sender, rereads ? slot : b.CreateOr(slot, 1));
    if (rereads) {
      flags.raise(lane, 1);
      flags.await(parties.neighbor(parties.count - 1), lane, 1);
    }
    mail.store(parties.own, slot, payload);
    flags.raise(lane, 2);
    flags.await(sender, lane, 2);
    b.output({before, b.vary(mail.load(sender, slot))});
  });
  return nullptr;
}

/// A whole block writes, and one thread raises the flag. All of the next block wait, or one does.
Value* blockMessage(Builder& b) {
  Parties parties(b, /*areBlocks=*/true);
  Table mail(parties, "mail", payloadType(b), parties.width + 1);
  Flags flags(parties, 1);
  Value *zero = b.getInt32(0), *sender = parties.neighbor(1);
  Value* untouched = mail.load(sender, b.getInt32(parties.width));
  mail.store(parties.own, parties.lane, b.vary(b.value(mail.type)));
  b.barrier();
  parties.asLeader([&] { flags.raise(zero, 1); });
  if (b.choose.chance(50)) {
    flags.await(sender, zero, 1);
  } else {
    parties.asLeader([&] { flags.await(sender, zero, 1); });
    b.barrier();
  }
  Value* column =
      b.choose.chance(50) ? b.getInt32(parties.width - 1) : b.index(b.getInt32Ty(), parties.width);
  return b.mix(mail.load(sender, column), untouched);
}

/// Each party waits only for the one before it, and reads what the first wrote.
Value* chain(Builder& b) {
  Parties parties(b);
  unsigned lanes = anyLanes(parties);
  Table mail(parties, "mail", payloadType(b), lanes);
  Flags flags(parties, lanes);
  Value* payload = b.vary(b.value(mail.type));
  inLanes(parties, lanes, [&](Value* lane) {
    Value* previous = b.CreateSub(parties.own, b.getInt32(1));
    b.when(b.CreateIsNotNull(parties.own), [&] {
      flags.await(previous, lane, 1);
      b.output({mail.load(b.getInt32(0), lane), mail.load(previous, lane)});
    });
    mail.store(parties.own, lane, payload);
    flags.raise(lane, 1);
  });
  return nullptr;
}

/// More items than slots go round the ring, so each side waits for the other's count.
Value* queue(Builder& b) {
  constexpr unsigned slots = 2;
  Parties parties(b);
  Table ring(parties, "ring", payloadType(b), slots);
  Flags written(parties, 1), read(parties, 1);
  Value *zero = b.getInt32(0), *first = b.defined(ring.type);
  parties.asLeader([&] {
    Value *sender = parties.neighbor(1), *receiver = parties.neighbor(parties.count - 1);
    auto asCount = [&](Value* number, const Flags& flags) {
      return b.CreateZExtOrTrunc(number, flags.type);
    };
    Value* trips =
        b.choose.chance(50)
            ? b.getInt32(b.choose.between(3, 5))
            : b.CreateAdd(b.input(b.getInt32Ty(), below(32, 3), Spread::Parameter), b.getInt32(3));
    b.output(b.loop(trips, {first}, [&](Value* item, const Values& carried) {
      Value *slot = b.CreateURem(item, b.getInt32(slots)), *next = b.CreateAdd(item, b.getInt32(1));
      Value* freed = b.CreateBinaryIntrinsic(Intrinsic::usub_sat, next, b.getInt32(slots));
      Value *freedCount = asCount(freed, read), *writtenCount = asCount(next, written);
      parties.await(read.at(receiver, zero), freedCount);
      ring.store(parties.own, slot, carried[0]);
      parties.release(written.at(parties.own, zero), writtenCount);
      parties.await(written.at(sender, zero), writtenCount);
      Value* got = ring.load(sender, slot);
      Value* readCount = asCount(next, read);
      parties.release(read.at(parties.own, zero), readCount);
      return Values{b.mix(got, carried[0])};
    }));
  });
  return nullptr;
}

/// The block that finishes last combines what all have written.
Value* lastBlock(Builder& b) {
  Parties parties(b, /*areBlocks=*/true);
  Table partials(parties, "partials", payloadType(b), parties.width);
  Value *counter = parties.zeroed("count", 1, 4), *verdict = b.sharedArray(4);
  Value* totals = b.buffer("totals", parties.width * partials.size, 4, Promise::Nothing);
  partials.store(parties.own, parties.lane, b.vary(b.value(partials.type)));
  b.barrier();
  parties.asLeader([&] {
    Value* ticket =
        parties.update(AtomicRMWInst::Add, counter, b.getInt32(1), AtomicOrdering::AcquireRelease);
    b.CreateAlignedStore(ticket, verdict, Align(4));
  });
  b.barrier();
  Value* ticket = b.CreateAlignedLoad(b.getInt32Ty(), verdict, Align(4));
  b.when(b.CreateICmpEQ(ticket, b.getInt32(parties.count - 1)), [&] {
    Values total =
        b.loop(b.getInt32(parties.count), {Constant::getNullValue(partials.type)},
               [&](Value* block, const Values& carried) {
                 return Values{b.CreateAdd(carried[0], partials.load(block, parties.lane))};
               });
    b.CreateAlignedStore(total[0], b.at(totals, parties.lane, partials.size), Align(partials.size));
  });
  return nullptr;
}

/// A scan in one pass: a party posts its own sum, adds up those before it until one has posted its
/// prefix, and then posts its own.
Value* lookBack(Builder& b) {
  constexpr unsigned hasSum = 1, hasPrefix = 2;
  Parties parties(b);
  Table sums(parties, "sums", payloadType(b), 2);
  Flags status(parties, 1);
  Value *zero = b.getInt32(0), *sum = b.defined(sums.type);
  parties.asLeader([&] {
    sums.store(parties.own, zero, sum);
    status.raise(zero, hasSum);
    Join done(b, "prefix", {sum});
    b.leaveIf(b.CreateIsNull(parties.own), [&] { b.CreateBr(done.edge({sum})); });
    Join head(b, "look", {parties.own, sum});
    b.CreateBr(head.edge({parties.own, sum}));
    Values now = head.enter();
    Value* other = b.CreateSub(now[0], b.getInt32(1));
    Value* seen = status.await(other, zero, hasSum);
    Value* isPrefix = b.CreateICmpEQ(seen, ConstantInt::get(status.type, hasPrefix));
    Value* more = b.CreateAdd(now[1], sums.load(other, b.CreateZExt(isPrefix, b.getInt32Ty())));
    b.leaveIf(b.CreateOr(isPrefix, b.CreateIsNull(other)), [&] { b.CreateBr(done.edge({more})); });
    b.CreateBr(head.edge({other, more}));
    Value* prefix = done.enter()[0];
    sums.store(parties.own, b.getInt32(1), prefix);
    status.raise(zero, hasPrefix);
    b.output({prefix});
  });
  return nullptr;
}

/// Two buffers take turns, so one barrier a round does, wherever in the loop it stands.
Value* doubleBuffer(Builder& b) {
  enum class Place { Top, Middle, Bottom };
  Parties parties(b, /*areBlocks=*/false);
  unsigned threads = b.blockThreads();
  Table sides(parties, "sides", payloadType(b), divideCeil(2 * threads, parties.count));
  auto cell = [&](Value* side, Value* thread) {
    return b.CreateAdd(b.CreateMul(b.CreateAnd(side, 1), b.getInt32(threads)), thread);
  };
  Value *zero = b.getInt32(0), *first = b.defined(sides.type);
  Value* peer = b.CreateURem(b.CreateAdd(b.threadId, b.getInt32(b.choose.oneOf({1, 32, 64}))),
                             b.getInt32(threads));
  Place place = b.choose.oneOf({Place::Top, Place::Top, Place::Middle, Place::Bottom});
  if (place != Place::Middle) sides.store(zero, cell(zero, b.threadId), first);
  if (place == Place::Bottom || b.choose.chance(60)) b.barrier();
  Value* trips =
      b.input(b.getInt32Ty(), below(32, 5), b.choose.oneOf({Spread::Parameter, Spread::Uniform}));
  return b.loop(trips, {first}, [&](Value* round, const Values& carried) {
    if (place == Place::Middle) sides.store(zero, cell(round, b.threadId), carried[0]);
    if (place != Place::Bottom) b.barrier();
    Value* got = sides.load(zero, cell(round, peer));
    Value* next = b.mix(got, b.constant(sides.type));
    if (place != Place::Middle) sides.store(zero, cell(b.CreateXor(round, 1), b.threadId), next);
    if (place == Place::Bottom) b.barrier();
    return Values{next};
  })[0];
}

constexpr Feature features[] = {
    {"message", 6, message},
    {"block-message", 4, blockMessage},
    {"message-chain", 3, chain},
    {"queue", 2, queue},
    {"last-block", 3, lastBlock},
    {"look-back", 2, lookBack},
    {"double-buffer", 4, doubleBuffer},
};

} // namespace

extern constinit const Family messageFeatures = features;

} // namespace lanediff::generators
