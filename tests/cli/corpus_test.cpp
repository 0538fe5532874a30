// reduce, add and regress.
#include "formats/files.h"
#include "formats/record.h"
#include "tests/support/campaigns.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>
#include <llvm/Support/Regex.h>

#include <csignal>
#include <sys/resource.h>

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

namespace lanediff::test {
namespace {

std::string corpusCase(const std::string& name) {
  return LANEDIFF_SOURCE_DIR "/corpus/" + name + ".ll";
}
std::string corpusText(const std::string& name) { return unwrap(readFile(corpusCase(name))); }

std::string replaced(const std::string& text, llvm::StringRef pattern, llvm::StringRef by) {
  std::string result = llvm::Regex(pattern, llvm::Regex::Newline).sub(by, text);
  EXPECT_NE(result, text) << pattern.str();
  return result;
}

/// The first output is wrong by one bug of LLVM 22, and the second by another.
constexpr llvm::StringLiteral twoBugs = R"(
; LANEDIFF: {"grid": [1], "block": [1], "args": [{"type": "f32", "count": 1}, {"type": "i8", "count": 1},
; LANEDIFF:   "0x501502f9", "0x40400000", "0x3f800000"]}
define ptx_kernel void @k(ptr %rest, ptr %bit, float %large, float %three, float %one) {
  %b = fptoui float %one to i1
  %z = zext i1 %b to i8
  store i8 %z, ptr %bit
  %r = frem float %large, %three
  store float %r, ptr %rest
  ret void
})";

TEST(Reduce, KeepsTheBugThatWasReportedAndWritesACaseThatLlcTakes) {
  Sandbox box;
  Finished run = box.lanediff({"reduce", box.write("two.ll", twoBugs), "--target", "sm_90", "--opt",
                               "2", "--executor", "emulator", "-o", box.path("reduced.ll"),
                               "--report", box.path("report.md")});
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out,
              AllOf(HasSubstr("Guilty pass: nvptx-isel"), HasSubstr("sm_90 -O0: wrong-code")));
  EXPECT_THAT(
      box.read("reduced.ll"),
      AllOf(HasSubstr("frem"), HasSubstr(R"("expect": ["0x3f800000"])"), Not(HasSubstr("fptoui"))));
  EXPECT_EQ(box.lanediff({"check", box.path("reduced.ll"), "--executor", "emulator"}).status, 1);

  std::string report = box.read("report.md");
  EXPECT_THAT(report,
              AllOf(HasSubstr("# [NVPTX] `frem float` is miscompiled: 256.0 instead of 1.0\n"),
                    HasSubstr("should be float 1.0 (0x3f800000)"), HasSubstr("/pull/224141"),
                    HasSubstr("div.rn.f32"), HasSubstr("Evidence: emulated")));
  std::string command = llvm::StringRef(report).split("```sh\n").second.split('\n').first.str();
  Finished upstream =
      box.run({"sh", "-c", "cd \"$0\" && " LANEDIFF_LLVM_BINDIR "/" + command, box.path("")});
  EXPECT_THAT(upstream.out, HasSubstr("div.rn.f32")) << upstream.err;
}

TEST(Reduce, RefusesWhatDoesNotFailAndNeverReplacesItsInput) {
  Sandbox box;
  Finished run =
      box.lanediff({"reduce", corpusCase("nvptx/pass-contended-atomics"), "-o", box.path("o.ll")});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("does not fail"));
  EXPECT_FALSE(llvm::sys::fs::exists(box.path("o.ll")));

  std::string input = box.write("two.ll", twoBugs);
  EXPECT_EQ(box.lanediff({"reduce", input, "-o", input}).status, 2);
  EXPECT_EQ(box.read("two.ll"), twoBugs);
}

TEST(Reduce, ShrinksCrashesAndHangsOfAnotherLlvm) {
  for (const char* failure : {"kill -SEGV $$", "while :; do :; done"}) {
    Sandbox box;
    std::string llvm = wrappedLlvm(box, std::string("ir=$(cat); case $ir in *' frem '*) ") +
                                            failure + ";; esac; echo \"$ir\" | real");
    Finished run = box.lanediff({"reduce", box.write("two.ll", twoBugs), "--target", "sm_90",
                                 "--opt", "0", "--llvm", llvm, "--no-ptxas", "--compile-timeout",
                                 "1s", "-o", box.path("o.ll")});
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(box.read("o.ll"), AllOf(HasSubstr("frem"), Not(HasSubstr("fptoui"))));
  }
}

TEST(Reduce, LeavesAFailingCaseWhenInterrupted) {
  Sandbox box;
  Gate gate(box);
  // The third compilation is the first of the reduction.
  Sandbox::Running running =
      box.start({lanediffPath, "reduce", corpusCase("nvptx/frem-large-quotient"), "--llvm",
                 wrappedLlvm(box, fromRun(box, 3) + " && mkdir '" + box.path("once") +
                                      "' 2>/dev/null && " + gate.command() + "; real"),
                 "--no-ptxas", "-o", box.path("o.ll")});
  gate.await();
  kill(running.process.Pid, SIGINT);
  gate.open();
  Finished run = box.wait(running);
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, HasSubstr("Stopped early"));
  EXPECT_EQ(box.lanediff({"check", box.path("o.ll")}).status, 1);
}

