// What the emulator and the orderings oracle know of each AMDGPU processor.
#pragma once

#include "core/target.h"

namespace lanediff {

/// AMD's manuals. The tables of hazards and of matrix layouts go by them.
enum class Isa { Cdna1, Cdna2, Cdna3, Cdna4, Rdna2, Rdna3, Rdna35, Rdna4, Cdna5 };

/// What the processors that one ISA manual describes have in common.
struct Family {
  struct Counters {
    /// The most operations that `vmcnt` and `lgkmcnt` hold. A further one stalls the wave.
    unsigned vectorMemoryLimit = 63, lgkmLimit = 63;
    /// Whether what returns no data counts on `vscnt`, and not on `vmcnt`.
    bool countsStoresApart = false;
    /// Whether scalar memory counts on `kmcnt`, so that `dscnt` is for LDS alone.
    bool countsScalarsApart = false;
    /// Whether the counter of a path that no lane of a `flat_*` instruction takes may fall early.
    bool flatReportsEarly = false;
  };

  enum class Accumulators {
    None,
    /// In a file of their own, as large as that of the vector registers.
    Apart,
    /// At the end of the vector register file.
    Shared,
  };

  enum class Scratch {
    /// The kernel's prologue sets up FLAT_SCRATCH, and a buffer resource.
    ByKernel,
    /// Hardware sets up the `scratch_*` instructions' base.
    Architected,
    /// Also, a flat address names the lane whose scratch memory is meant.
    GloballyAddressed,
  };

  /// The layout of a buffer resource, and how its bounds are checked.
  enum class Resources {
    /// By whether the instruction has an index.
    ByInstruction,
    /// By the resource's OOB_SELECT.
    BySelector,
    /// In bytes, with a base of 57 bits and a size of 45.
    Wide,
  };

  /// By AMDGPUUsage's "Memory Model".
  struct Caches {
    /// What makes an access coherent with the workgroup, and with the agent.
    enum class Bits { Glc, GlcAndDlc, Sc0AndSc1, Scope };
    enum class WriteBack { Never, ForSystem, ForAgent };

    Bits bits;
    /// Whether a workgroup has one first-level cache. Otherwise each CU of a WGP has a GL0.
    bool isSharedByGroup;
    /// The releases that have to write a cache back.
    WriteBack writeBack;
  };

  Isa isa;
  llvm::StringLiteral name;
  /// By default. Waves of 64 on a family of 32 count their registers in half the granule.
  unsigned waveSize;
  /// The unit in which a kernel descriptor counts vector registers.
  unsigned registerGranule = 8;
  Accumulators accumulators = Accumulators::None;
  /// Whether all work-item ids start in v0, and whether the workgroup's start in `ttmp` registers.
  bool packsThreadIds = true, hasIdsInTemporaries = false;
  /// Whether a kernel with preloaded arguments begins with 256 bytes for firmware that cannot.
  bool hasPreloadPrologue = true;
  /// `s_set_gpr_idx_on`.
  bool hasIndexingMode = false;
  /// Whether MODE has IEEE and DX10_CLAMP. Without them a NaN clamps to zero, and OMOD always acts.
  bool hasIeeeMode = true;
  /// Whether `v_cmpx` has a scalar destination besides EXEC.
  bool cmpxHasDestination = false;
  /// Whether the 16-bit result of a VOP1 or VOP2 instruction clears the rest of its register.
  bool clearsHighHalf = false;
  /// Whether `ds_permute` and `ds_bpermute` stay within 32 lanes.
  bool permutesInHalves = false;
  /// Subnormals of 16 bits in dot and matrix products, and of 32 in atomic sums on global memory.
  bool flushesInProducts = false, flushesInAtomicSums = false;
  /// CDNA5's operands: 64-bit literals, signed offsets, bfloat constants that are singles, and one
  /// scalar for both halves of a packed single.
  bool hasWideOperands = false;
  Counters counters;
  Scratch scratch = Scratch::Architected;
  Resources resources;
  Caches caches;
};

struct Processor {
  llvm::StringLiteral name;
  /// EF_AMDGPU_MACH, in a code object's header.
  unsigned elfMachine;
  const Family& family;
  /// The most that one workgroup may have.
  uint32_t ldsBytes = 64 << 10;

  /// Null if the table has no such row.
  static const Processor* named(llvm::StringRef name);
  static const Processor* withElfMachine(unsigned elfMachine);
};

/// True of every NVPTX target.
bool isEmulated(const Target& target);

/// The name of the first AMDGPU processor of each family.
std::vector<std::string> oneOfEachFamily();

} // namespace lanediff
