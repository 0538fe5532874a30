// The CUDA and HIP executors, through stand-in drivers. Only the last tests meet real libraries.
#include "tests/cli/stand_in.h"

#include <llvm/Support/Regex.h>

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

namespace lanediff::test {
namespace {

TEST_F(StandIn, RunsKernelsInOneContextAndOneAllocation) {
  for (auto [target, executor] : {std::pair("sm_80", "cuda"), {"gfx942", "hip"}}) {
    plugIn();
    Finished run = check(target, {file, file, "--json"});
    ASSERT_EQ(run.status, 0) << run.out << run.err;
    for (const Json& line : run.jsonLines()) EXPECT_EQ(line["executor"], executor);
    EXPECT_EQ(traced("synchronize 0 k"), 3U);
    EXPECT_EQ(traced("synchronize 0 lanediff_canary"), 1U);
    EXPECT_EQ(traced("select"), 1U);
    EXPECT_EQ(traced("allocate"), 1U);
  }
  for (const char* target : {"sm_100", "gfx950"})
    EXPECT_EQ(check(target, {"--json"}).jsonLines().at(0)["executor"], "emulator");
}

TEST_F(StandIn, AFailureCostsOneKernelAndSaysWhoIsToBlame) {
  struct Row {
    const char *target, *call;
    Json effect;
    const char *when, *verdict;
    Json blame;
    const char* says;
  };
  for (const Row& row : std::initializer_list<Row>{
           {"sm_90", "synchronize", 700, "kernel", "wrong-code", "driver", "CUDA_ERROR_700"},
           {"sm_90", "synchronize", 702, "once", "wrong-code", "flaky", "fails 1 of 5 runs"},
           {"sm_90", "synchronize", 715, "once", "wrong-code", "flaky", "(715)"},
           {"sm_90", "synchronize", 716, "once", "wrong-code", "flaky", "(716)"},
           {"sm_90", "launch", 719, "once", "wrong-code", "flaky", "cuLaunchKernel"},
           {"sm_90", "synchronize", "corrupt", "optimized", "wrong-code", "driver",
            "level 0: pass"},
           {"sm_90", "synchronize", "overrun", "kernel", "wrong-code", "driver", "byte -1 of"},
           {"sm_90", "synchronize", "hang", "once", "wrong-code", "flaky", "still running"},
           {"sm_90", "load", 218, "kernel", "invalid-code", "undecided", "told to refuse"},
           {"sm_90", "load", "abort", "optimized", "crash", "driver", "SIGABRT"},
           {"sm_90", "load", "hang", "once", "compile-timeout", "flaky", "no answer in time"},
           {"sm_90", "launch", 701, "kernel", "unsupported", nullptr, "(701)"},
           {"gfx942", "synchronize", "abort", "kernel", "wrong-code", "driver", "Memory access"},
           {"gfx942", "synchronize", 700, "once", "wrong-code", "flaky", "hipError700"},
           {"gfx942", "synchronize", "corrupt", "kernel", "wrong-code", "driver", "%out[0]"},
           {"gfx942", "load", 303, "once", "invalid-code", "flaky", "hipModuleLoadData"},
           {"gfx942", "launch", 9, "kernel", "unsupported", nullptr, "hipError9"},
       }) {
    plugIn({{"fault", {{"call", row.call}, {"effect", row.effect}, {"when", row.when}}}});
    SCOPED_TRACE(box.environment.back());
    bool isOnce = row.when == llvm::StringRef("once");
    std::vector<std::string> flags{"--json", "--gpu-timeout", row.effect == "hang" ? "2" : "30"};
    if (isOnce) flags.insert(flags.begin(), file);
    std::vector<Json> lines = check(row.target, flags).jsonLines();
    ASSERT_EQ(lines.size(), isOnce ? 2U : 1U);
    EXPECT_EQ(lines[0]["verdict"], row.verdict);
    EXPECT_EQ(lines[0]["blame"], row.blame);
    EXPECT_THAT(lines[0]["detail"].dump(), HasSubstr(row.says));
    EXPECT_GE(traced("synchronize 0 lanediff_canary"), 2U);
    if (isOnce) EXPECT_EQ(lines[1]["verdict"], "pass");
  }
}

TEST_F(StandIn, TellsLlvmsBugFromTheEmulators) {
  std::string llvm = wrappedLlvm(box, "real | sed s/xor.b32/and.b32/");
  plugIn();
  Json line = check("sm_90", {"--llvm", llvm, "--json"}).jsonLines().at(0);
  EXPECT_EQ(line["verdict"], "wrong-code");
  EXPECT_EQ(line["blame"], "llvm");

  plugIn({{"replace", {"and.b32", "xor.b32"}}});
  line = check("sm_90", {"--llvm", llvm, "--json", "--cross-check"}).jsonLines().at(0);
  EXPECT_EQ(line["verdict"], "unsupported");
  EXPECT_EQ(line["blame"], "emulator");
  EXPECT_EQ(line["agreement"], "only-emulator-fails");
}

TEST_F(StandIn, ABrokenRuleIsFoundThoughTheCardLetsItPass) {
  std::string llvm = wrappedLlvm(box, "real | sed s/ld.acquire/ld.relaxed/");
  plugIn();
  file = box.write("message.ll", message);
  Finished run = check("sm_90", {"--llvm", llvm, "--json"});
  EXPECT_EQ(run.status, 1);
  Json line = run.jsonLines().at(0);
  EXPECT_EQ(line["verdict"], "wrong-code");
  EXPECT_EQ(line["agreement"], "broken-rule");
  EXPECT_EQ(line["blame"], "llvm");
  EXPECT_THAT(line["detail"].dump(), HasSubstr("a broken rule, which the card let pass"));
}

TEST_F(StandIn, ACampaignFindsAllThatItWouldWithoutACard) {
  plugIn();
  auto titlesWith = [&](const std::string& executor) {
    box.lanediff({"fuzz", "--out", box.path(executor), "--seed", "3", "--count", "60", "--jobs",
                  "2", "--no-triage", "--no-ptxas", "--profile", "synchronization,memory",
                  "--target", "sm_90", "--executor", executor});
    return box.readJson(executor + "/summary.json")["verdicts"];
  };
  Json emulated = titlesWith("emulator");
  EXPECT_GT(emulated["wrong-code"], 0);
  EXPECT_EQ(titlesWith("gpu"), emulated);
}

TEST_F(StandIn, AKernelThatSynchronizesRepeatsUnderStress) {
  file = box.write("message.ll", message);
  for (const char* target : {"sm_90", "gfx942"}) {
    plugIn();
    EXPECT_EQ(check(target).status, 0);
    EXPECT_EQ(traced("synchronize 0 k"), 64U);
    EXPECT_EQ(traced("synchronize 0 lanediff_stress"), 64U);
  }
}

TEST_F(StandIn, AWrongValueKeepsTheContext) {
  plugIn({{"fault", {{"call", "synchronize"}, {"effect", "corrupt"}}}});
  EXPECT_EQ(check("sm_90").status, 1);
  EXPECT_EQ(traced("select"), 1U);
}

TEST_F(StandIn, WhatTheEmulatorShowsIsReducedThereAndConfirmedOnTheCard) {
  plugIn();
  Finished run = box.lanediff(
      {"reduce", knownWrongCode, "--executor", "gpu", "--no-ptxas", "-o", box.path("small.ll")});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, testing::ContainsRegex("on 1 thread in.*small.ll.*blame: LLVM"));
  EXPECT_EQ(traced("select"), 1U);
  EXPECT_THAT(traced("synchronize 0 k"), testing::AnyOf(1U, 2U));
}

TEST_F(StandIn, WhatOnlyTheCardShowsIsReducedThere) {
  plugIn({{"replace", {"xor.b32", "and.b32"}}});
  Finished run = box.lanediff({"reduce", file, "--target", "sm_90", "--opt", "2", "--no-ptxas",
                               "-o", box.path("small.ll")});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, HasSubstr("blame: ptxas or the driver"));
  EXPECT_THAT(box.read("small.ll"), AllOf(HasSubstr("xor"), Not(HasSubstr("atomicrmw"))));
  EXPECT_EQ(traced("select"), 1U);
}

