// lanediff fuzz: runs a campaign.
#include "cli/config.h"
#include "cli/originals.h"
#include "cli/parsers.h"
#include "cli/progress.h"
#include "compilers/canaries.h"

#include <llvm/Support/Process.h>
#include <llvm/Support/Threading.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

Parser shard(std::optional<Shard>& into) {
  return [&](StringRef word) -> Error {
    Shard& shard = into.emplace();
    auto [index, count] = word.split('/');
    if (to_integer(index, shard.index, 10) && to_integer(count, shard.count, 10) &&
        shard.index < shard.count && shard.count <= Shard::most)
      return Error::success();
    return createStringError("'" + word + "' is not I/N with I from 0 to N - 1, such as 0/4");
  };
}

/// The task of a Slurm job array, counted from 0 whatever range the array has.
Expected<std::optional<Shard>> shardOfSlurm() {
  auto variable = [](StringRef name) -> std::optional<uint64_t> {
    uint64_t value = 0;
    return to_integer(sys::Process::GetEnv(("SLURM_ARRAY_TASK_" + name).str()).value_or(""), value,
                      10)
               ? std::optional(value)
               : std::nullopt;
  };
  if (!variable("ID") || !variable("COUNT")) return std::nullopt;
  Shard shard{(*variable("ID") - variable("MIN").value_or(0)) /
                  std::max<uint64_t>(variable("STEP").value_or(1), 1),
              *variable("COUNT")};
  if (shard.index >= shard.count || shard.count > Shard::most)
    return createStringError(
        "the tasks of this Slurm array are not evenly spaced; give --shard I/N");
  return shard;
}

class Fuzz : public Command {
public:
  std::vector<Flag> flags() override {
    using enum Flag::Arity;
    campaign::Request& request = options.request;
    return config.after({
        {"--out", "DIR", "Where results go; a campaign that is there continues",
         text(options.folder), Required},
        {"--time", "TIME", "How long to run (10m without --count)", timeSpan(options.time)},
        {"--count", "N", "How many kernels in all", number(options.count, 1)},
        {"--seed", "S", "Decides the kernels (random)", number(request.seed)},
        {"--jobs", "N", "Workers (one for each core)", number(options.jobs, 1, 1024)},
        {"--profile", "P,..", "Kinds of kernel (all)", profiles(request.profiles), CommaSeparated},
        {"--feature", "NAME,..", "Only these features or intrinsics", texts(request.features),
         CommaSeparated},
        {"--from", "FILE|DIR", "Mutate these kernels and functions", texts(from), Repeatable},
        {"--no-triage", "", "Keep failing kernels unreduced, and never steer", &request.noTriage},
        {"--known", "DIR", "A corpus or an earlier campaign, whose bugs are not new",
         texts(options.known), Repeatable},
        {"--fail-on-new", "", "Exit with 1 if there is a finding that is not known", &failOnNew},
        {"--guided", "", "Let libFuzzer choose the kernels", &request.guided},
        {"--seeds", "DIR", "Where --guided keeps its corpus (OUT/seeds)", text(options.seeds)},
        {"--count-features", "", "Count the features that guide, even when unguided",
         &options.countsFeatures},
        {"--shard", "I/N", "Take every Nth kernel, from the Ith (the Slurm array's task)",
         shard(request.shard)},
        config.baselineFlag(),
        config.executors.crossCheckFlag(),
    });
  }

  Expected<ExitStatus> run() override {
    if (Error error = config.validate()) return error;
    if (!options.time && !options.count) options.time = std::chrono::minutes(10);
    campaign::Request& request = options.request;
    if (!options.seeds.empty() && !request.guided)
      return createStringError("--seeds needs --guided");
    if (!request.shard)
      if (Error error = shardOfSlurm().moveInto(request.shard)) return error;
    request.targets = config.targets;
    request.opts = config.opts;
    request.passes = config.passes;
    request.compiler = config.compiler;
    request.baseline = config.judge.baseline;
    request.libdevice = hasLibdevice();

    if (!from.empty())
      if (Error error = readOriginals(from, options.folder, config.targets, config.judge.libraries)
                            .moveInto(request.originals))
        return error;

    options.judge = config.judge;
    options.judge.executors = config.executors.find(allBackends);
    options.defaultTargets = config.compilable(config.executors.cardTargets());
    if (config.executors.choice != Executors::Choice::Gpu)
      options.defaultPool = config.compilable(Target::pool());
    // The processors that the kernels are written for may lie outside the pool.
    for (const generators::Original& original : request.originals)
      if (original.target && !options.defaultPool.empty())
        for (const Target& target : config.compilable({*original.target}))
          addOnce(options.defaultPool, target);
    options.checkTargets = [&](ArrayRef<Target> targets) -> Error {
      if (Error error = checkCanaries(config.compiler, targets, config.judge.compiler))
        return error;
      if (const std::optional<Toolchain>& baseline = config.judge.baseline)
        if (Error error = checkCanaries(*baseline, targets, config.judge.compiler))
          return createStringError("--baseline: " + toString(std::move(error)));
      return config.executors.check(targets);
    };

    Progress progress(options);
    Expected<Summary> summary = campaign::run(options, progress.observer());
    if (!summary) return summary.takeError();
    progress.finish(*summary);
    return worseOf(statusOf(*summary, failOnNew),
                   isBroken(*summary) ? ExitStatus::BadInput : ExitStatus::Success);
  }

private:
  campaign::Options options{.jobs = hardware_concurrency().compute_thread_count()};
  Config config;
  std::vector<std::string> from;
  bool failOnNew = false;
};

} // namespace

std::unique_ptr<Command> fuzzCommand() { return std::make_unique<Fuzz>(); }

} // namespace lanediff::cli
