// A campaign as a JUnit report.
#include "reports/markup.h"
#include "reports/pages.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace lanediff::reports {
namespace {

constexpr StringLiteral page = R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="{{tests}}" failures="{{failures}}">
<testsuite name="lanediff" tests="{{tests}}" failures="{{failures}}" errors="0" skipped="{{skipped}}" time="{{time}}">
<testcase classname="lanediff" name="campaign"><system-out>{{totals}}</system-out></testcase>
{{#findings}}
<testcase classname="lanediff.{{backend}}" name="{{id}}">{{#known}}<skipped message="known: {{title}}"/>{{/known}}{{^known}}<failure type="{{verdict}}" message="{{title}}">{{detail}}</failure>{{/known}}</testcase>
{{/findings}}
</testsuite>
</testsuites>
)";

} // namespace

std::string junit(const Summary& summary) {
  json::Array findings;
  size_t known = 0;
  for (const Finding& finding : summary.findings) {
    known += finding.known;
    findings.push_back(json::Object{
        {"id", finding.id},
        {"backend", nameOf(finding.configuration.target.backend)},
        {"known", finding.known},
        {"verdict", nameOf(finding.verdict)},
        {"title", printable(finding.title())},
        {"detail", printable(formatv("{0}: {1}\nSee findings/{2}/report.md",
                                     finding.configuration.name(), finding.detail, finding.id))}});
  }
  double seconds = summary.timeline.empty() ? 0 : summary.timeline.back().seconds;
  return render(
      page, json::Object{{"tests", utostr(summary.findings.size() + 1)},
                         {"failures", utostr(summary.findings.size() - known)},
                         {"skipped", utostr(known)},
                         {"time", formatv("{0:f1}", seconds)},
                         {"totals", formatv("{0} kernels, {1} runs, {2} passed", summary.kernels,
                                            summary.runs(), summary.count(Verdict::Pass))},
                         {"findings", std::move(findings)}});
}

} // namespace lanediff::reports
