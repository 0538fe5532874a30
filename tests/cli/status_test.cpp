// A campaign's status, and its JUnit report, are green only for work that was done.
#include "tests/support/campaigns.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>

#include <csignal>

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Json = nlohmann::json;

namespace lanediff::test {
namespace {

/// Defines `worker`: the campaign's, which started the compiler's, which started this script.
const std::string findWorker = "worker=$(cut -d' ' -f4 /proc/$PPID/stat); ";

TEST(Status, ATargetThatNothingCanRunIsNotGreen) {
  Sandbox box;
  Finished run = box.lanediff({"fuzz", "--out", box.path("out"), "--target", "sm_90,gfx803",
                               "--seed", "1", "--count", "3", "--profile", "widths", "--no-triage",
                               "--no-ptxas", "--executor", "emulator"});
  EXPECT_EQ(run.status, 3);
  EXPECT_THAT(run.out,
              AllOf(HasSubstr("sm_90 runs on the emulator"), HasSubstr("gfx803 is only compiled")));
  EXPECT_THAT(run.err,
              AllOf(HasSubstr("gfx803: 3 of 3 runs were not judged"), Not(HasSubstr("sm_90"))));
  EXPECT_THAT(box.read("out/junit.xml"), HasSubstr(R"(name="gfx803 not judged"><error)"));
  EXPECT_EQ(box.lanediff({"report", box.path("out"), "--out", box.path("report")}).status, 3);

  // Format 1 has no runs by target.
  Json summary = box.readJson("out/summary.json");
  summary.erase("targets");
  box.write("out/summary.json", summary.dump());
  EXPECT_EQ(box.lanediff({"report", box.path("out"), "--out", box.path("report")}).status, 3);
}

TEST(Status, ACompilerThatBreaksStopsTheCampaignUntilItIsMended) {
  Sandbox box;
  std::vector<std::string> command = fuzzCommand(
      box, "out",
      {"--seed", "1", "--count", "4", "--no-triage", "--opt", "0", "--llvm",
       wrappedLlvm(box, fromRun(box, 3) + " && { echo libLLVM is gone >&2; exit 127; }; real")});
  Finished run = box.run(command);
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("libLLVM is gone"));
  EXPECT_EQ(box.readJson("out/summary.json")["kernels"], 2);
  EXPECT_THAT(box.read("out/junit.xml"), HasSubstr(R"(errors="1")"));
  EXPECT_EQ(box.lanediff({"report", box.path("out"), "--out", box.path("report"), "--fail-on-new"})
                .status,
            2);

  wrappedLlvm(box, "real");
  EXPECT_EQ(box.run(command).status, 0);
  EXPECT_THAT(box.read("out/junit.xml"), HasSubstr(R"(errors="0")"));
}

TEST(Status, AnLlcThatCannotStartSaysWhy) {
  Sandbox box;
  std::string llvm = wrappedLlvm(box, "");
  writeScript(box, "llvm/llc",
              "[ $1 = --version ] && exec " + llvmTool("llc") + " $1; echo no libz3 >&2; exit 127");
  Finished run = box.run(fuzzCommand(box, "out", {"--count", "1", "--llvm", llvm}));
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, AllOf(HasSubstr("no libz3"), Not(HasSubstr("does not know"))));
}

TEST(Status, AWorkersDeathIsOurFaultAndItsKernelIsNotTriedForEver) {
  for (auto [signal, tries] : {std::pair("SEGV", 1U), {"KILL", 3U}}) {
    Sandbox box;
    std::string llvm = wrappedLlvm(box, fromRun(box, 1) + "; " + findWorker + "kill -" + signal +
                                            " $worker; sleep 60");
    Finished run =
        box.run(fuzzCommand(box, "out", {"--seed", "1", "--count", "1", "--llvm", llvm}));
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(
        run.err,
        HasSubstr(std::string("lanediff itself failed 1 time, first on kernel 0: SIG") + signal));
    EXPECT_EQ(box.read("runs").size(), tries);
    EXPECT_EQ(box.readJson("out/summary.json")["verdicts"]["unsupported"], 0);
    EXPECT_THAT(box.read("out/junit.xml"), HasSubstr(R"(name="lanediff failed"><error)"));
  }
}

TEST(Status, AFaultInTheProgramItselfIsStatus2) {
  Sandbox box;
  Finished run = box.lanediff({"check", LANEDIFF_SOURCE_DIR "/corpus/nvptx/fptoui-to-i1.ll",
                               "--llvm", wrappedLlvm(box, findWorker + "kill -FPE $worker; real")});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("lanediff itself failed: SIGFPE"));
}

