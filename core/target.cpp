#include "core/target.h"

#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/TargetSelect.h>

#include <map>
#include <mutex>

using namespace llvm;

namespace lanediff {
namespace {

const MCSubtargetInfo& subtargetOf(Backend backend, const std::string& processor) {
  static std::map<std::pair<Backend, std::string>, std::unique_ptr<MCSubtargetInfo>> known;
  std::unique_ptr<MCSubtargetInfo>& info = known[{backend, processor}];
  if (!info) {
    initializeBackends();
    Triple triple = tripleOf(backend);
    std::string error;
    info.reset(
        TargetRegistry::lookupTarget(triple, error)->createMCSubtargetInfo(triple, processor, ""));
  }
  return *info;
}

} // namespace

Expected<Target> Target::parse(StringRef name) {
  StringRef processor = name;
  Selector selector =
      processor.consume_back("+gisel") ? Selector::GlobalISel : Selector::SelectionDAG;
  Backend backend = processor.starts_with("gfx") ? Backend::AMDGPU : Backend::NVPTX;
  if (!subtargetOf(backend, "").isCPUStringValid(processor))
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

bool Target::hasFeature(StringRef feature) const {
  return subtargetOf(backend, processor).checkFeatures(("+" + feature).str());
}

unsigned Target::waveSize() const {
  return backend == Backend::AMDGPU && !hasFeature("gfx10-insts") ? 64 : 32;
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
