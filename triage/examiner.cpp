#include "triage/examiner.h"

#include "oracles/comparison.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

using Ending = reference::Interpretation::Ending;

Focus focusOf(const Subject& subject, ArrayRef<Bytes> buffers) {
  const reference::Expectation& expectation = subject.reference.expectation;
  std::optional<Mismatch> mismatch =
      compare(expectation, buffers, subject.kernel(), subject.launch).mismatch;
  if (!mismatch) return {};
  const auto& buffer = std::get<Buffer>(subject.launch.args[mismatch->argument]);
  return {mismatch->argument, expectation.buffers[mismatch->argument].history.writer(
                                  mismatch->element * sizeOf(buffer.type))};
}

} // namespace

Observation Examiner::examine(const Specimen& specimen, const Configuration& configuration,
                              Bisection* bisection) {
  Observation seen;
  if (isBroken() ||
      errorToBool(prepare(*specimen.module, specimen.launch, configuration.target, {maxSteps})
                      .moveInto(seen.subject)))
    return seen;
  if (Ending ending = seen.subject->reference.ending;
      originalEnding && ending != Ending::Finished && ending != originalEnding)
    return seen;

  ++compilations;
  auto witness = [&](const Code& code, const Execution& execution) {
    seen.code = code;
    if (execution.ending == Execution::Ending::Finished) seen.buffers = execution.buffers;
  };
  if (Error error =
          judge.judge(*seen.subject, configuration, witness, bisection).moveInto(seen.judgement)) {
    breakdown = toString(std::move(error));
    return seen;
  }
  seen.symptom = symptomOf(seen.judgement);
  if (seen.symptom.isWrongValue()) seen.focus = focusOf(*seen.subject, seen.buffers);
  return seen;
}

void Examiner::calibrate(const Observation& original) {
  constexpr uint64_t slack = 1 << 16;
  originalEnding = original.subject->reference.ending;
  maxSteps = std::min(maxSteps, 4 * original.subject->reference.steps + slack);
}

Error Examiner::takeBreakdown() const {
  return breakdown ? createStringError(*breakdown) : Error::success();
}

} // namespace lanediff::triage
