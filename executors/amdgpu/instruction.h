// A decoded instruction, ready to run on any wave.
#pragma once

#include "executors/emulation/decoded.h"

#include <llvm/ADT/FunctionExtras.h>

#include <string>

namespace lanediff::amdgpu {

class Wave;

using Action = llvm::unique_function<void(Wave&) const>;

struct Instruction {
  Action run;
  /// In the image, as llvm-objdump shows it.
  uint64_t offset = 0;
  unsigned size = 0;
  std::string text;
  decoded::Effects effects;

  Position position() const;
};

} // namespace lanediff::amdgpu
