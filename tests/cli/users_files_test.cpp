// No command loses a file of the user's.
#include "tests/support/campaigns.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

namespace lanediff::test {
namespace {

const std::string failing = unwrap(readFile(LANEDIFF_SOURCE_DIR "/corpus/nvptx/fptoui-to-i1.ll"));

TEST(UsersFiles, AForeignFolderIsRefusedAndLeftAsItIs) {
  Sandbox box;
  crashingCampaign(box, "night");
  std::vector<std::string> names{"pending/todo/a.txt",     "index.html",      "junit.xml",
                                 "features/login.feature", "inputs/data.csv", ".lock"};
  for (const std::string& name : names) box.write("project/" + name, name);
  std::set<std::string> before = unwrap(filesUnder(box.path("project"), ""));

  for (const std::vector<std::string>& command :
       {fuzzCommand(box, "project", {"--count", "1"}),
        fuzzCommand(box, "guided", {"--count", "1", "--guided", "--seeds", box.path("project")}),
        {lanediffPath, "report", box.path("night"), "--out", box.path("project")},
        {lanediffPath, "minimize", box.path("project")}}) {
    Finished run = box.run(command);
    EXPECT_EQ(run.status, 2) << command[1];
    EXPECT_THAT(run.err, HasSubstr("project: the folder is not lanediff's"));
  }
  EXPECT_EQ(unwrap(filesUnder(box.path("project"), "")), before);
  for (const std::string& name : names) EXPECT_EQ(box.read("project/" + name), name);
}

TEST(UsersFiles, AFolderWithSomeoneElsesSummaryIsLeftAsItIs) {
  Sandbox box;
  box.write("project/summary.json", R"({"tests": 3})");
  EXPECT_EQ(box.run(fuzzCommand(box, "project", {"--count", "1"})).status, 2);
  EXPECT_THAT(namesIn(box.path("project")), ElementsAre("summary.json"));
}

TEST(UsersFiles, ReportingAgainKeepsNotesAndEdits) {
  Sandbox box;
  std::string own = crashingCampaign(box, "nights/1");
  std::vector<std::string> merge{"report", box.path("nights"), "--out", box.path("report")};
  ASSERT_EQ(box.lanediff(merge).status, 0);
  std::string merged = "report/findings/" + llvm::StringRef(own).rsplit('/').second.str();
  for (const std::string& folder : {own, merged})
    for (const char* name : {"/NOTES.md", "/report.md", "/original.ll"})
      box.write(folder + name, folder + name);
  box.write("report/index.html", "my index");

  crashingCampaign(box, "nights/2", 2);
  EXPECT_EQ(box.lanediff(merge).status, 0);
  EXPECT_EQ(box.lanediff({"report", box.path("nights/1"), "--out", box.path("nights/1")}).status,
            0);
  for (const std::string& folder : {own, merged})
    for (const char* name : {"/NOTES.md", "/report.md", "/original.ll"})
      EXPECT_EQ(box.read(folder + name), folder + name);
  EXPECT_EQ(box.readJson(merged + "/finding.json")["count"], 2);
  // The page of the whole must not go stale, so the user's is kept beside it.
  EXPECT_THAT(box.read("report/index.html"), HasSubstr("2 campaigns merged"));
  EXPECT_EQ(box.read("report/index.edited.html"), "my index");

  box.run(fuzzCommand(box, "clean", {"--seed", "1", "--count", "1", "--no-triage", "--opt", "0"}));
  EXPECT_EQ(box.lanediff({"report", box.path("clean"), "--out", box.path("report")}).status, 0);
  EXPECT_THAT(namesIn(box.path(merged)), ElementsAre("NOTES.md", "original.ll", "report.md"));
}

TEST(UsersFiles, ACampaignSweepsOnlyItsOwnPendingFailures) {
  Sandbox box;
  box.run(fuzzCommand(box, "out", {"--seed", "1", "--count", "1"}));
  box.write("out/pending/mine/a.txt", "a");
  box.write("out/pending/b.txt", "b");
  EXPECT_EQ(box.run(fuzzCommand(box, "out", {"--count", "2"})).status, 0);
  EXPECT_EQ(box.read("out/pending/mine/a.txt") + box.read("out/pending/b.txt"), "ab");
}

TEST(UsersFiles, MinimizeDeletesOnlyInputsAndTheirFeatures) {
  Sandbox box;
  box.run(fuzzCommand(box, "out", {"--guided", "--no-triage", "--seed", "1", "--count", "4"}));
  for (const char* name : {"out/seeds/features/README", "out/seeds/inputs/README"})
    box.write(name, "mine");
  box.write("out/seeds/features/list.txt", "also");
  EXPECT_EQ(box.lanediff({"minimize", box.path("out")}).status, 0);
  EXPECT_EQ(box.read("out/seeds/features/README") + box.read("out/seeds/inputs/README") +
                box.read("out/seeds/features/list.txt"),
            "mineminealso");
}

TEST(UsersFiles, GenReplacesOnlyItsOwnKernels) {
  Sandbox box;
  box.write("kernels/notes.txt", "");
  auto gen = [&](const char* seed) {
    return box.lanediff({"gen", "--seed", seed, "--out", box.path("kernels")});
  };
  EXPECT_EQ(gen("1").status, 0);
  EXPECT_EQ(gen("2").status, 0);
  EXPECT_TRUE(box.read("kernels/kernel-000000.ll") == box.lanediff({"gen", "--seed", "2"}).out);
  box.write("kernels/kernel-000000.ll", "edited");
  EXPECT_THAT(gen("3").err, HasSubstr("has been changed"));
  EXPECT_EQ(box.read("kernels/kernel-000000.ll"), "edited");
}

TEST(UsersFiles, ReduceNeverWritesOneFileOverAnother) {
  Sandbox box;
  std::string input = box.write("in.ll", failing), library = box.write("lib.ll", "");
  box.run({"ln", "-s", "in.ll", box.path("link.ll")});
  box.run({"ln", "-s", "r", box.path("dangling")});
  for (auto [out, report] : {std::pair("in.ll", "r"),
                             {"x.ll", "in.ll"},
                             {"x.ll", "link.ll"},
                             {"lib.ll", "r"},
                             {"r", "r"},
                             {"r", "./r"},
                             {"dangling", "r"}}) {
    Finished run = box.lanediff(
        {"reduce", input, "--link", library, "-o", box.path(out), "--report", box.path(report)});
    EXPECT_EQ(run.status, 2) << out << ' ' << report;
    EXPECT_THAT(run.err, HasSubstr("would replace"));
  }
  EXPECT_EQ(box.read("in.ll"), failing);
}

TEST(UsersFiles, ReduceWritesToDevicesAsAnyToolDoes) {
  Sandbox box;
  std::string input = box.write("in.ll", failing);
  ASSERT_EQ(box.lanediff({"reduce", input, "-o", box.path("small.ll")}).status, 0);
  // Standard output is a file first, and then a pipe. It gets the result once, and nothing else.
  EXPECT_EQ(box.lanediff({"reduce", input, "-o", "/dev/stdout"}).out, box.read("small.ll"));
  EXPECT_EQ(
      box.run({"sh", "-c", R"("$0" reduce "$1" -o /dev/stdout | cat)", lanediffPath, input}).out,
      box.read("small.ll"));

  box.run({"ln", "-s", "/dev/null", box.path("null")});
  Finished run =
      box.lanediff({"reduce", input, "-o", box.path("null"), "--report", box.path("null")});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, StartsWith("wrong-code"));
  EXPECT_TRUE(llvm::sys::fs::is_symlink_file(box.path("null")));
}

TEST(UsersFiles, RegressKeepsEveryRecordWhenLlcBreaks) {
  for (std::string breakage : {"exit 127", "exit 1"}) {
    Sandbox box;
    for (const char* name : {"a", "b", "c"})
      box.write(llvm::formatv("corpus/{0}.ll", name).str(), failing);
    // The first case gets another verdict than its record has.
    std::string llvm =
        wrappedLlvm(box, llvm::formatv("{0} && {1}; {2}", fromRun(box, 2), breakage, crashingLlc));
    Finished run = box.lanediff({"regress", box.path("corpus"), "--update", "--llvm", llvm});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("llc does not work"));
    for (const char* name : {"corpus/a.ll", "corpus/b.ll", "corpus/c.ll"})
      EXPECT_EQ(box.read(name), failing);
  }
}

TEST(UsersFiles, RegressDoesNotForgetAVerdictThatItCannotCheck) {
  Sandbox box;
  EXPECT_EQ(box.lanediff({"regress", box.write("a.ll", failing), "--update", "--llvm",
                          wrappedLlvm(box, "kill -KILL $$")})
                .status,
            3);
  EXPECT_EQ(box.read("a.ll"), failing);
}

} // namespace
} // namespace lanediff::test
