// What is asked of a card once one is at hand: probes, the corpus, and the script that runs it all.
#include "formats/files.h"
#include "tests/cli/stand_in.h"
#include "tests/support/cases.h"

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

namespace lanediff::test {
namespace {

class Acceptance : public StandIn {
protected:
  Finished probe(const std::string& only) {
    return box.lanediff({"probe", "--out", box.path("probes"), "--only", only});
  }

  /// From a folder with a corpus of one case, since the real one takes a while.
  Finished accept() {
    box.environment.push_back("LANEDIFF=" + lanediffPath);
    box.write("package/corpus/case.ll", unwrap(readFile(knownWrongCode)));
    std::string script = box.write("package/scripts/gpu-acceptance",
                                   unwrap(readFile(LANEDIFF_SOURCE_DIR "/scripts/gpu-acceptance")));
    return box.run({"bash", script, box.path("results.tar.gz"), "2"});
  }
};

TEST_F(Acceptance, ProbesAskEachOpenQuestionOfBothVendors) {
  plugIn({{"hip", {{"processors", {"gfx942", "gfx1100"}}}}});
  for (auto [question, cards] : {std::pair("v_med3_f32 of signed zeros", 2U),
                                 {"abs.s32 of the least", 1},
                                 {"neg.s16 of the least", 1},
                                 {"addc after sub.cc", 1},
                                 {"subc after add.cc", 1},
                                 {"the upper half after v_min3_f16", 2},
                                 {"global_atomic_add_f32 on subnormals", 2},
                                 {"VCC after v_div_scale_f32", 2},
                                 {"each misaligned", 2},
                                 {"a NaN through v_cvt_f16_f32", 2},
                                 {"a NaN through cvt.f64.f32", 1}}) {
    std::string out = probe(question).out;
    EXPECT_EQ(llvm::StringRef(out).count("differs on 0 of 1 open questions"), cards)
        << question << '\n'
        << out;
    EXPECT_THAT(out, HasSubstr("which is no hardware"));
  }
}

TEST_F(Acceptance, ASweepSaysWhereTheEmulatorDiffersAndKeepsTheRecording) {
  plugIn({{"hip", nullptr}});
  EXPECT_EQ(probe("max.s32").status, 0);

  plugIn({{"hip", nullptr}, {"replace", {"max.s32", "max.u32"}}});
  Finished run = probe("max.s32");
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, ContainsRegex("differs +max.s32, on [0-9]+ of 1024 inputs: of 0x.*the card "
                                     "gives 0x.* and the emulator 0x"));
  EXPECT_EQ(box.run({"sh", "-c", R"("$0" replay "$1"/*)", lanediffPath, box.path("probes")}).status,
            1);
}

TEST_F(Acceptance, RegressSaysWhatACardConfirmsAndKeepsIt) {
  std::string path = box.write("corpus/case.ll", unwrap(readFile(knownWrongCode)));
  auto regress = [&](const char* flag) { return box.lanediff({"regress", path, flag}); };
  EXPECT_EQ(regress("--json").jsonLines().at(0)["confirmed"], nullptr);

  plugIn();
  EXPECT_EQ(regress("--json").jsonLines().at(0)["confirmed"], true);
  EXPECT_THAT(box.read("corpus/case.ll"), Not(HasSubstr("cards")));
  EXPECT_THAT(regress("--update").out, AllOf(HasSubstr("[confirmed by a driver without hardware]"),
                                             HasSubstr("The card confirms 1 of the 1")));
  std::string text = box.read("corpus/case.ll");
  EXPECT_THAT(text, ContainsRegex(R"("hardware": false, "llvm": [0-9]+, "confirms": true)"));

  auto list = [&] {
    EXPECT_EQ(box.lanediff({"catalog", path, "--page", box.path("docs/bugs.md")}).status, 0);
    return box.read("docs/bugs.md");
  };
  EXPECT_THAT(list(), AllOf(HasSubstr("[case](../corpus/case.ll)"), Not(HasSubstr("Stand-in"))));
  box.write("corpus/case.ll", text.replace(text.find("false, \"llvm"), 5, "true"));
  EXPECT_THAT(list(), HasSubstr("| Stand-in backed by the emulator |"));
}

TEST_F(Acceptance, ACaseThatACardGetsRightIsNotConfirmedAndKeepsItsVerdict) {
  std::string llvm = wrappedLlvm(box, "real | sed s/xor.b32/and.b32/");
  std::string path = box.write(
      "corpus/case.ll",
      R"(; LANEDIFF-RECORD: {"target": "sm_90", "opt": 2, "verdicts": {"22": "wrong-code"}})"
      "\n" +
          triple);
  plugIn({{"replace", {"and.b32", "xor.b32"}}});
  Finished run = box.lanediff({"regress", path, "--llvm", llvm, "--update"});
  EXPECT_THAT(run.out, HasSubstr("[not confirmed by")) << run.err;
  EXPECT_THAT(box.read("corpus/case.ll"),
              AllOf(HasSubstr(R"("confirms": false)"), HasSubstr(R"("22": "wrong-code")")));
}

TEST_F(Acceptance, TheScriptAcceptsAHealthyDriverAndSaysThatItIsNoHardware) {
  plugIn();
  Finished run = accept();
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_THAT(run.out, AllOf(HasSubstr("probes: ok"), HasSubstr("The card confirms 1 of"),
                             HasSubstr("campaign: ok"), HasSubstr("No hardware was used")));
  EXPECT_THAT(box.run({"tar", "-tf", box.path("results.tar.gz")}).out,
              AllOf(HasSubstr("campaign/summary.json"), HasSubstr("recordings/sm_90-"),
                    HasSubstr("probes/gfx942-")));
}

TEST_F(Acceptance, TheScriptRefusesAFaultyDriver) {
  plugIn({{"hip", nullptr}, {"fault", {{"call", "synchronize"}, {"effect", "corrupt"}}}});
  Finished run = accept();
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, ContainsRegex("Card and emulator disagree on [0-9]+ runs: FAILED"));
}

TEST_F(Acceptance, TheScriptNeedsACard) {
  plugIn({{"hip", nullptr}, {"cuda", nullptr}});
  EXPECT_EQ(accept().status, 2);
}

} // namespace
} // namespace lanediff::test