TEST_F(StandIn, AShortLimitOnKernelsIsNoneOnTheKnownGoodOne) {
  plugIn({{"delays", {{"kernel", 1100000}}}});
  Finished run = check("gfx942", {"--gpu-timeout", "1"});
  EXPECT_EQ(run.status, 1) << run.err;
  EXPECT_THAT(run.out, HasSubstr("still running"));
}

TEST_F(StandIn, CallsGetTheStackThatTheyNeedAndNoHostcallBuffer) {
  file = box.write("deep.ll", deepCalls);
  for (const char* target : {"sm_90", "gfx942"})
    for (const char* level : {"0", "2"}) {
      plugIn();
      Finished run = box.lanediff({"check", file, "--target", target, "--opt", level, "--json"});
      EXPECT_EQ(run.status, 0) << run.out << run.err;
      EXPECT_EQ(run.jsonLines().at(0)["agreement"], "agree");
      EXPECT_EQ(traced("stack"), 1U);
    }
}

TEST_F(StandIn, AClusterIsLaunchedAsOne) {
  std::string byAttribute = llvm::Regex(R"("cluster": \[2\],)").sub("", clustered);
  byAttribute.insert(byAttribute.find("{\n  %block"), R"("nvvm.cluster_dim"="2" )");
  for (const std::string& text : {clustered, byAttribute}) {
    plugIn();
    file = box.write("cluster.ll", text);
    Finished run = check("sm_90", {"--json"});
    EXPECT_EQ(run.status, 0) << run.out << run.err;
    EXPECT_EQ(run.jsonLines().at(0)["agreement"], "agree");
    EXPECT_THAT(check("sm_80").out, HasSubstr("sm_80 has no clusters"));
    file = box.write("odd.ll", llvm::Regex(R"("grid": \[4\])").sub(R"("grid": [3])", text));
    EXPECT_THAT(check("sm_90").err, HasSubstr("must be a multiple of the cluster"));
  }
}

