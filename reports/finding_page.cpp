// The page of one finding.
#include "reports/markdown.h"
#include "reports/markup.h"
#include "reports/pages.h"
#include "reports/text/finding.h"
#include "reports/text/result.h"
#include "reports/text/side_by_side.h"
#include "reports/text/trace.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr StringLiteral page = R"(<!doctype html>
<html lang="en"><head><title>{{plainTitle}}</title>
{{> head}}
</head><body>
<p><a href="../../index.html">All findings</a>{{#files}} · <a href="{{.}}">{{.}}</a>{{/files}}
<button data-copy="report">Copy the report</button></p>
<h1>{{#title}}{{> spans}}{{/title}}</h1>
<p>{{#summary}}{{> spans}}{{/summary}}</p>
{{#caveats}}<p class="faint">{{.}}</p>{{/caveats}}
<dl>
<dt>Status</dt><dd><span class="{{status}}">{{status}}</span>{{knownAs}}</dd>
{{#tracker}}<dt>Upstream</dt><dd>{{clause}}{{#hasLink}}: <a href="{{url}}">{{url}}</a>{{/hasLink}}</dd>{{/tracker}}
{{#facts}}<dt>{{name}}</dt><dd>{{value}}</dd>
{{/facts}}
</dl>
<div class="sides">
{{#hasLanes}}
<div><h2>Lane by lane</h2>
<table class="code"><tr><th>element</th><th>written by</th><th>expected</th><th>actual</th></tr>
{{#lanes}}
<tr class="{{state}}"><td>{{element}}</td><td>{{thread}}</td><td>{{expected}}</td><td>{{actual}}</td></tr>
{{/lanes}}
</table></div>
{{/hasLanes}}
{{#hasInputs}}<div><h2>Inputs</h2><pre>{{inputs}}</pre></div>{{/hasInputs}}
</div>
{{#hasTrace}}
<h2>Trace</h2>
<p class="faint">{{traceCaption}}. They are marked below, the first wrong one in red.</p>
<table class="code"><tr><th>instruction</th><th>result</th><th>IR</th></tr>
{{#trace}}
<tr class="{{state}}"><td>{{#line}}<a href="#code-{{number}}">{{number}}</a> {{/line}}{{instruction}}</td><td>{{result}}</td><td>{{#sourceLine}}<a href="#ir-{{number}}">{{number}}</a> {{/sourceLine}}{{source}}</td></tr>
{{/trace}}
</table>
{{/hasTrace}}
{{#hasLog}}<h2>Output</h2><pre id="log">{{log}}</pre>{{/hasLog}}
<h2>Commands</h2>
{{#commands}}<p>{{purpose}} <button data-copy="{{id}}">Copy</button></p><pre id="{{id}}">{{command}}</pre>
{{/commands}}
<div class="sides">
{{#listings}}
<div><h2>{{heading}}</h2><pre class="listing" id="{{id}}">{{#lines}}<span id="{{anchor}}" data-line="{{number}}" class="{{mark}}">{{text}}</span>{{/lines}}</pre></div>
{{/listings}}
</div>
{{#hasComparison}}<h2>The baseline's code, and this one's</h2><pre>{{comparison}}</pre>{{/hasComparison}}
{{#isReduced}}
<h2>Elsewhere</h2>
<table><tr><th>LLVM</th><th>configuration</th><th>verdict</th></tr>
{{#elsewhere}}
<tr><td>{{llvm}}</td><td>{{configuration}}</td><td class="{{state}}">{{verdict}}</td></tr>
{{/elsewhere}}
</table>
{{/isReduced}}
<pre id="report" hidden>{{report}}</pre>
<script>
{{{script}}}</script>
</body></html>
)";

json::Array factsOf(const Finding& finding) {
  json::Array facts;
  auto add = [&](StringRef name, const std::string& value) {
    if (!value.empty()) facts.push_back(json::Object{{"name", name}, {"value", printable(value)}});
  };
  if (const std::optional<CorpusBug>& bug = finding.corpusBug)
    add("In the corpus", bug->name + (bug->note.empty() ? "" : ": " + bug->note));
  add("Similar", join(finding.similar, ", "));
  add("Count", formatv("{0} failing run{1}", finding.count, finding.count == 1 ? "" : "s"));
  add("Compiled by",
      "LLVM " + finding.configuration.compiler.version + ", " + finding.configuration.name());
  add("Guilty pass", describePass(finding));
  // Only a card can show that the fault is another's.
  add("Blame", describe(finding.blame.value_or(Blame::Llvm)).str());
  add("Evidence", formatv("{0}: {1} {2}", nameOf(finding.evidence), describe(finding.evidence),
                          finding.device));
  add("Identity", describeIdentity(finding));
  if (const std::optional<Retrial>& baseline = finding.baseline)
    add("Baseline", formatv("LLVM {0}: {1}", baseline->configuration.compiler.version,
                            nameOf(baseline->verdict)));
  add("First shows in", describeFirstRelease(finding));
  if (finding.firstSeen) add("First seen", describe(*finding.firstSeen));
  if (finding.lastSeen) add("Last seen", describe(*finding.lastSeen));
  if (finding.fixed) add("Fixed since", describe(*finding.fixed));
  add("lanediff says", finding.detail);
  return facts;
}

json::Value trackerOf(const std::optional<CorpusBug>& bug) {
  if (!bug || !bug->upstream) return false;
  return json::Object{{"clause", describe(*bug)},
                      {"hasLink", isWebAddress(bug->upstream->url)},
                      {"url", printable(bug->upstream->url)}};
}

json::Array filesOf(const FindingFiles& files) {
  json::Array names{"report.md", files.caseFile()};
  if (files.finding.analysis) names.push_back("original.ll");
  if (!files.data.test.empty()) names.push_back(FindingFiles::testFile);
  if (!files.data.program.empty()) names.push_back(FindingFiles::programFile);
  for (size_t number = 1; number <= files.repeats.size(); ++number)
    names.push_back(FindingFiles::repeatFile(number));
  return names;
}

/// `lineOf` says which of a step's two lines is in this text.
json::Object listingOf(StringRef heading, StringRef id, StringRef text, ArrayRef<TraceStep> trace,
                       unsigned TraceStep::* lineOf, const std::set<unsigned>& faults = {}) {
  std::map<unsigned, StringRef> marks;
  for (const TraceStep& step : trace)
    if (step.expected || !marks.contains(step.*lineOf))
      marks[step.*lineOf] = step.expected ? "guilty" : "traced";
  for (unsigned line : faults) marks[line] = "guilty";
  json::Array lines;
  unsigned number = 0;
  for (StringRef line : split(text.rtrim(), '\n')) {
    ++number;
    lines.push_back(json::Object{{"anchor", formatv("{0}-{1}", id, number)},
                                 {"number", utostr(number)},
                                 {"mark", marks.contains(number) ? marks[number] : ""},
                                 {"text", printable(line.rtrim() + "\n")}});
  }
  return json::Object{{"heading", heading}, {"id", id}, {"lines", std::move(lines)}};
}

json::Array listingsOf(const ReportData& data) {
  json::Array listings{listingOf("IR", "ir", data.text, data.trace, &TraceStep::sourceLine)};
  if (!data.listing.empty())
    listings.push_back(listingOf("Emitted code", "code", data.listing, data.trace, &TraceStep::line,
                                 data.faultLines));
  return listings;
}

json::Array commandsOf(const ReportData& data) {
  auto command = [](StringRef id, StringRef purpose, const std::string& text) {
    return json::Object{{"id", id}, {"purpose", purpose}, {"command", printable(text)}};
  };
  return json::Array{command("upstream", "With LLVM's tools alone", data.upstreamCommand),
                     command("check", "To run it and compare", data.checkCommand)};
}

json::Array traceOf(const ReportData& data) {
  auto link = [](unsigned line) {
    return line == 0 ? json::Value(false) : json::Value(json::Object{{"number", utostr(line)}});
  };
  json::Array trace;
  for (const TraceStep& step : data.trace)
    trace.push_back(json::Object{{"instruction", printable(step.instruction)},
                                 {"result", printable(describeResult(step))},
                                 {"source", printable(step.source)},
                                 {"line", link(step.line)},
                                 {"sourceLine", link(step.sourceLine)},
                                 {"state", step.expected ? "wrong" : "right"}});
  return trace;
}

} // namespace

std::string findingPage(const FindingFiles& files) {
  const auto& [finding, data, original, repeats] = files;
  json::Array lanes, elsewhere;
  for (const Lane& lane : data.lanes)
    lanes.push_back(json::Object{{"element", printable(lane.element)},
                                 {"thread", printable(lane.thread)},
                                 {"expected", printable(lane.expected)},
                                 {"actual", printable(lane.actual)},
                                 {"state", lane.isWrong ? "wrong" : "right"}});
  for (const Retrial& retrial : finding.analysis.value_or(Analysis{}).elsewhere)
    elsewhere.push_back(json::Object{{"llvm", printable(retrial.configuration.compiler.version)},
                                     {"configuration", printable(retrial.configuration.name())},
                                     {"verdict", nameOf(retrial.verdict)},
                                     {"state", isFinding(retrial.verdict) ? "wrong" : "right"}});
  return render(
      page,
      json::Object{{"plainTitle", printable(finding.title)},
                   {"title", spansFor(finding.title)},
                   {"summary", spansFor(data.summary.empty() ? finding.detail : data.summary)},
                   {"caveats", json::Array(caveatsOf(finding))},
                   {"files", filesOf(files)},
                   {"status", statusOf(finding)},
                   {"knownAs", printable(finding.knownAs ? " as " + *finding.knownAs : "")},
                   {"tracker", trackerOf(finding.corpusBug)},
                   {"facts", factsOf(finding)},
                   {"isReduced", finding.analysis.has_value()},
                   {"commands", commandsOf(data)},
                   {"hasComparison", !data.baselineListing.empty()},
                   {"comparison", printable(data.baselineListing.empty()
                                                ? ""
                                                : sideBySide(data.baselineListing, data.listing))},
                   {"hasTrace", !data.trace.empty()},
                   {"traceCaption", traceCaption},
                   {"trace", traceOf(data)},
                   {"hasLanes", !data.lanes.empty()},
                   {"lanes", std::move(lanes)},
                   {"hasInputs", !data.inputs.empty()},
                   {"inputs", printable(join(data.inputs, "\n"))},
                   {"listings", listingsOf(data)},
                   {"hasLog", !data.log.empty()},
                   {"log", printable(data.log)},
                   {"elsewhere", std::move(elsewhere)},
                   {"report", printable(bugReport(files))},
                   {"script", StringRef(findingScript())}});
}

} // namespace lanediff::reports
