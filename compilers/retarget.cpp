#include "compilers/retarget.h"

#include "compilers/nvvm_to_amdgcn.h"
#include "kernel/case.h"
#include "kernel/reach.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Support/AMDGPUAddrSpace.h>
#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace lanediff {
namespace {

/// One kernel's crash must not be blamed on the others in its file.
std::unique_ptr<Module> isolate(const Function& kernel) {
  SetVector<const GlobalValue*> reached = reachableFrom(kernel);
  ValueToValueMapTy copies;
  std::unique_ptr<Module> module =
      CloneModule(*kernel.getParent(), copies,
                  [&](const GlobalValue* global) { return reached.contains(global); });
  for (const GlobalValue& global : kernel.getParent()->global_values()) {
    if (reached.contains(&global)) continue;
    auto* copy = cast<GlobalValue>(copies[&global]);
    copy->removeDeadConstantUsers();
    if (copy->use_empty()) copy->eraseFromParent();
  }
  // The middle end would delete a kernel that nothing outside can name.
  module->getFunction(kernel.getName())->setLinkage(GlobalValue::ExternalLinkage);
  return module;
}

/// AMDGPU keeps its stack in the private address space.
void moveToPrivate(AllocaInst& alloca) {
  if (alloca.getAddressSpace() == AMDGPUAS::PRIVATE_ADDRESS) return;
  IRBuilder<> builder(&alloca);
  AllocaInst* moved = builder.CreateAlloca(alloca.getAllocatedType(), AMDGPUAS::PRIVATE_ADDRESS,
                                           alloca.getArraySize());
  moved->setAlignment(alloca.getAlign());
  moved->takeName(&alloca);
  for (User* user : make_early_inc_range(alloca.users()))
    if (auto* marker = dyn_cast<LifetimeIntrinsic>(user)) {
      marker->setArgOperand(0, moved);
      marker->setCalledFunction(Intrinsic::getOrInsertDeclaration(
          alloca.getModule(), marker->getIntrinsicID(), moved->getType()));
    }
  alloca.replaceAllUsesWith(builder.CreateAddrSpaceCast(moved, alloca.getType()));
  alloca.eraseFromParent();
}

void renameScope(Instruction& instruction) {
  std::optional<SyncScope::ID> scope = getAtomicSyncScopeID(&instruction);
  if (!scope) return;
  LLVMContext& context = instruction.getContext();
  StringRef name = context.getSyncScopeName(*scope).value_or("");
  if (name == "block")
    setAtomicSyncScopeID(&instruction, context.getOrInsertSyncScopeID("workgroup"));
  else if (name == "cluster" || name == "device")
    setAtomicSyncScopeID(&instruction, context.getOrInsertSyncScopeID("agent"));
}

void convertToAmdgcn(Module& module) {
  lowerNvvmIntrinsics(module);
  for (Function& function : module)
    for (Instruction& instruction : make_early_inc_range(instructions(function))) {
      renameScope(instruction);
      if (auto* alloca = dyn_cast<AllocaInst>(&instruction)) moveToPrivate(*alloca);
    }
}

/// The first thing in the module that only the other backend knows.
std::optional<std::string> foreignPart(const Module& module, Backend backend, bool isNative) {
  if (isNative) return std::nullopt;
  StringRef foreignPrefix = backend == Backend::NVPTX ? "llvm.amdgcn." : "llvm.nvvm.";
  for (const Function& function : module) {
    if (function.getName().starts_with(foreignPrefix)) return function.getName().str();
    if (backend == Backend::AMDGPU && !function.isDeclaration() &&
        any_of(function.args(), std::mem_fn(&llvm::Argument::hasByValAttr)))
      return "a byval parameter";
    for (const Instruction& instruction : instructions(function)) {
      if (const auto* call = dyn_cast<CallBase>(&instruction); call && call->isInlineAsm())
        return "inline assembly";
      if (std::optional<SyncScope::ID> scope = getAtomicSyncScopeID(&instruction);
          scope && backend == Backend::NVPTX) {
        StringRef name = module.getContext().getSyncScopeName(*scope).value_or("");
        if (!is_contained({"", "singlethread", "block", "cluster", "device"}, name))
          return "syncscope(\"" + name.str() + "\")";
      }
    }
  }
  if (backend == Backend::AMDGPU)
    for (const GlobalVariable& variable : module.globals())
      if (variable.getAddressSpace() == AMDGPUAS::FLAT_ADDRESS)
        return "@" + variable.getName().str() + ", a variable in the generic address space,";
  return std::nullopt;
}

void setProcessor(Function& function, const Target& target) {
  if (function.getCallingConv() == CallingConv::PTX_Kernel ||
      function.getCallingConv() == CallingConv::AMDGPU_KERNEL)
    function.setCallingConv(target.backend == Backend::NVPTX ? CallingConv::PTX_Kernel
                                                             : CallingConv::AMDGPU_KERNEL);
  // Features that a front end wrote for another processor do not hold for this one.
  if (function.getFnAttribute("target-cpu").getValueAsString() != target.processor &&
      function.hasFnAttribute("target-cpu"))
    function.removeFnAttr("target-features");
  function.addFnAttr("target-cpu", target.processor);
}

} // namespace

Expected<std::unique_ptr<Module>> retarget(const Function& kernel, const Target& target) {
  const Module& original = *kernel.getParent();
  std::optional<Backend> origin = backendOf(original);
  if (original.getTargetTriple().getArch() == Triple::nvptx)
    return createStringError("32-bit nvptx, which current CUDA cannot run");
  if (origin == Backend::AMDGPU && target.backend == Backend::NVPTX)
    return createStringError("AMDGCN IR cannot be retargeted to NVPTX");

  std::unique_ptr<Module> module = isolate(kernel);
  module->setTargetTriple(tripleOf(target.backend));
  module->setDataLayout(module->getTargetTriple().computeDataLayout());
  if (target.backend == Backend::AMDGPU && origin != Backend::AMDGPU) convertToAmdgcn(*module);
  if (std::optional<std::string> part =
          foreignPart(*module, target.backend, origin == target.backend))
    return createStringError(*part + " cannot be retargeted to " + target.processor);
  for (Function& function : *module)
    if (!function.isIntrinsic()) setProcessor(function, target);
  return module;
}

} // namespace lanediff
