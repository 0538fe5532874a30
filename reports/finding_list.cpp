#include "reports/finding_list.h"

#include "reports/markup.h"
#include "reports/text/finding.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr StringLiteral list = R"html(<form id="controls" class="row" autocomplete="off">
<input id="search" name="q" type="search" aria-label="Search" placeholder="Search titles, messages and IR">
{{#filters}}
<label>{{name}} <select name="{{name}}"><option value="">all</option>{{#options}}<option value="{{.}}">{{.}}</option>{{/options}}</select></label>
{{/filters}}
<span id="shown" class="faint"></span></form>
<table id="findings"><thead><tr>{{#columns}}<th data-sort="{{name}}" class="{{align}}" style="width: {{width}}" title="{{meaning}}"><button>{{name}}</button></th>{{/columns}}</tr></thead><tbody>
{{#findings}}
<tr data-status="{{status}}" data-everyday="{{everyday}}" data-backend="{{backend}}" data-verdict="{{verdict}}" data-pass="{{pass}}" data-evidence="{{evidence}}" data-upstream="{{upstream}}" data-text="{{text}}"><td class="{{status}}">{{status}}</td><td>{{#hasPage}}<a href="findings/{{id}}/index.html" title="{{id}}">{{/hasPage}}{{#title}}{{> spans}}{{/title}}{{#hasPage}}</a>{{/hasPage}} <span class="faint">{{remarks}}</span></td><td>{{verdict}}</td><td>{{everyday}}</td><td>{{#hasLink}}<a href="{{url}}">{{/hasLink}}{{upstream}}{{#hasLink}}</a>{{/hasLink}}</td><td>{{configuration}}</td><td>{{pass}}</td><td>{{evidence}}</td><td class="number">{{size}}</td><td class="number">{{count}}</td><td>{{#repeats}}<a href="{{file}}">{{number}}</a> {{/repeats}}</td>{{#seen}}<td>{{.}}</td>{{/seen}}</tr>
{{/findings}}
</tbody></table>
<details><summary>What the columns mean</summary><dl>{{#columns}}<dt>{{name}}</dt><dd>{{meaning}}</dd>{{/columns}}</dl></details>
)html";

json::Array columnsOf(const Summary& summary) {
  json::Array columns;
  auto add = [&](StringRef name, StringRef width, StringRef meaning, StringRef align = "") {
    columns.push_back(
        json::Object{{"name", name}, {"width", width}, {"meaning", meaning}, {"align", align}});
  };
  add("status", "3.6em", "Known if a folder given as --known has the bug, and otherwise new.");
  add("finding", "auto",
      "What goes wrong. New findings come first, and among them everyday wrong values.");
  add("verdict", "6em", "Wrong code, invalid code, a crash of the compiler, or its timeout.");
  add("everyday", "5.2em",
      "Whether the case needs only types and constructs that front ends emit.");
  add("upstream", "5.4em", "What LLVM's tracker has on the bug, if a corpus says.");
  add("configuration", "9em", "The target, the level and the pipeline of the saved case.");
  add("pass", "10em", "The guilty pass, by LLVM's name for it.");
  add("evidence", "6.6em",
      "What the finding rests on: hardware; the compiler's own failure; the reference, on the IR "
      "after a pass; or the emulator, corroborated if the case passes when compiled otherwise.");
  add("size", "3em", "The IR instructions of the reduced case.", "number");
  add("count", "3.6em", "The failing runs that were put down to this bug.", "number");
  add("repeats", "4.2em", "A few of their cases, to see whether they are the same bug.");
  if (summary.parts.empty()) return columns;
  add("first seen", "7em", "The first night of the report that had it.");
  add("last seen", "7em", "The last one.");
  return columns;
}

/// Of a large case, each word once. The names of its values are left out.
std::string searchableText(StringRef ir) {
  constexpr size_t longest = 3000;
  SetVector<StringRef> parts;
  for (StringRef line : split(ir, '\n')) {
    if (line.starts_with(";") || line.starts_with("target ")) continue;
    SmallVector<StringRef> words{line.trim()};
    if (ir.size() > longest) SplitString(words.pop_back_val(), words, " ,()");
    parts.insert_range(make_filter_range(words, [&](StringRef word) {
      return !word.empty() && (ir.size() <= longest || !word.starts_with("%"));
    }));
  }
  return join(parts, ir.size() > longest ? " " : "\n");
}

json::Array repeatsOf(const Finding& finding, const FolderState::Files& files) {
  json::Array links;
  for (unsigned number = 1; number <= finding.repeats; ++number)
    if (std::string name = FindingFiles::repeatFile(number); files.names.contains(name))
      links.push_back(json::Object{{"file", formatv("findings/{0}/{1}", finding.id, name).str()},
                                   {"number", utostr(number)}});
  return links;
}

json::Array sightingsOf(const Finding& finding) {
  if (!finding.firstSeen || !finding.lastSeen) return {};
  return json::Array{printable(describe(*finding.firstSeen)),
                     printable(describe(*finding.lastSeen))};
}

/// As the page's filters take several values.
std::string backendsOf(const Finding& finding) {
  std::set<StringRef> names{nameOf(finding.configuration.target.backend)};
  for (Backend backend : finding.backends) names.insert(nameOf(backend));
  return join(names, "|");
}

std::string remarksOn(const Finding& finding, bool hasPage) {
  SmallVector<std::string> remarks;
  if (finding.knownAs) remarks.push_back("known as " + *finding.knownAs);
  if (finding.corpusBug && finding.corpusBug->name != finding.knownAs)
    remarks.push_back("in the corpus as " + finding.corpusBug->name);
  if (!finding.similar.empty()) remarks.push_back("similar to " + join(finding.similar, ", "));
  if (finding.fixed) remarks.push_back("passes since " + describe(*finding.fixed));
  if (finding.breaksOnlyRule) remarks.emplace_back("only a rule is broken");
  if (!hasPage) remarks.emplace_back("its folder is gone");
  return join(remarks, "; ");
}

json::Object rowOf(const Finding& finding, const FolderState& folder) {
  auto entry = folder.findings.find(finding.id);
  bool hasPage = entry != folder.findings.end();
  FolderState::Files files = hasPage ? entry->second : FolderState::Files{};
  std::optional<Upstream> upstream = finding.corpusBug ? finding.corpusBug->upstream : std::nullopt;
  return json::Object{
      {"status", statusOf(finding)},
      {"id", finding.id},
      {"hasPage", hasPage},
      {"title", spansFor(finding.title)},
      {"remarks", printable(remarksOn(finding, hasPage))},
      {"text",
       printable(formatv("{0}\n{1}\n{2}\n{3}\n{4}", finding.id, finding.title, finding.detail,
                         join(finding.files, "\n"), searchableText(files.caseText)))},
      {"everyday", !finding.isEveryday   ? ""
                   : *finding.isEveryday ? "yes"
                                         : "no"},
      {"upstream", upstream ? nameOf(upstream->status) : "unknown"},
      {"hasLink", upstream && isWebAddress(upstream->url)},
      {"url", printable(upstream ? upstream->url : "")},
      {"repeats", repeatsOf(finding, files)},
      {"seen", sightingsOf(finding)},
      {"backend", backendsOf(finding)},
      {"verdict", nameOf(finding.verdict)},
      {"configuration", printable(finding.configuration.name())},
      {"pass", printable(finding.guiltyPass().empty() ? "none" : finding.guiltyPass())},
      {"evidence", nameOf(finding.evidence)},
      {"size", finding.analysis ? utostr(finding.analysis->instructions) : ""},
      {"count", utostr(finding.count)}};
}

json::Array filtersOf(const json::Array& rows) {
  json::Array filters;
  for (StringRef column :
       {"status", "everyday", "backend", "verdict", "pass", "evidence", "upstream"}) {
    std::set<std::string> options;
    for (const json::Value& row : rows)
      for (StringRef option : split(*row.getAsObject()->getString(column), '|'))
        if (!option.empty()) options.emplace(option);
    filters.push_back(json::Object{{"name", column}, {"options", json::Array(options)}});
  }
  return filters;
}

} // namespace

std::string findingList(const Summary& summary, const FolderState& folder) {
  auto findings = to_vector(make_pointer_range(summary.findings));
  std::ranges::sort(findings, {}, [](const Finding* finding) {
    return std::tuple(finding->fixed.has_value(), finding->known, weightOf(*finding),
                      ~finding->count, StringRef(finding->id));
  });
  json::Array rows;
  for (const Finding* finding : findings) rows.push_back(rowOf(*finding, folder));
  json::Object values{{"filters", filtersOf(rows)}, {"columns", columnsOf(summary)}};
  values["findings"] = std::move(rows);
  return render(list, std::move(values));
}

} // namespace lanediff::reports
