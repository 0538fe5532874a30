#include "core/target.h"

#include "core/processor.h"

#include <llvm/IR/Module.h>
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
  bool asksForWave64 = processor.consume_back("+wave64");
  Selector selector =
      processor.consume_back("+gisel") ? Selector::GlobalISel : Selector::SelectionDAG;
  asksForWave64 = asksForWave64 || processor.consume_back("+wave64");
  Backend backend = processor.starts_with("gfx") ? Backend::AMDGPU : Backend::NVPTX;
  if (!subtargetOf(backend, "").isCPUStringValid(processor))
    return createStringError("unknown target '" + name +
                             "'; name an NVPTX or AMDGPU processor, such as sm_90 or gfx942");
  if (backend == Backend::NVPTX && selector == Selector::GlobalISel)
    return createStringError("unknown target '" + name + "': only AMDGPU has GlobalISel");
  Target target{backend, processor.str(), selector};
  target.isWave64 = asksForWave64 && target.hasTwoWaveSizes();
  if (asksForWave64 && target.waveSize() != 64)
    return createStringError("unknown target '" + name + "': " + processor + " has no waves of 64");
  return target;
}

Target Target::defaultFor(Backend backend) {
  return {backend, backend == Backend::NVPTX ? "sm_90" : "gfx942"};
}

std::vector<Target> Target::pool() {
  std::vector<Target> all;
  for (const char* name : {"sm_70", "sm_75", "sm_80", "sm_86", "sm_89", "sm_90", "sm_90a", "sm_100",
                           "sm_100a", "sm_103f", "sm_110", "sm_120", "sm_120a", "sm_121f"})
    all.push_back(cantFail(parse(name)));
  for (const char* name :
       {"gfx908", "gfx90a", "gfx942", "gfx950", "gfx1030", "gfx10-3-generic+wave64", "gfx1100",
        "gfx11-generic+wave64", "gfx1151", "gfx1201", "gfx12-generic+wave64", "gfx1250"})
    for (Selector selector : {Selector::SelectionDAG, Selector::GlobalISel})
      all.emplace_back(cantFail(parse(name))).selector = selector;
  return all;
}

std::string Target::name() const {
  return processor + (isWave64 ? "+wave64" : "") +
         (selector == Selector::GlobalISel ? "+gisel" : "");
}

std::string Target::familyName() const {
  if (const Processor* row = Processor::named(processor)) return row->family.name.str();
  for (auto [first, name] : {std::pair(100U, "Blackwell"),
                             {90, "Hopper"},
                             {89, "Ada"},
                             {80, "Ampere"},
                             {75, "Turing"},
                             {70, "Volta"}})
    if (sm() >= first) return name;
  return processor;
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
  return isWave64 || (backend == Backend::AMDGPU && !hasFeature("gfx10-insts")) ? 64 : 32;
}

bool Target::hasTwoWaveSizes() const {
  return backend == Backend::AMDGPU && hasFeature("gfx10-insts") && !hasFeature("gfx1250-insts");
}

unsigned waveSizeOf(const Function& function) {
  if (!function.getParent()->getTargetTriple().isAMDGCN()) return 32;
  StringRef features = function.getFnAttribute("target-features").getValueAsString();
  if (features.contains("+wavefrontsize64")) return 64;
  if (features.contains("+wavefrontsize32")) return 32;
  return function.getFnAttribute("target-cpu").getValueAsString().starts_with("gfx1") ? 32 : 64;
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
