// lanediff triage, and the witnesses of a bug.
#include "tests/support/campaigns.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>

using testing::HasSubstr;
using testing::UnorderedElementsAre;
using Json = nlohmann::json;

namespace lanediff::test {
namespace {

class Triage : public testing::Test {
protected:
  std::string copy(const std::string& name, const std::string& to) {
    return box.write(to, unwrap(readFile(LANEDIFF_SOURCE_DIR "/corpus/nvptx/" + name + ".ll")));
  }

  Finished triage(const std::string& folder, std::vector<std::string> words) {
    words.insert(words.begin(),
                 {"triage", "--out", box.path(folder), "--no-ptxas", "--executor", "emulator"});
    return box.lanediff(words);
  }

  /// One field of each finding.
  std::vector<Json> field(const std::string& folder, const char* key) {
    Json summary = box.readJson(folder + "/summary.json");
    std::vector<Json> values;
    for (const Json& finding : summary["findings"]) values.push_back(finding[key]);
    return values;
  }

  Sandbox box;
};

TEST_F(Triage, GroupsFilesByTheirBugAndLeavesOutThoseThatPass) {
  std::string one = copy("fptoui-to-i1", "in/a b.ll"),
              again = copy("fptoui-to-i1", "in/deep/again.ll"),
              other = copy("frem-large-quotient", "other.ll");
  copy("pass-contended-atomics", "in/passes.ll");
  // The second time, the folder's own cases are among the inputs.
  for (int time = 0; time < 2; ++time) {
    Finished run = triage("in/out", {box.path("in"), other, "--fail-on-new"});
    EXPECT_EQ(run.status, 1) << run.err;
    EXPECT_THAT(field("in/out", "files"),
                UnorderedElementsAre(Json::array({one, again}), Json::array({other})));
    EXPECT_THAT(field("in/out", "count"), UnorderedElementsAre(2, 1));
    EXPECT_EQ(box.readJson("in/out/summary.json")["verdicts"]["pass"], 1);
  }
  for (const Json& id : field("in/out", "id"))
    EXPECT_EQ(box.lanediff({"check",
                            box.path("in/out/findings/" + id.get<std::string>() + "/reduced.ll")})
                  .status,
              1);

  EXPECT_THAT(triage("in/out", {other}).err, HasSubstr("the triage of other files"));
  EXPECT_THAT(box.run(fuzzCommand(box, "in/out", {"--count", "1"})).err,
              HasSubstr("the triage of files"));
  EXPECT_EQ(box.lanediff({"report", box.path("in/out"), "--out", box.path("report")}).status, 0);
  EXPECT_THAT(field("report", "count"), UnorderedElementsAre(2, 1));
}

TEST_F(Triage, NamesTheStageWithEitherCompiler) {
  struct Row {
    const char *file, *pass, *kind;
  };
  constexpr Row rows[] = {
      {"nvptx/fmax-ftz-of-one-operand", "instcombine", "middle-end"},
      {"nvptx/aggregate-copy-moved-past-store", "nvptx-lower-aggr-copies", "codegen-ir"},
      {"amdgpu/structurizer-hoists-phi-value", "structurizecfg", "codegen-ir"}};
  for (const auto& [index, row] : llvm::enumerate(rows)) {
    std::string folder = "out" + std::to_string(index);
    std::vector<std::string> words{llvm::formatv(LANEDIFF_SOURCE_DIR "/corpus/{0}.ll", row.file)};
    if (index < 2) llvm::append_values(words, "--llvm", LANEDIFF_LLVM_BINDIR);
    ASSERT_EQ(triage(folder, words).status, 0);
    Json finding = box.readJson(folder + "/summary.json")["findings"].at(0);
    EXPECT_EQ(finding["pass"], row.pass);
    EXPECT_EQ(finding["analysis"]["stage"]["kind"], row.kind);
    EXPECT_EQ(finding["evidence"], "reference");

    folder += "/findings/" + finding["id"].get<std::string>();
    std::string commands = box.readJson(folder + "/exhibit.json")["upstream_command"];
    Finished shown = box.run({"sh", "-c",
                              "cd \"$0\" && PATH=" LANEDIFF_LLVM_BINDIR " && " +
                                  llvm::StringRef(commands).rsplit('\n').second.str(),
                              box.path(folder)});
    EXPECT_THAT(shown.out, HasSubstr("define ")) << commands << shown.err;
  }

  // The IR is right to the end, and selection gets it wrong.
  triage("selection", {copy("fptoui-to-i1", "a.ll")});
  EXPECT_THAT(field("selection", "evidence"), testing::Not(testing::Contains("reference")));
}

TEST_F(Triage, MakesOneFindingOfABugInSharedCode) {
  std::string file = copy("gep-offset-through-trunc", "a.ll");
  triage("both", {file, "--target", "sm_90,gfx942"});
  EXPECT_THAT(field("both", "count"), UnorderedElementsAre(2));
  EXPECT_THAT(field("both", "backends"), UnorderedElementsAre(Json({"nvptx", "amdgpu"})));

  copy("gep-offset-through-trunc", "corpus/nvptx/the-bug.ll");
  triage("other", {file, "--target", "gfx942", "--known", box.path("corpus")});
  EXPECT_THAT(field("other", "known_as"), UnorderedElementsAre("the-bug"));
}

TEST_F(Triage, CallsAnotherBugOfThatPassNewAndNamesWhatItResembles) {
  copy("gep-offset-through-trunc", "corpus/the-bug.ll");
  copy("singlethread-fence", "corpus/unrelated.ll");
  EXPECT_EQ(triage("out", {copy("gep-inbounds-wrapping-index", "a.ll"), "--known",
                           box.path("corpus"), "--fail-on-new"})
                .status,
            1);
  EXPECT_THAT(field("out", "similar"), UnorderedElementsAre(Json::array({"the-bug"})));
  EXPECT_THAT(box.read("out/index.html"), HasSubstr("similar to the-bug"));
}

TEST_F(Triage, KnowsACrashByItsFunctionsInAnotherBuild) {
  auto dyingIn = [&](const char* function, const char* address) {
    return wrappedLlvm(
        box,
        llvm::formatv("printf ' #0 0x{1}0 llvm::sys::PrintStackTrace()\\n #1 0x{1}4 {0}(int)\\n"
                      " #2 0x{1}8 llvm::caller()\\n' >&2; kill -SEGV $$",
                      function, address));
  };
  std::string file = copy("pass-cached-i8-vector-extend", "a.ll");
  triage("first", {file, "--llvm", dyingIn("llvm::one", "5501a")});
  // What was stored has to do, once the case is gone.
  std::string id = field("first", "id").at(0);
  std::ignore = llvm::sys::fs::remove(box.path("first/findings/" + id + "/reduced.ll"));
  triage("moved", {file, "--llvm", dyingIn("llvm::one", "7f3b2"), "--known", box.path("first")});
  EXPECT_THAT(field("moved", "known_as"), UnorderedElementsAre(id));
  triage("other", {file, "--llvm", dyingIn("llvm::other", "5501a"), "--known", box.path("first")});
  EXPECT_THAT(field("other", "known_as"), UnorderedElementsAre(nullptr));
}

TEST_F(Triage, NamesAFileThatItCannotReadAndDoesTheOthers) {
  Finished run =
      triage("out", {box.write("bad.ll", "frob"), copy("fptoui-to-i1", "a.ll"), "--opt", "0,2"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("bad.ll:1"));
  EXPECT_THAT(field("out", "count"), UnorderedElementsAre(2));
}

TEST_F(Triage, AWitnessMakesItsFindingKnownAsTheBug) {
  copy("fptoui-to-i1", "corpus/nvptx/the-bug.ll");
  std::vector<std::string> words{copy("fptoui-to-i1", "a.ll"), copy("frem-large-quotient", "b.ll"),
                                 "--known", box.path("corpus"), "--fail-on-new"};
  EXPECT_EQ(triage("first", words).status, 1);
  EXPECT_THAT(field("first", "known_as"), UnorderedElementsAre("the-bug", nullptr));
  EXPECT_THAT(box.read("first/index.html"), HasSubstr("known as the-bug"));

  auto add = [&](const std::string& file, const char* bug) {
    return box.lanediff({"add", file, "--same-as", bug, "--corpus", box.path("corpus")});
  };
  EXPECT_THAT(add(box.path("b.ll"), "no-bug").err, HasSubstr("has no case no-bug"));
  EXPECT_THAT(add(copy("pass-contended-atomics", "c.ll"), "the-bug").err, HasSubstr("no witness"));
  EXPECT_THAT(add(box.path("b.ll"), "the-bug").out, HasSubstr("the-bug-2.ll"));
  EXPECT_THAT(add(box.path("b.ll"), "the-bug-2").out, HasSubstr("the-bug-3.ll"));
  EXPECT_EQ(box.lanediff({"regress", box.path("corpus"), "--update", "--llvm",
                          wrappedLlvm(box, crashingLlc)})
                .status,
            0);
  EXPECT_THAT(box.read("corpus/nvptx/the-bug-3.ll"), HasSubstr(R"("same_as": "the-bug", )"));

  EXPECT_EQ(triage("second", words).status, 0);
  EXPECT_THAT(field("second", "known_as"), UnorderedElementsAre("the-bug", "the-bug"));
}

} // namespace
} // namespace lanediff::test
