#include "cli/progress.h"

#include "cli/results.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

#include <sys/ioctl.h>
#include <unistd.h>

using namespace llvm;

namespace lanediff::cli {
namespace {

std::string verdictCounts(const reports::Summary& summary) {
  std::string text = formatv("{0} pass", summary.count(Verdict::Pass));
  for (Verdict verdict : drop_begin(allVerdicts))
    if (uint64_t count = summary.count(verdict))
      text += formatv(", {0} {1}", count, nameOf(verdict));
  return text;
}

void printAgreement(std::map<Agreement, uint64_t> runs) {
  uint64_t judged = sum_of(make_second_range(runs)) - runs[Agreement::Unknown];
  outs() << formatv("Card and emulator agree on {0} of {1} runs. Only the card fails {2}; only the "
                    "emulator fails {3} (our bugs); one of them cannot run {4} more.\n",
                    runs[Agreement::Agree], judged, runs[Agreement::OnlyCardFails],
                    runs[Agreement::OnlyEmulatorFails], runs[Agreement::Unknown]);
}

unsigned terminalColumns() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

} // namespace

campaign::Observer Progress::observer() {
  return {.started = std::bind_front(&Progress::start, this),
          .progressed = std::bind_front(&Progress::update, this),
          .found = [this](const Finding& finding, StringRef path) {
            clearLine();
            printResult(outs(), finding.verdict,
                        path + " " + finding.configuration.name() + whereItRan(finding.device),
                        finding.detail);
          }};
}

void Progress::start(const reports::Summary& summary) {
  earlierKernels = summary.kernels;
  outs() << formatv("{0} {1}: seed {2}, {3} job{4}\n",
                    earlierKernels > 0 ? "Continuing" : "Starting", options.folder,
                    summary.settings.seed, options.jobs, options.jobs == 1 ? "" : "s");
  for (const Target& target : summary.settings.targets) {
    const gpu::Device* device = options.judge.runner.deviceFor(target);
    outs() << "  " << target.name() << " runs on " << (device ? device->describe() : "the emulator")
           << '\n';
  }
  outs().flush();
}

void Progress::update(const reports::Summary& summary, process::Seconds elapsed) {
  // A log gets a line every five seconds at first, and fewer as the night goes on.
  process::Seconds interval =
      isTerminal ? process::Seconds(0.2)
                 : std::clamp(elapsed / 10, process::Seconds(5), process::Seconds(300));
  if (elapsed - shownAt < interval) return;
  shownAt = elapsed;
  auto seconds = uint64_t(elapsed.count());
  std::string line = formatv(
      "[{0}:{1:d2}] {2} kernels, {3:f1}/s: {4}", seconds / 60, seconds % 60, summary.kernels,
      double(summary.kernels - earlierKernels) / elapsed.count(), verdictCounts(summary));
  clearLine();
  outs() << (isTerminal ? line.substr(0, terminalColumns() - 1) : line + '\n');
  outs().flush();
}

void Progress::clearLine() {
  if (isTerminal) outs() << "\r\033[K";
}

void Progress::finish(const reports::Summary& summary) {
  clearLine();
  if (options.judge.runner.crossCheck) printAgreement(summary.crossCheck);
  outs() << formatv("{0} kernels, {1} runs: {2}\n{3:p1} of the output bits were compared.\n"
                    "{4} finding{5} in {6}/findings, counts in {6}/summary.json\n",
                    summary.kernels, summary.runs(), verdictCounts(summary),
                    summary.comparedShare(), summary.findings.size(),
                    summary.findings.size() == 1 ? "" : "s", options.folder);
}

} // namespace lanediff::cli
