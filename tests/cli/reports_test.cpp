// What a maintainer gets: titles, values, commands, lit tests and links to the tracker.
#include "compilers/cuda_toolkit.h"
#include "compilers/toolchain.h"
#include "tests/support/campaigns.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>
#include <llvm/Support/Path.h>

#include <csignal>

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Json = nlohmann::json;

namespace lanediff::test {
namespace {

std::string corpusFile(const std::string& name) {
  return LANEDIFF_SOURCE_DIR "/corpus/" + name + ".ll";
}

class Reports : public testing::Test {
protected:
  /// In that folder, with that LLVM's tools first.
  Finished shell(const std::string& command, const std::string& folder,
                 const std::string& bindir = LANEDIFF_LLVM_BINDIR) {
    std::string ptxas = llvm::sys::path::parent_path(findPtxas().value_or("")).str();
    return box.run({"sh", "-c",
                    "cd \"$0\" && PATH=\"$1:" LANEDIFF_LLVM_BINDIR ":" LANEDIFF_BINARY_DIR
                    ":$2:$PATH\" && " +
                        command,
                    box.path(folder), bindir, ptxas});
  }

  /// As lit would, but that a pipe's status is its last command's.
  bool passesLit(const std::string& folder, const std::string& bindir = LANEDIFF_LLVM_BINDIR) {
    std::string test = box.read(folder + "/test.ll");
    bool hasRun = false;
    for (llvm::StringRef line : llvm::split(test, '\n')) {
      if (!line.consume_front("; RUN: ")) continue;
      hasRun = true;
      Finished run =
          shell(llvm::join(llvm::SmallVector<llvm::StringRef>(llvm::split(line, "%s")), "test.ll"),
                folder, bindir);
      // It must be the bug that fails the test.
      EXPECT_THAT(run.err,
                  Not(testing::ContainsRegex(": not found|no check strings|<stdin>:.*: error")))
          << test;
      if (run.status != 0) return false;
    }
    EXPECT_TRUE(hasRun) << folder;
    return true;
  }

  /// The folder of the one finding of that file.
  std::string triage(const std::string& file, std::vector<std::string> flags = {}) {
    std::string out = "out" + std::to_string(++campaigns);
    flags.insert(flags.begin(),
                 {"triage", file, "--out", box.path(out), "--jobs", "1", "--executor", "emulator"});
    last = box.lanediff(flags);
    return out + "/findings/" +
           box.readJson(out + "/summary.json")["findings"].at(0)["id"].get<std::string>();
  }

