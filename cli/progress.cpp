#include "cli/progress.h"

#include "cli/results.h"
#include "core/processor.h"
#include "reports/text/campaign.h"
#include "reports/text/finding.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/WithColor.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

std::string verdictCounts(const Summary& summary) {
  std::string text = formatv("{0} pass", summary.count(Verdict::Pass));
  for (Verdict verdict : drop_begin(allVerdicts))
    if (uint64_t count = summary.count(verdict))
      text += formatv(", {0} {1}", count, nameOf(verdict));
  return text;
}

/// Null unless LLVM's tracker has the bug, or one like it.
const Upstream* reportOf(const Finding& finding) {
  const std::optional<CorpusBug>& bug = finding.corpusBug;
  return bug && bug->upstream && !bug->upstream->url.empty() ? &*bug->upstream : nullptr;
}

std::string remarkOnTracker(const Finding& finding) {
  const Upstream* report = reportOf(finding);
  return report ? formatv(" [upstream, {0}: {1}]", nameOf(report->status), report->url).str() : "";
}

void printAgreement(std::map<Agreement, uint64_t> runs) {
  uint64_t judged = sum_of(make_second_range(runs)) - runs[Agreement::Unknown];
  outs() << formatv("Card and emulator agree on {0} of {1} runs. Only the card fails {2}; only the "
                    "emulator fails {3} (our bugs); the card lets {4} broken rules pass; one "
                    "of them cannot run {5} more.\n",
                    runs[Agreement::Agree], judged, runs[Agreement::OnlyCardFails],
                    runs[Agreement::OnlyEmulatorFails], runs[Agreement::BrokenRule],
                    runs[Agreement::Unknown]);
}

} // namespace

campaign::Observer Progress::observer() {
  return {.started = std::bind_front(&Progress::start, this),
          .progressed = std::bind_front(&Progress::update, this),
          .found = [this](const Finding& finding, StringRef path) {
            line.clear();
            printResult(outs(), finding.verdict,
                        path + (finding.known ? " (known) " : " ") + finding.configuration.name() +
                            whereItRan(finding.device),
                        (finding.analysis ? finding.title : finding.detail) +
                            (finding.knownAs ? " [known as " + *finding.knownAs + "]" : "") +
                            (finding.similar.empty()
                                 ? ""
                                 : " [similar to " + join(finding.similar, ", ") + "]") +
                            remarkOnTracker(finding));
          }};
}

void Progress::start(const Summary& summary) {
  earlierKernels = summary.kernels;
  outs() << formatv(
      "{0} {1}: {2}, {3} job{4}\n", earlierKernels > 0 ? "Continuing" : "Starting", options.folder,
      summary.settings.isOfFiles ? "triage of " + utostr(options.judged.size()) + " kernels"
                                 : "seed " + utostr(summary.settings.seed),
      options.jobs, options.jobs == 1 ? "" : "s");
  const std::vector<Target>& pool = summary.settings.pool;
  if (!pool.empty())
    outs() << formatv("  each kernel gets one target of each backend, from {0} that are emulated\n",
                      pool.size());
  for (const Target& target : summary.settings.targets) {
    if (is_contained(pool, target)) continue;
    const gpu::Device* device = options.judge.executors.deviceFor(target);
    outs() << "  " << target.name()
           << (device               ? " runs on " + device->describe() +
                                          (isEmulated(target) ? " and on the emulator" : "")
               : isEmulated(target) ? " runs on the emulator"
                                    : " is only compiled: no GPU here and no emulator can run it")
           << '\n';
  }
  outs().flush();
}

void Progress::update(const Summary& summary, process::Seconds elapsed) {
  if (!line.isDue(elapsed)) return;
  line.show(elapsed, formatv("{0} kernels, {1:f1}/s, {2} findings: {3}", summary.kernels,
                             double(summary.kernels - earlierKernels) / elapsed.count(),
                             summary.findings.size(), verdictCounts(summary)));
}

void Progress::finish(const Summary& summary) {
  line.clear();
  if (!summary.crossCheck.empty()) printAgreement(summary.crossCheck);
  printTotals(summary, options.folder);
}

ExitStatus statusOf(const Summary& summary, bool failOnNew) {
  if (failOnNew && summary.newFindings() > 0) return ExitStatus::Finding;
  return summary.unjudgedTargets().empty() ? ExitStatus::Success : ExitStatus::Unjudged;
}

void printTotals(const Summary& summary, StringRef folder) {
  outs() << formatv("{0} kernels, {1} runs: {2}\n{3:p1} of the output bits were compared.\n",
                    summary.kernels, summary.runs(), verdictCounts(summary),
                    summary.comparedShare());
  if (!summary.settings.baseline.empty() || summary.oldFailures > 0)
    outs() << formatv("{0} failing runs are no regression: the baseline fails too.\n",
                      summary.oldFailures);
  for (const Finding& finding : summary.findings)
    if (finding.fixed)
      outs() << formatv("Fixed since {0}: {1} {2}\n", reports::describe(*finding.fixed), finding.id,
                        finding.title);
  if (!summary.pending.empty())
    outs() << formatv("{0} failures are saved but not yet reduced; the same command continues.\n",
                      summary.pending.size());
  if (!summary.missingShards.empty())
    outs() << "Missing shards: " << join(summary.missingShards, ", ") << '\n';
  outs().flush();
  for (const reports::Shortfall& shortfall : reports::shortfallsOf(summary))
    WithColor::warning(errs(), "lanediff") << shortfall.detail << '\n';
  if (size_t shipped = count_if(summary.findings, [](const Finding& one) { return one.corpusBug; }))
    outs() << formatv(
        "Of the findings, {0} are in a corpus, and {1} have a link to LLVM's tracker.\n", shipped,
        count_if(summary.findings, reportOf));
  size_t known = count_if(summary.findings, std::mem_fn(&Finding::known));
  outs() << formatv("{0} finding{1}, {2} new: see {3}/index.html\n", summary.findings.size(),
                    summary.findings.size() == 1 ? "" : "s", summary.findings.size() - known,
                    folder);
}

} // namespace lanediff::cli
