// Kernels as users write them: launches that are searched for, mutants, and what a module needs
// round it.
#include "tests/support/cases.h"
#include "tests/support/wrapped_llvm.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace lanediff::test {
namespace {

using testing::HasSubstr;

std::string kernel(const std::string& parameters, const std::string& body) {
  return "target triple = \"nvptx64-nvidia-cuda\"\ndefine ptx_kernel void @k(" + parameters +
         ") {\n%t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()\n%mine = getelementptr i32, ptr "
         "%out, i32 %t\n" +
         body + "\nret void\n}\n";
}

Finished check(Sandbox& box, const std::string& text, std::vector<std::string> flags = {}) {
  box.write("k.ll", text);
  flags.insert(flags.begin(), {"check", box.path("k.ll"), "--opt", "2", "--no-ptxas"});
  return box.lanediff(flags);
}

/// LLVM 22 gets the sign of a zero remainder wrong.
std::string remainder(const std::string& opcode) {
  return kernel("ptr %out, float %a, float %b",
                "%r = " + opcode + " float %a, %b\nstore float %r, ptr %mine");
}

TEST(Launches, AreSearchedForOneThatFailsAndThatIsPrintedAsAHeader) {
  Sandbox box;
  EXPECT_EQ(check(box, remainder("frem"), {"--launches", "1"}).status, 0);
  Finished found = check(box, remainder("frem"), {"--json"});
  ASSERT_EQ(found.status, 1) << found.out;
  std::string header = nlohmann::json::parse(found.out).at("header");
  EXPECT_EQ(check(box, header + "\n" + remainder("frem")).status, 1);
}

TEST(Launches, BuffersGrowAndUndefinedOnesArePassedOver) {
  Sandbox box;
  Finished run = check(box, kernel("ptr %out, ptr %in, i32 %n", R"(%d = sub i32 %n, 5
    %far = getelementptr inbounds i32, ptr %in, i32 50000
    %v = load i32, ptr %far
    %r = udiv i32 %v, %d
    store i32 %r, ptr %mine)"),
                       {"--launches", "20", "--json"});
  EXPECT_EQ(run.status, 0) << run.out;
  EXPECT_EQ(nlohmann::json::parse(run.out).at("launches"), 20);
}

TEST(RealModules, VariadicsTheHeapAndPrintfPassOnBothBackends) {
  Sandbox box;
  Finished run = check(box,
                       kernel("ptr %out", R"(%p = call ptr @malloc(i64 4)
    %v = call i32 (i32, ...) @second(i32 0, i32 %t, i32 77)
    store volatile i32 %v, ptr %p
    call i32 @vprintf(ptr @text, ptr %p)
    %r = load volatile i32, ptr %p
    call void @free(ptr %p)
    store i32 %r, ptr %mine)") +
                           R"(
    @text = constant [3 x i8] c"%d\00"
    declare ptr @malloc(i64)
    declare void @free(ptr)
    declare i32 @vprintf(ptr, ptr))" +
                           R"(
    define internal i32 @second(i32 %n, ...) noinline {
      %list = alloca ptr
      call void @llvm.va_start(ptr %list)
      %first = load ptr, ptr %list
      %next = getelementptr i32, ptr %first, i32 1
      %a = load i32, ptr %first
      %c = load i32, ptr %next
      call void @llvm.va_end(ptr %list)
      %r = add i32 %a, %c
      ret i32 %r
    })",
                       {"--target", "sm_90,gfx942", "--launches", "1"});
  EXPECT_EQ(run.status, 0) << run.out << run.err;
}

TEST(RealModules, SmallFaultsAreCaughtBehindApproximateOperations) {
  std::string logistic = kernel("ptr %out", R"(%x = uitofp i32 %t to float
    %scaled = fmul float %x, -0.375
    %power = call float @llvm.nvvm.ex2.approx.f32(float %scaled)
    %sum = fadd float %power, 1.5
    %root = call float @llvm.nvvm.rsqrt.approx.f(float %sum)
    %r = fdiv arcp afn float %root, %sum
    store float %r, ptr %mine)");
  auto status = [&](const std::string& edit) {
    Sandbox box;
    return check(box, logistic, {"--llvm", wrappedLlvm(box, "real | sed '" + edit + "'")}).status;
  };
  EXPECT_EQ(status(""), 0);
  for (const char* edit : {"s/0fBEC00000/0fBEC08000/", "s/0f3FC00000/0f3FC08000/",
                           "s/rsqrt.approx/sqrt.approx/", "s/ex2.approx/tanh.approx/"})
    EXPECT_EQ(status(edit), 1) << edit;
}

