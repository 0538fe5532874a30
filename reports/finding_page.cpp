// The page of one finding.
#include "reports/markup.h"
#include "reports/pages.h"
#include "reports/text/finding.h"
#include "reports/text/side_by_side.h"
#include "reports/text/trace.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr StringLiteral page = R"(<!doctype html>
<html lang="en"><head><title>{{title}}</title>
{{> head}}
</head><body>
<p><a href="../../index.html">All findings</a> · <a href="report.md">report.md</a> ·
{{#isReduced}}<a href="reduced.ll">reduced.ll</a> · {{/isReduced}}<a href="original.ll">original.ll</a></p>
<h1>{{title}}</h1>
<p class="code">{{detail}}</p>
<table>
<tr><th>Compiled by</th><td>LLVM {{llvm}}, {{configuration}}</td></tr>
<tr><th>Guilty pass</th><td>{{pass}}</td></tr>
<tr><th>Evidence</th><td>{{evidence}}</td></tr>
<tr><th>Identity</th><td>{{identity}}</td></tr>
{{#facts}}<tr><th>{{name}}</th><td>{{value}}</td></tr>
{{/facts}}
</table>
<pre>{{commands}}</pre>
{{#hasTrace}}
<h2>Trace</h2>
<p class="faint">{{traceCaption}}.</p>
<table class="code"><tr><th>instruction</th><th>result</th><th>IR</th></tr>
{{#trace}}
<tr class="{{state}}"><td>{{instruction}}</td><td>{{result}}</td><td>{{source}}</td></tr>
{{/trace}}
</table>
{{/hasTrace}}
<div class="sides">
{{#hasLanes}}
<div><h2>Lane by lane</h2>
<table class="code"><tr><th>element</th><th>written by</th><th>expected</th><th>actual</th></tr>
{{#lanes}}
<tr class="{{state}}"><td>{{element}}</td><td>{{thread}}</td><td>{{expected}}</td><td>{{actual}}</td></tr>
{{/lanes}}
</table><p class="faint">A ? is a digit that LangRef leaves open.</p></div>
{{/hasLanes}}
{{#hasInputs}}<div><h2>Arguments</h2><pre>{{inputs}}</pre></div>{{/hasInputs}}
</div>
<div class="sides">
<div><h2>IR</h2><pre>{{ir}}</pre></div>
{{#hasListing}}<div><h2>Emitted code</h2><pre>{{listing}}</pre></div>{{/hasListing}}
{{#hasLog}}<div><h2>Output and backtrace</h2><pre>{{log}}</pre></div>{{/hasLog}}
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
</body></html>
)";

/// Those that not every finding has.
json::Array factsOf(const Finding& finding) {
  json::Array facts;
  auto add = [&](StringRef name, const std::string& value) {
    if (!value.empty()) facts.push_back(json::Object{{"name", name}, {"value", printable(value)}});
  };
  if (const std::optional<Retrial>& baseline = finding.baseline)
    add("Baseline", formatv("LLVM {0}: {1}", baseline->configuration.compiler.version,
                            nameOf(baseline->verdict)));
  add("First shows in", describeFirstRelease(finding));
  if (finding.firstSeen) add("First seen", describe(*finding.firstSeen));
  if (finding.lastSeen) add("Last seen", describe(*finding.lastSeen));
  if (finding.fixed) add("Fixed since", describe(*finding.fixed));
  return facts;
}

} // namespace

std::string findingPage(const FindingFiles& files) {
  const auto& [finding, data, original, repeats] = files;
  json::Array trace, lanes, elsewhere;
  for (const TraceStep& step : data.trace)
    trace.push_back(json::Object{{"instruction", printable(step.instruction)},
                                 {"result", printable(describeResult(step))},
                                 {"source", printable(step.source)},
                                 {"state", step.expected ? "wrong" : "right"}});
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
      json::Object{{"title", printable(finding.title)},
                   {"isReduced", finding.analysis.has_value()},
                   {"detail", printable(finding.detail)},
                   {"llvm", printable(finding.configuration.compiler.version)},
                   {"configuration", printable(finding.configuration.name())},
                   {"pass", printable(describePass(finding))},
                   {"evidence", printable(nameOf(finding.evidence) + ": " +
                                          describe(finding.evidence) + " " + finding.device)},
                   {"identity", printable(describeIdentity(finding))},
                   {"commands", printable(data.upstreamCommand + "\n" + data.checkCommand)},
                   {"facts", factsOf(finding)},
                   {"hasComparison", !data.baselineListing.empty()},
                   {"comparison", printable(data.baselineListing.empty()
                                                ? ""
                                                : sideBySide(data.baselineListing, data.listing))},
                   {"hasTrace", !data.trace.empty()},
                   {"traceCaption", traceCaption},
                   {"trace", std::move(trace)},
                   {"hasLanes", !data.lanes.empty()},
                   {"lanes", std::move(lanes)},
                   {"hasInputs", !data.inputs.empty()},
                   {"inputs", printable(join(data.inputs, "\n"))},
                   {"ir", printable(data.text)},
                   {"hasListing", !data.listing.empty()},
                   {"listing", printable(data.listing)},
                   {"hasLog", !data.log.empty()},
                   {"log", printable(data.log)},
                   {"elsewhere", std::move(elsewhere)}});
}

} // namespace lanediff::reports
