// An LLVM newer than the linked one, of which tests/newer_llvm/ is a stand-in.
#include "compilers/commands.h"
#include "compilers/compiler.h"
#include "compilers/toolchain.h"
#include "formats/files.h"
#include "tests/support/campaigns.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

namespace lanediff::test {
namespace {

const std::string standIn = LANEDIFF_SOURCE_DIR "/tests/newer_llvm";
const std::string corpus = LANEDIFF_SOURCE_DIR "/corpus/";

const std::string flushing = R"(target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @k(ptr addrspace(1) %p) "denormal-fp-math-f32"="preserve-sign" {
  %x = load float, ptr addrspace(1) %p
  %y = fadd float %x, 0x3FB99999A0000000
  store float %y, ptr addrspace(1) %p
  ret void
})";
const std::string launch = R"(; LANEDIFF: {"block": [1], "args": [{"type": "f32", "count": 1}]})";

class NewerLlvm : public testing::Test {
protected:
  void SetUp() override { setenv("STAND_IN_REAL", LANEDIFF_LLVM_BINDIR, /*overwrite=*/1); }

  /// A copy in which one tool, unless it is asked a question, runs the shell command. There `real`
  /// is the stand-in with its arguments.
  std::string standInWith(const std::string& changed, const std::string& command) {
    for (std::string tool : {"llc", "opt", "ld.lld"})
      writeScript(box, "llvm/" + tool,
                  llvm::formatv("words=\"$*\"; real() {{ '{0}/{1}' $words; }\n"
                                "case $words in *--version* | *=help*) real; exit;; esac\n{2}",
                                standIn, tool, tool == changed ? command : "real"));
    return box.path("llvm");
  }

  nlohmann::json check(const std::string& target, const std::string& llvm) {
    Finished run = box.lanediff({"check", box.write("k.ll", launch + "\n" + flushing), "--json",
                                 "--target", target, "--opt", "2", "--no-ptxas", "--executor",
                                 "emulator", "--llvm", llvm});
    EXPECT_EQ(run.err, "");
    return run.jsonLines().at(0);
  }

  Finished fuzz(const std::string& target, const std::string& llvm = standIn) {
    return box.lanediff({"fuzz", "--out", box.path(target), "--target", target, "--count", "1",
                         "--seed", "1", "--jobs", "1", "--no-triage", "--no-ptxas", "--executor",
                         "emulator", "--llvm", llvm});
  }

  Sandbox box;
};

TEST_F(NewerLlvm, TheCorpusHasTheSameVerdicts) {
  std::vector<std::string> command{"check", "--json", "--no-ptxas", "--executor", "emulator"};
  for (const auto& [index, file] : llvm::enumerate(unwrap(filesUnder(corpus, ".ll"))))
    if (index % 10 == 0 || llvm::StringRef(unwrap(readFile(file))).contains("denormal-fp-math"))
      command.push_back(file);
  auto verdicts = [&] {
    std::map<std::string, std::string> byFile;
    for (const nlohmann::json& line : box.lanediff(command).jsonLines())
      byFile[line["file"]] = line["verdict"];
    return byFile;
  };
  std::map<std::string, std::string> linked = verdicts();
  ASSERT_GT(linked.size(), 20U);
  llvm::append_values(command, "--llvm", standIn);
  EXPECT_EQ(verdicts(), linked);
}

TEST_F(NewerLlvm, PrintedCommandsWorkOnIt) {
  box.write("bin/unused", "");
  std::string assembler = "bin/llvm-as-" + std::to_string(LLVM_VERSION_MAJOR);
  ASSERT_FALSE(llvm::sys::fs::create_link(llvmTool("llvm-as"), box.path(assembler)));
  auto shell = [&](const std::string& command) {
    return box.run({"sh", "-c", "PATH=$0:$1:$PATH; " + command, standIn, box.path("bin")}).out;
  };
  std::string file = box.write("k.ll", flushing);
  Configuration configuration{.target = targetNamed("sm_90"),
                              .compiler = unwrap(toolchainAt(standIn))};
  for (const char* passes : {"none", "default<O2>"}) {
    configuration.passes = passes;
    EXPECT_THAT(shell(upstreamCommand(configuration, flushing, file)), HasSubstr("add.rn.ftz.f32"));
  }
  EXPECT_THAT(shell(upstreamOptCommand(configuration, flushing, file)),
              HasSubstr("denormal_fpenv"));
  EXPECT_FALSE(Compiler().optimize(flushing, configuration));

  configuration.target = targetNamed("gfx90a");
  EXPECT_THAT(upstreamCommand(configuration, "", file),
              AllOf(HasSubstr("-mtriple=amdgpu9.0a-amd-amdhsa"), Not(HasSubstr("amdgcn"))));
  EXPECT_THAT(Compiler().optimize("define void @f() { ret void }", configuration).value_or(""),
              HasSubstr("amdgcn-amd-amdhsa"));
}

