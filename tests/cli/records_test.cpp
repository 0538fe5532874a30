// What a case says of itself, and what is said of a case.
#include "tests/support/campaigns.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Json = nlohmann::json;

namespace lanediff::test {
namespace {

const std::string copying = R"(define ptx_kernel void @k(ptr %out, ptr %in) {
  %v = load i32, ptr %in
  store i32 %v, ptr %out
  ret void
})";

TEST(Records, AreTheDefaultConfigurationAndFlagsOverrideThem) {
  Sandbox box;
  std::string file = LANEDIFF_SOURCE_DIR "/corpus/amdgpu/gisel-divergent-i1-phi.ll";
  std::vector<Json> lines = box.lanediff({"check", file, "--json"}).jsonLines();
  ASSERT_EQ(lines.size(), 1U);
  EXPECT_EQ(lines[0]["verdict"], "wrong-code");
  EXPECT_THAT(lines[0]["target"].get<std::string>(), testing::EndsWith("+gisel"));
  EXPECT_EQ(box.lanediff({"check", file, "--target", "gfx942"}).status, 0);

  ASSERT_EQ(box.lanediff({"reduce", file, "-o", box.path("small.ll")}).status, 0);
  EXPECT_EQ(box.lanediff({"check", box.path("small.ll")}).status, 1);

  std::string recorded = box.write(
      "a.ll",
      R"(; LANEDIFF-RECORD: {"target": "sm_80", "opt": 1, "passes": "gvn", "mllvm": ["-verify-machineinstrs"], "verdicts": {}})"
      "\n" +
          copying);
  Json line = box.lanediff({"check", recorded, "--json", "--opt", "3"}).jsonLines().at(0);
  EXPECT_EQ(Json::array({line["target"], line["opt"], line["passes"], line["mllvm"]}),
            Json::parse(R"(["sm_80", 3, "gvn", ["-verify-machineinstrs"]])"));
  EXPECT_EQ(
      box.lanediff({"check", recorded, "--json", "--passes", "none"}).jsonLines().at(0)["passes"],
      "none");
}

TEST(Records, WithAPipelineThatDoesNotExistAreBadInput) {
  Sandbox box;
  Finished run = box.lanediff(
      {"check",
       box.write(
           "a.ll",
           R"(; LANEDIFF-RECORD: {"target": "sm_90", "opt": 1, "passes": "frob", "verdicts": {}})"
           "\n" +
               copying)});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("frob"));
}

TEST(Records, OfAFindingKeepThePipelineThatItNeeds) {
  Sandbox box;
  std::string llvm = wrappedLlvm(box, "real");
  writeScript(box, "llvm/opt",
              "grep -q define && { " + crashingLlc + "; }; exec " + llvmTool("opt") +
                  " \"$@\" </dev/null");
  ASSERT_EQ(box.lanediff({"fuzz", "--out", box.path("out"), "--seed", "1", "--count", "1", "--jobs",
                          "1", "--target", "sm_80", "--profile", "widths", "--passes",
                          "default<O2>", "--llvm", llvm})
                .status,
            0);
  std::string folder = "out/findings/" + *namesIn(box.path("out/findings")).begin();
  for (const char* name : {"/reduced.ll", "/original.ll"}) {
    EXPECT_THAT(box.read(folder + name), StartsWith("; LANEDIFF-RECORD: "));
    EXPECT_THAT(box.lanediff({"check", box.path(folder + name), "--llvm", llvm}).out,
                AllOf(StartsWith("crash"), HasSubstr("default<O2>")));
    EXPECT_THAT(box.lanediff({"regress", box.path(folder + name), "--llvm", llvm}).out,
                StartsWith("still failing"));
  }
}

TEST(Headers, AreReadAsPeopleTypeThem) {
  for (std::string marker : {"; LANEDIFF:", "; lanediff:", "; LANEDIFF :", ";\u00a0LANEDIFF:\u00a0",
                             "; LaneDiff\u00a0:", ";; LANEDIFF", "; LANEDIFF\uff1a"}) {
    Sandbox box;
    std::string text =
        llvm::formatv("; lanediff: a remark\n; Lanediff found this.\n{0} {1}\n{0} {2}\n{3}", marker,
                      R"({"args": [{"type": "i32", "expect": [)",
                      R"(4]}, {"type": "i32", "values": [5]}]})", copying);
    EXPECT_THAT(box.lanediff({"check", box.write("a.ll", text)}).err,
                HasSubstr("\"expect\" disagrees"))
        << marker;
  }
  Sandbox box;
  std::string text = ";\u00a0lanediff-record : "
                     R"({"target": "sm_80", "opt": 1, "verdicts": {}})"
                     "\n" +
                     copying;
  EXPECT_THAT(box.lanediff({"check", box.write("a.ll", text)}).out, HasSubstr("sm_80 -O1"));
  EXPECT_THAT(box.lanediff({"check", box.write("a.ll", "\u00a0; LANEDIFF: {}\n" + copying)}).err,
              AllOf(HasSubstr("a.ll:1:"), HasSubstr("no-break space")));
}

