#include "reports/markdown.h"
#include "reports/pages.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

namespace lanediff::test {
namespace {

const std::string hostile = "<script>a&b\"'</script>]]> ``` [x](y) | {{title}} \x01\xff";

FindingFiles filesOf(const std::string& id) {
  Configuration configuration{
      targetNamed("sm_90"), llvm::CodeGenOptLevel::Default, hostile, {.version = hostile}};
  return {{.id = id,
           .title = hostile,
           .verdict = Verdict::Crash,
           .configuration = configuration,
           .detail = hostile,
           .device = hostile,

           .signature = {.cause = hostile, .shape = {hostile}, .pass = hostile},
           .analysis = Analysis{3, {{configuration}}}},
          {hostile,
           hostile,
           hostile,
           {hostile},
           {{hostile, hostile, hostile, hostile, true}},
           hostile,
           hostile}};
}

TEST(Pages, KeepUsersTextAsText) {
  FindingFiles files = filesOf("one");
  Summary summary{.settings = {.llvm = hostile},
                  .opcodes = {{hostile, {}}},
                  .findings = {files.finding},
                  .unsupported = {{"", {.detail = hostile}}},
                  .exercised = {{hostile, {{hostile, 1}}}},
                  .missingShards = {hostile}};
  for (const std::string& page :
       {reports::findingPage(files), reports::indexPage(summary), reports::junit(summary)})
    EXPECT_THAT(page, AllOf(HasSubstr("&lt;script&gt;a&amp;b&quot;&#39;"), HasSubstr("{{title}}"),
                            Not(HasSubstr("<script>a")), Not(HasSubstr("]]>")),
                            Not(HasSubstr("\x01")), Not(HasSubstr("\xff"))));

  std::string report = reports::bugReport(files);
  bool isInBlock = false;
  for (llvm::StringRef line : llvm::split(report, '\n')) {
    isInBlock ^= line.starts_with("````");
    if (!isInBlock && !line.starts_with("````"))
      EXPECT_THAT(line.str(),
                  AllOf(Not(HasSubstr("<")), Not(HasSubstr("x](")), Not(HasSubstr("``"))));
  }
  EXPECT_FALSE(isInBlock);
}

TEST(Pages, ListNewFindingsFirst) {
  Summary summary{.findings = {filesOf("a-known").finding, filesOf("z-new").finding}};
  summary.findings.front().known = true;
  std::string page = reports::indexPage(summary);
  EXPECT_LT(page.find("findings/z-new/"), page.find("findings/a-known/"));
  EXPECT_THAT(reports::junit(summary), HasSubstr(R"(failures="1" errors="0" skipped="1")"));
}

} // namespace
} // namespace lanediff::test
