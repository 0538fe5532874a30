#include "triage/reproducer.h"

using namespace llvm;

namespace lanediff::triage {

Focus Observation::focus() const {
  const auto* wrong = failureAs<WrongValue>(result.failure);
  if (!wrong) return {};
  return {wrong->argument, wrong->writer ? std::optional(wrong->writer->index) : std::nullopt};
}

Expected<Observation> observe(Judge& judge, std::shared_ptr<const PreparedCase> prepared,
                              const Configuration& configuration, JudgeRequest request) {
  Observation seen{std::move(prepared), configuration};
  request.artifacts = &seen.artifacts;
  if (Error error = judge.judge(*seen.prepared, configuration, request).moveInto(seen.result))
    return error;
  return seen;
}

Error askBaseline(Judge& judge, Observation& seen, JudgeRequest request) {
  if (!judge.options.baseline) return Error::success();
  return runBaseline(judge, *seen.prepared, seen.configuration, seen.result, seen.artifacts,
                     request)
      .moveInto(seen.baseline);
}

void Reproducer::askBaseline(Observation& failure) {
  if (isBroken()) return;
  if (Error error =
          triage::askBaseline(current(), failure, {.skipsPtxas = !asksPtxas, .cardUse = cardUse}))
    breakdown = toString(std::move(error));
  collectCosts();
}

bool Reproducer::staysRegression(Observation& failure, const Observation& earlier) {
  using enum BaselineRun::Standing;
  if (!earlier.baseline) return true;
  askBaseline(failure);
  return failure.stands(Regression) || failure.stands(earlier.baseline->standing) ||
         (failure.stands(Mixed) && earlier.stands(Undecided));
}

Observation Reproducer::attempt(const Case& variation, const Configuration& configuration) {
  if (isBroken()) return {};
  std::optional<PreparedCase> prepared = expectedToOptional(judge.prepare(
      *variation.module, variation.launch, configuration.target, configuration.compiler, maxSteps));
  if (!prepared) return {};
  if (const std::optional<Failure>& failure = prepared->reference.failure;
      failure && originalVerdict && verdictOf(failure) != originalVerdict)
    return {};
  return compile(std::make_shared<PreparedCase>(std::move(*prepared)), configuration, std::nullopt);
}

Observation Reproducer::retry(const Observation& earlier, const Configuration& configuration,
                              PassLimit passLimit) {
  if (configuration.target.processor != earlier.configuration.target.processor)
    return attempt(earlier.toCase(), configuration);
  return isBroken() ? Observation{} : compile(earlier.prepared, configuration, passLimit);
}

Observation Reproducer::compile(std::shared_ptr<const PreparedCase> prepared,
                                const Configuration& configuration, PassLimit passLimit) {
  const Configuration& last = lastFailure.configuration;
  bool isCompiled = lastFailure.prepared && !passLimit &&
                    lastFailure.prepared->ir == prepared->ir &&
                    last.name() == configuration.name() && last.compiler == configuration.compiler;
  compilations += !isCompiled;
  Expected<Observation> seen =
      observe(current(), std::move(prepared), configuration,
              {.skipsPtxas = !asksPtxas,
               .passLimit = passLimit,
               .backtrace = backtrace,
               .confirms = false,
               .compiled = isCompiled ? &*lastFailure.artifacts.code : nullptr,
               .cardUse = cardUse});
  collectCosts();
  if (seen && seen->fails() && seen->artifacts.code && !passLimit) lastFailure = *seen;
  if (seen) return std::move(*seen);
  breakdown = toString(seen.takeError());
  return {};
}

std::string Reproducer::logOf(const Observation& earlier, const Configuration& configuration) {
  std::string log = isBroken() ? "" : current().logOf(*earlier.prepared, configuration);
  collectCosts();
  return log;
}

void Reproducer::collectCosts() {
  if (!hasty) return;
  judge.costs += std::exchange(hasty->costs, {});
  judge.delegated += std::exchange(hasty->delegated, {});
}

void Reproducer::calibrate(const Observation& original) {
  constexpr uint64_t slack = 1 << 16;
  originalVerdict = verdictOf(original.prepared->reference.failure);
  maxSteps = std::min(maxSteps, 4 * original.prepared->reference.steps + slack);
}

void Reproducer::hurry() {
  constexpr process::Seconds shortest{1};
  JudgeOptions shorter = judge.options;
  for (process::Seconds* limit : {&shorter.compiler.cpuTime, &shorter.executors.timeLimit})
    *limit = std::min(*limit, std::max(shortest, *limit / 30));
  constexpr uint64_t leastMemory = 96 << 20;
  shorter.compiler.memoryBytes = std::min(shorter.compiler.memoryBytes, leastMemory);
  shorter.stepsPerStep = 8;
  shorter.spareSteps = 1 << 15;
  hasty.emplace(shorter);
}

Error Reproducer::takeBreakdown() {
  return breakdown ? createStringError(*std::exchange(breakdown, std::nullopt)) : Error::success();
}

} // namespace lanediff::triage
