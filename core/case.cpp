#include "core/case.h"

#include <llvm/Transforms/Utils/Cloning.h>

using namespace llvm;

namespace lanediff {

Case::Case(StringRef moduleName) : context(std::make_unique<LLVMContext>()) {
  module = std::make_unique<Module>(moduleName, *context);
}

Case::Case(const Module& module, Launch launch)
    : module(CloneModule(module)), launch(std::move(launch)) {}

std::vector<Function*> kernelsOf(Module& module) {
  std::vector<Function*> kernels;
  for (Function& function : module)
    if (!function.isDeclaration() && function.hasName() &&
        is_contained({CallingConv::PTX_Kernel, CallingConv::AMDGPU_KERNEL},
                     function.getCallingConv()))
      kernels.push_back(&function);
  return kernels;
}

std::optional<Backend> backendOf(const Module& module) {
  if (module.getTargetTriple().isNVPTX()) return Backend::NVPTX;
  if (module.getTargetTriple().isAMDGCN()) return Backend::AMDGPU;
  return std::nullopt;
}

} // namespace lanediff
