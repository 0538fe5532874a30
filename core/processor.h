// What the emulator and the orderings oracle know of each AMDGPU processor.
#pragma once

#include "core/target.h"

namespace lanediff {

/// What the processors that one ISA manual describes have in common.
struct Family {
  struct Counters {
    /// The most operations that `vmcnt` and `lgkmcnt` hold. A further one stalls the wave.
    unsigned vectorMemoryLimit, lgkmLimit;
    /// Whether what returns no data counts on `vscnt`, and not on `vmcnt`.
    bool countsStoresApart;
    /// Whether the counter of a path that no lane of a `flat_*` instruction takes may fall early.
    bool flatReportsEarly;
  };

  enum class Scratch {
    /// Hardware sets up the `scratch_*` instructions' base.
    Architected,
    /// The kernel's prologue does, or it goes through a buffer resource.
    ByKernel,
  };

  /// By AMDGPUUsage's tables of code sequences.
  enum class Caches {
    /// `sc0` and `sc1` name a scope. A workgroup shares one cache, and the L2 is written back.
    ScopeBits,
    /// `glc` loads past the caches, and the GL0 and GL1 are invalidated one by one.
    Levels,
  };

  /// The one that the emulator runs.
  unsigned waveSize;
  /// The unit in which a kernel descriptor counts vector registers.
  unsigned registerGranule;
  /// Whether the vector register file ends with accumulation registers.
  bool hasAccumulators;
  /// `s_set_gpr_idx_on`.
  bool hasIndexingMode;
  /// Whether `v_cmpx` has a scalar destination besides EXEC.
  bool cmpxHasDestination;
  /// Whether the 16-bit result of a VOP1 or VOP2 instruction clears the rest of its register.
  bool clearsHighHalf;
  bool hasSramEcc;
  Counters counters;
  Scratch scratch;
  Caches caches;
};

struct Processor {
  llvm::StringLiteral name;
  /// EF_AMDGPU_MACH, in a code object's header.
  unsigned elfMachine;
  const Family& family;
  /// The most that one workgroup may have.
  uint32_t ldsBytes;

  /// Null if the table has no such row.
  static const Processor* named(llvm::StringRef name);
  static const Processor* withElfMachine(unsigned elfMachine);
};

/// True of every NVPTX target.
bool isEmulated(const Target& target);

/// The names of the AMDGPU ones.
std::vector<std::string> emulatedProcessors();

} // namespace lanediff