TEST_F(StandIn, ACardThatTakesOneContextServesAllWorkers) {
  plugIn({{"exclusive", box.path("lock")},
          {"fault", {{"call", "synchronize"}, {"effect", 700}, {"when", "once"}}}});
  Finished run = fuzz({"--count", "30", "--jobs", "3", "--target", "sm_90", "--executor", "gpu"});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_GT(box.readJson("out/summary.json")["cross_check"]["agree"], 20);
  EXPECT_EQ(traced("select"), 2U);
}

TEST_F(StandIn, ManyKernelsAreOneModuleAndCopiesOverlapLaunches) {
  plugIn();
  ASSERT_EQ(fuzz({"--count", "48", "--jobs", "1", "--target", "sm_90"}).status, 0);
  size_t runs = box.readJson("out/summary.json")["cross_check"]["agree"];
  EXPECT_GE(runs, 40U);
  EXPECT_LT(traced("load") * 4, runs);
  EXPECT_GT(traced("beside a kernel") * 2, runs);
}

TEST_F(StandIn, AWrongKernelInABatchIsTheOnlyOneBlamed) {
  plugIn({{"replace", {"max.u32", "min.u32"}}});
  fuzz({"--count", "48", "--jobs", "1", "--target", "sm_90"});
  Json summary = box.readJson("out/summary.json");
  EXPECT_GT(summary["cross_check"]["only-card-fails"], 0);
  EXPECT_GT(summary["cross_check"]["agree"], 24);
  EXPECT_THAT(summary["findings"].dump(), HasSubstr(R"("blame":"driver")"));
}

TEST_F(StandIn, WorkersAssembleIfTheDriverTakesWhatPtxasMakes) {
  for (auto [mark, isTaken] : {std::pair("of the stand-in", true), {"for a newer driver", false}}) {
    plugIn();
    writeScript(box, "toolkit/bin/ptxas",
                std::string("printf '\\177ELF ") + mark + "\\n'; exec cat");
    box.environment.push_back("PATH=" + box.path("toolkit/bin") + ":/usr/bin:/bin");
    box.environment.push_back("CUDA_HOME=" + box.path("toolkit"));
    Finished run = box.lanediff({"check", file, "--target", "sm_90", "--opt", "2", "--json"});
    EXPECT_EQ(run.status, 0) << run.out << run.err;
    EXPECT_EQ(run.jsonLines().at(0)["executor"], "cuda");
    EXPECT_EQ(traced("cubin"), isTaken ? 1U : 0U);
  }
}

