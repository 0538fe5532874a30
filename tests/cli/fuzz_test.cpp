#include "formats/record.h"
#include "tests/support/campaigns.h"

#include <gmock/gmock.h>

#include <csignal>
#include <sstream>
#include <thread>

using testing::HasSubstr;
using Json = nlohmann::json;

namespace lanediff::test {
namespace {

/// The summary, less its timings.
Json fuzz(Sandbox& box, const std::string& folder, std::vector<std::string> flags) {
  flags.insert(flags.begin(), {"fuzz", "--no-triage", "--no-ptxas", "--executor", "emulator",
                               "--out", box.path(folder)});
  Finished run = box.lanediff(flags);
  EXPECT_EQ(run.status, 0) << run.err;
  Json summary = box.readJson(folder + "/summary.json");
  EXPECT_GE(summary["cpu_seconds"]["total"], summary["cpu_seconds"]["compile"]);
  EXPECT_GT(summary["cpu_seconds"]["compile"], 0);
  summary.erase("cpu_seconds");
  summary.erase("timeline");
  return summary;
}

TEST(Fuzz, JudgesNearlyEverythingAndSavesFindingsThatReproduce) {
  Sandbox box;
  Json summary = fuzz(box, "out", {"--seed", "1", "--count", "200", "--jobs", "2"});
  EXPECT_EQ(summary["kernels"], 200);
  EXPECT_EQ(summary["verdicts"]["undefined"], 0) << summary["undefined"];
  // The reference gives up on a few values, such as what contended atomics leave. And on
  // older processors LLVM 22 passes `inreg` arguments in the registers of the stack's resource.
  EXPECT_LE(summary["verdicts"]["unsupported"], 8) << summary["unsupported"];
  for (const auto& [reason, runs] : summary["unsupported"].items())
    EXPECT_THAT(reason, testing::AnyOf(HasSubstr("lost track"), HasSubstr("a swizzled buffer")));
  EXPECT_GE(summary["verdicts"]["pass"], 280);
  EXPECT_GE(summary["compared_share"], 0.8);

  // LLVM 22 has enough bugs for a campaign of this size to meet some.
  ASSERT_FALSE(summary["findings"].empty());
  for (const Json& finding : summary["findings"]) {
    std::string folder = "out/findings/" + finding["id"].get<std::string>();
    EXPECT_EQ(box.readJson(folder + "/finding.json")["count"], finding["count"]);
    Finished again = box.lanediff({"check", box.path(folder + "/original.ll"), "--json",
                                   "--no-ptxas", "--executor", "emulator"});
    EXPECT_EQ(again.jsonLines().at(0)["verdict"], finding["verdict"]) << folder;
  }

  const Json& first = *llvm::find_if(summary["findings"], [](const Json& one) {
    return one["target"].get<std::string>().starts_with("sm_");
  });
  Finished generated = box.lanediff({"gen", "--seed", "1", "--first", first["kernels"][0].dump()});
  EXPECT_TRUE(
      generated.out ==
      withoutRecord(box.read("out/findings/" + first["id"].get<std::string>() + "/original.ll")));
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

TEST(Fuzz, ShardsAddUpToTheWholeAndMergeInAnyOrder) {
  Sandbox box;
  Json whole = fuzz(box, "whole", {"--seed", "7", "--count", "42"});
  ASSERT_FALSE(whole["findings"].empty());
  for (std::string index : {"0", "1", "3"})
    fuzz(box, "shards/" + index, {"--seed", "7", "--count", "42", "--shard", index + "/4"});
  EXPECT_THAT(box.lanediff({"report", box.path("shards"), "--out", box.path("a")}).out,
              HasSubstr("Missing shards: 2/4"));
  EXPECT_THAT(box.read("a/index.html"), HasSubstr("Missing shards: 2/4"));

  box.environment = {"SLURM_ARRAY_TASK_ID=3", "SLURM_ARRAY_TASK_MIN=1", "SLURM_ARRAY_TASK_COUNT=4"};
  fuzz(box, "shards/2", {"--seed", "7", "--count", "42"});
  auto merge = [&](const std::string& output, std::initializer_list<const char*> inputs) {
    std::vector<std::string> command{"report", "--out", box.path(output)};
    for (const char* input : inputs) command.push_back(box.path(input));
    Finished run = box.lanediff(command);
    EXPECT_EQ(run.status, 0) << run.err;
    return box.read(output + "/summary.json") + box.read(output + "/index.html");
  };
  std::string once = merge("b", {"shards"});
  EXPECT_TRUE(once == merge("c", {"shards/3", "shards/1", "shards/2", "shards/0", "shards/1"}));
  EXPECT_TRUE(once == merge("a", {"a", "shards/2"}));
  Json merged = box.readJson("b/summary.json");
  for (const char* key : {"kernels", "verdicts", "opcodes", "compared_bits", "exercised"})
    EXPECT_EQ(merged[key], whole[key]) << key;
  EXPECT_EQ(merged["findings"].size(), whole["findings"].size());

  EXPECT_THAT(box.lanediff({"report", box.path("shards"), "--out", box.path("whole")}).err,
              HasSubstr("holds a campaign"));
  EXPECT_THAT(box.lanediff({"fuzz", "--out", box.path("b")}).err, HasSubstr("merged report"));
}

/// The processes whose command line names the folder.
size_t processesIn(const std::string& folder) {
  return llvm::count_if(namesIn("/proc"), [&](const std::string& pid) {
    return llvm::expectedToOptional(readFile("/proc/" + pid + "/cmdline"))
               .value_or("")
               .find(folder) != std::string::npos;
  });
}

TEST(Fuzz, LosesNothingWhenKilled) {
  Sandbox box;
  Gate gate(box);
  // It crashes in three ways, by the length of the kernel.
  std::string crashes =
      "ir=$(cat); case $((${#ir} % 6)) in 0) why=one;; 1) why=two;; 2) why=three;; *) echo \"$ir\" "
      "| real; exit;; esac; echo \"LLVM ERROR: $why\" >&2; exit 1";
  std::vector<std::string> flags{"--seed",    "3",      "--count",  "20",
                                 "--profile", "widths", "--target", "sm_90",
                                 "--jobs",    "1",      "--llvm",   wrappedLlvm(box, crashes)};
  Json whole = fuzz(box, "whole", flags);
  ASSERT_GE(whole["findings"].size(), 2U);

  std::vector<std::string> command{lanediffPath, "fuzz",     "--no-triage", "--no-ptxas",
                                   "--executor", "emulator", "--out",       box.path("killed")};
  llvm::append_range(command, flags);
  std::set<std::string> saved;
  for (unsigned compilation : {1, 4, 9}) {

    wrappedLlvm(box, fromRun(box, compilation) + " && " + gate.command() + "; " + crashes);
    Sandbox::Running running = box.start(command);
    gate.await();
    kill(running.process.Pid, SIGKILL);
    box.wait(running);
    while (processesIn(box.path("killed")) > 0) std::this_thread::yield();
    std::set<std::string> now = namesIn(box.path("killed/findings"));
    EXPECT_THAT(saved, testing::IsSubsetOf(now));
    for (const std::string& id : saved = now)
      EXPECT_EQ(box.readJson("killed/findings/" + id + "/finding.json")["id"], id);
  }
  EXPECT_FALSE(saved.empty());
  wrappedLlvm(box, crashes);
  Json continued = fuzz(box, "killed", flags);
  EXPECT_EQ(continued["verdicts"], whole["verdicts"]);
  EXPECT_THAT(continued["findings"], testing::UnorderedElementsAreArray(whole["findings"]));
}

TEST(Fuzz, ReducesNewFailuresAndKnowsThemAfterwards) {
  Sandbox box;
  auto campaign = [&](const std::string& folder, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"fuzz", "--out", box.path(folder), "--seed", "1", "--count", "200",
                                 "--jobs", "1", "--profile", "widths", "--target", "gfx942",
                                 "--opt", "2", "--executor", "emulator", "--fail-on-new"});
    return box.lanediff(flags).status;
  };
  ASSERT_EQ(campaign("first", {}), 1);
  Json summary = box.readJson("first/summary.json");
  int failures = 0;
  for (const Json& finding : summary["findings"]) {
    std::string folder = "first/findings/" + finding["id"].get<std::string>();
    failures += finding["count"].get<int>();
    // A hazard may need all the registers that its kernel takes.
    bool isHazard = finding["pass"] == "post-RA-hazard-rec";
    EXPECT_LE(finding["analysis"]["instructions"], isHazard ? 60 : 25) << folder;
    EXPECT_THAT(box.read(folder + "/report.md"), HasSubstr(box.read(folder + "/reduced.ll")));
    Finished added = box.lanediff({"add", box.path(folder), "--corpus", box.path("corpus")});
    EXPECT_THAT(added.out, HasSubstr(finding["verdict"].get<std::string>() + " on LLVM 22"))
        << added.err;
  }
  EXPECT_EQ(failures, summary["runs"].get<int>() - summary["verdicts"]["pass"].get<int>());
  EXPECT_GT(failures, summary["findings"].size());
  EXPECT_EQ(box.lanediff({"regress", box.path("corpus")}).status, 0);

