// One way to compile a kernel.
#pragma once

#include "core/target.h"

#include <llvm/Support/CodeGen.h>

namespace lanediff {

inline constexpr llvm::StringLiteral noPasses = "none";

struct Configuration {
  Target target;
  llvm::CodeGenOptLevel opt = llvm::CodeGenOptLevel::Default;
  /// The middle-end pipeline, as opt's -passes takes it.
  std::string passes{noPasses};

  /// "sm_90 -O2", or "sm_90 -O2 default<O2>".
  std::string name() const {
    return target.name() + " -O" + std::to_string(int(opt)) +
           (passes == noPasses ? "" : " " + passes);
  }
};

} // namespace lanediff