TEST(Headers, ALaunchThatWasInferredIsSaidToBe) {
  Sandbox box;
  std::string bare = box.write("a.ll", copying);
  std::string headed = box.write(
      "b.ll", R"(; LANEDIFF: {"args": [{"type": "i32", "count": 1}, {"type": "i32", "count": 1}]})"
              "\n" +
                  copying);
  EXPECT_THAT(box.lanediff({"check", bare}).out, HasSubstr("(inferred launch)"));
  EXPECT_THAT(box.lanediff({"check", headed}).out, Not(HasSubstr("inferred")));
  EXPECT_EQ(box.lanediff({"check", bare, "--json"}).jsonLines().at(0)["launch"], "inferred");
  EXPECT_EQ(box.lanediff({"check", headed, "--json"}).jsonLines().at(0)["launch"], "header");
}

TEST(Headers, SizeDynamicSharedMemoryForCheckAndExec) {
  Sandbox box;
  auto kernel = [&](llvm::StringRef shared) {
    return box.write(
        "a.ll", llvm::formatv(R"(; LANEDIFF: {{{0} "args": [{{"type": "i32", "expect": [7]}, 99]}
      @tile = external addrspace(3) global [0 x i32]
      define ptx_kernel void @k(ptr %out, i32 %i) {{
        %slot = getelementptr i32, ptr addrspace(3) @tile, i32 %i
        store volatile i32 7, ptr addrspace(3) %slot
        %v = load volatile i32, ptr addrspace(3) %slot
        store i32 %v, ptr %out
        ret void
      })",
                              shared)
                    .str());
  };
  std::string ptx = box.path("a.ptx");
  box.run({llvmTool("llc"), "-mtriple=nvptx64", "-mcpu=sm_90", kernel(""), "-o", ptx});
  for (auto [shared, check, exec] : {std::tuple("", 0, 0),
                                     {R"("shared": 400,)", 0, 0},
                                     {R"("shared": 396,)", 3, 1},
                                     {R"("shared": -1,)", 2, 2},
                                     {R"("shared": 5000000000,)", 2, 2}}) {
    EXPECT_EQ(box.lanediff({"check", kernel(shared)}).status, check) << shared;
    EXPECT_EQ(
        box.lanediff({"exec", ptx, "--launch", kernel(shared), "--executor", "emulator"}).status,
        exec)
        << shared;
  }
}

TEST(Limits, AreNoCrash) {
  Sandbox box;
  for (auto [says, global, body] :
       {std::array{"local memory", "@tile = addrspace(3) global [20000 x i32] poison",
                   "%q = getelementptr i32, ptr addrspace(3) @tile, i32 %i  store volatile i32 1, "
                   "ptr addrspace(3) %q"},
        {"stack frame size", "",
         "%a = alloca [100000 x i32], addrspace(5)  %q = getelementptr i32, ptr addrspace(5) %a, "
         "i32 %i  store volatile i32 1, ptr addrspace(5) %q"}}) {
    std::string file =
        box.write("a.ll", llvm::formatv("target triple = \"amdgcn-amd-amdhsa\"\n{0}\ndefine "
                                        "amdgpu_kernel void @k(i32 %i) {{ {1} ret void }",
                                        global, body)
                              .str());
    for (const std::vector<std::string>& command :
         {std::vector<std::string>{"check", file},
          {"check", file, "--llvm", LANEDIFF_LLVM_BINDIR}}) {
      Finished run = box.lanediff(command);
      EXPECT_EQ(run.status, 3) << run.out;
      EXPECT_THAT(run.out, HasSubstr(std::string("past a limit: ") + says));
    }
  }
  // One block is too small for a code object, but has room for the verdict.
  Finished run =
      box.run({"sh", "-c", R"(ulimit -f 1; exec "$0" check "$1" --target gfx942 --opt 0)",
               lanediffPath, box.write("b.ll", copying)});
  EXPECT_EQ(run.status, 3) << run.out << run.err;
  EXPECT_THAT(run.out, HasSubstr("SIGXFSZ"));
}

} // namespace
} // namespace lanediff::test
