// check --git-bisect, and the example that drives it.
#include "tests/support/campaigns.h"

#include <gmock/gmock.h>

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

namespace lanediff::test {
namespace {

const std::string kernel = R"(; LANEDIFF: {"block": [1], "args": [{"type": "i32", "values": [6]}]}
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @k(ptr %p) {
  %x = load i32, ptr %p
  %y = xor i32 %x, 5
  store i32 %y, ptr %p
  ret void
})";
const std::string record = R"(; LANEDIFF-RECORD: {"format": 1, "target": "sm_90", "opt": 2, )"
                           R"("verdicts": {"19": "crash", "21": "wrong-code", "22": "pass"}})"
                           "\n";
const std::string example = LANEDIFF_SOURCE_DIR "/examples/bisect";
const std::string miscompilingLlc = "real | sed s/xor.b32/and.b32/";

TEST(GitBisect, OnlyTheRecordedFailureIsBad) {
  Sandbox box;
  std::string recorded = box.write("recorded.ll", record + kernel);
  std::string bare = box.write("bare.ll", kernel);
  struct Row {
    std::string file, llc;
    int status;
  };
  for (const Row& row : std::initializer_list<Row>{{recorded, "real", 0},
                                                   {recorded, miscompilingLlc, 1},
                                                   {recorded, crashingLlc, 125},
                                                   {bare, crashingLlc, 1},
                                                   {bare, "kill -KILL $$", 125},
                                                   {bare, "exit 127", 125},
                                                   {box.path("absent.ll"), "real", 125}})
    EXPECT_EQ(box.lanediff({"check", row.file, "--no-ptxas", "--executor", "emulator", "--llvm",
                            wrappedLlvm(box, row.llc), "--git-bisect"})
                  .status,
              row.status)
        << row.file << ": " << row.llc;

  Finished unbuilt = box.lanediff({"check", bare, "--llvm", box.path("none"), "--git-bisect"});
  EXPECT_EQ(unbuilt.status, 125);
  EXPECT_THAT(unbuilt.err, HasSubstr("there is no llc"));
}

/// A repository whose "LLVM" is two scripts, which its build copies.
class BisectExample : public testing::Test {
protected:
  void SetUp() override {
    box.environment = {"LANEDIFF=" + lanediffPath, "GIT_CONFIG_GLOBAL=/dev/null"};
    box.write("finding/reduced.ll", record + kernel);
    box.write(".gitignore", "/*\n!/llvm\n");
    box.write("llvm/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.25)
      project(StandIn NONE)
      foreach(tool llc opt)
        add_custom_target(${tool} COMMAND sh -n ${PROJECT_SOURCE_DIR}/${tool}
          COMMAND install -D ${PROJECT_SOURCE_DIR}/${tool} bin/${tool} VERBATIM)
      endforeach())");
    shell("git init -q -b trunk && cmake -G Ninja -S llvm -B build");
  }

  std::string shell(const std::string& command) {
    Finished run = box.run({"sh", "-c", "cd \"$0\" && " + command, box.path("")});
    EXPECT_EQ(run.status, 0) << command << run.err;
    return run.out;
  }

  /// Each is a tag and a subject, and what its llc does.
  void commit(std::initializer_list<std::pair<std::string, std::string>> commits) {
    for (const auto& [name, llc] : commits) {
      wrappedLlvm(box, llc);
      shell(llvm::formatv("git add llvm && git -c user.name=test -c user.email=test commit -q "
                          "--allow-empty -m {0} && git tag {0}",
                          name));
    }
  }

  Finished bisect(const std::string& good, const std::string& bad) {
    Finished run = box.run({example, box.path(""), box.path("build"), good, bad,
                            box.path("finding"), "--executor", "emulator"});
    EXPECT_EQ(shell("git symbolic-ref --short HEAD; ! git bisect log"), "trunk\n");
    return run;
  }

  const std::string unbuildable = "if then";
  Sandbox box;
};

TEST_F(BisectExample, NamesTheCommitPastOnesThatCrashOrDoNotBuild) {
  commit({{"first", "real"},
          {"crashes", crashingLlc},
          {"unbuilt", unbuildable},
          {"still-unbuilt", unbuildable},
          {"mended", "real"},
          {"guilty", miscompilingLlc},
          {"last", miscompilingLlc}});
  Finished run = bisect("first", "last");
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, AllOf(HasSubstr("does not build"),
                             testing::EndsWith(shell("git log -1 --format='is %H %s' guilty"))));

  Finished wrongEnd = bisect("guilty", "last");
  EXPECT_EQ(wrongEnd.status, 2);
  EXPECT_THAT(wrongEnd.err, HasSubstr("guilty does not pass"));
}

TEST_F(BisectExample, BlamesNoOneCommitBesideAnUnbuiltOne) {
  commit({{"first", "real"}, {"unbuilt", unbuildable}, {"last", miscompilingLlc}});
  Finished run = bisect("first", "last");
  EXPECT_EQ(run.status, 1) << run.err;
  EXPECT_THAT(run.out,
              AllOf(HasSubstr(shell("git log -1 --format='may be %H' unbuilt").substr(0, 40)),
                    Not(HasSubstr("The first bad commit is"))));
}

} // namespace
} // namespace lanediff::test
