// The flags that say how kernels are compiled and run.
#pragma once

#include "cli/executors.h"
#include "judge/judge.h"

namespace lanediff::cli {

/// What is empty was not given, and each command has its own default for it.
struct Config {
  std::vector<Target> targets;
  std::vector<llvm::CodeGenOptLevel> opts;
  std::vector<std::string> passes;
  Executors executors;
  JudgeOptions judge;

  /// The command's own flags, followed by these.
  std::vector<Flag> after(std::vector<Flag> own);

  /// For files: -O0 and -O2 without the middle end, unless the flags say otherwise.
  std::vector<Configuration> configurationsFor(const Target& target) const;
  /// Checks what no single flag can, and completes `judge`.
  llvm::Error validate();

  bool withoutPtxas = false;
};

} // namespace lanediff::cli
