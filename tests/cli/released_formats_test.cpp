// What an earlier release stored opens whole.
#include "formats/files.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Json = nlohmann::json;

namespace lanediff::test {
namespace {

class Format1 : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_EQ(box.run({"cp", "-r", LANEDIFF_SOURCE_DIR "/tests/cli/data/format-1/.", box.path("")})
                  .status,
              0);
  }

  Finished fuzz(const std::string& folder, std::vector<std::string> flags) {
    llvm::append_values(flags, "--out", box.path(folder), "--jobs", "1", "--executor", "emulator");
    flags.insert(flags.begin(), "fuzz");
    return box.lanediff(flags);
  }

  /// A campaign continues only with the LLVM and the libdevice that it was started with, and those
  /// of this machine may differ. No kernel of these profiles calls libdevice.
  void suitThisMachine(const std::string& folder) {
    fuzz("probe", {"--count", "1", "--no-triage", "--no-ptxas", "--target", "sm_90"});
    Json summary = box.readJson(folder + "/summary.json"),
         here = box.readJson("probe/summary.json");
    for (const char* key : {"llvm", "libdevice"}) summary["settings"][key] = here["settings"][key];
    box.write(folder + "/summary.json", summary.dump());
  }

  Sandbox box;
};

/// Each value of `old` is in `now`, which may have more keys.
void expectKept(const Json& old, const Json& now, const std::string& where = "") {
  if (!old.is_structured() || old.empty()) {
    EXPECT_EQ(old, now) << where;
    return;
  }
  for (const auto& [key, value] : old.items())
    // A crash's running pass has moved out of its cause.
    if (!llvm::is_contained({"cause", "timeline", "cpu_seconds"}, key))
      expectKept(value, old.is_array() ? now.at(std::stoul(key)) : now.at(key),
                 llvm::formatv("{0}/{1}", where, key));
}

TEST_F(Format1, ACampaignContinuesWithAllThatItHad) {
  suitThisMachine("campaign");
  Json old = box.readJson("campaign/summary.json");
  ASSERT_EQ(old["findings"].size(), 2U);
  Finished run = fuzz("campaign", {"--count", "22", "--fail-on-new"});
  EXPECT_EQ(run.status, 1) << run.err;
  Json now = box.readJson("campaign/summary.json");
  expectKept(old, now);
  EXPECT_EQ(now["findings"][1]["signature"]["cause"],
            "LLVM ERROR: unsupported library call operation");
  EXPECT_EQ(now["findings"][1]["signature"]["running_pass"],
            "NVPTX DAG->DAG Pattern Instruction Selection");
  EXPECT_THAT(llvm::join(namesIn(box.path("campaign")), " "), Not(HasSubstr("edited")));

  EXPECT_EQ(fuzz("campaign", {"--count", "24"}).status, 0);
  EXPECT_EQ(box.readJson("campaign/summary.json")["kernels"], 24);
}

TEST_F(Format1, APendingFailureIsReduced) {
  suitThisMachine("stopped");
  Json old = box.readJson("stopped/summary.json");
  ASSERT_EQ(old["pending"].size(), 1U);
  EXPECT_EQ(fuzz("stopped", {"--count", old["kernels"].dump()}).status, 0);
  Json finding = box.readJson("stopped/summary.json")["findings"].back();
  EXPECT_EQ(finding["kernels"], old["pending"][0]["finding"]["kernels"]);
  EXPECT_FALSE(finding["analysis"].is_null());
  EXPECT_FALSE(llvm::sys::fs::exists(box.path("stopped/pending")));
}

TEST_F(Format1, ItsBugsAreStillKnown) {
  suitThisMachine("campaign");
  // None of them has an identity stored.
  for (auto [known, status] : {std::pair("corpus", 0), {"stopped", 1}, {"report", 0}}) {
    Finished run = fuzz("campaign", {"--count", "22", "--known", box.path(known), "--fail-on-new"});
    EXPECT_EQ(run.status, status) << known << run.out << run.err;
  }
}

TEST_F(Format1, AReportMergesAgainAndKeepsWhatTheUserChanged) {
  Json old = box.readJson("report/summary.json");
  std::string folder = "report/findings/" + old["findings"][0]["id"].get<std::string>();
  box.write(folder + "/report.md", "mine");
  Finished run = box.lanediff({"report", box.path("report"), "--out", box.path("report")});
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.err, "");
  expectKept(old, box.readJson("report/summary.json"));
  EXPECT_EQ(box.read(folder + "/report.md"), "mine");

  EXPECT_EQ(
      box.lanediff({"report", box.path("campaign"), box.path("stopped"), "--out", box.path("both")})
          .status,
      0);
  std::string id = old["findings"][1]["id"];
  for (const std::string& file : {id + "/reduced.ll", id + "/original.ll"})
    EXPECT_TRUE(box.read("both/findings/" + file) == box.read("campaign/findings/" + file));
}

TEST_F(Format1, ACorpusAndAFindingKeepTheirVerdicts) {
  for (const std::string& id : namesIn(box.path("campaign/findings")))
    EXPECT_EQ(box.lanediff({"add", box.path("campaign/findings/" + id), "--corpus",
                            box.path("corpus"), "--name", "again"})
                  .status,
              0);
  Finished run = box.lanediff({"regress", box.path("corpus"), "--executor", "emulator"});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, HasSubstr(": 4 still failing"));
}

TEST_F(Format1, GuidedInputsAreTakenUp) {
  std::set<std::string> old = namesIn(box.path("seeds/inputs"));
  ASSERT_GE(old.size(), 3U);
  EXPECT_THAT(box.lanediff({"minimize", box.path("seeds")}).out,
              HasSubstr(llvm::formatv("Kept {0} of {0} inputs", old.size()).str()));
  Finished run =
      fuzz("night", {"--guided", "--seeds", box.path("seeds"), "--seed", "3", "--count", "12",
                     "--profile", "widths", "--target", "sm_90", "--no-triage", "--no-ptxas"});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(old, testing::IsSubsetOf(namesIn(box.path("seeds/inputs"))));
}

TEST_F(Format1, ARecordingReplays) {
  Finished run =
      box.lanediff({"replay", box.path("recordings/" + *namesIn(box.path("recordings")).begin())});
  EXPECT_EQ(run.status, 3);
  EXPECT_THAT(run.out, AllOf(HasSubstr("k.ll sm_90 -O2"), HasSubstr("the emulator agrees")));
}

} // namespace
} // namespace lanediff::test
