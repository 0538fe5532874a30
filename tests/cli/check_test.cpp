#include "tests/support/sandbox.h"

#include <gmock/gmock.h>

using testing::Contains;
using testing::HasSubstr;

namespace lanediff::test {
namespace {

const std::string header = R"(; LANEDIFF: {"grid": [1], "block": [4],
; LANEDIFF:  "args": [{"type": "i32", "values": [1, -2, "0x7fffffff", 0]},
; LANEDIFF:           {"type": "i32", "count": 4, "expect": [2, -1, "0x80000000", 1]}]}
)";

std::string kernel(const std::string& body) {
  return R"(define ptx_kernel void @k(ptr noalias readonly %in, ptr noalias %out) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %from = getelementptr i32, ptr %in, i32 %t
  %to = getelementptr i32, ptr %out, i32 %t
  %a = load i32, ptr %from
  )" + body +
         "\n  store i32 %r, ptr %to\n  ret void\n}\n";
}

const std::string increment = kernel("%r = add i32 %a, 1");

TEST(Check, RunsAFileWithoutATripleOnBothBackendsAtTwoLevels) {
  Sandbox box;
  std::string file = box.write("a case.ll", header + increment);
  Finished run = box.lanediff({"check", file, "--json", "--executor", "emulator"});
  EXPECT_EQ(run.status, 0) << run.err;
  std::vector<std::string> seen;
  for (const nlohmann::json& line : run.jsonLines()) {
    EXPECT_EQ(line["file"], file);
    EXPECT_EQ(line["kernel"], "k");
    EXPECT_EQ(line["verdict"], "pass");
    EXPECT_EQ(line["executor"], "emulator");
    seen.push_back(line["target"].get<std::string>() + " " + line["opt"].dump());
  }
  ASSERT_THAT(seen, testing::ElementsAre("sm_90 0", "sm_90 2", "gfx942 0", "gfx942 2"));
  EXPECT_THAT(run.jsonLines()[1]["opcodes"], Contains("ld.global.nc.b32"));
  EXPECT_THAT(run.jsonLines()[3]["opcodes"], Contains("v_add_u32"));
}

TEST(Check, ExitStatusFollowsTheVerdict) {
  struct Row {
    std::string text;
    int status;
    const char* says;
    std::vector<std::string> flags = {};
  };
  for (const Row& row : std::initializer_list<Row>{
           {increment, 0, "pass", {"--passes", "default<O2>", "--opt", "1,3"}},
           {kernel("%f = bitcast i32 %a to float\n%s = call float @llvm.sin.f32(float %f)\n"
                   "%r = bitcast float %s to i32"),
            1,
            "crash",
            {"--target", "sm_90"}},
           {kernel("%r = udiv i32 %a, %t"), 3, "; LANEDIFF: {"},
           {"declare i32 @missing()\n" + kernel("%r = call i32 @missing()"), 3, "missing"},
           {"target triple = \"nvptx-nvidia-cuda\"\n" + increment, 3, "32-bit"},
           {header + kernel("%r = add i32 %a, 2"), 2, "\"expect\" disagrees"},
           {kernel("%r = frob"), 2, "f.ll:6: invalid IR"},
           {"@g = global " + std::string(1000000, '{'), 2, "invalid IR"},
           {"define ptx_kernel void @k(ptr addrspace(5) %p) { ret void }", 3, "address space"},
           {"", 2, "nothing to check"},
           {increment, 2, "no kernel 'q'", {"--kernel", "q"}},
           {increment, 2, "unknown target 'sm_91'", {"--target", "sm_90,sm_91"}},
           {increment, 2, "'4' is not", {"--opt", "4"}},
           {increment, 2, "frob", {"--passes", "frob"}},
           {increment, 2, "--frob", {"--frob"}},
           {increment, 2, "--max-steps", {"--max-steps", "10"}},
           {"define ptx_kernel void @k() {\nbr label %l\nl:\nbr label %l\n}", 2, "step budget"},
       }) {
    Sandbox box;
    std::vector<std::string> arguments{"check", box.write("f.ll", row.text)};
    llvm::append_range(arguments, row.flags);
    Finished run = box.lanediff(arguments);
    EXPECT_EQ(run.status, row.status) << run.out << run.err;
    EXPECT_THAT(row.status == 2 ? run.err : run.out, HasSubstr(row.says));
  }
}

TEST(Check, GoesOnAfterABadFile) {
  Sandbox box;
  Finished run = box.lanediff(
      {"check", box.path("absent.ll"), "/dev/zero", box.write("f.ll", increment), "--json"});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.err, HasSubstr("absent.ll"));
  EXPECT_THAT(run.err, HasSubstr("limit of 64 MiB"));
  EXPECT_EQ(run.jsonLines().size(), 4U);
}

TEST(Exec, RunsWhatLlcAndLldMade) {
  Sandbox box;
  std::string launch = box.write(
      "launch.json", R"({"block": [2], "args": [{"type": "i32", "expect": [0, 42]}, 42]})");
  std::string wrong = box.write(
      "wrong.json", R"({"block": [2], "args": [{"type": "i32", "expect": [0, 42]}, 41]})");
  auto source = [&](const std::string& convention, const std::string& id) {
    return box.write(
        "k.ll",
        "define " + convention + " void @k(ptr addrspace(1) %out, i32 %n) {\n%t = call i32 @" + id +
            "()\n%r = mul i32 %t, %n\n%p = getelementptr i32, ptr addrspace(1) %out, i32 %t\n"
            "store i32 %r, ptr addrspace(1) %p\nret void\n}");
  };
  box.run({llvmTool("llc"), "-mtriple=nvptx64", "-mcpu=sm_90",
           source("ptx_kernel", "llvm.nvvm.read.ptx.sreg.tid.x"), "-o", box.path("k.ptx")});
  box.run({llvmTool("llc"), "-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx942", "-filetype=obj",
           source("amdgpu_kernel", "llvm.amdgcn.workitem.id.x"), "-o", box.path("k.o")});
  box.run({llvmTool("ld.lld"), "-shared", box.path("k.o"), "-o", box.path("k.hsaco")});

  for (auto [code, target] : {std::pair("k.ptx", "sm_90"), std::pair("k.hsaco", "gfx942")}) {
    Finished run = box.lanediff({"exec", box.path(code), "--launch", launch, "--json"});
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_EQ(run.jsonLines()[0]["target"], target);
    EXPECT_EQ(run.jsonLines()[0]["buffers"].dump(), "[[0,42],null]");
    run = box.lanediff({"exec", box.path(code), "--launch", wrong});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.out, HasSubstr("element 1: expected 0x2a, got 0x29"));
    run = box.lanediff(
        {"exec", box.path(code), "--launch", box.write("few.json", R"({"args": [1]})")});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("few.json:1: kernel 'k' takes 2 arguments"));
  }
  EXPECT_THAT(box.lanediff({"exec", box.path("k.o"), "--launch", launch}).err,
              HasSubstr("not linked"));
  EXPECT_THAT(box.lanediff({"exec", box.path("k.ll"), "--launch", launch}).err,
              HasSubstr("neither PTX"));
}

TEST(Doctor, TriesBothBackends) {
  Finished run = Sandbox().lanediff({"doctor"});
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, HasSubstr("gfx942"));
}

} // namespace
} // namespace lanediff::test
