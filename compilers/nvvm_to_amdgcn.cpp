#include "compilers/nvvm_to_amdgcn.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>
#include <llvm/IR/IntrinsicsNVPTX.h>

using namespace llvm;

namespace lanediff {
namespace {

/// Emits the replacement and returns its value, or returns null, having emitted nothing.
using Lowering = std::function<Value*(IRBuilder<>&, CallInst&)>;

Lowering rename(Intrinsic::ID id) {
  return [=](IRBuilder<>& b, CallInst&) { return b.CreateIntrinsic(id, {}); };
}

/// AMDGPUUsage, "Code Object V5 Metadata": block counts are i32s at 0, block sizes i16s at 12.
Lowering hiddenArgument(unsigned offset, unsigned bits) {
  return [=](IRBuilder<>& b, CallInst&) {
    Value* base = b.CreateIntrinsic(Intrinsic::amdgcn_implicitarg_ptr, {});
    Value* field = b.CreateAlignedLoad(b.getIntNTy(bits),
                                       b.CreateConstInBoundsGEP1_32(b.getInt8Ty(), base, offset),
                                       Align(bits / 8));
    return b.CreateZExt(field, b.getInt32Ty());
  };
}

Value* fence(IRBuilder<>& b, AtomicOrdering ordering, StringRef scope) {
  return b.CreateFence(ordering, b.getContext().getOrInsertSyncScopeID(scope));
}

Lowering membar(StringLiteral scope) {
  return [=](IRBuilder<>& b, CallInst&) {
    return fence(b, AtomicOrdering::SequentiallyConsistent, scope);
  };
}

/// NVVM's barrier orders memory, and AMDGCN's does not. AMDGPU has only the one barrier.
Value* barrier(IRBuilder<>& b, CallInst& call) {
  if (!isa<Constant>(call.getArgOperand(0))) return nullptr;
  fence(b, AtomicOrdering::Release, "workgroup");
  b.CreateIntrinsic(Intrinsic::amdgcn_s_barrier, {});
  return fence(b, AtomicOrdering::Acquire, "workgroup");
}

const DenseMap<Intrinsic::ID, Lowering>& lowerings() {
  using namespace Intrinsic;
  static const DenseMap<ID, Lowering> table{
      {nvvm_read_ptx_sreg_tid_x, rename(amdgcn_workitem_id_x)},
      {nvvm_read_ptx_sreg_tid_y, rename(amdgcn_workitem_id_y)},
      {nvvm_read_ptx_sreg_tid_z, rename(amdgcn_workitem_id_z)},
      {nvvm_read_ptx_sreg_ctaid_x, rename(amdgcn_workgroup_id_x)},
      {nvvm_read_ptx_sreg_ctaid_y, rename(amdgcn_workgroup_id_y)},
      {nvvm_read_ptx_sreg_ctaid_z, rename(amdgcn_workgroup_id_z)},
      {nvvm_read_ptx_sreg_nctaid_x, hiddenArgument(0, 32)},
      {nvvm_read_ptx_sreg_nctaid_y, hiddenArgument(4, 32)},
      {nvvm_read_ptx_sreg_nctaid_z, hiddenArgument(8, 32)},
      {nvvm_read_ptx_sreg_ntid_x, hiddenArgument(12, 16)},
      {nvvm_read_ptx_sreg_ntid_y, hiddenArgument(14, 16)},
      {nvvm_read_ptx_sreg_ntid_z, hiddenArgument(16, 16)},
      {nvvm_barrier_cta_sync_aligned_all, barrier},
      {nvvm_membar_cta, membar("workgroup")},
      {nvvm_membar_gl, membar("agent")},
      {nvvm_membar_sys, membar("")},
  };
  return table;
}

} // namespace

void lowerNvvmIntrinsics(Module& module) {
  for (Function& intrinsic : make_early_inc_range(module)) {
    auto entry = lowerings().find(intrinsic.getIntrinsicID());
    if (entry == lowerings().end()) continue;
    for (User* user : make_early_inc_range(intrinsic.users())) {
      auto* call = cast<CallInst>(user);
      IRBuilder<> builder(call);
      Value* replacement = entry->second(builder, *call);
      if (!replacement) continue;
      if (!call->getType()->isVoidTy()) {
        if (isa<Instruction>(replacement)) replacement->takeName(call);
        call->replaceAllUsesWith(replacement);
      }
      call->eraseFromParent();
    }
    if (intrinsic.use_empty()) intrinsic.eraseFromParent();
  }
}

} // namespace lanediff
