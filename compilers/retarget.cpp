#include "compilers/retarget.h"

#include "compilers/nvvm_to_amdgcn.h"
#include "compilers/retargeting/address_spaces.h"
#include "core/case.h"
#include "core/processor.h"
#include "core/reach.h"
#include "inline_asm/translate.h"

#include <llvm/IR/InstIterator.h>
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

/// Drops what lowering has left without a use, such as the bodies of replaced library functions.
void dropUnreached(const Function& kernel, Module& module) {
  SetVector<const GlobalValue*> reached = reachableFrom(kernel);
  for (Function& function : module)
    if (!reached.contains(&function)) function.deleteBody();
  for (GlobalValue& global : make_early_inc_range(module.global_values())) {
    global.removeDeadConstantUsers();
    if (!reached.contains(&global) && global.use_empty()) global.eraseFromParent();
  }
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

/// PTX chooses per instruction whether to flush. A wave has one mode, which its kernel sets.
void shareDenormalMode(const Function& kernel, Function& function) {
  for (StringRef name : {"denormal-fp-math", "denormal-fp-math-f32"}) {
    Attribute mode = kernel.getFnAttribute(name);
    function.removeFnAttr(name);
    if (mode.isValid()) function.addFnAttr(mode);
  }
}

void convertToAmdgcn(Module& module, StringRef kernelName, const Target& target) {
  lowerNvvmIntrinsics(module, target);
  retargeting::assignAddressSpaces(module);
  const Function& kernel = *module.getFunction(kernelName);
  dropUnreached(kernel, module);
  for (Function& function : module) {
    if (function.isIntrinsic()) continue;
    shareDenormalMode(kernel, function);
    if (function.getFnAttribute("target-features").getValueAsString().contains("+ptx"))
      function.removeFnAttr("target-features");
    if (function.getCallingConv() == CallingConv::PTX_Device)
      function.setCallingConv(CallingConv::C);
    for (Instruction& instruction : instructions(function)) {
      renameScope(instruction);
      auto* call = dyn_cast<CallInst>(&instruction);
      if (call && call->getCallingConv() == CallingConv::PTX_Device)
        call->setCallingConv(CallingConv::C);
    }
  }
}

/// The first thing in the module that only the other backend knows.
std::optional<std::string> foreignPart(const Module& module, Backend backend, bool takesAssembly) {
  StringRef foreignPrefix = backend == Backend::NVPTX ? "llvm.amdgcn." : "llvm.nvvm.";
  for (const Function& function : module) {
    if (function.getName().starts_with(foreignPrefix)) return function.getName().str();

    for (const Instruction& instruction : instructions(function)) {
      if (const auto* call = dyn_cast<CallBase>(&instruction);
          call && call->isInlineAsm() && !takesAssembly)
        return "inline assembly";
      if (std::optional<SyncScope::ID> scope = getAtomicSyncScopeID(&instruction);
          scope && backend == Backend::NVPTX) {
        StringRef name = module.getContext().getSyncScopeName(*scope).value_or("");
        if (!is_contained({"", "singlethread", "block", "cluster", "device"}, name))
          return "syncscope(\"" + name.str() + "\")";
      }
    }
  }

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
  if (!target.isWave64) return;
  SmallVector<StringRef> features;
  function.getFnAttribute("target-features")
      .getValueAsString()
      .split(features, ',', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  erase_if(features, [](StringRef feature) { return feature.contains("wavefrontsize"); });
  features.emplace_back("+wavefrontsize64");
  function.addFnAttr("target-features", join(features, ","));
}

/// A kernel that is written for this processor, or for none, may ask for waves of 64 itself. Its
/// callees then have to have them too.
Target withWaveSizeOf(const Function& kernel, Target target) {
  StringRef processor = kernel.getFnAttribute("target-cpu").getValueAsString();
  target.isWave64 |=
      target.hasTwoWaveSizes() && (processor.empty() || processor == target.processor) &&
      kernel.getFnAttribute("target-features").getValueAsString().contains("+wavefrontsize64");
  return target;
}

} // namespace

Expected<std::unique_ptr<Module>> retarget(const Function& kernel, const Target& named) {
  Target target = withWaveSizeOf(kernel, named);
  const Module& original = *kernel.getParent();
  std::optional<Backend> origin = backendOf(original);
  if (original.getTargetTriple().getArch() == Triple::nvptx)
    return createStringError("32-bit nvptx, which current CUDA cannot run");
  if (origin == Backend::AMDGPU && target.backend == Backend::NVPTX)
    return createStringError("AMDGCN IR cannot be retargeted to NVPTX");

  std::unique_ptr<Module> module = isolate(kernel);
  bool converts = target.backend == Backend::AMDGPU && origin != Backend::AMDGPU;
  // A kernel may be NVVM in all but its processor and its statements of assembly.
  bool hasOwnAssembly =
      origin == target.backend ||
      (converts && Processor::named(kernel.getFnAttribute("target-cpu").getValueAsString()));
  if (converts && origin && !hasOwnAssembly)
    if (Error error = inline_asm::expandAll(*module)) return error;
  if (converts) retargeting::pinAlignments(*module);
  module->setTargetTriple(tripleOf(target.backend));
  module->setDataLayout(module->getTargetTriple().computeDataLayout());
  if (converts) convertToAmdgcn(*module, kernel.getName(), target);
  if (std::optional<std::string> part = origin == target.backend
                                            ? std::nullopt
                                            : foreignPart(*module, target.backend, hasOwnAssembly))
    return createStringError(*part + " cannot be retargeted to " + target.processor);
  for (Function& function : *module)
    if (!function.isIntrinsic()) setProcessor(function, target);
  return module;
}

} // namespace lanediff
