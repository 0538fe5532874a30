#include "reports/markdown.h"

#include "reports/markup.h"
#include "reports/text/finding.h"
#include "reports/text/result.h"
#include "reports/text/side_by_side.h"
#include "reports/text/trace.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr size_t longestIssue = 65536;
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

/// Each block is cut to `room` characters.
class Report {
public:
  Report(const FindingFiles& files, size_t room)
      : files(files), finding(files.finding), data(files.data), room(room) {
    printOpening();
    printValues();
    if (!data.trace.empty())
      out << "## Trace\n\n" << traceCaption << ":\n\n" << block("text", describeTrace(data.trace));
    printCase();
    printOutput();
    printFacts();
    text.pop_back();
  }

  std::string text;

private:
  std::string cut(StringRef contents) const {
    return contents.size() <= room ? contents.trim('\n').str()
                                   : contents.take_front(room).rsplit('\n').first.str() + "\n...";
  }

  std::string block(StringRef language, StringRef contents) const {
    std::string fence = "```", shown = cut(contents);
    while (StringRef(shown).contains(fence)) fence += '`';
    return formatv("{0}{1}\n{2}\n{0}\n\n", fence, language, shown);
  }

  void printOpening() {
    out << "# " << asMarkdown(cut(finding.title)) << "\n\n";
    if (data.summary.empty())
      out << block("text", finding.detail);
    else
      out << asMarkdown(cut(data.summary)) << "\n\n";
    if (finding.analysis) out << "Guilty pass: " << plain(cut(describePass(finding))) << ".\n\n";
    for (const std::string& caveat : caveatsOf(finding)) out << caveat << "\n\n";
    const std::optional<CorpusBug>& bug = finding.corpusBug;
    if (!bug) return;
    if (bug->upstream)
      out << describe(*bug)
          << (isWebAddress(bug->upstream->url) ? ": " + bug->upstream->url + " " : ". ");
    out << (bug->upstream && isWebAddress(bug->upstream->url) ? "\n\n" : "")
        << "lanediff's corpus has it as " << plain(cut(bug->name))
        << (bug->note.empty() ? "." : ": " + plain(cut(bug->note))) << "\n\n";
  }

  void printValues() {
    if (!data.inputs.empty())
      out << "With these inputs:\n\n" << block("text", join(data.inputs, "\n"));
    // The summary has the first.
    if (count_if(data.lanes, std::mem_fn(&Lane::isWrong)) <= !data.summary.empty()) return;
    out << "| element | written by | expected | actual |\n| --- | --- | --- | --- |\n";
    size_t shown = 0;
    for (const Lane& lane : data.lanes)
      if (lane.isWrong && shown++ < mostLanes)
        out << formatv("| {0} | {1} | {2} | {3} |\n", plain(cut(lane.element)), plain(lane.thread),
                       plain(cut(lane.expected)), plain(lane.actual));
    out << '\n';
  }

  void printCase() {
    out << "## To reproduce\n\n";
    if (data.text.size() <= room)
      out << "Save this as `" << files.caseFile() << "`:\n\n" << block("llvm", data.text);
    else
      out << "The case is the attached `" << files.caseFile()
          << "`, which is too long to paste.\n\n";
    out << block("sh", data.upstreamCommand);
  }

  void printOutput() {
    if (!data.log.empty()) out << "## Output\n\n" << block("text", data.log);
    if (!data.baselineListing.empty())
      out << "## Emitted code\n\nThe baseline's is on the left.\n\n"
          << block("text", sideBySide(data.baselineListing, data.listing));
    else if (!data.listing.empty())
      out << "## Emitted code\n\n<details><summary>The listing</summary>\n\n"
          << block("text", data.listing) << "</details>\n\n";
  }

  void printRetrials() {
    std::map<Verdict, std::vector<std::string>> byVerdict;
    for (const auto& [configuration, verdict] : finding.analysis->elsewhere)
      byVerdict[verdict].push_back(configuration.compiler.version ==
                                           finding.configuration.compiler.version
                                       ? configuration.name()
                                       : "LLVM " + configuration.compiler.version);
    for (const auto& [verdict, names] : byVerdict)
      if (verdict == Verdict::Pass || isFinding(verdict))
        out << formatv("- {0}: {1}\n",
                       verdict == Verdict::Pass     ? "Passes with"
                       : verdict == finding.verdict ? "Also fails with"
                                                    : "Gives " + nameOf(verdict).str() + " with",
                       plain(cut(join(names, ", "))));
  }

  void printFacts() {
    out << "## Versions and evidence\n\n"
        << formatv("- LLVM {0}, {1}\n", plain(cut(finding.configuration.compiler.version)),
                   plain(cut(finding.configuration.name())));
    if (finding.analysis) {
      printRetrials();
      out << formatv("- Families that have it: {0}\n", plain(join(familiesOf(finding), ", ")));
    }
    if (finding.baseline)
      out << formatv("- Baseline: LLVM {0}, {1}\n",
                     plain(finding.baseline->configuration.compiler.version),
                     nameOf(finding.baseline->verdict));
    if (std::string release = describeFirstRelease(finding); !release.empty())
      out << "- First shows in: " << plain(release) << '\n';
    out << formatv("- Evidence: {0} ({1}{2})\n", nameOf(finding.evidence),
                   describe(finding.evidence),
                   finding.device.empty() ? "" : ", " + plain(finding.device));
    if (finding.blame) out << formatv("- To blame: {0}\n", describe(*finding.blame));
    out << "\nFound by lanediff " LANEDIFF_VERSION ", a differential fuzzer. It takes the launch "
           "from the comment above the IR:\n\n"
        << block("sh", data.checkCommand);
    if (!data.summary.empty() && (!data.lanes.empty() || !finding.device.empty()))
      out << block("text", finding.detail);
  }

  const FindingFiles& files;
  const Finding& finding;
  const ReportData& data;
  size_t room;
  raw_string_ostream out{text};
};

} // namespace

std::string asMarkdown(StringRef text) {
  std::string markdown;
  for (const auto& [span, isCode] : spansOf(text))
    markdown += isCode ? "`" + span.str() + "`" : plain(span);
  return markdown;
}

std::string bugReport(const FindingFiles& files) {
  for (size_t room = 24000;; room = room * 2 / 3)
    if (std::string text = Report(files, room).text; text.size() <= longestIssue || room == 0)
      return text;
}

} // namespace lanediff::reports
