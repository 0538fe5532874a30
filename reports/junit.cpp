// A campaign as a JUnit report.
#include "reports/markup.h"
#include "reports/pages.h"
#include "reports/text/campaign.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr StringLiteral page = R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="{{tests}}" failures="{{failures}}" errors="{{errors}}">
<testsuite name="lanediff" tests="{{tests}}" failures="{{failures}}" errors="{{errors}}" skipped="{{skipped}}" time="{{time}}">
<testcase classname="lanediff" name="campaign"><system-out>{{totals}}</system-out></testcase>
{{#shortfalls}}
<testcase classname="lanediff" name="{{name}}"><error message="{{detail}}"/></testcase>
{{/shortfalls}}
{{#findings}}
<testcase classname="lanediff.{{backend}}" name="{{id}}">{{#known}}<skipped message="known: {{title}}"/>{{/known}}{{^known}}<failure type="{{verdict}}" message="{{title}}">{{detail}}</failure>{{/known}}</testcase>
{{/findings}}
</testsuite>
</testsuites>
)";

} // namespace

std::string junit(const Summary& summary) {
  json::Array findings, shortfalls;
  auto add = [&](const Finding& finding, const Twine& more) {
    findings.push_back(json::Object{
        {"id", finding.id},
        {"backend", nameOf(finding.configuration.target.backend)},
        {"known", finding.known},
        {"verdict", nameOf(finding.verdict)},
        {"title", printable(finding.title)},
        {"detail", printable(finding.configuration.name() + ": " + finding.detail + "\n" + more)}});
  };
  for (const Finding& finding : summary.findings)
    add(finding, "See findings/" + finding.id + "/report.md");
  for (const Pending& failure : summary.pending)
    add(failure.finding, "It waits to be reduced, in its campaign's pending/" + failure.finding.id);
  for (const Shortfall& shortfall : shortfallsOf(summary))
    shortfalls.push_back(
        json::Object{{"name", printable(shortfall.name)}, {"detail", printable(shortfall.detail)}});
  // What a campaign that is killed leaves behind must not be green.
  if (summary.state >= CampaignState::Running && !summary.breakdown)
    shortfalls.push_back(json::Object{{"name", "not finished"},
                                      {"detail", "The campaign is still running, or has died"}});
  size_t listed = findings.size(), errors = shortfalls.size();
  double seconds = summary.timeline.empty() ? 0 : summary.timeline.back().seconds;
  return render(
      page, json::Object{{"tests", utostr(1 + errors + listed)},
                         {"failures", utostr(summary.newFindings())},
                         {"errors", utostr(errors)},
                         {"skipped", utostr(listed - summary.newFindings())},
                         {"shortfalls", std::move(shortfalls)},
                         {"time", formatv("{0:f1}", seconds)},
                         {"totals", formatv("{0} kernels, {1} runs, {2} passed", summary.kernels,
                                            summary.runs(), summary.count(Verdict::Pass))},
                         {"findings", std::move(findings)}});
}

} // namespace lanediff::reports
