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

Expected<Observation> observe(Judge& judge, Subject subject, const Configuration& configuration,
                              Bisection* bisection) {
  Observation seen{.subject = std::move(subject)};
  auto witness = [&](const Code& code, const Execution& execution) {
    seen.code = code;
    seen.execution = execution;
  };
  if (Error error =
          judge.judge(*seen.subject, configuration, witness, bisection).moveInto(seen.judgement))
    return error;
  seen.symptom = symptomOf(seen.judgement);
  if (seen.symptom.isWrongValue()) seen.focus = focusOf(*seen.subject, seen.execution.buffers);
  return seen;
}

Observation Examiner::examine(const Specimen& specimen, const Configuration& configuration,
                              Bisection* bisection) {
  if (isBroken()) return {};
  std::optional<Subject> subject = expectedToOptional(
      judge.prepare(*specimen.module, specimen.launch, configuration.target, maxSteps));
  if (!subject) return {};
  if (Ending ending = subject->reference.ending;
      originalEnding && ending != Ending::Finished && ending != originalEnding)
    return {};

  ++compilations;
  Expected<Observation> seen =
      observe(hasty ? *hasty : judge, std::move(*subject), configuration, bisection);
  if (hasty) judge.costs += std::exchange(hasty->costs, {});
  if (seen) return std::move(*seen);
  breakdown = toString(seen.takeError());
  return {};
}

void Examiner::calibrate(const Observation& original) {
  constexpr uint64_t slack = 1 << 16;
  originalEnding = original.subject->reference.ending;
  maxSteps = std::min(maxSteps, 4 * original.subject->reference.steps + slack);
}

void Examiner::hurry() {
  constexpr process::Seconds shortest{1};
  JudgeOptions shorter = judge.options;
  for (process::Seconds* limit : {&shorter.compiler.timeLimit, &shorter.runner.timeLimit})
    *limit = std::min(*limit, std::max(shortest, *limit / 30));
  shorter.stepsPerStep = 4;
  shorter.spareSteps = 1 << 15;
  hasty.emplace(shorter);
}

Error Examiner::takeBreakdown() const {
  return breakdown ? createStringError(*breakdown) : Error::success();
}

} // namespace lanediff::triage
