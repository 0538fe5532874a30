// The compilers under test, kept in workers so that their crashes, hangs and appetite are results.
#pragma once

#include "compilers/compilation.h"
#include "core/configuration.h"
#include "process/subprocess.h"

#include <deque>
#include <map>

namespace lanediff {

/// For one kernel.
struct CompilerLimits {
  process::Seconds cpuTime{60};
  uint64_t memoryBytes = uint64_t{4} << 30;

  process::Limits forProcess() const { return {cpuTime, memoryBytes}; }
};

/// Naming its frames takes as long as compiling a small kernel twice. An outside LLVM can also run
/// llvm-symbolizer on them, which takes up to seconds.
enum class Backtrace { Wanted, Unwanted, Symbolized };

/// Compiles with whichever LLVM a configuration names.
class Compiler {
public:
  explicit Compiler(CompilerLimits limits = {}) : limits(limits) {}

  /// `ir` is the text of a module that `retarget` made for the configuration's target. Past the
  /// caller's `patience` on the wall clock, it is a hang that was cut short. An error means that
  /// the compiler cannot start or fails on every input, and says nothing about the kernel.
  /// A failure is never a resident tool's. To confirm its code too, ask again with `Spawned`.
  llvm::Expected<Compilation> compile(llvm::StringRef ir, const Configuration& configuration,
                                      PassLimit passLimit = std::nullopt,
                                      std::optional<process::Seconds> patience = std::nullopt,
                                      process::Start start = process::Start::Resident,
                                      Backtrace backtrace = Backtrace::Wanted,
                                      Activity activity = Activity::Ignored);

  /// What the configuration's pipeline makes of it, unless that fails or cannot be read.
  std::optional<std::string> optimize(llvm::StringRef ir, const Configuration& configuration);

  /// What the tools print to standard error as they compile it, or until they die.
  std::string logOf(llvm::StringRef ir, const Configuration& configuration,
                    Backtrace backtrace = Backtrace::Unwanted);

  /// What llc prints for it, unless that fails.
  std::optional<std::string> assemblyOf(llvm::StringRef ir, const Configuration& configuration);

  /// Says why the compiler would take no kernel at all in this configuration.
  llvm::Error check(const Configuration& configuration);

  /// What `optimize`, `logOf` and `assemblyOf` have cost since this was last taken.
  process::Seconds otherCpuTime{};

private:
  process::Subprocess& workerFor(const Toolchain& compiler);

  CompilerLimits limits;
  /// LLVM's options belong to the whole process, so each set of them has its own. An outside
  /// LLVM has one for all, which keeps its tools.
  std::map<Toolchain, process::Subprocess> workers;
  /// Those of the linked LLVM that have options, from the oldest.
  std::deque<Toolchain> withOptions;
};

/// `ir` as that compiler is given it, a newer one in bitcode. An error names what its version
/// lacks.
llvm::Expected<std::string> compilerInput(const Toolchain& compiler, llvm::StringRef ir);

} // namespace lanediff
