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
  /// Whether LLVM gives the processor this feature, such as `dot1-insts`.
  bool hasFeature(llvm::StringRef feature) const;
  /// The lanes of a warp, or of a wave by default.
  unsigned waveSize() const;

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
