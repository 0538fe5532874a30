// Runs a kernel by LangRef's rules, across all the threads of a launch.
#pragma once

#include "core/dispatch.h"
#include "oracles/reference/expectation.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/IR/Function.h>

namespace lanediff::reference {

struct Options {
  /// Instructions executed, summed over threads. Work that backends expand into a loop (a wide
  /// division, a memcpy) counts for the length of that loop.
  uint64_t maxSteps = uint64_t{1} << 28;
  /// Whether to fill in `Interpretation::flagTallies`.
  bool tallyFlags = false;
  /// Runs only enough blocks for 64 threads, and looks for no races. Only the tallies are of use.
  bool isSample = false;
};

/// How often an instruction's poison-generating flags (or `is_zero_poison` and the like) failed,
/// per thread and vector element. An operand that is itself poison only through such a flag counts
/// with the value it would have without the flag.
struct FlagTally {
  uint64_t evaluated = 0;
  uint64_t failed = 0;
};

struct Interpretation {
  enum class Ending { Finished, Undefined, Unsupported, OutOfSteps };

  Ending ending = Ending::Finished;
  /// Unless Finished: one line with the cause, the instruction and the thread.
  std::string detail;
  uint64_t steps = 0;
  Expectation expectation;
  llvm::DenseMap<const llvm::Instruction*, FlagTally> flagTallies = decltype(flagTallies)();
};

/// The kernel's module has an nvptx64 or amdgcn triple and that target's data layout.
Interpretation interpret(const llvm::Function& kernel, const Dispatch& dispatch,
                         const Options& options = {});

} // namespace lanediff::reference
