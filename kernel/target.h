// A processor to compile for, and the code that comes out.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <string>

namespace lanediff {

enum class Backend { NVPTX, AMDGPU };
enum class Selector { SelectionDAG, GlobalISel };

struct Target {
  Backend backend = Backend::NVPTX;
  std::string processor;
  Selector selector = Selector::SelectionDAG;

  /// Reads `sm_90` or `gfx950+gisel`. A processor that LLVM does not know is an error.
  static llvm::Expected<Target> parse(llvm::StringRef name);
  static Target defaultFor(Backend backend);

  std::string name() const;
  llvm::StringRef triple() const;
  /// 90 for sm_90 and sm_90a; 0 on AMDGPU.
  unsigned sm() const;

  bool operator==(const Target&) const = default;
};

/// PTX text, or a linked AMDGPU code object. Both name their own processor.
struct Code {
  Backend backend = Backend::NVPTX;
  std::string bytes;
};

/// Registers NVPTX and AMDGPU with LLVM, disassembler included. Calling it again does nothing.
void initializeBackends();

} // namespace lanediff
