#include "triage/reproducer.h"

#include "oracles/comparison.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

using Ending = reference::Interpretation::Ending;

Focus focusOf(const PreparedCase& prepared, ArrayRef<Bytes> buffers) {
  const reference::Expectation& expectation = prepared.reference.expectation;
  std::optional<Mismatch> mismatch =
      compare(expectation, buffers, prepared.kernel(), prepared.launch).mismatch;
  if (!mismatch) return {};
  const auto& buffer = std::get<Buffer>(prepared.launch.args[mismatch->argument]);
  return {mismatch->argument, expectation.buffers[mismatch->argument].history.writer(
                                  mismatch->element * sizeOf(buffer.type))};
}

} // namespace

Expected<Observation> observe(Judge& judge, PreparedCase prepared,
                              const Configuration& configuration, Bisection* bisection) {
  Observation seen{.prepared = std::move(prepared)};
  auto witness = [&](const Code& code, const Execution& execution) {
    seen.code = code;
    seen.execution = execution;
  };
  if (Error error =
          judge.judge(*seen.prepared, configuration, witness, bisection).moveInto(seen.judgement))
    return error;
  seen.symptom = symptomOf(seen.judgement);
  if (seen.symptom.isWrongValue()) seen.focus = focusOf(*seen.prepared, seen.execution.buffers);
  return seen;
}

Observation Reproducer::attempt(const Case& testCase, const Configuration& configuration,
                                Bisection* bisection) {
  if (isBroken()) return {};
  std::optional<PreparedCase> prepared = expectedToOptional(
      judge.prepare(*testCase.module, testCase.launch, configuration.target, maxSteps));
  if (!prepared) return {};
  if (Ending ending = prepared->reference.ending;
      originalEnding && ending != Ending::Finished && ending != originalEnding)
    return {};

  ++compilations;
  Expected<Observation> seen =
      observe(hasty ? *hasty : judge, std::move(*prepared), configuration, bisection);
  if (hasty) judge.costs += std::exchange(hasty->costs, {});
  if (seen) return std::move(*seen);
  breakdown = toString(seen.takeError());
  return {};
}

void Reproducer::calibrate(const Observation& original) {
  constexpr uint64_t slack = 1 << 16;
  originalEnding = original.prepared->reference.ending;
  maxSteps = std::min(maxSteps, 4 * original.prepared->reference.steps + slack);
}

void Reproducer::hurry() {
  constexpr process::Seconds shortest{1};
  JudgeOptions shorter = judge.options;
  for (process::Seconds* limit : {&shorter.compiler.timeLimit, &shorter.executors.timeLimit})
    *limit = std::min(*limit, std::max(shortest, *limit / 30));
  shorter.stepsPerStep = 4;
  shorter.spareSteps = 1 << 15;
  hasty.emplace(shorter);
}

Error Reproducer::takeBreakdown() const {
  return breakdown ? createStringError(*breakdown) : Error::success();
}

} // namespace lanediff::triage
