// Branches, switches, graphs without structure, and threads that leave early.
#include "generators/feature.h"
#include "generators/features/aggregates.h"
#include "generators/features/paths.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

using Values = Builder::Values;

/// What an arm hands on: often its work, sometimes just constants, which become selects and tables.
Values arm(Builder& b, const Values& values, unsigned constantPercent) {
  if (!b.choose.chance(constantPercent)) return worked(b, values);
  return Values(map_range(values, [&](Value* value) { return constantOf(b, value->getType()); }));
}

Values branch(Builder& b, const Values& values, unsigned levels) {
  Join after(b, "after", values);
  BasicBlock* then = b.newBlock("then");
  b.nested([&] {
    Value* condition = b.branchCondition();
    BasicBlock* otherwise = b.choose.chance(65) ? b.newBlock("else") : nullptr;
    b.CreateCondBr(condition, then, otherwise ? otherwise : after.edge(values));
    for (BasicBlock* block : {then, otherwise}) {
      if (!block) continue;
      b.SetInsertPoint(block);
      Values result =
          levels > 1 && b.choose.chance(50) ? branch(b, values, levels - 1) : arm(b, values, 15);
      b.CreateBr(after.edge(result));
    }
  });
  return after.enter();
}

/// Distinct labels: a run, with or without holes, or scattered.
SmallVector<APInt> anyLabels(Builder& b, unsigned width) {
  Random random = b.choose.fork();
  bool isDense = b.choose.chance(65);
  APInt next = b.choose.chance(50) ? APInt::getZero(width) : edgeBits(random, width) - 2;
  SmallVector<APInt> labels;
  for (unsigned left = b.choose.between(2, 9); left > 0; --left) {
    if (!is_contained(labels, next)) labels.push_back(next);
    next = isDense ? next + (b.choose.chance(80) ? 1 : 3) : edgeBits(random, width);
  }
  return labels;
}

Value* anySwitch(Builder& b) {
  Values values = carriedValues(b);
  Type* type =
      b.choose.chance(50) ? b.getInt32Ty() : b.scalarType(2, b.choose.chance(20) ? 128 : 64);
  SmallVector<APInt> labels = anyLabels(b, widthOf(type));
  bool isExhaustive = b.choose.chance(15);
  Value* selector = b.input(
      type,
      [&](Random& random) {
        const APInt& label = labels[random.below(labels.size())];
        return isExhaustive || random.below(3) > 0 ? label : near(random, label);
      },
      b.choose.chance(25) ? Spread::Uniform : b.spread());

  Join after(b, "after", values);
  std::vector<Join> arms;
  for (unsigned left = b.choose.between(1, std::min<unsigned>(5, labels.size())); left > 0; --left)
    arms.emplace_back(b, "case", values);
  BasicBlock* otherwise = isExhaustive ? b.newBlock("impossible") : after.edge(values);
  if (isExhaustive) new UnreachableInst(b.getContext(), otherwise);
  SwitchInst* choice = b.CreateSwitch(selector, otherwise);
  for (auto [index, label] : enumerate(labels))
    choice->addCase(b.getInt(label),
                    arms[index < arms.size() ? index : b.choose.below(arms.size())].edge(values));

  unsigned constantPercent = b.choose.oneOf({10, 10, 100});
  for (size_t index = 0; index < arms.size(); ++index) {
    Values result = arm(b, arms[index].enter(), constantPercent);
    bool fallsThrough = index + 1 < arms.size() && b.choose.chance(20);
    b.CreateBr((fallsThrough ? arms[index + 1] : after).edge(result));
  }
  return takeApart(b, after.enter());
}

