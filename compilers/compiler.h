// The compiler under test, kept in a worker so that its crashes, hangs and appetite are results.
#pragma once

#include "compilers/compilation.h"
#include "kernel/configuration.h"
#include "process/worker.h"

namespace lanediff {

struct CompilerOptions {
  /// CPU time for one kernel.
  process::Seconds timeLimit{60};
  uint64_t memoryBytes = uint64_t{4} << 30;
};

class Compiler {
public:
  explicit Compiler(const CompilerOptions& options = {});

  /// `ir` is the text of a module that `retarget` made for the configuration's target.
  Compilation compile(llvm::StringRef ir, const Configuration& configuration);

private:
  CompilerOptions options;
  process::Worker worker;
};

} // namespace lanediff
