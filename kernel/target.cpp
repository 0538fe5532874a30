#include "kernel/target.h"

#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>

#include <mutex>

using namespace llvm;

namespace lanediff {
namespace {

bool isProcessor(Backend backend, StringRef processor) {
  initializeBackends();
  Triple triple = tripleOf(backend);
  std::string error;
  std::unique_ptr<MCSubtargetInfo> info(
      TargetRegistry::lookupTarget(triple, error)->createMCSubtargetInfo(triple, "", ""));
  return info->isCPUStringValid(processor);
}

} // namespace

Expected<Target> Target::parse(StringRef name) {
  StringRef processor = name;
  Selector selector =
      processor.consume_back("+gisel") ? Selector::GlobalISel : Selector::SelectionDAG;
  Backend backend = processor.starts_with("gfx") ? Backend::AMDGPU : Backend::NVPTX;
  if (!isProcessor(backend, processor))
    return createStringError("unknown target '" + name +
                             "'; name an NVPTX or AMDGPU processor, such as sm_90 or gfx942");
  if (backend == Backend::NVPTX && selector == Selector::GlobalISel)
    return createStringError("unknown target '" + name + "': only AMDGPU has GlobalISel");
  return Target{backend, processor.str(), selector};
}

Target Target::defaultFor(Backend backend) {
  return {backend, backend == Backend::NVPTX ? "sm_90" : "gfx942"};
}

std::string Target::name() const {
  return selector == Selector::GlobalISel ? processor + "+gisel" : processor;
}

unsigned Target::sm() const {
  StringRef rest = processor;
  unsigned version = 0;
  if (rest.consume_front("sm_")) rest.consumeInteger(10, version);
  return version;
}

bool Target::supports(Capability capability) const {
  auto amdgpuOrFrom = [&](unsigned version) {
    return backend == Backend::AMDGPU || sm() >= version;
  };
  switch (capability) {
  case Capability::ScopedAtomics: return amdgpuOrFrom(60);
  case Capability::OrderedAtomics: return amdgpuOrFrom(70);
  case Capability::ClusterScope: return amdgpuOrFrom(90);
  }
  llvm_unreachable("unknown capability");
}

StringRef nameOf(Backend backend) { return backend == Backend::NVPTX ? "nvptx" : "amdgpu"; }

Triple tripleOf(Backend backend) {
  return Triple(backend == Backend::NVPTX ? "nvptx64-nvidia-cuda" : "amdgcn-amd-amdhsa");
}

void initializeBackends() {
  static std::once_flag once;
  std::call_once(once, [] {
    LLVMInitializeNVPTXTargetInfo();
    LLVMInitializeNVPTXTarget();
    LLVMInitializeNVPTXTargetMC();
    LLVMInitializeNVPTXAsmPrinter();
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTarget();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUAsmPrinter();
    LLVMInitializeAMDGPUAsmParser();
    LLVMInitializeAMDGPUDisassembler();
  });
}

} // namespace lanediff
