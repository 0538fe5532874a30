#include "campaign/trial.h"

#include "kernel/header.h"
#include "kernel/json.h"
#include "kernel/random.h"
#include "process/cpu_time.h"
#include "process/message.h"

using namespace llvm;

namespace lanediff {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Judgement, verdict, detail, log, executor, opcodes, writtenBits,
                                   comparedBits, device, blame, agreement)
} // namespace lanediff

namespace lanediff::campaign {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Run, configuration, judgement, original)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Trial, kernel, runs, costs, breakdown)

std::vector<Configuration> configurationsFor(const reports::Settings& settings, uint64_t kernel) {
  // Not the generator's stream, or the level would go hand in hand with its first choices.
  Random random(~settings.seed, kernel);
  CodeGenOptLevel opt = settings.opts[random.below(settings.opts.size())];
  const std::string& passes = settings.passes[random.below(settings.passes.size())];
  std::vector<Configuration> configurations;
  configurations.reserve(settings.targets.size());
  for (const Target& target : settings.targets) configurations.push_back({target, opt, passes});
  return configurations;
}

Trial runTrial(Judge& judge, const reports::Settings& settings, const generators::Recipe& recipe,
               uint64_t kernel) {
  judge.costs = {};
  Case generated = [&] {
    process::Stopwatch watch(judge.costs.generate);
    return generators::generate(recipe, settings.seed, kernel);
  }();

  Trial trial{kernel};
  for (const Configuration& configuration : configurationsFor(settings, kernel)) {
    Run& run = trial.runs.emplace_back(Run{configuration});
    Expected<Subject> subject =
        judge.prepare(*generated.module, *generated.launch, configuration.target);
    if (!subject) {
      run.judgement = {Verdict::Unsupported, toString(subject.takeError())};
      continue;
    }
    if (Error error = judge.judge(*subject, configuration).moveInto(run.judgement))
      return {.kernel = kernel, .breakdown = toString(std::move(error))};
    if (isFinding(run.judgement.verdict) || run.judgement.blame)
      run.original = printHeader(subject->launch) + subject->ir;
  }
  trial.costs = judge.costs;
  return trial;
}

std::string encodeTrial(const Trial& trial) { return process::encode(trial); }
Trial decodeTrial(StringRef bytes) { return process::decode(bytes); }

} // namespace lanediff::campaign
