#include "generators/builder.h"

#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff::generators {

void Builder::readIds() {
  auto linear = [&](Dim3 sizes, std::array<Intrinsic::ID, 3> axes, StringRef name) {
    Value* id = CreateIntrinsic(axes[0], {});
    if (sizes.y > 1) id = CreateAdd(CreateMul(CreateIntrinsic(axes[1], {}), getInt32(sizes.x)), id);
    if (sizes.z > 1)
      id = CreateAdd(CreateMul(CreateIntrinsic(axes[2], {}), getInt32(sizes.x * sizes.y)), id);
    id->setName(name);
    return markDefined(id);
  };
  using namespace Intrinsic;
  threadId = linear(frame.launch().block,
                    {nvvm_read_ptx_sreg_tid_x, nvvm_read_ptx_sreg_tid_y, nvvm_read_ptx_sreg_tid_z},
                    "thread");
  blockId =
      linear(frame.launch().grid,
             {nvvm_read_ptx_sreg_ctaid_x, nvvm_read_ptx_sreg_ctaid_y, nvvm_read_ptx_sreg_ctaid_z},
             "block");
  globalId = threadId;
  if (blocks() == 1) return;
  Value* size = getInt32(blockThreads());
  if (frame.launch().block.x == blockThreads() && choose.chance(25))
    size = CreateIntrinsic(nvvm_read_ptx_sreg_ntid_x, {});
  globalId = markDefined(CreateAdd(CreateMul(blockId, size), threadId, "id"));
}

void Builder::barrier() {
  CreateIntrinsic(Intrinsic::nvvm_barrier_cta_sync_aligned_all, {getInt32(0)});
}

BasicBlock* Builder::newBlock(const Twine& name) {
  return BasicBlock::Create(getContext(), name, GetInsertBlock()->getParent());
}

bool Builder::isOutermost() const {
  return isConverged() && GetInsertBlock()->getParent() == &frame.body();
}

void Builder::scoped(function_ref<void()> body) {
  size_t poolSize = pool.size(), resultCount = results.size();
  body();
  flushResults(resultCount);
  pool.resize(poolSize);
}

void Builder::nested(function_ref<void()> body) {
  ++depth;
  scoped(body);
  --depth;
}

void Builder::leaveIf(Value* condition, function_ref<void()> leave) {
  BasicBlock *leaving = newBlock("leave"), *staying = newBlock("stay");
  CreateCondBr(condition, leaving, staying);
  SetInsertPoint(leaving);
  leave();
  SetInsertPoint(staying);
}

void Builder::atEnd(function_ref<void()> body) {
  BasicBlock* resumed = GetInsertBlock();
  if (!tailStart) tailStart = tailEnd = newBlock("tail");
  SetInsertPoint(tailEnd);
  nested(body);
  tailEnd = GetInsertBlock();
  SetInsertPoint(resumed);
}

void Builder::when(Value* condition, function_ref<void()> body) {
  BasicBlock *then = newBlock("then"), *after = newBlock("after");
  CreateCondBr(condition, then, after);
  SetInsertPoint(then);
  nested(body);
  CreateBr(after);
  after->moveAfter(GetInsertBlock());
  SetInsertPoint(after);
}

Builder::Values Builder::loop(Value* trips, const Values& initial,
                              function_ref<Values(Value*, const Values&)> body) {
  BasicBlock *before = GetInsertBlock(), *head = newBlock("loop");
  CreateBr(head);
  SetInsertPoint(head);
  auto carry = [&](Value* start) {
    PHINode* phi = CreatePHI(start->getType(), 2);
    phi->addIncoming(start, before);
    return phi;
  };
  PHINode* counter = carry(ConstantInt::get(trips->getType(), 0));
  Values carried(map_range(initial, carry)), next;
  nested([&] { next = body(markDefined(counter), carried); });

  Value* following = CreateAdd(counter, ConstantInt::get(trips->getType(), 1));
  counter->addIncoming(following, GetInsertBlock());
  for (auto [phi, value] : zip(carried, next))
    cast<PHINode>(phi)->addIncoming(value, GetInsertBlock());
  BasicBlock* after = newBlock("after");
  CreateCondBr(CreateICmpULT(following, trips), head, after);
  SetInsertPoint(after);
  return next;
}

} // namespace lanediff::generators
