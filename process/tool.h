// Runs someone else's program to its end, under the limits that a worker has.
#pragma once

#include "process/subprocess.h"

namespace lanediff::process {

struct ToolRun {
  /// Unless it exited with status 0. Its log is `log`.
  std::optional<Death> death;
  /// Standard output and standard error.
  std::string output, log;
  Seconds cpuTime{};
  Start start = Start::Spawned;
};

/// The first word is the program's path. One that waits instead of computing is stopped after a
/// few times its CPU limit. One that is killed from outside is tried again.
ToolRun runTool(llvm::ArrayRef<std::string> command, llvm::StringRef input, const Limits& limits);

/// The words as a POSIX shell needs them.
std::string quoteForShell(llvm::ArrayRef<std::string> words);

} // namespace lanediff::process
