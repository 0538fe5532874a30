// Puts variations of a failing case before the judge, and says how they fail.
#pragma once

#include "judge/baseline.h"
#include "triage/identity/symptom.h"
#include "triage/reduce/candidate.h"

namespace lanediff::triage {

/// One case in one configuration, and all that came of it.
struct Observation {
  /// Null if the case is past its step budget, or was not worth compiling.
  std::shared_ptr<const PreparedCase> prepared;
  Configuration configuration;
  Result result{Unsupported{}};
  Artifacts artifacts;
  /// Absent unless the baseline was asked.
  std::optional<BaselineRun> baseline;

  Symptom symptom() const { return symptomOf(result); }
  Focus focus() const;
  bool fails() const { return isFinding(result.verdict()); }
  /// A compiler that runs out of memory is in a loop too.
  bool isHang() const {
    return failureAs<Hang>(result.failure) || failureAs<CompilerHang>(result.failure) ||
           symptom().cause == outOfMemory;
  }
  bool stands(BaselineRun::Standing standing) const {
    return baseline && baseline->standing == standing;
  }
  bool isDefined() const { return prepared && !prepared->reference.failure; }
  /// A copy, as the compiler was given it.
  Case toCase() const { return {*prepared->module, prepared->launch}; }
};

/// An error means that the compiler, a driver or a device is broken.
llvm::Expected<Observation> observe(Judge& judge, std::shared_ptr<const PreparedCase> prepared,
                                    const Configuration& configuration, JudgeRequest request = {});

/// Fills in the observation's baseline, if the judge has one.
llvm::Error askBaseline(Judge& judge, Observation& seen, JudgeRequest request = {});

class Reproducer {
public:
  explicit Reproducer(Judge& judge) : judge(judge), maxSteps(judge.options.maxSteps) {}

  Observation attempt(const Case& variation, const Configuration& configuration);
  /// The same case, compiled otherwise. For its own processor it is not interpreted again.
  Observation retry(const Observation& earlier, const Configuration& configuration,
                    PassLimit passLimit = std::nullopt);

  /// Whether the failure is as much of a regression as that of `earlier`, from which it was made.
  /// So it is if that was not held against a baseline.
  bool staysRegression(Observation& failure, const Observation& earlier);
  void askBaseline(Observation& failure);

  /// What the compiler prints for the same case in that configuration.
  std::string logOf(const Observation& earlier, const Configuration& configuration);

  /// From now on, cases are variations of this one. Those that the reference likes less, or that
  /// run far longer, are not compiled.
  void calibrate(const Observation& original);

  /// Each case that hangs costs the whole limit, so triage of a hang works with shorter ones.
  /// The verdicts that it gets in a hurry have to be confirmed.
  void hurry();
  void stopHurrying() { hasty.reset(); }

  /// Once the compiler, a driver or a device is broken, every case is unsupported.
  bool isBroken() const { return breakdown.has_value(); }
  llvm::Error takeBreakdown();

  Judge& judge;
  bool asksPtxas = false;
  CardUse cardUse = CardUse::Always;
  Backtrace backtrace = Backtrace::Wanted;
  uint64_t compilations = 0;

private:
  Observation compile(std::shared_ptr<const PreparedCase> prepared,
                      const Configuration& configuration, PassLimit passLimit);

  Judge& current() { return hasty ? *hasty : judge; }
  void collectCosts();

  std::optional<Judge> hasty;
  /// The last case whose code ran and failed. Edits to its inputs need no new compilation.
  Observation lastFailure;
  uint64_t maxSteps;
  /// What the reference made of the original.
  std::optional<Verdict> originalVerdict;
  std::optional<std::string> breakdown;
};

} // namespace lanediff::triage