TEST(Regress, TellsWhatHasChanged) {
  struct Row {
    const char *file, *verdicts, *says;
    int status;
  };
  for (Row row : std::initializer_list<Row>{
           {"fptoui-to-i1", R"("22": "wrong-code")", "still failing", 0},
           {"fptoui-to-i1", R"("22": "pass")", "newly broken", 1},
           {"fptoui-to-i1", R"("19": "wrong-code")", "no record for this LLVM", 1},
           {"fptoui-to-i1", R"("22": "crash")", "fails differently", 1},
           {"v16i8-unaligned-load", R"("22": "wrong-code")", "newly fixed", 1},
           {"v16i8-unaligned-load", R"("19": "wrong-code")", "passing", 0}}) {
    Sandbox box;
    box.write("corpus/deep/case.ll",
              replaced(corpusText(std::string("nvptx/") + row.file), R"("verdicts": .*$)",
                       std::string(R"("verdicts": {)") + row.verdicts + "}}"));
    std::vector<std::string> command{"regress", box.path("corpus"), "--no-ptxas"};
    Finished run = box.lanediff(command);
    EXPECT_EQ(run.status, row.status) << run.out << run.err;
    EXPECT_THAT(run.out, HasSubstr(row.says));
    if (row.status == 0) continue;
    EXPECT_EQ(box.lanediff({"regress", box.path("corpus"), "--no-ptxas", "--update"}).status, 0);
    EXPECT_EQ(box.lanediff(command).status, 0);
  }
}

TEST(Regress, DoesNotCallInvalidPtxFixedWithoutPtxas) {
  Sandbox box;
  std::string text = corpusText("nvptx/pm-event-mask-negative");
  Finished run = box.lanediff({"regress", box.write("a.ll", text), "--no-ptxas", "--update"});
  EXPECT_EQ(run.status, 3);
  EXPECT_THAT(run.out, HasSubstr("only ptxas can tell"));
  EXPECT_EQ(box.read("a.ll"), text);
}

TEST(Regress, DoesNotCallInvalidPtxFixedWithABrokenPtxas) {
  Sandbox box;
  writeScript(box, "bin/ptxas", "exit 127");
  box.environment = {"PATH=" + box.path("bin")};
  std::string text = corpusText("nvptx/pm-event-mask-negative");
  EXPECT_EQ(box.lanediff({"regress", box.write("a.ll", text), "--update"}).status, 3);
  EXPECT_EQ(box.read("a.ll"), text);
}

TEST(Regress, ReadsRecordsAsWindowsSavesThemAndRefusesBadOnes) {
  Sandbox box;
  std::string text = corpusText("nvptx/fptoui-to-i1");
  EXPECT_EQ(
      box.lanediff({"regress", box.write("a.ll", "\xef\xbb\xbf" +
                                                     llvm::join(llvm::split(text, '\n'), "\r\n"))})
          .status,
      0);
  for (auto [pattern, by, says] : std::initializer_list<std::array<const char*, 3>>{
           {"\"format\": 1", "\"format\": 2", "newer"},
           {"\"opt\": 2", "\"opt\": 7", "0 to 3"},
           {"\"opt\"", "\"level\"", "unknown key"},
           {"\"opt\"", "\"compile_memory\": -1, \"opt\"", "number of MiB"},
           {"wrong-code", "wrong", "unknown name"},
           {"sm_90", "sm_9", "sm_9"}}) {
    Finished run = box.lanediff({"regress", box.write("b.ll", replaced(text, pattern, by))});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, AllOf(HasSubstr("b.ll:1:"), HasSubstr(says)));
  }
  EXPECT_EQ(box.lanediff({"regress", box.path("nowhere")}).status, 2);
}

TEST(Corpus, KeepsACaseThatRunsOutOfMemoryUnderASmallLimit) {
  Sandbox box;
  std::string file =
      box.write("a.ll", withoutRecord(corpusText("amdgpu/gisel-odd-lanes-without-end")));
  ASSERT_EQ(box.lanediff({"add", file, "--corpus", box.path("corpus"), "--target", "gfx1201+gisel",
                          "--opt", "0", "--compile-memory", "100"})
                .status,
            0);
  EXPECT_THAT(box.read("corpus/amdgpu/a.ll"), HasSubstr(R"("compile_memory": 100)"));
  EXPECT_EQ(box.lanediff({"regress", box.path("corpus")}).status, 0);
  rusage children{};
  getrusage(RUSAGE_CHILDREN, &children);
  EXPECT_LT(children.ru_maxrss / 1024, 1000);
}

TEST(Corpus, GetsItsVerdictsWithoutExpectToo) {
  Sandbox box;
  for (const std::string& file : unwrap(filesUnder(LANEDIFF_SOURCE_DIR "/corpus", ".ll"))) {
    std::string text = unwrap(readFile(file));
    // Some invalid code takes ptxas to tell, and none is run.
    if (!llvm::StringRef(text).contains("\"expect\"") ||
        llvm::StringRef(text).contains(R"("22": "invalid-code")"))
      continue;
    for (std::string before; std::exchange(before, text) != text;)
      text = llvm::Regex(R"(,[^",]*"expect": \[[^]]*\])").sub("", text);
    box.write(llvm::StringRef(file).rsplit("/corpus/").second, text);
  }
  Finished run = box.lanediff({"regress", box.path(""), "--no-ptxas", "--executor", "emulator"});
  EXPECT_EQ(run.status, 0) << run.out << run.err;
}

} // namespace
} // namespace lanediff::test
