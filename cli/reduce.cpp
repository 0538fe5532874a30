// lanediff reduce: makes a failing case small.
#include "cli/case_files.h"
#include "cli/parsers.h"
#include "cli/results.h"
#include "cli/status_line.h"
#include "formats/files.h"
#include "process/interrupts.h"
#include "reports/markdown.h"
#include "triage/driver.h"
#include "triage/report_data.h"
#include "triage/size.h"

using namespace llvm;

namespace lanediff::cli {
namespace {

std::string describe(const Case& testCase) {
  return formatv("{0} instructions on {1} thread{2}", triage::sizeOf(testCase).instructions,
                 testCase.threads(), testCase.threads() == 1 ? "" : "s");
}

class Reduce : public CaseFilesCommand {
public:
  std::vector<Flag> flags() override {
    return withSharedFlags(
        {{"-o,--out", "OUT.ll", "Where the result goes", text(output), Flag::Arity::Required},
         {"--report", "OUT.md", "Also write a report for LLVM's tracker", text(report)},
         {"--time", "TIME", "Stop after so long, with the smallest case so far",
          timeSpan(timeLimit)}});
  }

private:
  Error start() override {
    if (files.size() > 1) return createStringError("reduce takes one file");
    if (sys::fs::equivalent(files.front(), output))
      return createStringError(output + ": the result would replace the input; name another file");
    return Error::success();
  }

  Expected<ExitStatus> visit(Judge& judge, const Item& item) override {
    if (isDone) return ExitStatus::Success;
    Expected<Result> judgement = judge.judge(item.prepared, item.configuration);
    if (!judgement) return judgement.takeError();
    if (!isFinding(judgement->verdict)) {
      verdicts += formatv("\n  {0}: {1}{2}", item.name(), nameOf(judgement->verdict),
                          judgement->detail.empty() ? "" : ": " + judgement->detail);
      return ExitStatus::Success;
    }
    printResult(outs(), judgement->verdict, item.name(), judgement->detail);
    isDone = true;

    // ptxas costs more than all the rest, so it is asked only if it is the one that objects.
    JudgeOptions options = judge.options;
    if (!StringRef(judgement->detail).starts_with("ptxas")) options.ptxas.reset();
    Judge chosen(options);
    if (Error error = reduce(chosen, item)) return error;
    return ExitStatus::Success;
  }

  Error reduce(Judge& judge, const Item& item) {
    process::catchInterrupts();
    triage::Reproducer reproducer(judge);
    triage::FailingCase failure{{*item.prepared.module, item.prepared.launch}, item.configuration};
    failure.seen = reproducer.attempt(failure.testCase, failure.configuration);
    if (!isFinding(failure.seen.judgement.verdict))
      return createStringError(item.file +
                               ": it does not fail every time, so it cannot be reduced");
    if (Error error =
            writeFile(output, triage::presentedText(failure.seen, judge.options.compiler)))
      return error;
    std::string before = describe(failure.testCase), now = before;
    outs() << "Reducing " << before << '\n';

    auto begun = std::chrono::steady_clock::now();
    auto shouldStop = [&] {
      StatusLine::Seconds elapsed = std::chrono::steady_clock::now() - begun;
      if (line.isDue(elapsed))
        line.show(elapsed, formatv("{0}, after {1} compilations", now, reproducer.compilations));
      return process::isInterrupted() || (timeLimit && elapsed > *timeLimit);
    };
    auto improved = [&](const Case& smaller, const triage::Observation& seen) {
      now = describe(smaller);
      // A failure to write shows at the end.
      consumeError(writeFile(output, triage::presentedText(seen, judge.options.compiler)));
    };
    triage::FailingCase result = triage::reduce(reproducer, failure, {shouldStop, improved});
    line.clear();
    if (Error error = reproducer.takeBreakdown()) return error;
    if (!isFinding(result.seen.judgement.verdict)) result = std::move(failure);
    std::string text = triage::presentedText(result.seen, judge.options.compiler);
    if (Error error = writeFile(output, text)) return error;
    outs() << formatv("{0} {1} to {2} in {3} compilations\n",
                      shouldStop() ? "Stopped early. Reduced" : "Reduced", before,
                      describe(result.testCase), reproducer.compilations);
    printResult(outs(), result.seen.judgement.verdict, output + " " + result.configuration.name(),
                result.seen.judgement.detail);
    return process::isInterrupted() ? Error::success()
                                    : explain(reproducer, result, std::move(text));
  }

  Error explain(triage::Reproducer& reproducer, const triage::FailingCase& result,
                std::string text) {
    FindingFiles files{triage::analyze(reproducer, result, triage::signatureOf(reproducer, result)),
                       triage::reportDataOf(result.seen, result.configuration,
                                            reproducer.judge.options.compiler, std::move(text),
                                            "reduced.ll")};
    const Finding& finding = files.finding;
    outs() << "Guilty pass: " << reports::describePass(finding) << '\n'
           << "Signature: " << finding.signature.describe() << '\n';
    for (const Retrial& retrial : finding.analysis->elsewhere)
      outs() << formatv("  LLVM {0}, {1}: {2}\n", retrial.llvm, retrial.configuration.name(),
                        nameOf(retrial.verdict));
    return report.empty() ? Error::success() : writeFile(report, reports::bugReport(files));
  }

  Expected<ExitStatus> finish(ExitStatus worst) override {
    if (isDone) return ExitStatus::Success;
    if (verdicts.empty()) return worst;
    return createStringError(files.front() + " does not fail, so there is nothing to reduce" +
                             verdicts);
  }

  std::string output, report, verdicts;
  std::optional<StatusLine::Seconds> timeLimit;
  StatusLine line;
  bool isDone = false;
};

} // namespace

std::unique_ptr<Command> reduceCommand() { return std::make_unique<Reduce>(); }

} // namespace lanediff::cli
