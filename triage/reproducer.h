// Puts cases before the judge, and says how they fail.
#pragma once

#include "judge/judge.h"
#include "triage/identity/symptom.h"
#include "triage/reduce/candidate.h"

namespace lanediff::triage {

struct Observation {
  Result judgement{Verdict::Unsupported};
  Symptom symptom{Verdict::Unsupported};
  Focus focus;
  /// Absent if the case is past its step budget or does not suit its launch.
  std::optional<PreparedCase> prepared;
  /// Present if it ran.
  std::optional<Code> code;
  Execution execution;

  bool isHang() const {
    return judgement.verdict == Verdict::CompileTimeout ||
           execution.ending == Execution::Ending::OutOfSteps;
  }
  bool isDefined() const {
    return prepared && prepared->reference.ending == reference::Interpretation::Ending::Finished;
  }
};

/// An error means that a driver or a device is broken.
llvm::Expected<Observation> observe(Judge& judge, PreparedCase prepared,
                                    const Configuration& configuration,
                                    Bisection* bisection = nullptr);

struct FailingCase {
  Case testCase;
  Configuration configuration;
  /// Of that case in that configuration.
  Observation seen;
};

class Reproducer {
public:
  explicit Reproducer(Judge& judge) : judge(judge), maxSteps(judge.options.maxSteps) {}

  Observation attempt(const Case& testCase, const Configuration& configuration,
                      Bisection* bisection = nullptr);

  /// From now on, cases are variations of this one. Those that the reference likes less, or
  /// that run far longer, are not compiled.
  void calibrate(const Observation& original);

  /// Each case that hangs costs the whole limit, so triage of a hang works with shorter ones.
  /// The verdicts that it gets in a hurry have to be confirmed.
  void hurry();
  void stopHurrying() { hasty.reset(); }
  /// With the limits that hold now.
  const JudgeOptions& options() const { return hasty ? hasty->options : judge.options; }

  /// Once a driver or a device is broken, every case is unsupported.
  bool isBroken() const { return breakdown.has_value(); }
  llvm::Error takeBreakdown() const;

  Judge& judge;
  uint64_t compilations = 0;

private:
  std::optional<Judge> hasty;
  uint64_t maxSteps;
  std::optional<reference::Interpretation::Ending> originalEnding;
  std::optional<std::string> breakdown;
};

} // namespace lanediff::triage
