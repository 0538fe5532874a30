#include "core/processor.h"

#include <llvm/BinaryFormat/ELF.h>

using namespace llvm;

namespace lanediff {
namespace {

using Bits = Family::Caches::Bits;
using WriteBack = Family::Caches::WriteBack;

/// A family is the one before it, with some changes.
constexpr Family next(Family family, Isa isa, StringLiteral name, void (*change)(Family&)) {
  family.isa = isa;
  family.name = name;
  change(family);
  return family;
}

/// `lgkmcnt` has only four bits (CDNA3 3.1), and LLVM leaves out the waits that its stall makes
/// needless.
constexpr Family cdna1{.isa = Isa::Cdna1,
                       .name = "CDNA1",
                       .waveSize = 64,
                       .registerGranule = 4,
                       .accumulators = Family::Accumulators::Apart,
                       .packsThreadIds = false,
                       .hasIndexingMode = true,
                       .cmpxHasDestination = true,
                       .clearsHighHalf = true,
                       .flushesInAtomicSums = true,
                       .counters = {.lgkmLimit = 15, .flatReportsEarly = true},
                       .scratch = Family::Scratch::ByKernel,
                       .resources = Family::Resources::ByInstruction,
                       .caches = {Bits::Glc, /*isSharedByGroup=*/true, WriteBack::Never}};

/// The flushing is as llvm-project pull 205101 has measured it.
constexpr Family cdna2 = next(cdna1, Isa::Cdna2, "CDNA2", [](Family& family) {
  family.registerGranule = 8;
  family.accumulators = Family::Accumulators::Shared;
  family.packsThreadIds = family.flushesInProducts = true;
  family.caches.writeBack = WriteBack::ForSystem;
});

constexpr Family cdna3 = next(cdna2, Isa::Cdna3, "CDNA3", [](Family& family) {
  family.flushesInProducts = family.flushesInAtomicSums = false;
  family.scratch = Family::Scratch::Architected;
  family.caches = {Bits::Sc0AndSc1, /*isSharedByGroup=*/true, WriteBack::ForAgent};
});

constexpr Family cdna4 = next(cdna3, Isa::Cdna4, "CDNA4", [](Family&) {});

constexpr Family rdna2{.isa = Isa::Rdna2,
                       .name = "RDNA2",
                       .waveSize = 32,
                       .packsThreadIds = false,
                       .permutesInHalves = true,
                       .counters = {.countsStoresApart = true},
                       .scratch = Family::Scratch::ByKernel,
                       .resources = Family::Resources::BySelector,
                       .caches = {Bits::GlcAndDlc, /*isSharedByGroup=*/false, WriteBack::Never}};

constexpr Family rdna3 = next(rdna2, Isa::Rdna3, "RDNA3", [](Family& family) {
  family.packsThreadIds = true;
  family.scratch = Family::Scratch::Architected;
  family.caches.bits = Bits::Glc;
});

constexpr Family rdna35 = next(rdna3, Isa::Rdna35, "RDNA3.5", [](Family&) {});

constexpr Family rdna4 = next(rdna35, Isa::Rdna4, "RDNA4", [](Family& family) {
  family.hasIdsInTemporaries = family.counters.countsScalarsApart = true;
  family.hasIeeeMode = family.permutesInHalves = false;
  family.caches = {Bits::Scope, /*isSharedByGroup=*/false, WriteBack::ForSystem};
});

constexpr Family cdna5 = next(rdna4, Isa::Cdna5, "CDNA5", [](Family& family) {
  family.registerGranule = 16;
  family.hasPreloadPrologue = false;
  family.hasWideOperands = true;
  family.scratch = Family::Scratch::GloballyAddressed;
  family.resources = Family::Resources::Wide;
  family.caches = {Bits::Scope, /*isSharedByGroup=*/true, WriteBack::ForAgent};
});

constexpr Processor processors[] = {
    {"gfx908", ELF::EF_AMDGPU_MACH_AMDGCN_GFX908, cdna1},
    {"gfx90a", ELF::EF_AMDGPU_MACH_AMDGCN_GFX90A, cdna2},
    {"gfx942", ELF::EF_AMDGPU_MACH_AMDGCN_GFX942, cdna3},
    {"gfx9-4-generic", ELF::EF_AMDGPU_MACH_AMDGCN_GFX9_4_GENERIC, cdna3},
    {"gfx950", ELF::EF_AMDGPU_MACH_AMDGCN_GFX950, cdna4, 160 << 10},
    {"gfx1030", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1030, rdna2},
    {"gfx1031", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1031, rdna2},
    {"gfx1032", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1032, rdna2},
    {"gfx1033", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1033, rdna2},
    {"gfx1034", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1034, rdna2},
    {"gfx1035", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1035, rdna2},
    {"gfx1036", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1036, rdna2},
    {"gfx10-3-generic", ELF::EF_AMDGPU_MACH_AMDGCN_GFX10_3_GENERIC, rdna2},
    {"gfx1100", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1100, rdna3},
    {"gfx1101", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1101, rdna3},
    {"gfx1102", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1102, rdna3},
    {"gfx1103", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1103, rdna3},
    {"gfx11-generic", ELF::EF_AMDGPU_MACH_AMDGCN_GFX11_GENERIC, rdna3},
    {"gfx1150", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1150, rdna35},
    {"gfx1151", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1151, rdna35},
    {"gfx1152", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1152, rdna35},
    {"gfx1153", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1153, rdna35},
    {"gfx1200", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1200, rdna4},
    {"gfx1201", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1201, rdna4},
    {"gfx12-generic", ELF::EF_AMDGPU_MACH_AMDGCN_GFX12_GENERIC, rdna4},
    {"gfx1250", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1250, cdna5, 320 << 10},
    {"gfx1251", ELF::EF_AMDGPU_MACH_AMDGCN_GFX1251, cdna5, 320 << 10},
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

std::vector<std::string> oneOfEachFamily() {
  std::vector<std::string> names;
  for (const Family* last = nullptr; const Processor& processor : processors)
    if (std::exchange(last, &processor.family) != &processor.family)
      names.emplace_back(processor.name);
  return names;
}

} // namespace lanediff
