// Bounded loops, and values that stay live across control flow until they spill.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/paths.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using Values = Builder::Values;

/// Tests at the top, so it may not run at all. Leaves and continues from the middle too.
Values whileLoop(Builder& b, Values values, unsigned exits,
                 function_ref<Values(const Values&)> body) {
  Value* trips = tripCount(b, 5);
  Value* zero = ConstantInt::get(trips->getType(), 0);
  values.push_back(zero);
  Join head(b, "while", values), after(b, "done", values);
  b.CreateBr(head.edge(values));
  values = head.enter();
  Value* counter = values.back();
  b.leaveIf(b.CreateICmpUGE(counter, trips), [&] { b.CreateBr(after.edge(values)); });
  bool noUnsignedWrap = b.choose.chance(50), noSignedWrap = b.choose.chance(50);
  Value* next =
      b.CreateAdd(counter, ConstantInt::get(trips->getType(), 1), "", noUnsignedWrap, noSignedWrap);
  for (unsigned left = exits;; --left) {
    values.pop_back();
    values = body(values);
    values.push_back(next);
    if (left == 0) break;
    b.leaveIf(changingCondition(b, counter), [&] {
      if (b.choose.chance(25)) b.output(counter);
      b.CreateBr((b.choose.chance(30) ? head : after).edge(values));
    });
  }
  b.CreateBr(head.edge(values));
  values = after.enter();
  if (Value* count = values.pop_back_val(); b.choose.chance(40)) b.output(count);
  return values;
}

Values anyLoop(Builder& b, const Values& values, unsigned levels) {
  auto body = [&](const Values& carried) {
    return levels > 1 ? anyLoop(b, carried, levels - 1) : worked(b, carried);
  };
  if (b.choose.chance(45)) return whileLoop(b, values, levels == 1 && b.choose.chance(40), body);
  return b.loop(tripCount(b, 4), values,
                [&](Value*, const Values& carried) { return body(carried); });
}

/// Rows of words that are each used before and after a branch, a loop or a call.
Value* pressure(Builder& b, Spread spread, unsigned rows) {
  Type* type = FixedVectorType::get(b.getInt32Ty(), 16);
  constexpr unsigned rowSize = 64, starts = 8;
  Value* table = b.buffer("table", (rows + starts) * rowSize, 4, Promise::NoAliasReadOnly);
  Value* start = b.at(
      table, b.CreateAnd(spread == Spread::Uniform ? b.blockId : b.globalId, starts - 1), rowSize);
  Values live;
  Value* total = nullptr;
  for (unsigned row = 0; row < rows; ++row) {
    live.push_back(b.CreateAlignedLoad(type, b.at(start, row * rowSize), Align(rowSize)));
    total = total ? b.CreateAdd(total, live.back()) : live.back();
  }
  Value* key = anyLoop(b, {b.CreateXorReduce(total)}, 1).front();
  total = b.CreateVectorSplat(16, key);
  for (auto [row, value] : enumerate(reverse(live)))
    total = row % 2 == 0 ? b.CreateXor(total, value) : b.CreateSub(value, total);
  return b.CreateAddReduce(total);
}

constexpr Feature features[] = {
    {"loop", 6, [](Builder& b) { return takeApart(b, anyLoop(b, carriedValues(b), 1)); }},
    {"nested-loops", 4, [](Builder& b) { return takeApart(b, anyLoop(b, carriedValues(b), 2)); }},
    {"multi-exit-loop", 5,
     [](Builder& b) {
       Values values = carriedValues(b);
       return takeApart(b, whileLoop(b, values, b.choose.between(1, 3),
                                     [&](const Values& carried) { return worked(b, carried); }));
     }},
    {"induction", 4,
     [](Builder& b) {
       // Narrow counters that wrap, and their sums, which have closed forms.
       Type *type = b.type(4, 64), *summed = b.choose.chance(60) ? b.wider(type) : type;
       Value *step = b.operand(type), *factor = b.operand(summed), *trips = tripCount(b, 9);
       return keepOne(
           b,
           b.loop(trips, {b.operand(type), b.operand(summed)}, [&](Value*, const Values& carried) {
             Value* term = b.resize({carried[0], summed, b.choose.chance(50)});
             if (b.choose.chance(50)) term = b.op({Instruction::Mul, term, factor});
             return Values{b.op({b.mostly(Instruction::Add), carried[0], step}),
                           b.op({b.mostly(Instruction::Add), carried[1], term})};
           }));
     }},
    {"last-iteration", 3,
     [](Builder& b) {
       // What is uniform inside a loop is not, after lanes have left it at different times.
       Type* type = b.anyType();
       Value* step = b.input(type, edgesOf(type), Spread::Uniform);
       Value *seen = nullptr, *flag = nullptr;
       Value* trips = b.input(b.getInt32Ty(), below(32, 6), Spread::Divergent);
       b.loop(trips, {b.constant(type)}, [&](Value* counter, const Values& carried) {
         flag = changingCondition(b, counter);
         seen = b.choose.chance(50) ? carried[0] : b.convert(counter, type);
         return Values{b.mix(carried[0], step)};
       });
       return b.CreateSelect(flag, seen, b.mix(seen, b.operand(type)));
     }},
    {"vector-spills", 1,
     [](Builder& b) { return pressure(b, Spread::Divergent, b.choose.between(8, 10)); },
     whereConverged},
    {"scalar-spills", 1,
     [](Builder& b) { return pressure(b, Spread::Uniform, b.choose.between(7, 8)); },
     whereConverged},
};

} // namespace

extern constinit const Family loopFeatures = features;

} // namespace lanediff::generators
