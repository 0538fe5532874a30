// A processor to compile for, and the code that comes out.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>
#include <llvm/TargetParser/Triple.h>

#include <array>
#include <string>
#include <vector>

namespace llvm {
class Function;
} // namespace llvm

namespace lanediff {

enum class Backend { NVPTX, AMDGPU };
inline constexpr std::array allBackends{Backend::NVPTX, Backend::AMDGPU};

enum class Selector { SelectionDAG, GlobalISel };

struct Target {
  Backend backend = Backend::NVPTX;
  std::string processor;
  Selector selector = Selector::SelectionDAG;
  /// Only where the processor's default is 32.
  bool isWave64 = false;

  /// Reads `sm_90` or `gfx1100+wave64+gisel`. A processor that LLVM does not know is an error.
  static llvm::Expected<Target> parse(llvm::StringRef name);
  static Target defaultFor(Backend backend);
  /// One for each backend.
  static std::vector<Target> defaults() {
    return {defaultFor(Backend::NVPTX), defaultFor(Backend::AMDGPU)};
  }
  /// What a campaign draws from unless it is told its targets: all families, with both selectors.
  static std::vector<Target> pool();

  std::string name() const;
  /// Such as "CDNA3" or "Hopper". That of the processor, if it is of none that lanediff knows.
  std::string familyName() const;
  /// 90 for sm_90 and sm_90a; 0 on AMDGPU.
  unsigned sm() const;
  /// Whether LLVM gives the processor this feature, such as `dot1-insts`.
  bool hasFeature(llvm::StringRef feature) const;
  /// The lanes of a warp or of a wave.
  unsigned waveSize() const;
  bool hasTwoWaveSizes() const;

  bool operator==(const Target&) const = default;
};

/// By its attributes.
unsigned waveSizeOf(const llvm::Function& function);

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