TEST_F(NewerLlvm, ItMayRefuseTheOldTriple) {
  box.environment = {"STAND_IN_STRICT=1"};
  EXPECT_EQ(check("gfx1100", standIn)["verdict"], "pass");
}

TEST_F(NewerLlvm, ItsLinkerLinks) {
  nlohmann::json line =
      check("gfx942", standInWith("ld.lld", "echo 'ld.lld: warning: beside the point' >&2; "
                                            "echo 'ld.lld: error: bad relocation' >&2; exit 1"));
  EXPECT_EQ(line["verdict"], "invalid-code");
  EXPECT_THAT(line["detail"], AllOf(HasSubstr("bad relocation"), Not(HasSubstr("beside"))));

  writeScript(box, "llvm/ld.lld", "echo Debian LLD 14.0.6");
  EXPECT_EQ(check("gfx942", box.path("llvm"))["verdict"], "pass");
}

TEST_F(NewerLlvm, ACrashIsToldByTheLineBehindTheWarnings) {
  struct Row {
    const char *log, *verdict, *says;
  };
  for (const Row& row : std::initializer_list<Row>{
           {"LLVM ERROR: Cannot select", "crash", "Cannot select"},
           {"Operand is null\\nRunning pass \"x\"\\nLLVM ERROR: Broken function found, stop",
            "crash", "Broken function found: Operand is null"},
           {"llc: error: llc: <stdin>: error: Invalid record", "unsupported",
            "does not accept the IR: Invalid record"}}) {
    std::string warnings = "warning: this will be an error: soon\\n"
                           "+ptx is not a recognized feature for this target (ignoring feature)\\n";
    nlohmann::json line = check(
        "sm_90", standInWith("llc", "[ \"$(head -c 2)\" = BC ] || { real </dev/null; exit; }; "
                                    "printf '" +
                                        warnings + row.log + "\\n' >&2; exit 1"));
    EXPECT_EQ(line["verdict"], row.verdict) << row.log;
    EXPECT_THAT(line["detail"], AllOf(HasSubstr(row.says), Not(HasSubstr("soon"))));
  }
}

TEST_F(NewerLlvm, UnknownVersionsOfCodeAreNamed) {
  nlohmann::json ptx =
      check("sm_90", standInWith("llc", "real | sed 's/^.version.*/.version 10.2/'"));
  EXPECT_EQ(ptx["verdict"], "unsupported");
  EXPECT_THAT(ptx["detail"], HasSubstr("PTX version 10.2"));

  std::string file = "'" + box.path("object") + "'";
  std::string seventh =
      "real >" + file + "; head -c 8 " + file + "; printf '\\005'; tail -c +10 " + file;
  for (auto [tool, hasLinker] : {std::pair("ld.lld", true), {"llc", false}}) {
    std::string llvm = standInWith(tool, seventh);
    if (!hasLinker) ASSERT_FALSE(llvm::sys::fs::remove(llvm + "/ld.lld"));
    nlohmann::json object = check("gfx942", llvm);
    EXPECT_EQ(object["verdict"], "unsupported") << tool;
    EXPECT_THAT(object["detail"], HasSubstr("code object version 7"));
  }
}

TEST_F(NewerLlvm, CanariesLetACampaignStart) {
  Finished run = fuzz("gfx942");
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(box.readJson("gfx942/summary.json")["kernels"], 1);
}

TEST_F(NewerLlvm, CanariesStopACampaignThatWouldLoseSomething) {
  struct Row {
    const char *target, *lost, *says;
  };
  for (const Row& row : std::initializer_list<Row>{
           {"gfx942", R"("denormal-fp-math-f32"="[^"]*")", "ignores the denormal mode of float"},
           {"sm_90", R"(syncscope\("block"\))", "ignores the block scope"},
           {"sm_80", R"("nvvm.maxntid"="[^"]*")", "ignores the bound on a block's size"}}) {
    box.environment = {std::string("STAND_IN_LOSES=") + row.lost};
    Finished run = fuzz(row.target);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, AllOf(HasSubstr("24.0.0git"), HasSubstr(row.says)));
  }
}

} // namespace
} // namespace lanediff::test
