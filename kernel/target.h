// A processor to compile for, and the code that comes out.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>
#include <llvm/TargetParser/Triple.h>

#include <array>
#include <string>
#include <vector>

namespace lanediff {

enum class Backend { NVPTX, AMDGPU };
inline constexpr std::array allBackends{Backend::NVPTX, Backend::AMDGPU};

enum class Selector { SelectionDAG, GlobalISel };

/// What not every target has. A kernel uses one only if all its targets support it.
enum class Capability {
  /// Atomics at block and system scope.
  ScopedAtomics,
  /// Atomic loads and stores, and orderings stronger than monotonic.
  OrderedAtomics,
  ClusterScope,
};

struct Target {
  Backend backend = Backend::NVPTX;
  std::string processor;
  Selector selector = Selector::SelectionDAG;

  /// Reads `sm_90` or `gfx950+gisel`. A processor that LLVM does not know is an error.
  static llvm::Expected<Target> parse(llvm::StringRef name);
  static Target defaultFor(Backend backend);
  /// One for each backend.
  static std::vector<Target> defaults() {
    return {defaultFor(Backend::NVPTX), defaultFor(Backend::AMDGPU)};
  }

  std::string name() const;
  /// 90 for sm_90 and sm_90a; 0 on AMDGPU.
  unsigned sm() const;
  bool supports(Capability capability) const;

  bool operator==(const Target&) const = default;
};

llvm::StringRef nameOf(Backend backend);
llvm::Triple tripleOf(Backend backend);

/// PTX text, or a linked AMDGPU code object. Both name their own processor.
struct Code {
  Backend backend = Backend::NVPTX;
  std::string bytes;
};

/// Registers NVPTX and AMDGPU with LLVM, disassembler included. Calling it again does nothing.
void initializeBackends();

} // namespace lanediff