TEST(RealModules, ParametersInSharedAndConstantMemory) {
  Sandbox box;
  Finished run = check(box,
                       kernel("ptr %out, ptr addrspace(3) %s, ptr addrspace(4) %c",
                              R"(%from = getelementptr i32, ptr addrspace(4) %c, i32 %t
    %v = load i32, ptr addrspace(4) %from
    %own = getelementptr i32, ptr addrspace(3) %s, i32 %t
    store i32 %v, ptr addrspace(3) %own
    call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
    %r = load i32, ptr addrspace(3) %s
    store i32 %r, ptr %mine)"),
                       {"--target", "sm_90,gfx942", "--launches", "2"});
  EXPECT_EQ(run.status, 0) << run.out << run.err;
}

TEST(RealModules, WrongResultsAfterATypePunAreUndefined) {
  Sandbox box;
  Finished run = check(box, kernel("ptr %out, i32 %n", R"(store i32 1, ptr %mine, !tbaa !0
    %zero = lshr i32 %n, 31
    %same = getelementptr i32, ptr %mine, i32 %zero
    store float 2.0, ptr %same, !tbaa !1
    %r = load i32, ptr %mine, !tbaa !0
    %s = add i32 %r, 1
    store i32 %s, ptr %mine)") + R"(!0 = !{!2, !2, i64 0}
    !1 = !{!3, !3, i64 0}
    !2 = !{!"int", !4, i64 0}
    !3 = !{!"float", !4, i64 0}
    !4 = !{!"root"})",
                       {"--passes", "gvn", "--launches", "1"});
  EXPECT_EQ(run.status, 3);
  EXPECT_THAT(run.out, HasSubstr("!tbaa"));
}

TEST(Mutants, FindABugThatIsOneEditAwayAndContinueWithoutTheirOriginal) {
  Sandbox box;
  box.write("my tests/divide.ll", remainder("fdiv"));
  std::vector<std::string> fuzz{"fuzz",     "--out", box.path("out"), "--seed",        "1",
                                "--target", "sm_90", "--no-ptxas",    "--fail-on-new", "--count"};
  auto with = [&](std::vector<std::string> more) {
    more.insert(more.begin(), fuzz.begin(), fuzz.end());
    return box.lanediff(more);
  };
  EXPECT_EQ(with({"200", "--from", box.path("my tests")}).status, 1);
  ASSERT_FALSE(llvm::sys::fs::remove_directories(box.path("my tests")));
  EXPECT_EQ(with({"220"}).status, 1);
  nlohmann::json summary = nlohmann::json::parse(box.read("out/summary.json"));
  EXPECT_EQ(summary.at("kernels"), 220);
  EXPECT_EQ(summary.at("verdicts").value("undefined", 0), 0);
  EXPECT_THAT(summary.at("findings").dump(), HasSubstr("frem"));

  box.write("other.ll", remainder("fadd"));
  EXPECT_THAT(with({"240", "--from", box.path("other.ll")}).err, HasSubstr("--from"));
}

TEST(Features, NarrowWhatIsGenerated) {
  Sandbox box;
  for (const char* index : {"0", "1", "2"})
    EXPECT_THAT(
        box.lanediff({"gen", "--seed", "1", "--first", index, "--feature", "llvm.fshr"}).out,
        HasSubstr("@llvm.fshr"));
  EXPECT_THAT(box.lanediff({"gen", "--seed", "1", "--feature", "asm-ties"}).out,
              HasSubstr(" asm "));
  Finished mistyped = box.lanediff({"gen", "--seed", "1", "--feature", "asm-tie"});
  EXPECT_EQ(mistyped.status, 2);
  EXPECT_THAT(mistyped.err, HasSubstr("asm-ties"));
  EXPECT_THAT(box.lanediff({"features"}).out, HasSubstr("asm-ties"));
}

} // namespace
} // namespace lanediff::test
