// Kernels whose threads wait for each other, from the generator to the reduced finding.
#include "tests/cli/stand_in.h"

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

namespace lanediff::test {
namespace {

const std::string compaction = R"(; LANEDIFF: {"grid": [2], "block": [40], "args": [
; LANEDIFF: {"type": "i32", "count": 80}, {"type": "i32", "count": 1}]}
define ptx_kernel void @k(ptr %out, ptr %count) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %value = xor i32 %t, 85
  %slot = atomicrmw add ptr %count, i32 1 monotonic
  %to = getelementptr i32, ptr %out, i32 %slot
  store i32 %value, ptr %to
  ret void
})";

class Synchronization : public testing::Test {
protected:
  Finished run(const char* command, const std::string& text, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {command, box.write("k.ll", text), "--opt", "2", "--executor",
                                 "emulator", "--no-ptxas"});
    return box.lanediff(flags);
  }
  std::vector<std::string> withFault(const std::string& edit) {
    return {"--target", "sm_90", "--llvm", wrappedLlvm(box, "real | sed '" + edit + "'")};
  }

  Sandbox box;
};

TEST_F(Synchronization, AFindingNamesTheRuleTheStoreAndTheLoad) {
  EXPECT_EQ(run("check", message, {"--target", "sm_70,sm_90,gfx942,gfx950,gfx1100"}).status, 0);
  EXPECT_THAT(run("check", message, withFault("s/st.release/st.relaxed/")).out,
              ContainsRegex("wrong-code.*ld.global.b32.*does not see.*st.global.b32.*no release "
                            "and acquire put the store before the load"));
}

TEST_F(Synchronization, ASpinOnWhatMayStayStaleIsAHang) {
  EXPECT_THAT(run("check", message, withFault("s/ld.acquire.sys/ld.acquire.cta/")).out,
              ContainsRegex("wrong-code.*steps.*the scope of one does not hold the thread"));
}

TEST_F(Synchronization, ResultsInAnyOrderAreComparedAsAMultiset) {
  EXPECT_EQ(run("check", compaction, {"--target", "sm_90,gfx942,gfx1100"}).status, 0);
  EXPECT_THAT(run("check", compaction, withFault("s/xor.b32/or.b32/")).out,
              AllOf(HasSubstr("wrong-code"), HasSubstr("in some order"),
                    HasSubstr("that of 16 schedules")));
}

TEST_F(Synchronization, ResultsThatDependOnTheScheduleAreGivenUpAloud) {
  std::string text = compaction;
  text.replace(text.find("store i32 %value"), 16, "%sum = mul i32 %value, %slot\nstore i32 %sum");
  Finished judged = run("check", text, {"--target", "sm_90"});
  EXPECT_EQ(judged.status, 3);
  EXPECT_THAT(judged.out, HasSubstr("schedule"));
}

TEST_F(Synchronization, AReducedKernelIsFreeOfRacesAndEnds) {
  for (const std::string& text : {message, clustered}) {
    std::vector<std::string> flags =
        withFault("s/ld.acquire/ld.relaxed/; s/cluster.arrive/cluster.arrive.relaxed/");
    llvm::append_values(flags, "-o", box.path("small.ll"));
    Finished reduced = run("reduce", text, flags);
    ASSERT_EQ(reduced.status, 0) << reduced.out << reduced.err;
    std::string small = box.read("small.ll");
    EXPECT_EQ(run("check", small, {flags.begin(), flags.end() - 2}).status, 1) << small;
    EXPECT_EQ(run("check", small, {"--target", "sm_90"}).status, 0) << small;
  }
}

TEST_F(Synchronization, TheProfilesKernelsAreAllJudged) {
  box.lanediff({"fuzz", "--profile", "synchronization", "--seed", "1", "--count", "100", "--target",
                "sm_90,gfx942,gfx1100", "--no-triage", "--no-ptxas", "--executor", "emulator",
                "--out", box.path("out")});
  Json verdicts = box.readJson("out/summary.json")["verdicts"];
  EXPECT_GT(verdicts["pass"], 200);
  EXPECT_EQ(verdicts.value("undefined", 0), 0);
  EXPECT_EQ(verdicts.value("unsupported", 0), 0);
}

} // namespace
} // namespace lanediff::test
