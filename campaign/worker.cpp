#include "campaign/worker.h"

#include "campaign/exercised.h"
#include "core/inferred_launch.h"
#include "executors/code_features.h"
#include "formats/case_file.h"
#include "process/cpu_time.h"
#include "triage/report_data.h"

#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff::campaign {
namespace {

JudgeOptions withoutPtxas(JudgeOptions options) {
  options.ptxas.reset();
  return options;
}

/// A case with a launch, or nothing.
std::optional<CaseFile> caseIn(StringRef text) {
  std::optional<CaseFile> input = expectedToOptional(parseCase(text, ""));
  if (!input || kernelsOf(*input->module).empty()) return std::nullopt;
  if (!input->launch) input->launch = inferLaunch(*kernelsOf(*input->module).front());
  return input;
}

} // namespace

bool FeatureSet::insert(uint32_t feature) {
  bits.resize(1 << 25);
  if (bits.test(feature % bits.size())) return false;
  bits.set(feature % bits.size());
  ++count;
  return true;
}

uint64_t configurationChoice(const Settings& settings, uint64_t kernel) {
  // Not the generator's stream, or the level would go hand in hand with its first choices.
  return Random(~settings.seed, kernel).next();
}

std::vector<Configuration> configurationsFor(const Settings& settings, ArrayRef<Target> targets,
                                             uint64_t choice) {
  CodeGenOptLevel opt = settings.opts[choice % settings.opts.size()];
  const std::string& passes =
      settings.passes[choice / settings.opts.size() % settings.passes.size()];
  std::vector<Configuration> configurations;
  configurations.reserve(targets.size());
  for (const Target& target : targets) configurations.push_back({target, opt, passes});
  return configurations;
}

Worker::Worker(WorkerConfig given)
    : config(std::move(given)), judge(withoutPtxas(config.judge)), strictJudge(config.judge) {
  if (config.judge.ptxas)
    sampler.emplace(Ptxas(*config.judge.ptxas, config.judge.compiler.limits()));
  if (config.seeds)
    guide.emplace(
        Mutator(config.recipe, config.settings.opts.size() * config.settings.passes.size()),
        *config.seeds);
}

Answer Worker::perform(const Task& task) {
  judge.costs = strictJudge.costs = {};
  Answer answer;
  if (Error error = std::visit([&](const auto& known) { return serve(known, answer); }, task))
    return {.breakdown = toString(std::move(error))};
  answer.costs = judge.costs;
  return answer;
}

Error Worker::serve(const TryKernel& task, Answer& answer) {
  const Settings& settings = config.settings;
  std::optional<Seed> seed;
  if (guide) {
    if (Error error =
            guide->next(task.damping, Random(settings.seed, task.kernel).next()).moveInto(seed))
      return error;
    judge.costs.generate += std::exchange(guide->cpuTime, {});
  }
  config.recipe.damping = task.damping;
  generators::Generated generated = [&] {
    process::Stopwatch watch(judge.costs.generate);
    return seed ? generators::generate(config.recipe, seed->genome)
                : generators::generate(config.recipe, settings.seed, task.kernel);
  }();
  answer.features.assign(generated.features.begin(), generated.features.end());
  answer.exercised = exercisedBy(*generated.module);

  std::vector<uint32_t> reached;
  for (const Configuration& configuration :
       configurationsFor(settings, generated.targets,
                         seed ? seed->configuration : configurationChoice(settings, task.kernel)))
    if (Error error = run(generated, answer.runs.emplace_back(Run{task.kernel, configuration}),
                          answer, reached))
      return error;
  copy_if(reached, std::back_inserter(answer.codeFeatures),
          [&](uint32_t feature) { return reported.insert(feature); });
  if (guide)
    guide->reached(
        {std::move(reached),
         any_of(answer.runs, [](const Run& one) { return one.judgement.verdict != Verdict::Pass; }),
         totalOf(judge.costs)});
  return Error::success();
}

