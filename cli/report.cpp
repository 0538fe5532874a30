// lanediff report: merges campaigns, and writes their pages.
#include "cli/parsers.h"
#include "cli/progress.h"
#include "findings/merge.h"

#include <llvm/Support/WithColor.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

class Report : public Command {
public:
  std::vector<Flag> flags() override {
    using enum Flag::Arity;
    return {
        {"DIR", "", "Campaigns, merged reports, or folders of them", texts(inputs), Many},
        {"--out", "DIR", "Where the merged report goes", text(output), Required},
        {"--fail-on-new", "", "Exit with 1 if there is a finding that is not known", &failOnNew},
    };
  }

  Expected<ExitStatus> run() override {
    Expected<findings::Merged> merged = findings::merge(inputs, output);
    if (!merged) return merged.takeError();
    const Summary& summary = merged->summary;
    for (const std::string& warning : merged->warnings)
      WithColor::warning(errs(), "lanediff") << warning << '\n';

    printTotals(summary, output);
    ExitStatus status = statusOf(summary, failOnNew);
    if (!failOnNew) return status;
    // Work that was not done cannot show that nothing is new.
    if (isBroken(summary)) return ExitStatus::BadInput;
    return merged->lacksInput || !summary.missingShards.empty()
               ? worseOf(status, ExitStatus::Unjudged)
               : status;
  }

private:
  std::vector<std::string> inputs;
  std::string output;
  bool failOnNew = false;
};

} // namespace

std::unique_ptr<Command> reportCommand() { return std::make_unique<Report>(); }

} // namespace lanediff::cli
