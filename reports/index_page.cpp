// index.html: what a campaign found, and what it covered.
#include "reports/finding_list.h"
#include "reports/markup.h"
#include "reports/pages.h"
#include "reports/text/campaign.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Chrono.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr StringLiteral page = R"html(<!doctype html>
<html lang="en"><head><title>lanediff: {{headline}}</title>
{{> head}}
</head><body>
<h1>lanediff: {{headline}}</h1>
<dl id="head">
<dt>State</dt><dd><span id="state" class="{{state}}" data-deadline="{{deadline}}">{{stateText}}</span></dd>
{{#facts}}<dt>{{name}}</dt><dd>{{value}}</dd>
{{/facts}}
</dl>
{{#warnings}}
<p class="warning">{{.}}</p>
{{/warnings}}
<div class="row">{{#totals}}<div><b>{{value}}</b>{{name}}</div>{{/totals}}</div>
<h2>Findings</h2>
{{{list}}}
<div class="sides">
{{#plots}}
<div><h2>{{name}} over time</h2>
<svg viewBox="0 0 560 125" role="img" aria-label="{{name}} over time">
<path d="M45 5V105H550"/><polyline points="{{points}}"/>
<text x="40" y="12" text-anchor="end">{{top}}</text><text x="40" y="105" text-anchor="end">0</text>
<text x="550" y="120" text-anchor="end">{{end}}</text></svg></div>
{{/plots}}
</div>
<h2>Unsupported and undefined</h2>
{{^unjudged}}<p>Every run was judged.</p>{{/unjudged}}
<table>
{{#unjudged}}
<tr><td class="number tight">{{count}}</td><td class="tight">{{verdict}}</td><td class="tight">{{example}}</td><td class="code">{{detail}}</td></tr>
{{/unjudged}}
</table>
<h2>Operations and types exercised</h2>
<p class="faint">The number of kernels that had the operation on that type.</p>
<table class="matrix"><thead><tr><th></th>{{#types}}<th>{{.}}</th>{{/types}}</tr></thead><tbody>
{{#operations}}
<tr><th class="code">{{name}}</th>{{#cells}}<td class="{{state}}">{{kernels}}</td>{{/cells}}</tr>
{{/operations}}
</tbody></table>
<script>
{{{script}}}</script>
</body></html>
)html";

std::string describeTime(double seconds) {
  return seconds < 120    ? formatv("{0:f0} s", seconds).str()
         : seconds < 7200 ? formatv("{0:f0} min", seconds / 60).str()
                          : formatv("{0:f1} h", seconds / 3600).str();
}

/// Without a time zone's rules, so that the page reads the same wherever it was made.
std::string describeDate(std::chrono::seconds sinceEpoch) {
  return formatv("{0:%Y-%m-%d %H:%M} UTC", sys::toUtcTime(sinceEpoch.count()));
}

std::string describeState(const Summary& summary) {
  constexpr std::array own{"finished", "interrupted; the same command continues it", "running",
                           "died before it had finished; the same command continues it"},
      merged{"finished", "interrupted, at least one of the campaigns",
             "running, at least one of the campaigns", "died, at least one of the campaigns"};
  return (summary.parts.empty() ? own : merged)[size_t(summary.state)];
}

json::Array factsOf(const Summary& summary) {
  json::Array facts;
  auto add = [&](StringRef name, const Twine& value) {
    facts.push_back(json::Object{{"name", name}, {"value", printable(value)}});
  };
  const Settings& settings = summary.settings;
  std::string length = describeTime(summary.timeline.empty() ? 0 : summary.timeline.back().seconds);
  add("Ran", formatv("{0}for {1}{2}, with {3} of CPU time",
                     summary.started ? "from " + describeDate(*summary.started) + ", " : "", length,
                     summary.parts.empty() ? "" : " at the longest",
                     describeTime(summary.totalCpu.count())));
  add("LLVM",
      settings.llvm + (settings.mllvm.empty() ? "" : ", with " + join(settings.mllvm, " ")));
  add("Baseline", settings.baseline.empty() ? "none" : "LLVM " + settings.baseline);
  std::set<std::string> targets;
  for (const Target& target : settings.targets) targets.insert(target.name());
  for (const std::string& target : make_first_range(summary.opcodes)) targets.insert(target);
  add("Targets", join(targets, ", "));
  add("Cards", summary.devices.empty() ? "none; all code ran on the emulators"
                                       : join(make_first_range(summary.devices), ", ") +
                                             "; the emulators ran what they cannot");
  add("Kernels", !summary.parts.empty()
                     ? formatv("{0} campaigns merged", summary.parts.size()).str()
                 : settings.isOfFiles ? "from files"
                                      : formatv("of seed {0}", settings.seed).str());
  uint64_t unjudged = summary.count(Verdict::Unsupported) + summary.count(Verdict::Undefined);
  add("Not judged", formatv("{0:p1} of the runs ({1:N} of {2:N}). A run is one kernel in one "
                            "configuration.",
                            double(unjudged) / double(std::max<uint64_t>(summary.runs(), 1)),
                            unjudged, summary.runs()));
  return facts;
}

json::Array warningsOf(const Summary& summary) {
  json::Array warnings;
  for (const Shortfall& shortfall : shortfallsOf(summary))
    warnings.push_back(printable(shortfall.detail));
  if (!summary.pending.empty())
    warnings.push_back(
        formatv("{0} failures wait to be reduced; continue the campaign to see them.",
                summary.pending.size()));
  return warnings;
}

json::Array totalsOf(const Summary& summary) {
  json::Array totals;
  auto add = [&](std::string name, std::string value) {
    totals.push_back(json::Object{{"name", std::move(name)}, {"value", std::move(value)}});
  };
  add("kernels", formatv("{0:N}", summary.kernels));
  add("runs", formatv("{0:N}", summary.runs()));
  for (Verdict verdict : allVerdicts)
    if (summary.count(verdict) > 0)
      add("runs: " + nameOf(verdict).str(), formatv("{0:N}", summary.count(verdict)));
  if (!summary.settings.baseline.empty())
    add("runs fail on the baseline too", formatv("{0:N}", summary.oldFailures));
  add("opcodes executed", formatv("{0:N}", summary.distinctOpcodes()));
  add("of output bits compared", formatv("{0:p1}", summary.comparedShare()));
  return totals;
}

json::Object plot(StringRef name, ArrayRef<Milestone> timeline, uint64_t Milestone::* quantity) {
  uint64_t top = 1;
  double end = 1;
  for (const Milestone& milestone : timeline) {
    top = std::max(top, milestone.*quantity);
    end = std::max(end, milestone.seconds);
  }
  std::string points = "45,105";
  for (const Milestone& milestone : timeline)
    points += formatv(" {0:f1},{1:f1}", 45 + 505 * milestone.seconds / end,
                      105 - 100 * double(milestone.*quantity) / double(top));
  return json::Object{
      {"name", name}, {"points", points}, {"top", utostr(top)}, {"end", describeTime(end)}};
}

json::Array unjudgedOf(const Summary& summary) {
  json::Array rows;
  for (Verdict verdict : {Verdict::Undefined, Verdict::Unsupported}) {
    auto reasons = to_vector_of<Unjudged, 0>(
        make_second_range(verdict == Verdict::Undefined ? summary.undefined : summary.unsupported));
    std::ranges::sort(reasons, std::greater(), &Unjudged::count);
    for (const Unjudged& reason : reasons)
      rows.push_back(json::Object{{"count", utostr(reason.count)},
                                  {"verdict", nameOf(verdict)},
                                  {"example", printable(formatv("kernel {0}, {1}", reason.kernel,
                                                                reason.configuration.name()))},
                                  {"detail", printable(reason.detail)}});
  }
  return rows;
}

void addMatrix(json::Object& values, const Summary& summary) {
  std::set<std::string> seen;
  for (const auto& types : make_second_range(summary.exercised))
    for (const std::string& type : make_first_range(types)) seen.insert(type);
  std::vector<std::string> types(seen.begin(), seen.end());
  sort(types, [](StringRef one, StringRef other) { return one.compare_numeric(other) < 0; });

  json::Array operations;
  for (const auto& [name, counts] : summary.exercised) {
    json::Array cells;
    for (const std::string& type : types)
      cells.push_back(
          json::Object{{"state", counts.contains(type) ? "hit" : "missed"},
                       {"kernels", counts.contains(type) ? utostr(counts.at(type)) : ""}});
    operations.push_back(json::Object{{"name", printable(name)}, {"cells", std::move(cells)}});
  }
  values["types"] = json::Array(map_range(types, printable));
  values["operations"] = std::move(operations);
}

} // namespace

std::string indexPage(const Summary& summary, const FolderState& folder) {
  json::Object values{
      {"headline",
       formatv("{0} finding{1}, {2} new", summary.findings.size(),
               summary.findings.size() == 1 ? "" : "s",
               count_if(summary.findings, [](const Finding& one) { return !one.known; }))},
      {"state", nameOf(summary.state)},
      {"stateText", describeState(summary)},
      {"deadline", folder.deadline ? itostr(folder.deadline->count()) : ""},
      {"facts", factsOf(summary)},
      {"warnings", warningsOf(summary)},
      {"totals", totalsOf(summary)},
      {"plots", json::Array{plot("Findings", summary.timeline, &Milestone::findings),
                            plot("Opcodes", summary.timeline, &Milestone::opcodes)}},
      {"unjudged", unjudgedOf(summary)},
      {"list", findingList(summary, folder)},
      {"script", StringRef(indexScript())}};
  addMatrix(values, summary);
  return render(page, std::move(values));
}

} // namespace lanediff::reports
