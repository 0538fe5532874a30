// scripts/lint expects `lanediff-evaluation-order` to flag the marked lines, and no others. This
// file is not built.
#include "generators/builder.h"

using namespace llvm;
using namespace lanediff;
using namespace lanediff::generators;

Value* outOfSight(Builder& b);
unsigned onlyReads(const Builder& b);
void use(Value*, Value*);

struct Holder {
  Builder& b;
  Value* load();
};

void choices(Choices& choose, Random& random, const Draw& draw) {
  (void)(choose.below(2) + choose.below(3));        // flagged
  (void)(draw(random) + random.next());             // flagged
  (void)APInt(choose.between(1, 8), random.next()); // flagged
  (void)APInt{choose.between(1, 8), random.next()};
  (void)(choose.chance(1) && choose.chance(2));
  (void)(choose.below(2) << choose.below(3));
  (void)draw(random).shl(random.below(8));
}

void instructions(IRBuilder<>& b, Value* x, PHINode* phi, Instruction* before) {
  use(b.CreateNot(x), b.CreateNeg(x));                               // flagged
  use(b.CreateNot(x), new FreezeInst(x, "", before->getIterator())); // flagged
  phi->addIncoming(b.CreateNot(x), b.GetInsertBlock());              // flagged
  use(b.CreateNot(x), b.getInt32(1));
}

void features(Builder& b, Type* type, Holder holder, function_ref<Value*()> callback) {
  auto draws = [&] { return b.value(type); };
  auto constant = [&] { return b.getInt32(onlyReads(b)); };
  auto generic = [&](auto) { return b.value(type); };
  use(b.value(type), b.operand(type));                          // flagged
  use(outOfSight(b), holder.load());                            // flagged
  use(draws(), callback());                                     // flagged
  use(draws(), map_to_vector(ArrayRef{1, 2}, generic).front()); // flagged
  use(draws(), constant());
  b.op({b.anyArithmetic(), draws(), draws()});
  b.when(b.branchCondition(), [&] { draws(); });
}
