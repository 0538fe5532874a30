// The flags that say how kernels are compiled and run.
#pragma once

#include "cli/executors.h"
#include "formats/record.h"
#include "judge/judge.h"

namespace lanediff::cli {

/// What is empty was not given, and each command has its own default for it.
struct Config {
  std::vector<Target> targets;
  std::vector<llvm::CodeGenOptLevel> opts;
  std::vector<std::string> passes;
  Toolchain compiler;
  Executors executors;
  JudgeOptions judge;

  /// The command's own flags, followed by these.
  std::vector<Flag> after(std::vector<Flag> own);

  /// For the commands that have a use for one.
  Flag baselineFlag();

  /// For files: what the flags say, else what the record says, else -O0 and -O2 without the middle
  /// end.
  std::vector<Configuration>
  configurationsFor(const Target& target, const std::optional<Record>& record = std::nullopt) const;
  /// Checks what no single flag can, and completes `judge`.
  llvm::Error validate();

  /// Default targets, less those that a compiler lacks.
  std::vector<Target> compilable(std::vector<Target> candidates) const;

  bool withoutPtxas = false;
  /// The files that --link named.
  std::vector<std::string> libraryFiles;

private:
  llvm::Error check(Compiler& trial, const Toolchain& toolchain) const;
};

} // namespace lanediff::cli
