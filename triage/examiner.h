// Puts specimens before the judge, and says how they fail.
#pragma once

#include "oracles/judge.h"
#include "triage/draft.h"
#include "triage/symptom.h"

namespace lanediff::triage {

struct Observation {
  Judgement judgement{Verdict::Unsupported};
  Symptom symptom{Verdict::Unsupported};
  Focus focus;
  /// Absent if the specimen is past its step budget or does not suit its launch.
  std::optional<Subject> subject;
  /// Present if it ran.
  std::optional<Code> code;
  Execution execution;

  bool isHang() const {
    return judgement.verdict == Verdict::CompileTimeout ||
           execution.ending == Execution::Ending::OutOfSteps;
  }
  bool isDefined() const {
    return subject && subject->reference.ending == reference::Interpretation::Ending::Finished;
  }
};

/// An error means that a driver or a device is broken.
llvm::Expected<Observation> observe(Judge& judge, Subject subject,
                                    const Configuration& configuration,
                                    Bisection* bisection = nullptr);

struct Failure {
  Specimen specimen;
  Configuration configuration;
  /// Of that specimen in that configuration.
  Observation seen;
};

class Examiner {
public:
  explicit Examiner(Judge& judge) : judge(judge), maxSteps(judge.options.maxSteps) {}

  Observation examine(const Specimen& specimen, const Configuration& configuration,
                      Bisection* bisection = nullptr);

  /// From now on, specimens are variations of this one. Those that the reference likes less, or
  /// that run far longer, are not compiled.
  void calibrate(const Observation& original);

  /// Each specimen that hangs costs the whole limit, so triage of a hang works with shorter ones.
  /// The verdicts that it gets in a hurry have to be confirmed.
  void hurry();
  void stopHurrying() { hasty.reset(); }
  /// With the limits that hold now.
  const JudgeOptions& options() const { return hasty ? hasty->options : judge.options; }

  /// Once a driver or a device is broken, every specimen is unsupported.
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
