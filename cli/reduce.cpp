// lanediff reduce: makes a failing case small.
#include "cli/case_files.h"
#include "cli/parsers.h"
#include "cli/results.h"
#include "cli/status_line.h"
#include "findings/catalog.h"
#include "findings/new_finding.h"
#include "formats/files.h"
#include "process/interrupts.h"
#include "reports/markdown.h"
#include "reports/text/finding.h"
#include "triage/presentation.h"
#include "triage/size.h"

#include <unistd.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

std::string describeSize(const triage::Observation& seen) {
  Case shown = seen.toCase();
  return formatv("{0} instructions on {1} thread{2}", triage::sizeOf(shown).instructions,
                 shown.threads(), shown.threads() == 1 ? "" : "s");
}

class Reduce : public CaseFilesCommand {
public:
  std::vector<Flag> flags() override {
    return withSharedFlags(
        {{"-o,--out", "OUT.ll", "Where the result goes", text(output), Flag::Arity::Required},
         {"--report", "OUT.md", "Also write a report for LLVM's tracker", text(report)},
         {"--time", "TIME", "Stop after so long, with the smallest case so far",
          timeSpan(timeLimit)},
         config.baselineFlag()});
  }

private:
  Error start() override {
    if (files.size() > 1) return createStringError("reduce takes one file");
    for (const std::string& input : concat<std::string>(files, config.libraryFiles))
      for (const std::string& written : {output, report})
        if (!written.empty() && isSameFile(input, written))
          return createStringError(written + ": that would replace the input; name another file");
    if (!report.empty() && isSameFile(output, report))
      return createStringError(report + ": the report would replace the result; name another file");
    if ((isOpenAs(output, STDOUT_FILENO) || isOpenAs(report, STDOUT_FILENO)) &&
        !isOpenAs("/dev/null", STDOUT_FILENO))
      messages = &errs();
    return Error::success();
  }

  Expected<ExitStatus> visit(Judge& judge, const Item& item) override {
    if (isDone) return ExitStatus::Success;
    Expected<triage::Observation> seen = triage::observe(judge, item.prepared, item.configuration);
    if (!seen) return seen.takeError();
    const Result* result = &seen->result;
    if (!isFinding(result->verdict())) {
      verdicts += formatv("\n  {0}: {1}{2}", item.name(), nameOf(result->verdict()),
                          result->failure ? ": " + reports::describe(*result) : "");
      return ExitStatus::Success;
    }
    if (Error error = triage::askBaseline(judge, *seen)) return error;
    printResult(*messages, result->verdict(), item.name(),
                reports::describe(*result) + remarkOn(*seen));
    hasOld |= seen->stands(BaselineRun::Standing::Old);
    if (seen->stands(BaselineRun::Standing::Old)) return ExitStatus::Success;
    isDone = true;
    if (Error error = reduce(judge, item, triage::symptomOf(*result).isByPtxas)) return error;
    return ExitStatus::Success;
  }

  Error reduce(Judge& judge, const Item& item, bool isByPtxas) {
    process::catchInterrupts();
    StatusLine line(*messages);
    std::string now, unwritten;
    bool isCutShort = false;
    auto begun = std::chrono::steady_clock::now();
    auto shouldStop = [&] {
      StatusLine::Seconds elapsed = std::chrono::steady_clock::now() - begun;
      if (line.isDue(elapsed)) line.show(elapsed, now);
      return isCutShort |=
             process::isInterrupted() || !unwritten.empty() || (timeLimit && elapsed > *timeLimit);
    };
    auto keep = [&](const triage::Observation& seen) {
      now = describeSize(seen);
      if (!isStream(output)) unwritten = toString(writeFile(output, triage::presentedText(seen)));
    };
    auto started = [&](const triage::Observation& seen) {
      keep(seen);
      *messages << "Reducing " << now << '\n';
    };
    Expected<triage::Diagnosis> diagnosis = triage::diagnose(
        judge, {*item.prepared->module, item.prepared->launch}, item.configuration,
        {.mayDropPipeline = false,
         .isByPtxas = isByPtxas,
         .control = {shouldStop, keep},
         .started = started,
         .isCancelled = [&] { return process::isInterrupted() || !unwritten.empty(); }});
    line.clear();
    if (!diagnosis) return diagnosis.takeError();
    if (!diagnosis->original.fails())
      return createStringError(item.file +
                               ": it does not fail every time, so it cannot be reduced");

    std::optional<FindingFiles> found;
    if (diagnosis->analysis) {
      found = findings::filesOf(*diagnosis);
      found->finding.corpusBug = findings::bugOf(found->finding, findings::shippedCatalog());
    }
    const triage::Observation& smallest =
        diagnosis->reduced ? *diagnosis->reduced : diagnosis->original;
    if (Error error = writeFile(output, found ? found->data.text : triage::presentedText(smallest)))
      return error;
    *messages << formatv(
        "{0} {1} to {2} in {3} compilations\n", isCutShort ? "Stopped early. Reduced" : "Reduced",
        describeSize(diagnosis->original), describeSize(smallest), diagnosis->compilations);
    printResult(*messages, smallest.result.verdict(), output + " " + smallest.configuration.name(),
                reports::describe(smallest.result) + remarkOn(smallest));
    if (found) return explain(*found);
    if (diagnosis->isOld) {
      *messages
          << "The baseline fails on the result too, so it is no regression and gets no report.\n";
      return Error::success();
    }
    return report.empty() || process::isInterrupted()
               ? Error::success()
               : createStringError(item.file +
                                   ": it does not fail every time, so there is no report");
  }

  Error explain(const FindingFiles& found) {
    const Finding& finding = found.finding;
    *messages << "Guilty pass: " << reports::describePass(finding) << '\n'
              << "Identity: " << reports::describeIdentity(finding) << '\n';
    for (const auto& [configuration, verdict] : finding.analysis->elsewhere)
      *messages << formatv("  LLVM {0}, {1}: {2}\n", configuration.compiler.version,
                           configuration.name(), nameOf(verdict));
    return report.empty() ? Error::success() : writeFile(report, reports::bugReport(found));
  }

  Expected<ExitStatus> finish(ExitStatus worst) override {
    if (isDone) return ExitStatus::Success;
    if (hasOld)
      *messages << "Every failure is the baseline's too, so nothing was reduced or written.\n";
    if (hasOld || verdicts.empty()) return worst;
    return createStringError(files.front() + " does not fail, so there is nothing to reduce" +
                             verdicts);
  }

  std::string output, report, verdicts;
  std::optional<StatusLine::Seconds> timeLimit;
  /// Not standard output, if a result goes there.
  raw_fd_ostream* messages = &outs();
  bool isDone = false, hasOld = false;
};

} // namespace

std::unique_ptr<Command> reduceCommand() { return std::make_unique<Reduce>(); }

} // namespace lanediff::cli