TEST_F(StandIn, ABrokenDriverIsNeverAFinding) {
  struct Row {
    const char *target, *call;
    Json effect;
    const char *when, *says;
  };
  for (const Row& row : std::initializer_list<Row>{
           {"sm_90", "init", 803, "always", "cuInit: CUDA_ERROR_803"},
           {"sm_90", "init", "abort", "always", "died while starting"},
           {"sm_90", "select", 46, "always", "cuCtxSetCurrent"},
           {"sm_90", "allocate", 2, "always", "known-good kernel failed: cuMemAlloc"},
           {"sm_90", "load", 221, "always", "(221)"},
           {"sm_90", "load", 222, "kernel", "(222)"},
           {"sm_90", "synchronize", 214, "kernel", "(214)"},
           {"sm_90", "synchronize", 999, "for good", "known-good kernel failed"},
           {"sm_90", "synchronize", "corrupt", "for good", "known-good kernel gave a wrong"},
           {"gfx942", "synchronize", "abort", "for good", "known-good kernel failed"},
           {"gfx942", "load", 209, "kernel", "(209)"},
           {"gfx942", "select", 101, "always", "hipSetDevice"},
       }) {
    plugIn({{"fault", {{"call", row.call}, {"effect", row.effect}, {"when", row.when}}}});
    Finished run = check(row.target, {"--executor", "gpu"});
    EXPECT_EQ(run.status, 2) << row.says;
    EXPECT_EQ(run.out, "");
    EXPECT_THAT(run.err, HasSubstr(row.says));
  }

  plugIn({{"fault", {{"call", "synchronize"}, {"effect", 719}, {"when", "for good"}}}});
  Finished campaign = fuzz({"--count", "50", "--jobs", "1", "--target", "sm_90"});
  EXPECT_EQ(campaign.status, 2);
  EXPECT_THAT(campaign.err, HasSubstr("cannot be used"));
  EXPECT_THAT(box.readJson("out/summary.json")["findings"].dump(), Not(HasSubstr("Stand-in")));
}

TEST_F(StandIn, CodeSuitsAnOldDriver) {
  plugIn({{"cuda", {{"version", 12000}}}, {"newestPtx", 80}, {"hip", {{"version", 60140091}}}});
  EXPECT_EQ(check("gfx942", {"--executor", "gpu"}).status, 0);
  // As clang writes it.
  std::string text = triple;
  file = box.write("new.ll", text.insert(text.find(" {\n  %x"), R"( "target-features"="+ptx88")"));
  EXPECT_EQ(check("sm_90", {"--executor", "gpu"}).status, 0);

  std::string llvm = wrappedLlvm(box, "real | sed 's/^.version.*/.version 8.1/'");
  EXPECT_THAT(check("sm_90", {"--llvm", llvm, "--json"}).out,
              HasSubstr(R"("executor":"emulator")"));
  EXPECT_THAT(check("sm_90", {"--llvm", llvm, "--executor", "gpu"}).out,
              AllOf(HasSubstr("unsupported"), HasSubstr("needs PTX 8.1")));
}

TEST_F(StandIn, ACampaignAddsTheCardsAndSharesThemAmongWorkers) {
  plugIn({{"cuda", {{"processors", {"sm_75", "sm_86", "sm_86"}}}}, {"hip", nullptr}});
  box.environment.emplace_back("CUDA_VISIBLE_DEVICES=1,2");
  EXPECT_THAT(box.lanediff({"doctor"}).out,
              AllOf(HasSubstr("device 1, Stand-in"), HasSubstr("cuda 13.0): runs sm_86 and older"),
                    Not(HasSubstr("sm_75")), HasSubstr("hipError100")));
  box.write("trace", "");
  Finished run = fuzz({"--count", "6", "--jobs", "2", "--cross-check"});
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, HasSubstr("Only the card fails 0; only the emulator fails 0"));
  Json summary = box.readJson("out/summary.json");
  EXPECT_GT(summary["cross_check"]["agree"], 0);
  EXPECT_THAT(summary["opcodes"].dump(), AllOf(HasSubstr("sm_86"), HasSubstr("gfx")));
  EXPECT_GT(traced("synchronize 0"), 0U);
  EXPECT_GT(traced("synchronize 1"), 0U);

  plugIn();
  box.environment.emplace_back("ROCR_VISIBLE_DEVICES=");
  EXPECT_THAT(check("gfx942", {"--executor", "gpu"}).err,
              AllOf(HasSubstr("no GPU can run gfx942"), HasSubstr("cuda: found Stand-in")));
}

