// lanediff triage: makes a campaign folder of failing files.
#include "campaign/exercised.h"
#include "cli/case_files.h"
#include "cli/input_files.h"
#include "cli/parsers.h"
#include "cli/progress.h"
#include "formats/header.h"

#include <llvm/Support/Threading.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

class Triage : public CaseFilesCommand {
public:
  std::vector<Flag> flags() override {
    using enum Flag::Arity;
    return withSharedFlags(
        {{"--out", "DIR", "Where the findings go; the same command continues", text(options.folder),
          Required},
         {"--jobs", "N", "Workers (one for each core)", number(options.jobs, 1, 1024)},
         {"--known", "DIR", "A corpus or an earlier campaign, whose bugs are not new",
          texts(options.known), Repeatable},
         {"--fail-on-new", "", "Exit with 1 if there is a finding that is not known", &failOnNew},
         config.baselineFlag()},
        "FILE", "IR as text or bitcode, or a folder of .ll and .bc files");
  }

private:
  Error start() override {
    // Refused now, and not after all the files have been judged.
    if (Error error = findings::CampaignFolder::open(options.folder).takeError()) return error;
    if (Error error = irFilesIn(files, options.folder).moveInto(files)) return error;
    return files.empty() ? createStringError("there is no .ll or .bc file to triage")
                         : Error::success();
  }

  Expected<ExitStatus> visit(Judge& judge, const Item& item) override {
    Expected<triage::Observation> seen = triage::observe(judge, item.prepared, item.configuration);
    if (!seen) return seen.takeError();
    if (seen->fails())
      if (Error error = triage::askBaseline(judge, *seen)) return error;
    std::vector<campaign::Answer>& kernels = options.judged;
    if (std::pair kernel{item.file, item.function.str()}; std::exchange(last, kernel) != kernel) {
      kernels.emplace_back();
      if (item.prepared->module)
        kernels.back().exercised = campaign::exercisedBy(*item.prepared->module);
    }
    kernels.back().costs += std::exchange(judge.costs, {});
    campaign::Run& run =
        kernels.back().runs.emplace_back(campaign::runOf(kernels.size() - 1, *seen));
    if (run.files) run.files->finding.files = {item.file};

    campaign::Request& request = options.request;
    addOnce(request.targets, item.configuration.target);
    addOnce(request.opts, item.configuration.opt);
    addOnce(request.passes, item.configuration.passes);
    request.seed = xxh3_64bits(utostr(request.seed.value_or(0)) + item.name() + item.prepared->ir +
                               printHeader(item.prepared->launch));
    return ExitStatus::Success;
  }

  Expected<ExitStatus> finish(ExitStatus worst) override {
    if (options.judged.empty()) return worst;
    options.request.isOfFiles = true;
    options.request.compiler = config.compiler;
    options.request.baseline = config.judge.baseline;
    options.count = options.judged.size();
    options.judge = config.judge;
    options.checkTargets = [](ArrayRef<Target>) { return Error::success(); };

    Progress progress(options);
    Expected<Summary> summary = campaign::run(options, progress.observer());
    if (!summary) return summary.takeError();
    progress.finish(*summary);
    return isBroken(*summary) ? ExitStatus::BadInput
                              : worseOf(worst, statusOf(*summary, failOnNew));
  }

  campaign::Options options{.jobs = hardware_concurrency().compute_thread_count()};
  /// The file and the function of the last item.
  std::pair<std::string, std::string> last;
  bool failOnNew = false;
};

} // namespace

std::unique_ptr<Command> triageCommand() { return std::make_unique<Triage>(); }

} // namespace lanediff::cli