TEST(Status, AFindingWhoseFolderIsGoneIsStillNew) {
  Sandbox box;
  ASSERT_FALSE(llvm::sys::fs::remove_directories(box.path(crashingCampaign(box, "shards/0"))));
  Finished run =
      box.lanediff({"report", box.path("shards"), "--out", box.path("report"), "--fail-on-new"});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("no page for"));
  EXPECT_THAT(box.read("report/junit.xml"), HasSubstr(R"(failures="1")"));
}

TEST(Status, AShardThatIsMissingOrHasLostItsSummaryIsNotGreen) {
  Sandbox box;
  box.run(fuzzCommand(box, "shards/0",
                      {"--seed", "1", "--count", "1", "--opt", "0", "--shard", "0/2"}));
  std::vector<std::string> merge{"report", box.path("shards"), "--out", box.path("report"),
                                 "--fail-on-new"};
  EXPECT_EQ(box.lanediff(merge).status, 3);

  // Writing a campaign's own pages anew does not excuse another input.
  box.write("empty/log.txt", "");
  EXPECT_EQ(box.lanediff({"report", box.path("shards/0"), box.path("empty"), "--out",
                          box.path("shards/0"), "--fail-on-new"})
                .status,
            3);

  crashingCampaign(box, "shards/1");
  ASSERT_FALSE(llvm::sys::fs::remove(box.path("shards/1/summary.json")));
  Finished run = box.lanediff(merge);
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("has findings but no summary.json"));
}

TEST(Status, AFailureThatIsPendingAtSigtermFailsJUnitToo) {
  Sandbox box;
  Gate gate(box);
  // The first run is the kernel's, and the second is triage's.
  std::string llvm =
      wrappedLlvm(box, fromRun(box, 2) + " && " + gate.command() + "; " + crashingLlc);
  Sandbox::Running running = box.start(
      fuzzCommand(box, "out", {"--seed", "1", "--count", "1", "--fail-on-new", "--llvm", llvm}));
  int script = gate.await();
  EXPECT_THAT(box.run(fuzzCommand(box, "out", {"--count", "1"})).err,
              HasSubstr("another campaign"));
  kill(running.process.Pid, SIGTERM);
  EXPECT_EQ(box.wait(running).status, 1);
  EXPECT_EQ(box.readJson("out/summary.json")["pending"].size(), 1U);
  EXPECT_THAT(box.read("out/junit.xml"), AllOf(HasSubstr(R"(failures="1")"), HasSubstr("planted")));
  EXPECT_NE(kill(script, 0), 0) << "the compiler has outlived the campaign";
}

TEST(Status, AHangAtTheEndOfTheTimeIsRecordedAndLaterChecked) {
  Sandbox box;
  std::vector<std::string> flags{"--seed",
                                 "1",
                                 "--opt",
                                 "0",
                                 "--count",
                                 "1",
                                 "--fail-on-new",
                                 "--llvm",
                                 wrappedLlvm(box, "sleep 1000; real")};
  std::vector<std::string> command = fuzzCommand(box, "out", flags);
  llvm::append_values(command, "--time", "2s", "--compile-timeout", "1h");
  EXPECT_EQ(box.run(command).status, 1);
  Json summary = box.readJson("out/summary.json");
  EXPECT_EQ(summary["verdicts"]["compile-timeout"], 1);
  EXPECT_THAT(summary["pending"].at(0)["finding"]["detail"].get<std::string>(),
              HasSubstr("time was up"));

  // It was only slow.
  wrappedLlvm(box, "real");
  EXPECT_EQ(box.run(fuzzCommand(box, "out", flags)).status, 0);
  summary = box.readJson("out/summary.json");
  EXPECT_EQ(summary["verdicts"]["pass"], 1);
  EXPECT_EQ(summary["verdicts"]["compile-timeout"], 0);
}

TEST(Status, AContinuedCampaignRemembersWhatIsKnown) {
  Sandbox box;
  crashingCampaign(box, "earlier");
  std::vector<std::string> flags{"--seed",        "3",      "--no-triage",           "--opt", "0",
                                 "--fail-on-new", "--llvm", wrappedLlvm(box, "real")};
  std::vector<std::string> first = fuzzCommand(box, "out", flags), second = first;
  first.insert(first.begin(), {"-C", box.path(""), "--"});
  llvm::append_values(first, "--count", "1", "--known", "earlier");
  first.insert(first.begin(), "env");
  ASSERT_EQ(box.run(first).status, 0);

  wrappedLlvm(box, crashingLlc);
  llvm::append_values(second, "--count", "2");
  Finished run = box.run(second);
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, HasSubstr("1 finding, 0 new"));

  ASSERT_FALSE(llvm::sys::fs::remove_directories(box.path("earlier")));
  EXPECT_THAT(box.run(second).err, HasSubstr("give --known anew"));
}

} // namespace
} // namespace lanediff::test
