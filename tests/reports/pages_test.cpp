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
           hostile,
           {{hostile, hostile, hostile, hostile}},
           "",
           "",
           hostile}};
}

TEST(Pages, KeepUsersTextAsText) {
  FindingFiles files = filesOf("one");
  files.finding.corpusBug = {hostile, hostile, Upstream{.url = "javascript:alert(1)"}};
  reports::FolderState folder{{{"one", {{}, hostile}}}};
  Summary summary{.settings = {.llvm = hostile},
                  .opcodes = {{hostile, {}}},
                  .findings = {files.finding},
                  .unsupported = {{"", {.detail = hostile}}},
                  .exercised = {{hostile, {{hostile, 1}}}},
                  .missingShards = {hostile}};
  for (const std::string& page :
       {reports::findingPage(files), reports::indexPage(summary, folder), reports::junit(summary)})
    EXPECT_THAT(page, AllOf(HasSubstr("&lt;script&gt;a&amp;b&quot;&#39;"), HasSubstr("{{title}}"),
                            Not(HasSubstr("<script>a")), Not(HasSubstr("]]>")),
                            Not(HasSubstr("javascript:")), Not(HasSubstr("\x01")),
                            Not(HasSubstr("\xff"))));

  std::string report = reports::bugReport(files);
  bool isInBlock = false;
  for (llvm::StringRef line : llvm::split(report, '\n')) {
    isInBlock ^= line.starts_with("````");
    if (!isInBlock && !line.starts_with("````") && !line.contains("details>"))
      EXPECT_THAT(line.str(),
                  AllOf(Not(HasSubstr("<")), Not(HasSubstr("x](")), Not(HasSubstr("``"))));
  }
  EXPECT_FALSE(isInBlock);
}

TEST(Pages, ListNewFindingsFirst) {
  Summary summary{.findings = {filesOf("a-known").finding, filesOf("z-new").finding}};
  summary.findings.front().known = true;
  std::string page = reports::indexPage(summary, {{{"a-known", {}}, {"z-new", {}}}});
  EXPECT_LT(page.find("findings/z-new/"), page.find("findings/a-known/"));
  EXPECT_THAT(reports::junit(summary), HasSubstr(R"(failures="1" errors="0" skipped="1")"));
}

TEST(Report, FitsAnIssueWhateverItsParts) {
  std::string lines;
  while (lines.size() < 100000) lines += "a line of some thirty letters <&>\n";
  FindingFiles files = filesOf("one");
  files.finding.detail = files.data.summary = files.data.listing = files.data.log = lines;
  files.data.text = lines.substr(0, 23000);
  files.data.trace.assign(3000, {"v_add_u32 v1, v2, v3", "0x0"});
  files.data.inputs.assign(3000, "%in[0] = i32 0");
  std::string report = reports::bugReport(files);
  EXPECT_LE(report.size(), 65536);
  EXPECT_THAT(report, HasSubstr("## Versions and evidence"));
}

} // namespace
} // namespace lanediff::test
