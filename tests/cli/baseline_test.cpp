// --baseline, against faults that are planted in a wrapper of llc.
#include "tests/support/campaigns.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using Json = nlohmann::json;

namespace lanediff::test {
namespace {

/// LLVM 22 gets its first output wrong, and the planted fault its second.
constexpr llvm::StringLiteral twoOutputs = R"(
; LANEDIFF: {"grid": [1], "block": [1], "args": [{"type": "i32", "count": 2}, "0x3fc00000", 12, 10]}
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @k(ptr %out, float %x, i32 %a, i32 %b) {
  %bit = fptoui float %x to i1
  %old = zext i1 %bit to i32
  store i32 %old, ptr %out
  %new = xor i32 %a, %b
  %second = getelementptr i32, ptr %out, i32 1
  store i32 %new, ptr %second
  ret void
})";

class Baseline : public testing::Test {
protected:
  std::string faulty() { return wrappedLlvm(box, "real | sed s/xor.b32/or.b32/"); }

  Finished against(std::vector<std::string> words) {
    llvm::append_values(words, "--baseline", LANEDIFF_LLVM_BINDIR, "--opt", "2", "--no-ptxas",
                        "--executor", "emulator");
    return box.lanediff(words);
  }

  Sandbox box;
  std::string file = box.write("two outputs.ll", twoOutputs);
};

TEST_F(Baseline, ExcusesWhatItAlsoGetsWrong) {
  for (const std::string& old :
       {file, std::string(LANEDIFF_SOURCE_DIR "/corpus/nvptx/lround-library-call.ll")}) {
    Finished run = against({"check", old, "--json"});
    EXPECT_EQ(run.status, 0) << run.out << run.err;
    Json line = Json::parse(run.out);
    EXPECT_NE(line["verdict"], "pass");
    EXPECT_EQ(line["baseline"], line["verdict"]);
  }
  EXPECT_EQ(against({"reduce", file, "-o", box.path("small.ll")}).status, 0);
  EXPECT_FALSE(llvm::sys::fs::exists(box.path("small.ll")));
  EXPECT_EQ(against({"triage", file, "--out", box.path("out"), "--fail-on-new"}).status, 0);
  EXPECT_EQ(box.readJson("out/summary.json")["old_failures"], 1);
}

TEST_F(Baseline, DoesNotLetAnOldBugHideANewOneInTheSameBuffer) {
  Finished run = against({"check", file, "--llvm", faulty()});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out,
              HasSubstr("%out[1], written by thread 0: expected 0x00000006, got 0x0000000e"));

  run = against({"reduce", file, "--llvm", faulty(), "-o", box.path("small.ll"), "--report",
                 box.path("report.md")});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(box.read("small.ll"), AllOf(HasSubstr("xor"), Not(HasSubstr("fptoui"))));
  EXPECT_THAT(box.read("report.md"), AllOf(ContainsRegex("\nxor.b32 [^|\n]* \\| or.b32 "),
                                           ContainsRegex("Baseline: LLVM 22[.0-9]*, pass")));
}

TEST_F(Baseline, DoesNotLetAnOldWrongValueHideANewCrash) {
  std::string llvm = wrappedLlvm(
      box, "real | awk '/xor/ { print \"LLVM ERROR: planted\" >\"/dev/stderr\"; exit 1 } 1'");
  EXPECT_EQ(
      against({"triage", file, "--llvm", llvm, "--out", box.path("out"), "--fail-on-new"}).status,
      1);
  Json finding = box.readJson("out/summary.json")["findings"].at(0);
  EXPECT_EQ(finding["verdict"], "crash");
  EXPECT_EQ(finding["baseline"]["verdict"], "pass");
}

TEST_F(Baseline, MakesOneFindingOfOneChangeWhateverTheKernel) {
  Finished run = box.run(fuzzCommand(box, "out",
                                     {"--seed", "1", "--count", "24", "--llvm", faulty(),
                                      "--baseline", LANEDIFF_LLVM_BINDIR, "--fail-on-new"}));
  EXPECT_EQ(run.status, 1) << run.err;
  Json summary = box.readJson("out/summary.json");
  ASSERT_EQ(summary["findings"].size(), 1U) << run.out;
  EXPECT_GT(summary["findings"][0]["count"], 1);
  EXPECT_EQ(summary["findings"][0]["baseline"]["verdict"], "pass");

  EXPECT_THAT(box.run(fuzzCommand(box, "out", {"--count", "25", "--llvm", faulty()})).err,
              HasSubstr("a campaign with baseline"));
}

TEST_F(Baseline, ThatIsBrokenIsAnErrorAndExcusesNothing) {
  Finished run = box.lanediff({"check", file, "--baseline", wrappedLlvm(box, "exit 127")});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("--baseline: "));
  run = box.lanediff({"check", file, "--opt", "2", "--baseline",
                      wrappedLlvm(box, "echo 'llc: <stdin>: error: unknown attribute' >&2; echo "
                                       "'LLVM ERROR: no' >&2; exit 1")});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, HasSubstr("the baseline cannot be judged"));
}

TEST_F(Baseline, AReportNamesTheReleaseInWhichABugFirstShows) {
  if (!llvm::sys::fs::exists("/usr/lib/llvm-19/bin/llc"))
    GTEST_SKIP() << "LLVM 19 is not installed";
  const char* hang = LANEDIFF_SOURCE_DIR "/corpus/amdgpu/irreducible-loop-hangs-2.ll";
  box.lanediff({"reduce", hang, "--target", "gfx942", "-o", box.path("small.ll"), "--report",
                box.path("report.md")});
  EXPECT_THAT(box.read("report.md"),
              ContainsRegex("First shows in: LLVM 2[0-2].*release before it"));
}

} // namespace
} // namespace lanediff::test
