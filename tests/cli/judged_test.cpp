// A pass means that what the kernel writes was judged.
#include "tests/support/cases.h"
#include "tests/support/wrapped_llvm.h"

#include <gmock/gmock.h>

using Json = nlohmann::json;
using testing::HasSubstr;

namespace lanediff::test {
namespace {

/// Checks the text, and expects one verdict and a part of the detail in every configuration.
void expectVerdict(const std::string& text, std::vector<std::string> flags,
                   const std::string& verdict, const std::string& says = "") {
  SCOPED_TRACE(text);
  Sandbox box;
  flags.insert(flags.begin(), {"check", box.write("k.ll", text), "--json", "--no-ptxas",
                               "--executor", "emulator"});
  Finished run = box.lanediff(flags);
  EXPECT_EQ(run.status, verdict == "pass" ? 0 : verdict == "unsupported" ? 3 : 1) << run.err;
  for (const Json& line : run.jsonLines()) {
    EXPECT_EQ(line["verdict"], verdict) << line["detail"];
    EXPECT_THAT(line["detail"].get<std::string>(), HasSubstr(says));
  }
}

/// `code` computes the float `%r` from `%x`, which is 0. An integer is written as well.
std::string kernel(const std::string& code, const std::string& floatExpect = "",
                   const std::string& integerExpect = "") {
  auto buffer = [](const std::string& type, const std::string& expect) {
    return R"({"count": 1, "type": ")" + type +
           (expect.empty() ? "\"}" : R"(", "expect": [)" + expect + "]}");
  };
  return "; LANEDIFF: {\"args\": [" + buffer("f32", "") + ", " + buffer("f32", floatExpect) + ", " +
         buffer("i32", integerExpect) + R"(]}
    target triple = "nvptx64-nvidia-cuda"
    define ptx_kernel void @k(ptr %in, ptr %out, ptr %count) {
      %x = load float, ptr %in
      )" +
         code + R"(
      store float %r, ptr %out
      store i32 12345, ptr %count
      ret void
    })";
}

/// 3 within bounds that are far too wide. The emulators give exactly that.
const std::string approximate = "%e = call float @llvm.nvvm.ex2.approx.ftz.f32(float %x)\n"
                                "%d = fsub float %e, 1.0\n%w = fmul float %d, 1.0e+10\n"
                                "%r = fadd float %w, 3.0";
const std::vector<std::string> sm90{"--target", "sm_90"};

TEST(Judged, BitsThatWereGivenUpOnAreUnsupported) {
  expectVerdict(kernel(approximate), sm90, "unsupported", "%r = fadd");
  expectVerdict(kernel(approximate), {"--target", "gfx942"}, "unsupported", "too wide");
  expectVerdict(kernel("%r = freeze float poison"), {}, "pass");
  expectVerdict(kernel("%r = fadd float %x, undef"), {}, "pass");
}

TEST(Judged, AMismatchInTheRestStillWins) {
  Sandbox box;
  expectVerdict(kernel(approximate),
                {"--target", "sm_90", "--llvm", wrappedLlvm(box, "real | sed s/12345/54321/")},
                "wrong-code", "%count[0]");
}

TEST(Judged, AnExpectCoversWhatWasGivenUpOn) {
  expectVerdict(kernel(approximate, "3.0"), sm90, "pass");
  expectVerdict(kernel(approximate, "4.0"), sm90, "wrong-code", "expected 0x40800000");
  expectVerdict(kernel(approximate, "", "12345"), sm90, "unsupported", "%r = fadd");
}

TEST(Judged, PowOfANegativeBaseIsWrongOnAMDGPU) {
  expectVerdict(
      R"(; LANEDIFF: {"args": [{"type": "f32", "values": [-2.0, 3.0], "expect": [-8.0, 3.0]}]}
    target triple = "amdgcn-amd-amdhsa"
    define amdgpu_kernel void @k(ptr addrspace(1) %p) {
      %q = getelementptr float, ptr addrspace(1) %p, i32 1
      %x = load float, ptr addrspace(1) %p  %y = load float, ptr addrspace(1) %q
      %r = call float @llvm.pow.f32(float %x, float %y)
      store float %r, ptr addrspace(1) %p  ret void })",
      {}, "wrong-code", "got 0x7fc00000");
}

TEST(Judged, AnExpectBindsWhatTheReferenceCannotRun) {
  const std::string assembly =
      R"(%r = call float asm "{.reg .u32 t; vadd.u32.u32.u32 t, t, t; add.f32 $0, $1, 0f3F800000;}", "=f,f"(float %x))";
  expectVerdict(kernel(assembly), sm90, "unsupported", "inline assembly");
  expectVerdict(kernel(assembly, "2.0"), sm90, "wrong-code", "expected 0x40000000");
  expectVerdict(kernel(assembly, "1.0"), sm90, "unsupported", "inline assembly");
  expectVerdict(kernel(assembly, "1.0", "12345"), sm90, "pass");

  const std::string stray =
      R"(%r = call float asm "{.reg .u32 t; vadd.u32.u32.u32 t, t, t; ld.f32 $0, [$1+4096];}", "=f,l"(ptr %in))";
  expectVerdict(kernel(stray, "1.0"), sm90, "wrong-code", "ld.f32");
  const std::string traps = "call void @llvm.trap()\n%r = fadd float %x, 1.0";
  expectVerdict(kernel(traps, "1.0"), sm90, "unsupported", "traps");

  const std::string endless =
      R"(%r = call float asm sideeffect "{.reg .u32 t; again: vadd.u32.u32.u32 t, t, t; bra again;}", "=f"())";
  expectVerdict(kernel(endless, "1.0", "12345"), {"--target", "sm_90", "--max-steps", "10000"},
                "unsupported", "inline assembly");
}

TEST(Judged, AnExpectDoesNotJudgeUndefinedBehaviour) {
  Sandbox box;
  std::string text = kernel("%n = udiv i32 1, 0\n%r = bitcast i32 %n to float", "1.0", "1");
  for (const Json& line : box.lanediff({"check", box.write("k.ll", text), "--json"}).jsonLines())
    EXPECT_EQ(line["verdict"], "undefined");
}

TEST(Judged, TheCompilerGetsDynamicSharedArraysAsWritten) {
  Sandbox box;
  std::string file = box.write("k.ll", R"(; LANEDIFF: {"args": [{"type": "i32", "count": 1}]}
    @tile = external dso_local addrspace(3) global [0 x i32], align 16
    define ptx_kernel void @k(ptr %out) {
      store volatile i32 1, ptr addrspace(3) @tile  store i32 1, ptr %out  ret void })");
  for (const char* target : {"sm_90", "gfx942"}) {
    std::string seen = box.write("seen.ll", "");
    box.lanediff({"check", file, "--target", target, "--llvm",
                  wrappedLlvm(box, "tee -a '" + seen + "' | real")});
    EXPECT_THAT(box.read("seen.ll"),
                HasSubstr("@tile = external dso_local addrspace(3) global [0 x i32], align 16"));
  }
}

} // namespace
} // namespace lanediff::test
