#include "generators/features/paths.h"

#include "generators/features/aggregates.h"

using namespace llvm;

namespace lanediff::generators {

Join::Join(Builder& b, const Twine& name, ArrayRef<Value*> like) : b(b), block(b.newBlock(name)) {
  for (Value* value : like) phis.push_back(PHINode::Create(value->getType(), 2, "", block));
}

BasicBlock* Join::edge(ArrayRef<Value*> values) {
  for (auto [phi, value] : zip_equal(phis, values)) phi->addIncoming(value, b.GetInsertBlock());
  return block;
}

Builder::Values Join::enter() {
  block->moveAfter(b.GetInsertBlock());
  b.SetInsertPoint(block);
  return Builder::Values(phis.begin(), phis.end());
}

Builder::Values carriedValues(Builder& b) {
  Builder::Values values;
  for (unsigned left = b.choose.oneOf({1, 1, 2}); left > 0; --left) {
    // AMDGPU keeps an i1 as a mask of lanes, which each branch has to merge.
    Type* type = b.choose.chance(15)  ? b.getInt1Ty()
                 : b.choose.chance(8) ? aggregateType(b, Leaves::Any)
                                      : b.anyType();
    values.push_back(assemble(b, type));
  }
  return values;
}

Builder::Values worked(Builder& b, Builder::Values values) {
  b.nested([&] {
    if (values.size() > 1 && values.front()->getType() == values.back()->getType() &&
        b.choose.chance(40))
      std::swap(values.front(), values.back());
    Value*& chosen = values[b.choose.below(values.size())];
    chosen = varyLeaf(b, chosen);
  });
  return values;
}

Value* tripCount(Builder& b, unsigned most) {
  Type* type = b.getIntNTy(b.choose.oneOf({32, 32, 32, 64, 16, 8}));
  if (b.choose.chance(15)) return ConstantInt::get(type, b.choose.between(2, most));
  return b.input(
      type, [=](Random& random) { return APInt(widthOf(type), random.below(most + 1)); },
      b.choose.chance(35) ? Spread::Uniform : b.spread());
}

Value* changingCondition(Builder& b, Value* counter) {
  Type* type = counter->getType();
  Spread spread = b.choose.chance(30) ? Spread::Uniform : b.spread();
  if (b.choose.chance(35)) {
    CmpInst::Predicate predicate = b.anyPredicate();
    return b.CreateICmp(predicate, counter, b.input(type, below(widthOf(type), 5), spread));
  }
  Draw noise = [=](Random& random) { return randomBits(random, widthOf(type)); };
  Value* bits = b.input(type, noise, spread);
  return b.CreateTrunc(b.CreateLShr(bits, b.CreateAnd(counter, 7)), b.getInt1Ty());
}

} // namespace lanediff::generators
