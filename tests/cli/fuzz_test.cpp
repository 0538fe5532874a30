#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

#include <csignal>
#include <thread>

using testing::HasSubstr;
using Json = nlohmann::json;

namespace lanediff::test {
namespace {

/// The summary, less its timings.
Json fuzz(Sandbox& box, const std::string& folder, std::vector<std::string> flags) {
  flags.insert(flags.begin(),
               {"fuzz", "--no-triage", "--executor", "emulator", "--out", box.path(folder)});
  Finished run = box.lanediff(flags);
  EXPECT_EQ(run.status, 0) << run.err;
  Json summary = box.readJson(folder + "/summary.json");
  EXPECT_GE(summary["cpu_seconds"]["total"], summary["cpu_seconds"]["compile"]);
  EXPECT_GT(summary["cpu_seconds"]["compile"], 0);
  summary.erase("cpu_seconds");
  return summary;
}

TEST(Fuzz, JudgesNearlyEverythingAndSavesFindingsThatReproduce) {
  Sandbox box;
  Json summary = fuzz(box, "out", {"--seed", "1", "--count", "200"});
  EXPECT_EQ(summary["kernels"], 200);
  EXPECT_EQ(summary["runs"], 400);
  EXPECT_EQ(summary["verdicts"]["undefined"], 0) << summary["undefined"];
  EXPECT_LE(summary["verdicts"]["unsupported"], 4) << summary["unsupported"];
  EXPECT_GE(summary["verdicts"]["pass"], 280);
  EXPECT_GE(summary["compared_share"], 0.8);

  // LLVM 22 has enough bugs for a campaign of this size to meet some.
  ASSERT_FALSE(summary["findings"].empty());
  for (const Json& finding : summary["findings"]) {
    std::string folder = "out/findings/" + finding["id"].get<std::string>();
    EXPECT_EQ(box.readJson(folder + "/finding.json")["count"], finding["count"]);
    Finished again = box.lanediff({"check", box.path(folder + "/original.ll"), "--json",
                                   "--executor", "emulator", "--target", finding["target"], "--opt",
                                   finding["opt"].dump(), "--passes", finding["passes"]});
    EXPECT_EQ(again.jsonLines().at(0)["verdict"], finding["verdict"]) << folder;
  }

  const Json& first = summary["findings"][0];
  Finished generated = box.lanediff(
      {"gen", "--seed", "1", "--first", first["kernels"][0].dump(), "--target", first["target"]});
  EXPECT_TRUE(generated.out ==
              box.read("out/findings/" + first["id"].get<std::string>() + "/original.ll"));
}

TEST(Fuzz, GivesTheSameResultsForAnyJobsAndWhenContinued) {
  Sandbox box;
  Json whole = fuzz(box, "whole", {"--seed", "5", "--count", "24", "--jobs", "1"});
  fuzz(box, "parts", {"--seed", "5", "--count", "9", "--jobs", "3"});
  EXPECT_EQ(fuzz(box, "parts", {"--count", "24", "--jobs", "2"}), whole);

  Finished other =
      box.lanediff({"fuzz", "--out", box.path("parts"), "--seed", "6", "--count", "30"});
  EXPECT_EQ(other.status, 2);
  EXPECT_THAT(other.err, HasSubstr("seed 5, not 6"));
}

TEST(Fuzz, OutlivesCompilersThatHangOrRunOutOfMemory) {
  Sandbox box;
  std::vector<std::string> flags{"--seed", "1", "--count", "6", "--target", "gfx942", "--opt", "2"};
  auto with = [&](const char* flag, const char* value) {
    std::vector<std::string> all = flags;
    all.insert(all.end(), {flag, value});
    return all;
  };
  EXPECT_EQ(fuzz(box, "slow", with("--compile-timeout", "0.001s"))["verdicts"]["compile-timeout"],
            6);
  EXPECT_GT(fuzz(box, "fat", with("--compile-memory", "1"))["verdicts"]["crash"], 0);
}

TEST(Fuzz, LeavesAValidSummaryWhenInterrupted) {
  Sandbox box;
  Sandbox::Running running =
      box.start({lanediffPath, "fuzz", "--out", box.path("out"), "--time", "1h"});
  // The first progress line comes after five seconds.
  while (!llvm::sys::fs::exists(box.path("out/summary.json")) ||
         box.read(running.logName + ".out").find(" kernels, ") == std::string::npos)
    std::this_thread::sleep_for(std::chrono::milliseconds(100));

  Finished second = box.lanediff({"fuzz", "--out", box.path("out"), "--count", "1"});
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.err, HasSubstr("another campaign"));

  kill(running.process.Pid, SIGINT);
  Finished run = box.wait(running);
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.out.find_first_of("\r\033"), std::string::npos);
  Json summary = box.readJson("out/summary.json");
  EXPECT_GT(summary["kernels"], 0);
  EXPECT_EQ(summary["runs"], 2 * summary["kernels"].get<int>());
}

TEST(Fuzz, RefusesBadFlagsAndFolders) {
  Sandbox box;
  box.write("newer/summary.json", R"({"format": 99})");
  box.write("broken/summary.json", "{");
  for (auto [says, flags] : std::initializer_list<std::pair<const char*, std::vector<std::string>>>{
           {"unknown profile 'width'", {"--out", box.path("o"), "--profile", "width"}},
           {"not a time", {"--out", box.path("o"), "--time", "soon"}},
           {"'-1' is not", {"--out", box.path("o"), "--count", "-1"}},
           {"--out is required", {"--count", "1"}},
           {"format 99 is newer", {"--out", box.path("newer")}},
           {"not a campaign's summary", {"--out", box.path("broken")}},
           {"Not a directory", {"--out", box.write("file", "")}}}) {
    flags.insert(flags.begin(), "fuzz");
    Finished run = box.lanediff(flags);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr(says));
  }
  EXPECT_EQ(box.read("broken/summary.json"), "{");
}

TEST(Gen, WritesFilesThatLlcAccepts) {
  Sandbox box;
  for (std::string target : {"sm_90", "gfx942"}) {
    ASSERT_EQ(box.lanediff({"gen", "--seed", "4", "--count", "3", "--target", target, "--profile",
                            "widths", "--out", box.path(target)})
                  .status,
              0);
    Finished compiled = box.run(
        {llvmTool("llc"), "-mcpu=" + target, box.path(target + "/kernel-000002.ll"), "-o", "-"});
    EXPECT_EQ(compiled.status, 0) << compiled.err;
    EXPECT_THAT(compiled.out, HasSubstr(target));
  }
}

} // namespace
} // namespace lanediff::test
