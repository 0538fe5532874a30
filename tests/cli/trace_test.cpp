// check --trace, and the trace of a finding, on LLVM 22's bugs in the corpus.
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using Json = nlohmann::json;

namespace lanediff::test {
namespace {

class Trace : public testing::Test {
protected:
  Finished run(const std::string& command, const std::string& name,
               std::vector<std::string> words) {
    words.insert(words.begin(), {command, LANEDIFF_SOURCE_DIR "/corpus/" + name + ".ll",
                                 "--no-ptxas", "--executor", "emulator"});
    return box.lanediff(words);
  }

  Json traceOf(const std::string& name) {
    return run("check", name, {"--json", "--trace"}).jsonLines().at(0).at("trace");
  }

  Sandbox box;
};

TEST_F(Trace, MarksTheGuiltyInstructionAndNamesItsIr) {
  for (auto [name, guilty, source] : std::initializer_list<std::array<const char*, 3>>{
           {"nvptx/select-to-min-signed-zero", "min.f32", "%select = select"},
           {"amdgpu/readfirstlane-narrowed-into-branch", "v_readfirstlane_b32",
            "%extractelement"}}) {
    std::vector<Json> marked;
    for (const Json& step : traceOf(name))
      if (step.contains("expected")) marked.push_back(step);
    ASSERT_EQ(marked.size(), 1U) << name;
    EXPECT_THAT(marked[0]["instruction"].get<std::string>(), StartsWith(guilty));
    EXPECT_THAT(marked[0]["source"].get<std::string>(), StartsWith(source));
  }
}

TEST_F(Trace, EndsInTheStoreOfTheWrongValue) {
  Json trace = traceOf("nvptx/select-to-min-signed-zero");
  ASSERT_EQ(trace.size(), 3U);
  EXPECT_THAT(trace[2]["instruction"].get<std::string>(), StartsWith("st.global.b32"));
  EXPECT_EQ(trace[2]["result"], "0x80000000");
}

TEST_F(Trace, IsEmptyWithoutAWrongValueAndAbsentWithoutTheFlag) {
  EXPECT_EQ(traceOf("nvptx/pass-contended-atomics"), Json::array());
  EXPECT_EQ(traceOf("nvptx/v4i1-return"), Json::array());
  EXPECT_FALSE(run("check", "nvptx/fptoui-to-i1", {"--json"}).jsonLines().at(0).contains("trace"));
}

TEST_F(Trace, SaysWhenItIsCut) {
  Finished finished = run("check", "nvptx/overlapping-aggregate-copy", {"--trace"});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.out, HasSubstr("(cut: "));
}

TEST_F(Trace, IsInTheReportOfAWrongValueOnly) {
  for (const char* name : {"nvptx/select-to-min-signed-zero", "nvptx/v4i1-return"}) {
    ASSERT_EQ(
        run("reduce", name, {"-o", box.path("small.ll"), "--report", box.path("report.md")}).status,
        0);
    if (llvm::StringRef(name).contains("select"))
      EXPECT_THAT(box.read("report.md"), HasSubstr("0x80000000 <- should be 0x00000000"));
    else
      EXPECT_THAT(box.read("report.md"), Not(HasSubstr("## Trace")));
  }
}

} // namespace
} // namespace lanediff::test
