// index.html: what a campaign found, and what it covered.
#include "reports/markup.h"
#include "reports/pages.h"
#include "reports/text/campaign.h"
#include "reports/text/finding.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr StringLiteral page = R"html(<!doctype html>
<html lang="en"><head><title>lanediff: {{headline}}</title>
{{> head}}
</head><body>
<h1>lanediff: {{headline}}</h1>
<p class="faint">{{settings}}</p>
{{#warnings}}
<p class="warning">{{.}}</p>
{{/warnings}}
<div class="row">{{#totals}}<div><b>{{value}}</b>{{name}}</div>{{/totals}}</div>
<div class="sides">
{{#plots}}
<div><h2>{{name}} over time</h2>
<svg viewBox="0 0 560 125" role="img" aria-label="{{name}} over time">
<path d="M45 5V105H550" fill="none" stroke="#888"/>
<polyline points="{{points}}" fill="none" stroke="#2f6fde" stroke-width="2"/>
<text x="40" y="12" text-anchor="end">{{top}}</text><text x="40" y="105" text-anchor="end">0</text>
<text x="550" y="120" text-anchor="end">{{end}}</text></svg></div>
{{/plots}}
</div>
<h2>Findings</h2>
<div class="row">
{{#filters}}
<label>{{name}} <select data-column="{{name}}"><option value="">all</option>{{#options}}<option value="{{.}}">{{.}}</option>{{/options}}</select></label>
{{/filters}}
<span id="shown" class="faint"></span></div>
<table id="findings"><thead><tr><th></th><th>finding</th><th>verdict</th><th>configuration</th><th>pass</th><th>evidence</th><th class="number">size</th><th class="number">count</th>{{#isMerged}}<th>first seen</th><th>last seen</th>{{/isMerged}}</tr></thead><tbody>
{{#findings}}
<tr data-status="{{status}}" data-backend="{{backend}}" data-verdict="{{verdict}}" data-pass="{{pass}}" data-evidence="{{evidence}}"><td class="{{status}}">{{status}}</td><td><a href="findings/{{id}}/index.html" title="{{id}}">{{title}}</a>{{#knownAs}} <span class="faint">known as {{name}}</span>{{/knownAs}}{{#similar}} <span class="faint">similar to {{names}}</span>{{/similar}}</td><td class="tight">{{verdict}}</td><td class="tight">{{configuration}}</td><td>{{pass}}</td><td>{{evidence}}</td><td class="number">{{size}}</td><td class="number">{{count}}{{#repeats}} <a href="{{file}}" title="a repeat" class="faint">#{{number}}</a>{{/repeats}}</td>{{#seen}}<td class="tight">{{.}}</td>{{/seen}}</tr>
{{/findings}}
</tbody></table>
{{#hasFixed}}<h2>Fixed</h2>{{/hasFixed}}
{{#fixed}}
<p><a href="findings/{{id}}/index.html">{{title}}</a> <span class="faint">passes since {{since}}</span></p>
{{/fixed}}
<h2>Unsupported and undefined</h2>
{{^unjudged}}<p>Every run was judged.</p>{{/unjudged}}
<table>
{{#unjudged}}
<tr><td class="number">{{count}}</td><td>{{verdict}}</td><td class="tight">{{example}}</td><td class="code">{{detail}}</td></tr>
{{/unjudged}}
</table>
<h2>Operations and types exercised</h2>
<p class="faint">The number of kernels that had the operation on that type.</p>
<table class="matrix"><tr><th></th>{{#types}}<th>{{.}}</th>{{/types}}</tr>
{{#operations}}
<tr><th class="code">{{name}}</th>{{#cells}}<td class="{{state}}">{{kernels}}</td>{{/cells}}</tr>
{{/operations}}
</table>
<script>
const filters = [...document.querySelectorAll("select")];
const rows = [...document.querySelectorAll("#findings tbody tr")];
function filter() {
  for (const row of rows)
    row.hidden = filters.some(f => f.value && !row.dataset[f.dataset.column].split("|").includes(f.value));
  document.getElementById("shown").textContent =
      rows.filter(row => !row.hidden).length + " of " + rows.length;
}
filters.forEach(f => f.addEventListener("change", filter));
filter();
</script>
</body></html>
)html";

std::string describeTime(double seconds) {
  return seconds < 120    ? formatv("{0:f0} s", seconds).str()
         : seconds < 7200 ? formatv("{0:f0} min", seconds / 60).str()
                          : formatv("{0:f1} h", seconds / 3600).str();
}

json::Value describeSettings(const Summary& summary) {
  const Settings& settings = summary.settings;
  std::string text =
      formatv("LLVM {0} on {1}", settings.llvm, join(make_first_range(summary.opcodes), ", "));
  if (!settings.baseline.empty() && summary.parts.empty())
    text += ", against LLVM " + settings.baseline;
  text += summary.devices.empty() ? ", emulated"
                                  : ", run on " + join(make_first_range(summary.devices), ", ") +
                                        " and emulated where they cannot";
  text += !summary.parts.empty() ? formatv("; {0} campaigns merged", summary.parts.size()).str()
          : settings.isOfFiles   ? "; from files"
                                 : formatv("; seed {0}", settings.seed).str();
  return printable(text);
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
  auto add = [&](StringRef name, std::string value) {
    totals.push_back(json::Object{{"name", name}, {"value", std::move(value)}});
  };
  add("kernels", formatv("{0:N}", summary.kernels));
  for (Verdict verdict : allVerdicts)
    if (summary.count(verdict) > 0) add(nameOf(verdict), formatv("{0:N}", summary.count(verdict)));
  if (!summary.settings.baseline.empty())
    add("fail on the baseline too", formatv("{0:N}", summary.oldFailures));
  add("opcodes executed", formatv("{0:N}", summary.distinctOpcodes()));
  add("of output bits compared", formatv("{0:p1}", summary.comparedShare()));
  add("CPU time", describeTime(summary.totalCpu.count()));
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

json::Array repeatsOf(const Finding& finding) {
  json::Array links;
  for (unsigned number = 1; number <= finding.repeats; ++number)
    links.push_back(json::Object{
        {"file", formatv("findings/{0}/{1}", finding.id, FindingFiles::repeatFile(number)).str()},
        {"number", utostr(number)}});
  return links;
}

json::Array sightingsOf(const Finding& finding) {
  if (!finding.firstSeen || !finding.lastSeen) return {};
  return json::Array{printable(describe(*finding.firstSeen)),
                     printable(describe(*finding.lastSeen))};
}

json::Array fixedOf(const Summary& summary) {
  json::Array rows;
  for (const Finding& finding : summary.findings)
    if (finding.fixed)
      rows.push_back(json::Object{{"id", finding.id},
                                  {"title", printable(finding.title)},
                                  {"since", printable(describe(*finding.fixed))}});
  return rows;
}

/// As the page's filters take several values.
std::string backendsOf(const Finding& finding) {
  std::set<StringRef> names{nameOf(finding.configuration.target.backend)};
  for (Backend backend : finding.backends) names.insert(nameOf(backend));
  return join(names, "|");
}

/// New ones first; then wrong code before crashes, and the frequent before the rare.
json::Array rowsOf(std::vector<Finding> findings) {
  sort(findings, [](const Finding& one, const Finding& other) {
    return std::tie(one.known, one.verdict, other.count, one.id) <
           std::tie(other.known, other.verdict, one.count, other.id);
  });
  json::Array rows;
  for (const Finding& finding : findings)
    rows.push_back(json::Object{
        {"status", finding.fixed   ? "fixed"
                   : finding.known ? "known"
                                   : "new"},
        {"seen", sightingsOf(finding)},
        {"id", finding.id},
        {"knownAs", finding.knownAs
                        ? json::Value(json::Object{{"name", printable(*finding.knownAs)}})
                        : json::Value(false)},
        {"title", printable(finding.title)},
        {"similar",
         finding.similar.empty()
             ? json::Value(false)
             : json::Value(json::Object{{"names", printable(join(finding.similar, ", "))}})},
        {"repeats", repeatsOf(finding)},
        {"backend", backendsOf(finding)},
        {"verdict", nameOf(finding.verdict)},
        {"configuration", printable(finding.configuration.name())},
        {"pass", printable(finding.guiltyPass().empty() ? "none" : finding.guiltyPass())},
        {"evidence", nameOf(finding.evidence)},
        {"size", finding.analysis ? utostr(finding.analysis->instructions) : "unreduced"},
        {"count", utostr(finding.count)}});
  return rows;
}

json::Array filtersOf(const json::Array& rows) {
  json::Array filters;
  for (StringRef column : {"status", "backend", "verdict", "pass", "evidence"}) {
    std::set<std::string> options;
    for (const json::Value& row : rows)
      for (StringRef option : split(*row.getAsObject()->getString(column), '|'))
        options.emplace(option);
    filters.push_back(json::Object{{"name", column}, {"options", json::Array(options)}});
  }
  return filters;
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

std::string indexPage(const Summary& summary) {
  json::Array rows = rowsOf(summary.findings);
  json::Object values{
      {"headline",
       formatv("{0} finding{1}, {2} new", summary.findings.size(),
               summary.findings.size() == 1 ? "" : "s",
               count_if(summary.findings, [](const Finding& one) { return !one.known; }))},
      {"settings", describeSettings(summary)},
      {"warnings", warningsOf(summary)},
      {"totals", totalsOf(summary)},
      {"plots", json::Array{plot("Findings", summary.timeline, &Milestone::findings),
                            plot("Opcodes", summary.timeline, &Milestone::opcodes)}},
      {"filters", filtersOf(rows)},
      {"isMerged", !summary.parts.empty()},
      {"hasFixed", !fixedOf(summary).empty()},
      {"fixed", fixedOf(summary)},
      {"unjudged", unjudgedOf(summary)}};
  values["findings"] = std::move(rows);
  addMatrix(values, summary);
  return render(page, std::move(values));
}

} // namespace lanediff::reports
