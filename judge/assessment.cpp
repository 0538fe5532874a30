#include "judge/assessment.h"

#include "oracles/expects.h"

using namespace llvm;

namespace lanediff {
namespace {

Result judgeWith(const Execution& execution, function_ref<Comparison()> compareBuffers) {
  Result result{.failure = execution.failure, .opcodes = execution.opcodes};
  if (!execution.failure) {
    Comparison comparison = compareBuffers();
    result.writtenBits = comparison.writtenBits;
    result.comparedBits = comparison.comparedBits;
    if (comparison.mismatch)
      result.failure = std::move(*comparison.mismatch);
    else if (comparison.lostTrack)
      result.failure = std::move(*comparison.lostTrack);
  }
  if (result.verdict() == Verdict::WrongCode) result.staleReads = execution.staleReads;
  return result;
}

/// An `expect` says that the launch has results, which a fault contradicts. But the kernel may trap
/// as it is written, and nothing tells how long it runs or what it may wait for.
bool contradictsExpect(const Failure& failure) {
  const auto* fault = std::get_if<Fault>(&failure);
  return fault ? !is_contained({Fault::Rule::Trap, Fault::Rule::Deadlock, Fault::Rule::DriverError},
                               fault->rule)
               : std::holds_alternative<WrongValue>(failure);
}

Result judgeWithoutReference(const Execution& execution, const PreparedCase& prepared) {
  Result result = judgeExecution(execution, prepared.launch);
  if (result.failure ? contradictsExpect(*result.failure)
                     : expectsCoverAll(execution.buffers, prepared.launch, prepared.kernel()))
    return result;
  result.failure = prepared.reference.failure;
  result.staleReads.clear();
  return result;
}

} // namespace

bool canJudgeExecution(const PreparedCase& prepared) {
  if (!prepared.reference.failure) return true;
  const auto* unsupported = failureAs<Unsupported>(prepared.reference.failure);
  return unsupported && unsupported->reason == Unsupported::Reason::Reference &&
         any_of(prepared.launch.args, hasExpect);
}

Result judgeExecution(const Execution& execution, const PreparedCase& prepared) {
  if (prepared.reference.failure) return judgeWithoutReference(execution, prepared);
  auto judgeBy = [&](const reference::Interpretation& run) {
    return judgeWith(execution, [&] {
      return compare(run.expectation, execution.buffers, prepared.kernel(), prepared.launch);
    });
  };
  Result result = judgeBy(prepared.reference);
  if (result.verdict() == Verdict::WrongCode && prepared.reference.typePun)
    return {Undefined{"the results differ, but a load breaks the aliasing rules of !tbaa; compile "
                      "with -fno-strict-aliasing",
                      *prepared.reference.typePun}};
  if (result.verdict() != Verdict::WrongCode || prepared.reference.schedules == 0) return result;

  // The first few may have agreed by chance, or have missed a race.
  constexpr unsigned manySchedules = 16;
  if (!prepared.thorough)
    prepared.thorough = std::make_unique<reference::Interpretation>(
        reference::interpret(prepared.kernel(), prepared.dispatch, {.schedules = manySchedules}));
  if (failureAs<Hang>(prepared.thorough->failure))
    return {Unsupported{Unsupported::Reason::Reference, "some schedules are past the step budget"}};
  if (prepared.thorough->failure) return {prepared.thorough->failure};
  result = judgeBy(*prepared.thorough);
  if (failureAs<WrongValue>(result.failure)) result.schedules = manySchedules;
  return result;
}

Result judgeExecution(const Execution& execution, const Launch& launch) {
  return judgeWith(execution, [&] { return compareWithExpects(execution.buffers, launch); });
}

Result resultOfPtxas(Failure objection) {
  Result result{std::move(objection)};
  if (failureAs<CompilerDeath>(result.failure)) result.blame = Blame::Driver;
  return result;
}

} // namespace lanediff
