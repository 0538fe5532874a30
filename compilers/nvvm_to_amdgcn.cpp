#include "compilers/nvvm_to_amdgcn.h"

#include "compilers/retargeting/lowerings.h"
#include "core/intrinsics.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Analysis/InstructionSimplify.h>
#include <llvm/Transforms/Utils/Local.h>

using namespace llvm;

namespace lanediff {
namespace retargeting {
namespace {

constexpr StringLiteral nvvmPrefix = "llvm.nvvm.";

auto partsOf(const CallInst& call) {
  StringRef name = call.getCalledFunction()->getName();
  name.consume_front(nvvmPrefix);
  return split(name, '.');
}

const Lowerings& lowerings() {
  static const Lowerings table = [] {
    Lowerings all;
    addLaunchLowerings(all);
    addWarpLowerings(all);
    addMathLowerings(all);
    addRoundingLowerings(all);
    addRuntimeLowerings(all);
    addAsyncLowerings(all);
    return all;
  }();
  return table;
}

SmallVector<CallInst*> callsTo(Function* callee) {
  SmallVector<CallInst*> calls;
  if (callee)
    for (User* user : callee->users())
      if (auto* call = dyn_cast<CallInst>(user); call && call->getCalledFunction() == callee)
        calls.push_back(call);
  return calls;
}

/// No NVIDIA architecture or option is in force. What the answer rules out may have no counterpart.
void answerReflections(Module& module) {
  SetVector<Function*> askers;
  for (StringRef name : {"llvm.nvvm.reflect", "__nvvm_reflect"})
    for (CallInst* call : callsTo(module.getFunction(name))) {
      askers.insert(call->getFunction());
      WeakVH alive(call);
      replaceAndRecursivelySimplify(call, Constant::getNullValue(call->getType()));
      if (alive) call->eraseFromParent();
    }
  for (Function* asker : askers) removeUnreachableBlocks(*asker);
}

} // namespace

StringRef Site::part(unsigned index) const { return *std::next(partsOf(call).begin(), index); }

bool Site::has(StringRef part) const { return is_contained(partsOf(call), part); }

const Lowering* Lowerings::find(StringRef name) const {
  // A statement of PTX becomes these where NVVM has no intrinsic.
  bool isGeneric = name.starts_with("llvm.tanh.") || name.starts_with("llvm.fptrunc.round.");
  if (!name.consume_front(nvvmPrefix) && !name.starts_with("__nv_") && !isGeneric &&
      !is_contained(cudaSystemCalls, name))
    return nullptr;
  for (const auto& [pattern, lowering] : entries)
    if (pattern.match(name)) return &lowering;
  return nullptr;
}

} // namespace retargeting

void lowerNvvmIntrinsics(Module& module, const Target& target) {
  using namespace retargeting;
  answerReflections(module);
  for (Function& callee : module) {
    const Lowering* lowering = lowerings().find(callee.getName());
    if (!lowering) continue;
    for (CallInst* call : callsTo(&callee)) {
      Site site(*call, target.waveSize());
      Value* replacement = (*lowering)(site);
      if (!replacement) continue;
      if (!call->getType()->isVoidTy()) {
        if (isa<Instruction>(replacement) && !replacement->hasName()) replacement->takeName(call);
        call->replaceAllUsesWith(replacement);
      }
      call->eraseFromParent();
    }
  }
}

} // namespace lanediff
