// Runs a kernel by LangRef's rules, across all the threads of a launch.
#pragma once

#include "core/failure.h"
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
  /// How many to try, if threads wait for each other.
  unsigned schedules = 4;
};

/// How often an instruction's poison-generating flags (or `is_zero_poison` and the like) failed,
/// per thread and vector element. An operand that is itself poison only through such a flag counts
/// with the value it would have without the flag.
struct FlagTally {
  uint64_t evaluated = 0;
  uint64_t failed = 0;
};

struct Interpretation {
  /// Absent if the launch ran to its end. Else Undefined, Unsupported, or a Hang past the budget.
  std::optional<Failure> failure;
  uint64_t steps = 0;
  /// The part of them that threads of one warp took together, and that a warp need not repeat.
  uint64_t sharedSteps = 0;
  bool hasAtomics = false;
  Expectation expectation;
  /// How many the expectation rests on. 0 if it holds for every schedule.
  unsigned schedules = 0;
  /// Whether a thread may read what another has written to global memory, or after waiting for it.
  bool communicates = false;
  /// A load that breaks `!tbaa`. The results are what they would be without that promise.
  std::optional<Position> typePun;
  /// After a failure, by argument: how large a buffer would have had to be, or 0.
  std::vector<uint64_t> wantedSizes;
  llvm::DenseMap<const llvm::Instruction*, FlagTally> flagTallies = decltype(flagTallies)();
};

/// The kernel's module has an nvptx64 or amdgcn triple and that target's data layout.
Interpretation interpret(const llvm::Function& kernel, const Dispatch& dispatch,
                         const Options& options = {});

} // namespace lanediff::reference
