#include "campaign/worker.h"

#include "campaign/exercised.h"
#include "campaign/settings.h"
#include "core/inferred_launch.h"
#include "executors/code_features.h"
#include "findings/new_finding.h"
#include "formats/case_file.h"
#include "process/cpu_time.h"
#include "reports/text/result.h"
#include "triage/presentation.h"

#include <llvm/Support/xxhash.h>

using namespace llvm;
using Clock = std::chrono::steady_clock;

namespace lanediff::campaign {
namespace {

/// Enough to make the start of ptxas, and the loading of a module, a small part of a kernel's cost.
constexpr size_t cardBatchSize = 16;

/// A file with a launch, or nothing.
std::optional<CaseFile> caseIn(StringRef text) {
  std::optional<CaseFile> input = expectedToOptional(parseCase(text, ""));
  if (!input || kernelsOf(*input->module).empty()) return std::nullopt;
  if (!input->launch) input->launch = inferLaunch(*kernelsOf(*input->module).front());
  return input;
}

} // namespace

Worker::Worker(WorkerConfig given)
    : config(std::move(given)), judge(config.judge), source(config.makeSource()) {
  if (config.judge.ptxas)
    sampler.emplace(Ptxas(*config.judge.ptxas, config.judge.compiler.forProcess()));
}

Answer Worker::perform(const Task& task) {
  judge.costs = {};
  Answer answer;
  if (Error error = std::visit([&](const auto& known) { return serve(known, answer); }, task))
    return {.breakdown = toString(std::move(error))};
  answer.costs = judge.costs;
  return answer;
}

Error Worker::serve(const TryKernel& task, Answer& answer) {
  Clock::time_point start = Clock::now();
  Expected<SourcedCase> produced = [&] {
    process::Stopwatch watch(judge.costs.generate);
    return source->produce(task.kernel, task.damping);
  }();
  if (!produced) return produced.takeError();
  auto kernel = std::make_shared<const SourcedCase>(std::move(*produced));
  judge.costs.generate += source->collectCpuTime();
  answer.features.assign(kernel->features.begin(), kernel->features.end());
  answer.exercised = exercisedBy(*kernel->module);

  Feedback feedback;
  for (const Configuration& configuration :
       configurationsFor(config.settings, config.compiler, *kernel, task.kernel)) {
    std::optional<process::Seconds> patience;
    if (task.timeLeft)
      patience = std::max<process::Seconds>(*task.timeLeft - (Clock::now() - start), overtime);
    Run& next = answer.runs.emplace_back(Run{task.kernel, configuration});
    if (Error error = run(kernel, patience, next, answer, feedback.features)) return error;
    feedback.hasFailed |= next.result.failure.has_value();
    if (const auto* hang = failureAs<CompilerHang>(next.result.failure);
        hang && task.timeLeft && Clock::now() - start > *task.timeLeft)
      break;
  }
  copy_if(feedback.features, std::back_inserter(answer.codeFeatures),
          [&](uint32_t feature) { return reported.insert(feature); });
  feedback.cpuTime = totalOf(judge.costs);
  source->learn(std::move(feedback));
  return waiting.size() < cardBatchSize ? Error::success() : runOnCards(answer);
}

Error Worker::run(const std::shared_ptr<const SourcedCase>& kernel,
                  std::optional<process::Seconds> patience, Run& run, Answer& answer,
                  std::vector<uint32_t>& reached) {
  const Configuration& configuration = run.configuration;
  Expected<PreparedCase> prepared =
      judge.prepare(*kernel->module, kernel->launch, configuration.target, configuration.compiler);
  if (!prepared) {
    run.result = {Unsupported{Unsupported::Reason::Reference, toString(prepared.takeError())}};
    return Error::success();
  }
  bool wantsFeatures = source->learns() || config.countsFeatures;
  Expected<triage::Observation> seen =
      triage::observe(judge, std::make_shared<PreparedCase>(std::move(*prepared)), configuration,
                      {.skipsPtxas = true,
                       .patience = patience,
                       .activity = wantsFeatures ? Activity::Watched : Activity::Ignored,
                       .cardUse = CardUse::UnlessEmulatorPasses});
  if (!seen) return seen.takeError();
  const std::optional<Code>& code = seen->artifacts.code;
  // PTX that the emulator does not know may be no PTX at all.
  if (seen->result.verdict() == Verdict::Unsupported && code)
    if (std::optional<Result> objection = judge.objectionOfPtxas(*code)) seen->result = *objection;
  if (seen->fails())
    if (Error error = askBaseline(*seen, patience)) return error;
  run = runOf(run.kernel, *seen);

  auto offer = [&] {
    return sampler->offer(run.kernel, configuration, *code, [&] {
      return triage::caseText(*seen->prepared, configuration.compiler);
    });
  };
  if (!run.result.failure && !run.result.agreement) {
    if (judge.hasCardFor(configuration.target, *code))
      waiting.push_back({run.kernel, kernel, *seen});
    else if (Error error = sampler ? sample(offer, answer) : Error::success())
      return error;
  }

  if (code && wantsFeatures) {
    auto salt = uint32_t(xxh3_64bits(configuration.target.name()));
    for (uint32_t feature : featuresOf(*code)) reached.push_back(feature ^ salt);
    append_range(reached, seen->artifacts.activity);
  }
  return Error::success();
}

Error Worker::runOnCards(Answer& answer) {
  std::vector<Waiting> batch = std::exchange(waiting, {});
  std::vector<Judge::Passed> passed;
  passed.reserve(batch.size());
  for (Waiting& one : batch)
    passed.push_back({*one.seen.prepared, one.seen.result, one.seen.artifacts});
  if (Error error = judge.runOnCards(passed)) return error;
  for (auto& [kernel, owner, seen] : batch) {
    if (seen.fails())
      if (Error error = askBaseline(seen, std::nullopt)) return error;
    answer.revisions.emplace_back(runOf(kernel, seen)).result.opcodes.clear();
  }
  return Error::success();
}

/// A generated kernel that the baseline cannot be judged on says nothing of a regression.
Error Worker::askBaseline(triage::Observation& failure, std::optional<process::Seconds> patience) {
  if (Error error = triage::askBaseline(
          judge, failure, {.skipsPtxas = !failure.symptom().isByPtxas, .patience = patience}))
    return error;
  if (failure.stands(BaselineRun::Standing::Undecided))
    failure.result = {Unsupported{Unsupported::Reason::Compiler,
                                  "it fails, and the baseline cannot be judged: " +
                                      reports::describe(failure.baseline->result)}};
  return Error::success();
}

Error Worker::sample(function_ref<std::vector<PtxasSampler::Objection>()> askPtxas,
                     Answer& answer) {
  process::Seconds start = process::totalCpuTime();
  std::vector<PtxasSampler::Objection> objections = askPtxas();
  judge.costs.execute += process::totalCpuTime() - start;
  for (const auto& [kernel, configuration, result, text] : objections) {
    CaseFile input = *caseIn(text);
    triage::Observation seen{
        std::make_shared<PreparedCase>(cantFail(judge.prepare(
            *input.module, *input.launch, configuration.target, configuration.compiler))),
        configuration, result};
    if (Error error = askBaseline(seen, std::nullopt)) return error;
    answer.revisions.push_back(runOf(kernel, seen));
  }
  return Error::success();
}

Error Worker::serve(const Flush&, Answer& answer) {
  if (Error error = runOnCards(answer)) return error;
  return sampler ? sample([&] { return sampler->flush(); }, answer) : Error::success();
}

Error Worker::serve(const Diagnose& task, Answer& answer) {
  std::optional<CaseFile> input = caseIn(task.text);
  if (!input) return Error::success();
  // Our children's time would count the whole life of a compiler's worker that dies now.
  process::Seconds start = process::ownCpuTime() + judge.delegated;
  auto deadline = Clock::now() + task.budget;
  auto spent = [&] {
    return process::ownCpuTime() + judge.delegated - start + judge.costs.compile;
  };
  auto isLate = [&] { return Clock::now() > deadline || spent() > task.effort; };
  Expected<triage::Diagnosis> diagnosis =
      triage::diagnose(judge, {*input->module, *input->launch}, task.configuration,
                       {.seen = task.seen,
                        .known = task.known,
                        .depth = task.depth,
                        .asksBaseline = task.depth == triage::Depth::Analysis,
                        .isReduced = task.isReduced,
                        .isByPtxas = task.isByPtxas,
                        .hangs = task.hangs,
                        .control = {isLate}});
  if (!diagnosis) return diagnosis.takeError();
  answer.triaged = findings::triagedOf(*diagnosis);
  judge.costs = {.triage = spent()};
  return Error::success();
}

} // namespace lanediff::campaign
