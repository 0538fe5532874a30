// A trace in a report and on a finding's page.
#include "reports/markdown.h"
#include "reports/pages.h"
#include "reports/text/trace.h"

#include <gmock/gmock.h>

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

namespace lanediff::test {
namespace {

TEST(TraceText, HasAColumnForEachPart) {
  std::vector<TraceStep> trace{
      {"ld", "0x01"}, {"neg r", "0x02", "%a = x", "0xff"}, {"st", "0x02", "%a = x"}};
  EXPECT_EQ(reports::describeTrace(trace), "ld     0x01\n"
                                           "neg r  0x02 <- should be 0xff  ; %a = x\n"
                                           "st     0x02                    ; the same\n");
}

TEST(TraceText, StaysTextAndLeavesNothingWhenEmpty) {
  FindingFiles files;
  EXPECT_THAT(reports::findingPage(files), HasSubstr("</pre>\n<div class=\"sides\">"));
  EXPECT_THAT(reports::bugReport(files), Not(HasSubstr("Trace")));

  const std::string hostile = "<script>```";
  files.data.trace = {{hostile, hostile, hostile, hostile}};
  EXPECT_THAT(reports::findingPage(files),
              AllOf(HasSubstr("<td>&lt;script&gt;"), Not(HasSubstr("<script>`"))));
  EXPECT_THAT(reports::bugReport(files), HasSubstr("````text\n" + hostile));
}

} // namespace
} // namespace lanediff::test
