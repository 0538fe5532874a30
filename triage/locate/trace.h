// The emitted instructions that a wrong value came from.
#pragma once

#include "core/finding.h"
#include "triage/reproducer.h"

namespace lanediff::triage {

struct Trace {
  struct Step : TraceStep {
    /// Absent for the one that ought to write the value.
    std::optional<ThreadId> otherThread;
    /// What `source` quotes, in the observation's module.
    const llvm::Instruction* ir = nullptr;
    /// Counts through the decoded instructions, function after function.
    size_t site = 0;
  };

  /// In the order of execution.
  std::vector<Step> steps;
  /// Whether a limit left some out.
  bool isCut = false;

  /// Where the value first departs from the reference's. Null if that cannot be told.
  const Step* departure() const {
    auto step = llvm::find_if(steps, [](const Step& one) { return one.expected; });
    return step == steps.end() ? nullptr : &*step;
  }
};

/// Empty unless the failure is a wrong value that the emulator gives too. IR is quoted from
/// `shownAs`, the same module under other names, if there is one.
Trace traceOf(Judge& judge, const Observation& seen, llvm::StringRef shownAs = {});

/// The instructions of that trace, for less work.
std::vector<std::string> instructionsBehind(Judge& judge, const Observation& seen);

} // namespace lanediff::triage
