// lanediff fuzz: runs a campaign.
#include "cli/config.h"
#include "cli/parsers.h"
#include "cli/progress.h"

#include <llvm/Support/Threading.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

class Fuzz : public Command {
public:
  std::vector<Flag> flags() override {
    using enum Flag::Arity;
    return config.after({
        {"--out", "DIR", "Where results go; a campaign that is there continues",
         text(options.folder), Required},
        {"--time", "TIME", "How long to run (10m without --count)", timeSpan(options.time)},
        {"--count", "N", "How many kernels in all", number(options.count, 1)},
        {"--seed", "S", "Decides the kernels (random)", number(options.request.seed)},
        {"--jobs", "N", "Workers (one for each core)", number(options.jobs, 1, 1024)},
        {"--profile", "P,..", "Kinds of kernel (all)", profiles(options.request.profiles),
         CommaSeparated},
        {"--no-triage", "", "Keep failing kernels unreduced", &noTriage},
        {"--cross-check", "",
         "Run what runs on a GPU on the emulator too, and count how often they agree", &crossCheck},
    });
  }

  Expected<ExitStatus> run() override {
    if (Error error = config.validate()) return error;
    if (!options.time && !options.count) options.time = std::chrono::minutes(10);
    options.request.targets = config.targets;
    options.request.opts = config.opts;
    options.request.passes = config.passes;
    options.judge = config.judge;
    options.judge.ptxas.reset();
    options.judge.runner = config.executors.find(allBackends);
    options.judge.runner.crossCheck = crossCheck;
    options.defaultTargets = config.executors.campaignTargets();
    options.checkTargets = [&](ArrayRef<Target> targets) {
      Error error = config.executors.check(targets);
      return error || !crossCheck ? std::move(error)
                                  : config.executors.requireAny(targets, "--cross-check");
    };

    Progress progress(options);
    Expected<reports::Summary> summary = campaign::run(options, progress.observer());
    if (!summary) return summary.takeError();
    progress.finish(*summary);
    return ExitStatus::Success;
  }

private:
  campaign::Options options{.jobs = hardware_concurrency().compute_thread_count()};
  Config config;
  bool noTriage = false, crossCheck = false;
};

} // namespace

std::unique_ptr<Command> fuzzCommand() { return std::make_unique<Fuzz>(); }

} // namespace lanediff::cli