/// Blocks with edges between any two. Each visit uses up a bit of `route`, which picks the edges;
/// once it is zero, only forward edges are taken.
Value* graph(Builder& b, unsigned backwardPercent) {
  Values values = carriedValues(b);
  auto routes = [](Random& random) { return APInt(32, random.below(1U << 9)); };
  Value* uniformRoute = b.input(b.getInt32Ty(), routes, Spread::Uniform);
  values.push_back(b.input(b.getInt32Ty(), routes, b.spread()));
  unsigned last = b.choose.between(3, 6);
  std::vector<Join> nodes;
  while (nodes.size() <= last) nodes.emplace_back(b, "node", values);
  Value* condition = b.branchCondition();
  BasicBlock* first = nodes[0].edge(values);
  b.CreateCondBr(condition, first, nodes[b.choose.below(last)].edge(values));

  for (unsigned at = 0; at < last; ++at) {
    Values state = nodes[at].enter();
    Value* route = state.pop_back_val();
    state = worked(b, state);
    state.push_back(b.CreateLShr(route, 1));
    unsigned onward = nodes[at + 1].isReached() ? b.choose.between(at + 1, last) : at + 1;
    auto anyEdge = [&](bool mayGoBack) {
      return nodes[mayGoBack && b.choose.chance(backwardPercent) ? b.choose.below(at + 1)
                                                                 : b.choose.between(at + 1, last)]
          .edge(state);
    };
    if (b.choose.chance(20)) {
      Value* bit = b.CreateIsNotNull(b.CreateAnd(uniformRoute, 1U << at));
      BasicBlock* taken = anyEdge(false);
      b.CreateCondBr(bit, taken, nodes[onward].edge(state));
    } else if (b.choose.chance(25)) {
      Value* bits = b.CreateAnd(route, 3);
      SwitchInst* choice = b.CreateSwitch(bits, nodes[onward].edge(state));
      for (unsigned label : {1, 3}) choice->addCase(b.getInt32(label), anyEdge(true));
    } else {
      Value* bit = b.CreateTrunc(route, b.getInt1Ty());
      BasicBlock* taken = anyEdge(true);
      b.CreateCondBr(bit, taken, nodes[onward].edge(state));
    }
  }
  Values result = nodes[last].enter();
  return takeApart(b, ArrayRef(result).drop_back());
}

constexpr Feature features[] = {
    {"if-else", 8, [](Builder& b) { return takeApart(b, branch(b, carriedValues(b), 1)); }},
    {"nested-if", 4, [](Builder& b) { return takeApart(b, branch(b, carriedValues(b), 3)); }},
    {"guarded-work", 3,
     [](Builder& b) -> Value* {
       Value* value = b.value(b.anyType());
       b.when(b.branchCondition(), [&] { b.output(b.vary(value)); });
       return nullptr;
     }},
    {"short-circuit", 3,
     [](Builder& b) {
       Values values = carriedValues(b);
       Join passed(b, "passed", values), failed(b, "failed", values), after(b, "after", values);
       b.nested([&] {
         for (unsigned left = b.choose.between(1, 3); left > 0; --left) {
           b.leaveIf(b.branchCondition(),
                     [&] { b.CreateBr((left % 2 ? failed : passed).edge(values)); });
           if (b.choose.chance(50)) values = worked(b, values);
         }
         b.CreateBr(passed.edge(values));
       });
       for (Join* side : {&passed, &failed}) b.CreateBr(after.edge(arm(b, side->enter(), 25)));
       return takeApart(b, after.enter());
     }},
    {"switch", 6, anySwitch},
    {"unstructured-graph", 4, [](Builder& b) { return graph(b, 0); }},
    {"irreducible-graph", 5, [](Builder& b) { return graph(b, 55); }},
    {"early-return", 3,
     [](Builder& b) -> Value* {
       Value* value = b.value(b.anyType());
       b.atEnd([&] {
         auto step = [&](Value* from, Value* condition) {
           b.leaveIf(condition, [&] {
             if (b.choose.chance(70)) b.output(from);
             b.CreateRetVoid();
           });
           return b.vary(from);
         };
         if (b.choose.chance(60)) return b.output(step(value, b.branchCondition()));
         b.output(b.loop(tripCount(b, 4), {value}, [&](Value* counter, const Values& carried) {
           return Values{step(carried[0], changingCondition(b, counter))};
         }));
       });
       return nullptr;
     },
     [](const Builder& b) { return b.isOutermost(); }},
};

} // namespace

extern constinit const Family branchFeatures = features;

} // namespace lanediff::generators