Error Worker::run(const generators::Generated& generated, Run& run, Answer& answer,
                  std::vector<uint32_t>& reached) {
  const Configuration& configuration = run.configuration;
  Expected<PreparedCase> prepared =
      judge.prepare(*generated.module, generated.launch, configuration.target);
  if (!prepared) {
    run.judgement = {Verdict::Unsupported, toString(prepared.takeError())};
    return Error::success();
  }
  Expected<triage::Observation> seen = triage::observe(judge, std::move(*prepared), configuration);
  if (!seen) return seen.takeError();
  // PTX that the emulator does not know may be no PTX at all.
  if (sampler && seen->judgement.verdict == Verdict::Unsupported && seen->code &&
      seen->code->backend == Backend::NVPTX) {
    process::Seconds start = process::totalCpuTime();
    if (std::optional<Result> objection = sampler->objectionTo(*seen->code))
      *seen = {.judgement = std::move(*objection), .prepared = std::move(seen->prepared)};
    judge.costs.execute += process::totalCpuTime() - start;
  }
  run.judgement = seen->judgement;

  const CompilerOptions& compiler = judge.options.compiler;
  auto text = [&] { return triage::caseText(*seen->prepared, compiler); };
  if (isFinding(run.judgement.verdict) || run.judgement.blame)
    run.data = triage::reportDataOf(*seen, configuration, compiler, text(), "original.ll");
  else if (sampler && run.judgement.verdict == Verdict::Pass)
    pass([&] { return sampler->offer(run.kernel, configuration, *seen->code, text); }, answer);

  if (seen->code && (guide || config.countsFeatures)) {
    auto salt = uint32_t(xxh3_64bits(configuration.target.name()));
    for (uint32_t feature : featuresOf(*seen->code)) reached.push_back(feature ^ salt);
    for (uint32_t edge : judge.edges) reached.push_back(uint32_t(Random(edge).next()));
  }
  return Error::success();
}

void Worker::pass(function_ref<std::vector<PtxasSampler::Objection>()> askPtxas, Answer& answer) {
  process::Seconds start = process::totalCpuTime();
  std::vector<PtxasSampler::Objection> objections = askPtxas();
  judge.costs.execute += process::totalCpuTime() - start;
  for (PtxasSampler::Objection& objection : objections) {
    const Configuration& configuration = objection.configuration;
    CaseFile input = *caseIn(objection.caseText);
    triage::Observation seen{
        .judgement = std::move(objection.judgement),
        .prepared = cantFail(judge.prepare(*input.module, *input.launch, configuration.target))};
    answer.objections.push_back({objection.kernel, configuration, seen.judgement,
                                 triage::reportDataOf(seen, configuration, judge.options.compiler,
                                                      objection.caseText, "original.ll")});
  }
}

Error Worker::serve(const Flush&, Answer& answer) {
  if (sampler) pass([&] { return sampler->flush(); }, answer);
  return Error::success();
}

Error Worker::serve(const Diagnose& task, Answer& answer) {
  process::Seconds start = process::ownCpuTime();
  auto deadline = std::chrono::steady_clock::now() + task.budget;
  auto spent = [&] {
    return process::ownCpuTime() - start + judge.costs.compile + strictJudge.costs.compile +
           strictJudge.costs.execute;
  };
  auto isLate = [&] {
    return std::chrono::steady_clock::now() > deadline || spent() > task.effort;
  };
  if (std::optional<CaseFile> input = caseIn(task.text))
    for (Judge* next : {&judge, &strictJudge})
      if (!answer.diagnosis.signature && (next == &judge || sampler))
        if (Error error =
                triage::diagnose(*next, *input, task.configuration, task.seen, task.depth, isLate)
                    .moveInto(answer.diagnosis))
          return error;
  judge.costs = {.triage = spent()};
  return Error::success();
}

} // namespace lanediff::campaign
