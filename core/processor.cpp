#include "core/processor.h"

#include <llvm/BinaryFormat/ELF.h>

using namespace llvm;

namespace lanediff {
namespace {

/// And CDNA4. `lgkmcnt` has only four bits (CDNA3 3.1), and LLVM leaves out the waits that its
/// stall makes needless.
constexpr Family cdna3{.waveSize = 64,
                       .registerGranule = 8,
                       .hasAccumulators = true,
                       .hasIndexingMode = true,
                       .cmpxHasDestination = true,
                       .clearsHighHalf = true,
                       .hasSramEcc = true,
                       .counters = {.vectorMemoryLimit = 63,
                                    .lgkmLimit = 15,
                                    .countsStoresApart = false,
                                    .flatReportsEarly = true},
                       .scratch = Family::Scratch::Architected,
                       .caches = Family::Caches::ScopeBits};

constexpr Family rdna3{.waveSize = 32,
                       .registerGranule = 8,
                       .hasAccumulators = false,
                       .hasIndexingMode = false,
                       .cmpxHasDestination = false,
                       .clearsHighHalf = false,
                       .hasSramEcc = false,
                       .counters = {.vectorMemoryLimit = 63,
                                    .lgkmLimit = 63,
                                    .countsStoresApart = true,
                                    .flatReportsEarly = false},
                       .scratch = Family::Scratch::Architected,
                       .caches = Family::Caches::Levels};

constexpr Processor processors[] = {
    {"gfx942", ELF::EF_AMDGPU_MACH_AMDGCN_GFX942, cdna3, 64 << 10},
    {"gfx950", ELF::EF_AMDGPU_MACH_AMDGCN_GFX950, cdna3, 160 << 10},
    {"gfx1100", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1100, rdna3, 64 << 10},
};

} // namespace

const Processor* Processor::named(StringRef name) {
  for (const Processor& processor : processors)
    if (processor.name == name) return &processor;
  return nullptr;
}

const Processor* Processor::withElfMachine(unsigned elfMachine) {
  for (const Processor& processor : processors)
    if (processor.elfMachine == elfMachine) return &processor;
  return nullptr;
}

bool isEmulated(const Target& target) {
  return target.backend == Backend::NVPTX || Processor::named(target.processor);
}

std::vector<std::string> emulatedProcessors() {
  std::vector<std::string> names;
  for (const Processor& processor : processors) names.emplace_back(processor.name);
  return names;
}

} // namespace lanediff
