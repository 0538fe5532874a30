// A decoded instruction, ready to run on any wave.
#pragma once

#include "core/failure.h"

#include <llvm/ADT/FunctionExtras.h>

#include <string>

namespace lanediff::amdgpu {

class Wave;
struct MemoryOperands;

namespace hazards {
struct Traits;
} // namespace hazards

using Action = llvm::unique_function<void(Wave&) const>;

struct Instruction {
  Action run;
  /// In the image, as llvm-objdump shows it.
  uint64_t offset = 0;
  unsigned size = 0;
  /// From its effects. Keeping all of those here would slow a launch by a tenth; `decode` has them
  /// under the same offset.
  bool countsOnVectorMemory = false, countsOnVectorStore = false, countsOnLgkm = false;
  std::string text;
  /// Of a vector memory instruction.
  std::shared_ptr<const MemoryOperands> memory;
  std::shared_ptr<const hazards::Traits> traits;

  Position position() const;
};

} // namespace lanediff::amdgpu
