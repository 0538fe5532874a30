#include "compilers/compiler.h"
#include "compilers/crash_log.h"
#include "compilers/retarget.h"
#include "formats/case_file.h"
#include "formats/ir_reader.h"
#include "tests/support/cases.h"
#include "tests/support/failures.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/IR/Verifier.h>

using namespace llvm;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

namespace lanediff::test {
namespace {

constexpr StringLiteral portable = R"(
  target triple = "nvptx64-nvidia-cuda"
  define ptx_kernel void @k(ptr %out) {
    %slots = alloca [4 x i32]
    call void @llvm.lifetime.start.p0(ptr %slots)
    %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
    %n = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
    %slot = getelementptr i32, ptr %slots, i32 %t
    store i32 %n, ptr %slot
    call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
    %v = load i32, ptr %slots
    %old = atomicrmw add ptr %out, i32 %v syncscope("device") monotonic
    ret void
  }
  define ptx_kernel void @other() { ret void })";

Expected<std::string> retargeted(StringRef text, StringRef target) {
  CaseFile input = caseOf(text);
  Expected<std::unique_ptr<Module>> module =
      retarget(*input.module->getFunction("k"), targetNamed(target));
  if (!module) return module.takeError();
  EXPECT_FALSE(verifyModule(**module, &errs()));
  return printModule(**module);
}

Compilation compile(Compiler& compiler, StringRef text, StringRef target) {
  return unwrap(compiler.compile(unwrap(retargeted(text, target)), {targetNamed(target)}));
}

/// A kernel that takes long to compile, and much memory.
std::string enormous() {
  return "define ptx_kernel void @k(ptr %p) {\n %v = load <8192 x i64>, ptr %p\n"
         " %q = udiv <8192 x i64> splat (i64 77), %v\n store <8192 x i64> %q, ptr %p\n ret void\n}";
}

TEST(Retarget, TurnsNvvmIntoAmdgcn) {
  EXPECT_THAT(unwrap(retargeted(portable, "gfx942")),
              AllOf(HasSubstr("amdgpu_kernel"), HasSubstr("addrspace(5)"),
                    HasSubstr("workitem.id.x"), HasSubstr("s.barrier"),
                    HasSubstr("syncscope(\"agent\")"), Not(HasSubstr("nvvm")),
                    Not(HasSubstr("@other"))));
}

TEST(Retarget, NamesWhatHasNoCounterpart) {
  EXPECT_THAT(
      errorOf(retargeted("define ptx_kernel void @k() { call void @llvm.nvvm.exit() ret void }",
                         "gfx942")),
      HasSubstr("llvm.nvvm.exit"));
  EXPECT_THAT(errorOf(retargeted(
                  R"(define amdgpu_kernel void @k() { fence syncscope("agent") acquire ret void })",
                  "sm_90")),
              HasSubstr("agent"));
  EXPECT_THAT(errorOf(retargeted(
                  R"(target triple = "nvptx-nvidia-cuda" define ptx_kernel void @k() { ret void })",
                  "sm_90")),
              HasSubstr("32-bit"));
}

TEST(Compiler, EmitsWhatOptLlcAndLldEmit) {
  Sandbox box;
  Compiler compiler;
  for (std::string target : {"sm_90", "gfx942"})
    for (int level = 0; level <= 3; ++level)
      for (std::string passes : {"none", "default<O2>"}) {
        SCOPED_TRACE(llvm::formatv("{0} -O{1} {2}", target, level, passes).str());
        std::string ir = unwrap(retargeted(portable, target)), file = box.write("k.ll", ir);
        if (passes != "none")
          box.run({llvmTool("opt"), "-S", "-passes=" + passes, file, "-o", file});
        bool isPtx = target == "sm_90";
        box.run({llvmTool("llc"), "-mcpu=" + target, "-O" + std::to_string(level), "-asm-verbose=0",
                 isPtx ? "-filetype=asm" : "-filetype=obj", file, "-o", box.path("k.out")});
        if (!isPtx)
          box.run({llvmTool("ld.lld"), "-shared", box.path("k.out"), "-o", box.path("k.out")});
        Compilation ours =
            unwrap(compiler.compile(ir, {targetNamed(target), CodeGenOptLevel(level), passes}));
        EXPECT_EQ(endingOf(ours), Ending::Finished) << detailOf(ours);
        EXPECT_TRUE(ours.code.bytes == box.read("k.out"));
      }
}

TEST(Compiler, ReportsErrorsAndCarriesOn) {
  Compiler compiler;
  Compilation fatal = compile(compiler, R"(define ptx_kernel void @k(ptr %p) {
      %v = load float, ptr %p  %s = call float @llvm.sin.f32(float %v)  store float %s, ptr %p  ret void })",
                              "sm_90");
  EXPECT_EQ(endingOf(fatal), Ending::CompilerDeath);
  EXPECT_THAT(detailOf(fatal), HasSubstr("sin"));
  Compilation unlinked = compile(
      compiler, "declare void @f()\ndefine ptx_kernel void @k() { call void @f() ret void }",
      "gfx942");
  EXPECT_EQ(endingOf(unlinked), Ending::RejectedCode);
  EXPECT_THAT(detailOf(unlinked), HasSubstr("undefined symbol: f"));
  EXPECT_EQ(endingOf(compile(compiler, portable, "gfx942")), Ending::Finished);
}

TEST(Compiler, VerifiesTheIrBeforeSelectionAsLlcDoes) {
  // LLVM 22 carries this vector across blocks as a <2 x i32>, by a bitcast.
  std::string ir = unwrap(retargeted(R"(define amdgpu_kernel void @k(ptr addrspace(1) %p, i1 %c) {
      %v = load <2 x i24>, ptr addrspace(1) %p, align 2
      br label %loop
    loop:
      br i1 %c, label %loop, label %after
    after:
      %e = extractelement <2 x i24> %v, i32 1
      store i24 %e, ptr addrspace(1) %p
      ret void })",
                                     "gfx942"));
  Compilation ours = unwrap(Compiler().compile(ir, {targetNamed("gfx942")}));
  EXPECT_EQ(endingOf(ours), Ending::CompilerDeath);
  EXPECT_THAT(detailOf(ours), HasSubstr("Broken function found: Invalid bitcast"));
}

TEST(Compiler, IsStoppedAtItsLimits) {
  Compiler hurried({.cpuTime = process::Seconds(0.1)});
  EXPECT_EQ(endingOf(compile(hurried, enormous(), "gfx942")), Ending::CompilerHang);
  Compiler starved({.memoryBytes = 8 << 20});
  Compilation blownUp = compile(starved, enormous(), "gfx942");
  EXPECT_EQ(endingOf(blownUp), Ending::CompilerDeath);
  EXPECT_THAT(detailOf(blownUp), HasSubstr("out of memory"));
}

TEST(CrashLog, GivesTheCauseAndTheInnermostPass) {
  process::Death death{process::Death::Cause::Signal, SIGSEGV,
                       "0.\tRunning pass 'Function Pass Manager' on module 'm'.\n"
                       "1.\tRunning pass 'Instruction Selection' on function '@k'\n"};
  EXPECT_EQ(reports::describe(failureAfter(death, {})),
            "SIGSEGV (in pass 'Instruction Selection')");
  death.log = "llc: X.cpp:3: void f(): Assertion `a < b' failed.\n";
  EXPECT_EQ(reports::describe(failureAfter(death, {})), "Assertion `a < b' failed.");
}

} // namespace
} // namespace lanediff::test