  EXPECT_EQ(campaign("first", {"--known", box.path("corpus")}), 0);
  EXPECT_THAT(box.read("first/junit.xml"),
              testing::AllOf(HasSubstr("<skipped"), testing::Not(HasSubstr("<failure"))));
  EXPECT_EQ(campaign("first", {"--known", LANEDIFF_SOURCE_DIR "/corpus/nvptx"}), 1);
  EXPECT_EQ(campaign("first", {"--known", box.path("first")}), 0);
}

TEST(Fuzz, KeepsWhatMakesASteeredKernelAgain) {
  Sandbox box;
  // Every kernel repeats one bug, which steers hard. The last one that llc is given is kept.
  std::string llvm = wrappedLlvm(box, "cat >'" + box.path("last.ll") + "'; " + crashingLlc);
  ASSERT_EQ(
      box.run(fuzzCommand(box, "out", {"--seed", "1", "--count", "40", "--llvm", llvm})).status, 0);
  EXPECT_THAT(box.lanediff({"gen", "--campaign", box.path("out"), "--first", "39"}).out,
              testing::EndsWith(box.read("last.ll")));
  EXPECT_THAT(box.lanediff({"gen", "--seed", "1", "--first", "39", "--profile", "widths",
                            "--target", "sm_90"})
                  .out,
              testing::Not(testing::EndsWith(box.read("last.ll"))));
}

TEST(Fuzz, FilesAKernelOnceWhenProcessorsFailAlike) {
  Sandbox box;
  ASSERT_EQ(box.lanediff({"fuzz", "--out", box.path("out"), "--seed", "1", "--count", "60",
                          "--jobs", "1", "--profile", "widths", "--target", "gfx942,gfx950",
                          "--opt", "2", "--executor", "emulator"})
                .status,
            0);
  Json summary = box.readJson("out/summary.json");
  size_t counted = 0, filed = 0;
  for (const Json& finding : summary["findings"])
    if (finding["verdict"] == "wrong-code") {
      counted += finding["count"].get<size_t>();
      filed += finding["kernels"].size();
    }
  EXPECT_EQ(counted, summary["verdicts"]["wrong-code"]);
  EXPECT_LT(filed, counted);
}

TEST(Fuzz, GuidedKeepsItsInputsBetweenNightsAndCanThinThemOut) {
  Sandbox box;
  std::vector<std::string> flags{"--guided", "--seeds", box.path("seeds"), "--count", "60",
                                 "--jobs",   "1",       "--seed",          "1",       "--target",
                                 "sm_90"};
  EXPECT_GT(fuzz(box, "monday", flags)["code_features"], 1000);
  std::set<std::string> monday = namesIn(box.path("seeds/inputs"));
  EXPECT_GT(monday.size(), 20U);
  fuzz(box, "tuesday", flags);
  std::set<std::string> tuesday = namesIn(box.path("seeds/inputs"));
  EXPECT_TRUE(std::ranges::includes(tuesday, monday));
  EXPECT_GT(tuesday.size(), monday.size() + 10);

  // A copy has no feature of its own.
  box.write("seeds/inputs/copy", box.read("seeds/inputs/" + *monday.begin()));
  box.write("seeds/features/copy", box.read("seeds/features/" + *monday.begin()));
  EXPECT_EQ(box.lanediff({"minimize", box.path("seeds")}).status, 0);
  EXPECT_THAT(namesIn(box.path("seeds/inputs")).size(),
              testing::AllOf(testing::Gt(20U), testing::Le(tuesday.size())));
}

TEST(Fuzz, OutlivesCompilersThatHangOrRunOutOfMemory) {
  Sandbox box;
  std::vector<std::string> flags{"--seed", "1", "--count", "6", "--target", "gfx942", "--opt", "2"};
  auto with = [&](const char* flag, const std::string& value) {
    std::vector<std::string> all = flags;
    all.insert(all.end(), {flag, value});
    return all;
  };
  std::vector<std::string> endless = with("--llvm", wrappedLlvm(box, "while :; do :; done"));
  llvm::append_values(endless, "--compile-timeout", "0.05s");
  EXPECT_EQ(fuzz(box, "slow", endless)["verdicts"]["compile-timeout"], 6);
  EXPECT_GT(fuzz(box, "fat", with("--compile-memory", "1"))["verdicts"]["crash"], 0);
}

TEST(Fuzz, LeavesTheScriptThatBecameItItsTimeAndItsChildren) {
  Sandbox box;
  Gate gate(box);
  // The shell's `times` shows all the CPU time that was spent, of which a second is the script's.
  Finished run = box.run(
      {"bash", "-c", R"(TIMEFORMAT='%U %S'; time bash -c "$0" script "$@")",
       "(ulimit -t 1; while :; do :; done) 2>/dev/null; " + gate.command() + R"( & exec "$@")",
       lanediffPath, "fuzz", "--no-triage", "--no-ptxas", "--count", "1", "--out",
       box.path("out")});
  double user = 0, system = 0;
  std::istringstream(llvm::StringRef(run.err).rtrim().rsplit('\n').second.str()) >> user >> system;
  EXPECT_LT(box.readJson("out/summary.json")["cpu_seconds"]["total"].get<double>(),
            user + system - 0.5)
      << run.err;
  // These return only if the script's child is still there.
  gate.await();
  gate.open();
}

TEST(Fuzz, LeavesAValidSummaryWhenInterrupted) {
  Sandbox box;
  Gate gate(box);
  Sandbox::Running running = box.start(
      fuzzCommand(box, "out",
                  {"--seed", "1", "--opt", "0", "--time", "1h", "--no-triage", "--llvm",
                   wrappedLlvm(box, fromRun(box, 4) + " && " + gate.command() + "; real")}));
  gate.await();
  kill(running.process.Pid, SIGINT);
  Finished run = box.wait(running);
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.out.find_first_of("\r\033"), std::string::npos);
  EXPECT_EQ(box.readJson("out/summary.json")["kernels"], 3);
}

TEST(Fuzz, RefusesBadFlagsAndFolders) {
  Sandbox box;
  box.write("newer/summary.json", R"({"format": 99})");
  box.write("broken/summary.json", "{");
  for (auto [says, flags] : std::initializer_list<std::pair<const char*, std::vector<std::string>>>{
           {"unknown profile 'width'", {"--out", box.path("o"), "--profile", "width"}},
           {"not a time", {"--out", box.path("o"), "--time", "soon"}},
           {"'-1' is not", {"--out", box.path("o"), "--count", "-1"}},
           {"not I/N", {"--out", box.path("o"), "--shard", "4/4"}},
           {"nowhere", {"--out", box.path("o"), "--known", box.path("nowhere")}},
           {"--out is required", {"--count", "1"}},
           {"format 99 is newer", {"--out", box.path("newer")}},
           {"not as a campaign wrote it", {"--out", box.path("broken")}},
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