TEST_F(StandIn, ItsRecordingsReplayButDoNotPassForHardware) {
  plugIn();
  for (const char* target : {"sm_90", "gfx942"}) {
    Finished run =
        box.lanediff({"record", file, "--opt", "2", "--target", target, "--out", box.path("r")});
    ASSERT_EQ(run.status, 0) << run.err;
    std::string name = llvm::StringRef(run.out).rsplit("/r/").second.split(')').first.str();
    Json recording = box.readJson("r/" + name);
    auto replayWith = [&](const Json::json_pointer& where, const Json& value) {
      Json changed = recording;
      changed[where] = value;
      return box.lanediff({"replay", box.write("changed.json", changed.dump())});
    };
    run = box.lanediff({"replay", box.path("r/" + name)});
    EXPECT_EQ(run.status, 3);
    EXPECT_THAT(run.out, HasSubstr("agrees, but no hardware made this"));
    run = replayWith("/args/0/result"_json_pointer, recording["args"][1]["buffer"]);
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.out, HasSubstr("buffer 0, byte 0"));
    // Which thread's value stays is open.
    EXPECT_EQ(replayWith("/args/3/result"_json_pointer, recording["args"][3]["buffer"]).status, 3);
    EXPECT_THAT(replayWith("/format"_json_pointer, 2).err, HasSubstr("has format 2"));
    EXPECT_THAT(replayWith("/code/size"_json_pointer, 1ULL << 40).err, HasSubstr("limit"));
    EXPECT_THAT(replayWith("/code/zlib"_json_pointer, "AAAA").err, HasSubstr("damaged"));
  }
}

/// What `doctor` says of the real driver.
std::string realDriver(const std::string& name) {
  std::string report = Sandbox().lanediff({"doctor"}).out;
  return llvm::StringRef(report).split("\n" + name + " ").second.split('\n').first.str();
}

TEST(RealLibraries, CudasStubIsNamed) {
  std::string stub = "/usr/local/cuda/lib64/stubs/libcuda.so";
  if (!llvm::sys::fs::exists(stub)) GTEST_SKIP() << stub << " is not installed";
  Sandbox box;
  ASSERT_FALSE(llvm::sys::fs::create_link(stub, box.path("libcuda.so.1")));
  box.environment = {"LD_LIBRARY_PATH=" + box.path("")};
  Finished run =
      box.lanediff({"check", box.write("k.ll", triple), "--target", "sm_90", "--executor", "gpu"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("the toolkit's stub, not a driver"));
}

TEST(RealLibraries, HipWithoutADeviceSaysSo) {
  Sandbox box;
  box.environment = {"ROCR_VISIBLE_DEVICES=-1"};
  Finished run =
      box.lanediff({"check", box.write("k.ll", triple), "--target", "gfx942", "--executor", "gpu"});
  if (llvm::StringRef(run.err).contains("hip: no library")) GTEST_SKIP() << "HIP is not installed";
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, AllOf(HasSubstr("hipInit: hipError"), HasSubstr("no usable AMD GPU")));
}

class RealCard : public testing::TestWithParam<std::string> {};

TEST_P(RealCard, AgreesWithTheReferenceAndTheEmulator) {
  std::string state = realDriver(GetParam());
  if (!llvm::StringRef(state).contains("device 0")) GTEST_SKIP() << "no card:" << state;
  std::string target = llvm::getToken(llvm::StringRef(state).split(": runs ").second).first.str();
  ASSERT_NE(target, "") << state;
  Sandbox box;
  Finished run = box.lanediff({"check", box.write("k.ll", triple), "--target", target, "--executor",
                               "gpu", "--cross-check"});
  EXPECT_EQ(run.status, 0) << run.out << run.err;
}

INSTANTIATE_TEST_SUITE_P(Drivers, RealCard, testing::Values("cuda", "hip"));

TEST(Recordings, OfRealCardsReplayOnTheEmulators) {
  std::vector<std::string> arguments{"replay"};
  std::error_code error;
  for (llvm::sys::fs::directory_iterator entry(LANEDIFF_SOURCE_DIR "/tests/recordings", error), end;
       !error && entry != end; entry.increment(error))
    arguments.push_back(entry->path());
  if (arguments.size() == 1) GTEST_SKIP() << "tests/recordings has no recording of a real card yet";
  Finished run = Sandbox().lanediff(arguments);
  EXPECT_EQ(run.status, 0) << run.out << run.err;
}

} // namespace
} // namespace lanediff::test
