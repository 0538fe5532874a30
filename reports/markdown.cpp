#include "reports/markdown.h"

#include "reports/text/finding.h"
#include "reports/text/result.h"
#include "reports/text/side_by_side.h"
#include "reports/text/trace.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

/// GitHub takes 65,536 characters in an issue.
constexpr size_t longestBlock = 24000;
constexpr size_t mostLanes = 8;

/// Text that stays text, on one line. What is harmless where it stands is left readable.
std::string plain(StringRef text) {
  std::string escaped;
  for (auto [position, c] : enumerate(text)) {
    StringRef rest = text.substr(position + 1);
    bool isInWord =
        position > 0 && isAlnum(text[position - 1]) && !rest.empty() && isAlnum(rest.front());
    bool opensLink = c == ']' && rest.find_first_of("([:") == 0;
    if (StringRef("\\`*|~#@$").contains(c) || (c == '_' && !isInWord) || opensLink) escaped += '\\';
    escaped += c == '<'           ? "&lt;"
               : c == '>'         ? "&gt;"
               : c == '&'         ? "&amp;"
               : uint8_t(c) < ' ' ? " "
                                  : std::string(1, c);
  }
  return escaped;
}

std::string block(StringRef language, StringRef text) {
  std::string fence = "```";
  while (text.contains(fence)) fence += '`';
  std::string shown = text.size() <= longestBlock
                          ? text.trim('\n').str()
                          : text.take_front(longestBlock).rsplit('\n').first.str() + "\n...";
  return formatv("{0}{1}\n{2}\n{0}\n\n", fence, language, shown);
}

void printValues(raw_ostream& out, const ReportData& data) {
  if (!data.inputs.empty())
    out << "Arguments (the launch is in the comment above the IR):\n\n"
        << block("text", join(data.inputs, "\n"));
  if (data.lanes.empty()) return;
  out << "| element | written by | expected | actual |\n| --- | --- | --- | --- |\n";
  size_t shown = 0;
  for (const Lane& lane : data.lanes)
    if (lane.isWrong && shown++ < mostLanes)
      out << formatv("| {0} | {1} | {2} | {3} |\n", plain(lane.element), plain(lane.thread),
                     plain(lane.expected), plain(lane.actual));
  out << '\n';
}

void printFacts(raw_ostream& out, const Finding& finding) {
  out << formatv("- LLVM {0}, {1}\n", plain(finding.configuration.compiler.version),
                 plain(finding.configuration.name()))
      << formatv("- Guilty pass: {0}\n", plain(describePass(finding)))
      << formatv("- Evidence: {0} ({1}{2})\n", nameOf(finding.evidence), describe(finding.evidence),
                 finding.device.empty() ? "" : ", " + plain(finding.device));
  if (finding.analysis)
    out << formatv("- Families that have it: {0}\n", plain(join(familiesOf(finding), ", ")));
  if (finding.baseline)
    out << formatv("- Baseline: LLVM {0}, {1}\n",
                   plain(finding.baseline->configuration.compiler.version),
                   nameOf(finding.baseline->verdict));
  if (std::string release = describeFirstRelease(finding); !release.empty())
    out << "- First shows in: " << plain(release) << '\n';
  if (finding.blame) out << formatv("- To blame: {0}\n", describe(*finding.blame));
  if (finding.signature.isApproximate)
    out << "- Approximate: it goes away when an approximate instruction errs the other way, within "
           "its documented bound, so a given GPU may need other inputs to show it\n";
  out << "- Found by lanediff " LANEDIFF_VERSION "\n\n";
  if (!finding.analysis || finding.analysis->elsewhere.empty()) return;
  out << "| LLVM | configuration | verdict |\n| --- | --- | --- |\n";
  for (const Retrial& retrial : finding.analysis->elsewhere)
    out << formatv("| {0} | {1} | {2} |\n", plain(retrial.configuration.compiler.version),
                   plain(retrial.configuration.name()), nameOf(retrial.verdict));
  out << '\n';
}

} // namespace

std::string bugReport(const FindingFiles& files) {
  const auto& [finding, data, original, repeats] = files;
  std::string text;
  raw_string_ostream out(text);
  out << "# " << plain(finding.title) << "\n\n" << block("text", finding.detail);
  if (!data.trace.empty())
    out << "## Trace\n\n" << traceCaption << ":\n\n" << block("text", describeTrace(data.trace));

  out << "## To reproduce\n\n";
  if (data.text.size() <= longestBlock)
    out << "Save this as `" << files.caseFile() << "`:\n\n" << block("llvm", data.text);
  else
    out << "Attach `" << files.caseFile() << "`, which is too long to paste.\n\n";
  out << block("sh", data.upstreamCommand);
  printValues(out, data);

  if (!data.baselineListing.empty())
    out << "## Emitted code\n\nThe baseline's is on the left.\n\n"
        << block("text", sideBySide(data.baselineListing, data.listing));
  else if (!data.listing.empty())
    out << "## Emitted code\n\n" << block("text", data.listing);
  if (!data.log.empty()) out << "## Output and backtrace\n\n" << block("text", data.log);
  out << "## Versions and evidence\n\n";
  printFacts(out, finding);
  out << "To run it and compare:\n\n" << block("sh", data.checkCommand);
  if (!data.program.empty())
    out << "`repro.cpp` does that on a GPU without lanediff. Its first lines say how to build "
           "it.\n\n";
  text.pop_back();
  return text;
}

} // namespace lanediff::reports
