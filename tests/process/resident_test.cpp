// Resident tools. The shell is a dynamically linked program like llc, and does as it is told.
#include "process/cpu_time.h"
#include "process/resident_tool.h"
#include "tests/support/wrapped_llvm.h"

#include <gmock/gmock.h>
#include <llvm/Support/Path.h>

#include <csignal>
#include <dlfcn.h>

using namespace llvm;
using testing::HasSubstr;
using testing::Not;

namespace lanediff::process {
namespace {

/// As a linker does it, by a new file under the old name.
void install(const std::string& from, const std::string& to) {
  ASSERT_FALSE(sys::fs::remove(to));
  ASSERT_FALSE(sys::fs::copy_file(from, to));
  ASSERT_FALSE(sys::fs::setPermissions(to, sys::fs::owner_all));
}

class Resident : public testing::Test {
protected:
  void SetUp() override {
    install("/bin/sh", tool);
    ASSERT_EQ(run("true").start, Start::Spawned);
  }

  ToolRun run(const std::string& script, StringRef input = "", const Limits& limits = {}) {
    return runResidentTool({tool, "-c", script}, input, limits);
  }

  test::Sandbox box;
  std::string tool = box.path("tool");
};

TEST_F(Resident, EachRunHasItsOwnWordsAndStreams) {
  for (std::string input : {"a long first line\n", "short\n"}) {
    ToolRun result = run("read line; echo \"$line\"; echo ${#line} >&2", input);
    EXPECT_EQ(result.start, Start::Resident);
    EXPECT_EQ(result.output, input);
    EXPECT_EQ(result.log, std::to_string(input.size() - 1) + "\n");
  }
  EXPECT_EQ(run(std::string(20'000, ' ') + "echo long").output, "long\n");
}

TEST_F(Resident, ARunLeavesNothingToTheNext) {
  std::string look =
      "echo \"$LEFT$LD_PRELOAD\"; pwd; umask; trap; cat /proc/$$/fdinfo/7; type f || true";
  std::string fresh = runTool({tool, "-c", look}, "", {}).output;
  ToolRun mess = run("export LEFT=$(seq 2000000); cd /; umask 777; trap '' USR1; exec 7</; "
                     "f() { :; }");
  ToolRun next = run(look);
  EXPECT_EQ(mess.start, Start::Resident);
  EXPECT_EQ(next.start, Start::Resident);
  EXPECT_EQ(next.output, fresh);
}

TEST_F(Resident, AFailureCountsOnlyIfASpawnRepeatsIt) {
  ToolRun crash = run("echo >>'" + box.path("runs") + "'; kill -SEGV $$");
  ASSERT_TRUE(crash.death);
  EXPECT_EQ(crash.death->code, SIGSEGV);
  EXPECT_EQ(crash.start, Start::Spawned);
  EXPECT_EQ(box.read("runs"), "\n\n");

  // After two failures in a row, runs are spawned until one ends well.
  EXPECT_TRUE(run("exit 1").death);
  EXPECT_EQ(run("true").start, Start::Spawned);
  ToolRun fluke = run("mkdir '" + box.path("once") + "' && exit 1; echo fine");
  EXPECT_FALSE(fluke.death);
  EXPECT_EQ(fluke.output, "fine\n");
  EXPECT_EQ(run("true").start, Start::Resident);
}

TEST_F(Resident, LimitsHoldAndTimeIsCounted) {
  ToolRun capped = run("ulimit -d", "", {.memoryBytes = 512 << 20});
  EXPECT_EQ(capped.start, Start::Resident);
  EXPECT_EQ(capped.output, "524288\n");

  ToolRun waiting = run("sleep 600", "", {.cpuTime = Seconds(600), .patience = Seconds(0.05)});
  ASSERT_TRUE(waiting.death);
  EXPECT_EQ(waiting.death->cause, Death::Cause::CutShort);

  Seconds before = totalCpuTime(), limit(0.1);
  ToolRun busy = run("while :; do :; done", "", {.cpuTime = limit});
  ASSERT_TRUE(busy.death);
  EXPECT_EQ(busy.death->code, SIGPROF);
  // Once resident, and once spawned.
  EXPECT_GT(totalCpuTime() - before, 1.5 * limit);
}

TEST_F(Resident, ARebuiltProgramOrLibraryIsLoadedAnew) {
  Dl_info library{};
  ASSERT_TRUE(dladdr(dlsym(RTLD_NEXT, "mkdir"), &library));
  std::string copy = box.path(sys::path::filename(library.dli_fname));
  install(library.dli_fname, copy);
  setenv("LD_LIBRARY_PATH", box.path("").c_str(), /*overwrite=*/1);
  EXPECT_THAT(run("cat /proc/$$/maps; true").output, HasSubstr(copy));
  install(library.dli_fname, copy);
  ToolRun maps = run("cat /proc/$$/maps; true");
  unsetenv("LD_LIBRARY_PATH");
  EXPECT_EQ(maps.start, Start::Resident);
  EXPECT_THAT(maps.output, Not(HasSubstr(copy + " (deleted)")));

  install("/bin/echo", tool);
  EXPECT_EQ(run("true").output, "-c true\n");
}

TEST_F(Resident, AScriptIsSpawnedEveryTime) {
  std::string script = test::writeScript(box, "script", "echo \"$@\" >>'" + box.path("log") + "'");
  for (const char* word : {"a", "b", "c"})
    EXPECT_EQ(runResidentTool({script, word}, "", {}).start, Start::Spawned);
  EXPECT_EQ(box.read("log"), "a\nb\nc\n");
}

} // namespace
} // namespace lanediff::process