  Sandbox box;
  Finished last;
  unsigned campaigns = 0;
};

TEST_F(Reports, TheCommandsAndTheLitTestOfEveryFindingShowItsFailure) {
  ASSERT_EQ(box.lanediff({"fuzz", "--seed", "3", "--count", "40", "--target", "sm_90,gfx942",
                          "--jobs", "1", "--executor", "emulator", "--out", box.path("night")})
                .status,
            0);
  std::set<std::string> titles;
  std::set<Json> verdicts;
  Json findings = box.readJson("night/summary.json")["findings"];
  for (const Json& finding : findings) {
    std::string folder = "night/findings/" + finding["id"].get<std::string>();
    std::string report = box.read(folder + "/report.md");
    SCOPED_TRACE(report);
    EXPECT_TRUE(titles.insert(finding["title"]).second);
    verdicts.insert(finding["verdict"]);
    EXPECT_THAT(report, Not(testing::ContainsRegex("[0-9]+ +lanediff +0x|0x[0-9a-f]*\\?")));
    EXPECT_FALSE(passesLit(folder));

    auto [upstream, rest] = llvm::StringRef(report).split("```sh\n").second.split("\n```");
    for (llvm::StringRef command : llvm::split(upstream, '\n')) {
      Finished run = shell(command.str(), folder);
      EXPECT_EQ(run.status == 0, finding["verdict"] == "wrong-code") << run.err;
      EXPECT_THAT(run.status == 0 ? run.out : run.err,
                  AllOf(Not(""), Not(HasSubstr(": not found"))));
    }
    Finished check = shell(rest.split("```sh\n").second.split("\n```").first.str(), folder);
    EXPECT_EQ(check.status, 1);
    EXPECT_THAT(check.out, testing::StartsWith(finding["verdict"]));
  }
  EXPECT_THAT(verdicts, testing::IsSupersetOf({"wrong-code", "crash"}));
}

TEST_F(Reports, ALitTestPassesOnTheReleasesThatGetItsCaseRight) {
  unsigned tried = 0;
  Json shipped = Json::parse(unwrap(readFile(LANEDIFF_SOURCE_DIR "/corpus/index.json")));
  for (const Json& entry : shipped) {
    std::map<unsigned, std::string> verdicts = entry["verdicts"];
    std::vector<Toolchain> right = toolchainsBesides({});
    std::erase_if(right, [&](const Toolchain& one) { return verdicts[one.major()] != "pass"; });
    if (right.empty() || (verdicts[LLVM_VERSION_MAJOR] == "invalid-code" && !findPtxas())) continue;
    std::string name = entry["bug"]["name"], file = corpusFile("nvptx/" + name);
    SCOPED_TRACE(name);
    if (!llvm::sys::fs::exists(file)) file = corpusFile("amdgpu/" + name);
    ASSERT_EQ(box.lanediff({"export", file, "--as", "lit", "-o", box.path("lit/test.ll")}).status,
              0);
    EXPECT_FALSE(passesLit("lit"));
    for (const Toolchain& older : right)
      EXPECT_TRUE(passesLit("lit", older.bindir)) << older.version;
    ++tried;
  }
  if (tried == 0) GTEST_SKIP() << "no older LLVM is installed";
}

TEST_F(Reports, ACaseThatPassesHasNoLitTest) {
  Finished run = box.lanediff({"export", corpusFile("nvptx/pass-contended-atomics"), "--as", "lit",
                               "-o", box.path("t.ll")});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("no failure to test for"));
}

TEST_F(Reports, TheCommandFailsInPtxasOrInOpt) {
  for (auto [name, complaint] : {std::pair{"amdgpu/frexp-of-splat", "incorrect return type"},
                                 {"nvptx/setp-ftz-bfloat", "Illegal modifier"}}) {
    if (!findPtxas() && llvm::StringRef(name).starts_with("nvptx")) GTEST_SKIP() << "no ptxas";
    std::string folder = triage(corpusFile(name));
    Finished run = shell(box.readJson(folder + "/exhibit.json")["upstream_command"], folder);
    EXPECT_NE(run.status, 0);
    EXPECT_THAT(run.err, HasSubstr(complaint));
    EXPECT_FALSE(passesLit(folder));
  }
}

TEST_F(Reports, SayWhatIsAlreadyReportedWithoutCallingItKnown) {
  std::string folder = triage(corpusFile("nvptx/fptoui-to-i1"), {"--fail-on-new"});
  const std::string link = "https://github.com/llvm/llvm-project/pull/200718";
  EXPECT_EQ(last.status, 1);
  EXPECT_EQ(box.readJson(folder + "/finding.json")["corpus_bug"]["upstream"]["url"], link);
  for (const std::string& text : {last.out, box.read(folder + "/report.md"),
                                  box.read(folder + "/index.html"), box.read("out1/index.html")})
    EXPECT_THAT(text, HasSubstr(link));

  // A user's own corpus has the last word.
  ASSERT_EQ(box.lanediff({"add", box.path(folder), "--corpus", box.path("mine"), "--name", "bit",
                          "--note", "A \"note\".", "--declined", "https://example.org/1"})
                .status,
            0);
  folder = triage(corpusFile("nvptx/fptoui-to-i1"), {"--known", box.path("mine")});
  EXPECT_THAT(box.read(folder + "/report.md"),
              AllOf(HasSubstr("declined such a bug: https://example.org/1"),
                    HasSubstr("bit: A \"note\".")));
  EXPECT_EQ(box.lanediff({"add", box.path(folder), "--corpus", box.path("mine"), "--upstream",
                          "javascript:1"})
                .status,
            2);
}

TEST_F(Reports, TheListOfBugsAndTheIndexAreThoseOfTheCorpus) {
  // So that its links are the same.
  box.run({"cp", "-r", LANEDIFF_SOURCE_DIR "/corpus", box.path("corpus")});
  // With garbage in the heap, a case on which LLVM reads beyond its data fails in another way.
  ASSERT_EQ(
      shell("MALLOC_PERTURB_=165 lanediff catalog corpus --page docs/bugs.md --index index.json",
            "")
          .status,
      0);
  constexpr const char* advice = "run scripts/update-corpus, and drop a case that still differs";
  EXPECT_TRUE(box.read("docs/bugs.md") == unwrap(readFile(LANEDIFF_SOURCE_DIR "/docs/bugs.md")))
      << advice;
  std::map<std::string, Json> shipped;
  for (const Json& entry : Json::parse(unwrap(readFile(LANEDIFF_SOURCE_DIR "/corpus/index.json"))))
    shipped[entry["bug"]["name"]] = entry;
  for (Json entry : box.readJson("index.json")) {
    Json& stored = shipped[entry["bug"]["name"]];
    EXPECT_EQ(stored["bug"], entry["bug"]) << advice;
    EXPECT_EQ(stored["verdicts"], entry["verdicts"]) << advice;
    // Addresses hold for one build of LLVM, and invalid code for one ptxas.
    for (const Json& identity : entry["identities"])
      if (identity["place"].empty() && identity["verdict"] != "invalid-code")
        EXPECT_THAT(stored["identities"], testing::Contains(identity)) << advice;
  }
}

TEST_F(Reports, WeighAFindingAndPreferAnEverydayWitness) {
  std::string folder = triage(corpusFile("nvptx/v4i1-return"));
  EXPECT_EQ(box.readJson(folder + "/finding.json")["everyday"], false);
  EXPECT_THAT(box.read(folder + "/report.md"), HasSubstr("Only a rule is broken"));

  // An llc that gets every xor wrong needs no odd type for that.
  folder = triage(
      box.write(
          "odd.ll",
          R"(; LANEDIFF: {"grid": [1], "block": [1], "args": [{"type": "i32", "values": [5, 6, 7, 8, 9, 3, 2, 1]}, {"type": "i32", "count": 8}]}
define ptx_kernel void @k(ptr %in, ptr %out) {
  %wide = load <5 x i32>, ptr %in
  %odd = trunc <5 x i32> %wide to <5 x i23>
  %x = xor <5 x i23> %odd, splat (i23 21)
  %back = zext <5 x i23> %x to <5 x i32>
  store <5 x i32> %back, ptr %out
  ret void
})"),
      {"--target", "sm_90", "--opt", "2", "--llvm",
       wrappedLlvm(box, "real | sed s/xor.b32/or.b32/")});
  EXPECT_EQ(box.readJson(folder + "/finding.json")["everyday"], true)
      << box.read(folder + "/reduced.ll");
}

TEST_F(Reports, ShowTheInputThatIsReadAndTheBoundsOfAFloat) {
  std::string file = box.write(
      "table.ll",
      R"(; LANEDIFF: {"grid": [1], "block": [1], "args": [{"type": "i8", "count": 512, "seed": 1}, {"type": "f32", "count": 1}]}
define ptx_kernel void @k(ptr %table, ptr %out) {
  %at = getelementptr i8, ptr %table, i32 472
  %byte = load i8, ptr %at
  %x = uitofp i8 %byte to float
  %y = call float @llvm.nvvm.lg2.approx.f(float %x)
  store float %y, ptr %out
  ret void
})");
  std::string llvm = wrappedLlvm(box, "real | sed s/lg2.approx/sqrt.approx/");
  box.lanediff({"reduce", file, "--target", "sm_90", "--opt", "2", "--llvm", llvm, "--time",
                "0.001s", "-o", box.path("small.ll"), "--report", box.path("report.md")});
  EXPECT_THAT(box.read("report.md"),
              AllOf(HasSubstr("%table[472] = i8 "), Not(HasSubstr("%table[0")),
                    testing::ContainsRegex(
                        "should be float [0-9.]+ \\(0x[0-9a-f]+\\) within [0-9.]+ ULPs")));
}

TEST_F(Reports, ACampaignThatIsKilledAtOnceHasAPageThatIsNotGreen) {
  Gate gate(box);
  Sandbox::Running running =
      box.start(fuzzCommand(box, "night",
                            {"--time", "1h", "--llvm",
                             wrappedLlvm(box, "[ -e '" + box.path("night/summary.json") +
                                                  "' ] && " + gate.command() + "; real")}));
  int compiler = gate.await();
  EXPECT_THAT(box.read("night/index.html"), AllOf(HasSubstr(">running<"), HasSubstr(" UTC, for ")));
  kill(running.process.Pid, SIGKILL);
  kill(compiler, SIGKILL);
  box.wait(running);
  EXPECT_THAT(box.read("night/junit.xml"), HasSubstr(R"(errors="1")"));
  box.lanediff({"report", box.path("night"), "--out", box.path("night")});
  EXPECT_THAT(box.read("night/index.html"), HasSubstr(">died before"));
}

TEST_F(Reports, APageHasThePresentCountAndNoLinkToWhatIsGone) {
  std::vector<std::string> flags{"--seed", "1",      "--count",
                                 "3",      "--llvm", wrappedLlvm(box, crashingLlc)};
  box.run(fuzzCommand(box, "night", flags));
  std::string id = box.readJson("night/summary.json")["findings"].at(0)["id"];
  EXPECT_THAT(box.read("night/findings/" + id + "/index.html"), HasSubstr("3 failing runs"));
  EXPECT_THAT(box.read("night/index.html"),
              AllOf(HasSubstr(">finished<"), HasSubstr("findings/" + id)));
  std::ignore = llvm::sys::fs::remove_directories(box.path("night/findings/" + id));
  box.run(fuzzCommand(box, "night", flags));
  EXPECT_THAT(box.read("night/index.html"),
              AllOf(HasSubstr("its folder is gone"), Not(HasSubstr("findings/" + id))));
}

} // namespace
} // namespace lanediff::test
