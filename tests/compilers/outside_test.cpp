// Other LLVMs, further options, opt-bisect and ptxas.
#include "compilers/commands.h"
#include "compilers/compiler.h"
#include "compilers/cuda_toolkit.h"
#include "compilers/ptxas.h"
#include "compilers/toolchain.h"
#include "core/ptx_version.h"
#include "executors/ptx/decoding.h"
#include "tests/support/cases.h"
#include "tests/support/failures.h"
#include "tests/support/wrapped_llvm.h"

#include <gmock/gmock.h>

using namespace llvm;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

namespace lanediff::test {
namespace {

const Configuration sm90{Target::defaultFor(Backend::NVPTX)};

std::string kernel(const std::string& body, const std::string& parameters = "ptr %p") {
  return "target datalayout = \"" + tripleOf(Backend::NVPTX).computeDataLayout() +
         "\"\ntarget triple = \"nvptx64-nvidia-cuda\"\ndefine ptx_kernel void @k(" + parameters +
         ") {\n" + body + "\nret void\n}\n";
}

const std::string loop = kernel(R"(br label %l
  l: %i = phi i32 [0, %0], [%j, %l]  %q = getelementptr i32, ptr %p, i32 %i  store i32 %i, ptr %q
     %j = add i32 %i, 1  %more = icmp ult i32 %j, 4  br i1 %more, label %l, label %e
  e:)");

Toolchain outside(StringRef bindir) { return unwrap(toolchainAt(bindir)); }

std::string opcodesIn(StringRef ptx) {
  decoded::Functions functions = ptx::decode(ptx);
  std::string opcodes;
  for (const decoded::Function& function : std::get<0>(functions))
    for (const decoded::Instruction& instruction : function.instructions)
      opcodes += instruction.opcode + "\n";
  return opcodes;
}

class OlderLlvm : public testing::TestWithParam<unsigned> {
protected:
  void SetUp() override {
    std::string bindir = formatv("/usr/lib/llvm-{0}/bin", GetParam());
    if (!sys::fs::exists(bindir + "/llc")) GTEST_SKIP() << bindir << " is not installed";
    older = outside(bindir);
  }

  Toolchain older;
};

TEST_P(OlderLlvm, ReadsWhatTheLinkedOnePrints) {
  std::string ir =
      kernel(R"(%slot = alloca i32
    call void @llvm.lifetime.start.p0(ptr %slot)
    %t = call range(i32 0, 64) i32 @llvm.nvvm.read.ptx.sreg.tid.x()
    %wide = zext nneg i32 %t to i64
    %q = getelementptr inbounds nuw <4 x i16>, ptr %p, i64 %wide
    %v = load <4 x i16>, ptr %q
    %w = or disjoint <4 x i16> %v, splat (i16 258)
    %c = icmp samesign ult <4 x i16> %w, splat (i16 9)
    %n = trunc nuw <4 x i16> %w to <4 x i8>
    %f = uitofp nneg <4 x i8> %n to <4 x half>
    %g = fpext nnan <4 x half> %f to <4 x float>
    %r = select <4 x i1> %c, <4 x float> %g, <4 x float> splat (float 1.5)
    call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
    %any = call i1 @llvm.nvvm.barrier.cta.red.or.aligned.all(i32 0, i1 true)
    store <4 x float> %r, ptr %out
    store i1 %any, ptr getelementptr inbounds nuw (i8, ptr @text, i64 1))",
             "ptr captures(none) %p, ptr captures(address) initializes((0, 16)) %out") +
      "@text = global [9 x i8] c\" splat (\\00\"";
  for (const char* passes : {"none", "default<O2>"}) {
    Compilation result = unwrap(
        Compiler().compile(ir, {.target = sm90.target, .passes = passes, .compiler = older}));
    ASSERT_EQ(endingOf(result), Ending::Finished) << detailOf(result);
    EXPECT_THAT(result.code.bytes,
                AllOf(HasSubstr("bar.sync"), HasSubstr("bar.red.or"), Not(HasSubstr(".extern"))));
  }
  EXPECT_THAT(unwrap(compilerInput(older, ir)),
              AllOf(HasSubstr("nocapture %p"), HasSubstr("c\" splat (\\00\"")));
}

TEST_P(OlderLlvm, WhatItLacksIsUnsupported) {
  Compiler compiler;
  for (const auto& [ir, target, says] : {
           std::tuple(kernel("%v = call float @llvm.minimumnum.f32(float 1.0, float 2.0)"), "sm_90",
                      "lacks the intrinsic llvm.minimumnum.f32"),
           {kernel("atomicrmw usub_sat ptr %p, i32 1 monotonic"), "sm_90", "usub_sat"},
           {kernel(""), "sm_100", "does not know sm_100"},
           {kernel(""), "gfx950", "gfx950"},
       }) {
    Compilation result =
        unwrap(compiler.compile(ir, {.target = targetNamed(target), .compiler = older}));
    EXPECT_EQ(endingOf(result), Ending::Unsupported);
    EXPECT_THAT(detailOf(result), HasSubstr(says));
  }
}

INSTANTIATE_TEST_SUITE_P(Debian, OlderLlvm, testing::Values(16, 19));

TEST(OutsideLlvm, AFolderThatCannotServeIsRefused) {
  Sandbox box;
  EXPECT_THAT(errorOf(Installation::at(box.path(""))), HasSubstr("there is no llc"));
  writeScript(box, "opt", "");
  writeScript(box, "llc", "echo LLVM version 15.0.7");
  EXPECT_THAT(errorOf(Installation::at(box.path(""))), HasSubstr("too old"));
}

TEST(OutsideLlvm, ItsDeathsAreTold) {
  struct Row {
    const char* llc;
    Ending ending;
    const char* says;
  };
  for (const Row& row : std::initializer_list<Row>{
           {"echo \"llc: A.cpp:7: void f(): Assertion \\`N > 0' failed.\" >&2; kill -ABRT $$",
            Ending::CompilerDeath, "Assertion `N > 0' failed."},
           {"kill -SEGV $$", Ending::CompilerDeath, "SIGSEGV"},
           {"while :; do :; done", Ending::CompilerHang, "not finished"},
           {"kill -KILL $$", Ending::Unsupported, "killed from outside"},
           {"grep -q define || real </dev/null", Ending::Finished, ""},
           {"kill -XFSZ $$", Ending::Unsupported, "past a limit"},
           {"sh -c 'kill -XFSZ $$'; exit", Ending::Unsupported, "SIGXFSZ"},
           {"echo 'error: <unknown>:0:0: local memory (70000) exceeds limit (65536)' >&2; exit 1",
            Ending::Unsupported, "local memory (70000) exceeds limit"},
           {"grep -q define && exit 3; real </dev/null", Ending::CompilerDeath, "exit status 3"},
       }) {
    Sandbox box;
    Compilation result =
        unwrap(Compiler({process::Seconds(0.3)})
                   .compile(loop, {.target = sm90.target,
                                   .compiler = outside(wrappedLlvm(box, row.llc))}));
    EXPECT_EQ(endingOf(result), row.ending) << row.llc;
    EXPECT_THAT(detailOf(result), HasSubstr(row.says));
  }
}

TEST(OutsideLlvm, OneThatFailsOnEveryInputIsBrokenAndNoFinding) {
  for (auto [llc, says] : {std::pair("exec /no/such/llc", "exit status 127"),
                           {"echo no licence >&2; exit 1", "no licence"},
                           {"exit 0", "writes nothing"}}) {
    Sandbox box;
    EXPECT_THAT(errorOf(Compiler().compile(
                    loop, {.target = sm90.target, .compiler = outside(wrappedLlvm(box, llc))})),
                AllOf(HasSubstr("llc does not work"), HasSubstr(says)));
  }
}

TEST(Bisection, CountsAsOptAndLlcDo) {
  Compiler linked;
  Configuration configuration{.target = sm90.target, .passes = "default<O2>"},
      tools = configuration;
  tools.compiler = outside(LANEDIFF_LLVM_BINDIR);
  Compilation all = unwrap(linked.compile(loop, configuration, UINT_MAX));
  EXPECT_THAT(all.optionalPasses, testing::IsSupersetOf({"instcombine", "machine-cse"}));
  EXPECT_EQ(all.code.bytes, unwrap(linked.compile(loop, configuration)).code.bytes);
  for (unsigned limit : {0U, 40U, unsigned(all.optionalPasses.size()) - 10}) {
    Compilation ours = unwrap(linked.compile(loop, configuration, limit));
    Compilation theirs = unwrap(linked.compile(loop, tools, limit));
    EXPECT_EQ(join(ours.optionalPasses, "\n"), join(theirs.optionalPasses, "\n")) << limit;
    EXPECT_EQ(opcodesIn(ours.code.bytes), opcodesIn(theirs.code.bytes)) << limit;
    EXPECT_EQ(StringRef(ours.code.bytes).contains("bra"), limit <= 40);
  }
}

TEST(Flags, ReachEitherCompilerAndTheCommand) {
  for (Toolchain llvm : {Toolchain(), outside(LANEDIFF_LLVM_BINDIR)}) {
    llvm.options = {"-verify-machineinstrs", "-unroll-full-max-count=1"};
    Configuration configuration{
        .target = sm90.target, .passes = "loop-unroll-full", .compiler = llvm};
    Compiler compiler;
    // lld, which this runs, resets LLVM's options.
    EXPECT_EQ(
        toString(compiler.check({.target = Target::defaultFor(Backend::AMDGPU), .compiler = llvm})),
        "");
    std::string ptx = unwrap(compiler.compile(loop, configuration)).code.bytes;
    EXPECT_THAT(ptx, HasSubstr("bra"));
    EXPECT_THAT(
        unwrap(compiler.compile(loop, {.target = sm90.target, .passes = configuration.passes}))
            .code.bytes,
        Not(HasSubstr("setp")));

    Sandbox box;
    box.environment = {"PATH=" LANEDIFF_LLVM_BINDIR};
    std::string file = box.write("it's $(a) case.ll", loop);
    Finished run = box.run({"/bin/sh", "-c", upstreamCommand(configuration, loop, file)});
    EXPECT_EQ(opcodesIn(run.out), opcodesIn(ptx)) << run.err;

    configuration.compiler.options = {"-frob"};
    EXPECT_THAT(toString(compiler.check(configuration)), HasSubstr("-frob"));
  }
}

std::string ptxOf(const std::string& ir, StringRef target = "sm_90") {
  return unwrap(Compiler().compile(ir, {targetNamed(target)})).code.bytes;
}

std::string replaced(StringRef text, StringRef from, StringRef to) {
  return join(SmallVector<StringRef>(split(text, from)), to);
}

TEST(PtxVersion, OfEachProcessorIsLlvms) {
  Compiler compiler;
  for (const std::string& processor : unwrap(Installation::at(LANEDIFF_LLVM_BINDIR)).processors)
    if (processor.starts_with("sm_"))
      EXPECT_EQ(
          oldestPtxFor(targetNamed(processor)),
          ptxVersionOf(unwrap(compiler.compile(kernel(""), {targetNamed(processor)})).code.bytes))
          << processor;
}

TEST(Ptxas, ObjectsToMalformedCodeAloneAndInABatch) {
  if (!findPtxas()) GTEST_SKIP() << "ptxas is not installed";
  Sandbox box;
  std::string calls = box.write("calls", "");
  Ptxas ptxas(writeScript(box, "ptxas", "echo >>'" + calls + "'; exec " + *findPtxas() + " \"$@\""),
              {});
  std::string good = ptxOf(kernel("call void @f(ptr @g)") + R"(@g = global i32 1
      define i32 @f(ptr %p) { store i32 2, ptr %p  ret i32 1 })");
  std::string bad = replaced(good, "st.b32", "st.u4");
  EXPECT_FALSE(ptxas.objectionTo(good));
  box.write("calls", "");
  EXPECT_THAT(ptxas.objectionsTo({good, good, good}), testing::Each(testing::IsFalse()));
  EXPECT_EQ(box.read("calls"), "\n");

  std::vector<std::optional<Failure>> objections = ptxas.objectionsTo(
      {good, bad, ptxOf(loop, "sm_35"), replaced(ptxOf(loop, "sm_35"), "ret;", "rot;"),
       replaced(bad, ".version 7.8", ".version 99.9"),
       ptxOf(kernel("store ptr addrspace(3) @s, ptr %p") +
             "@s = addrspace(3) global [1000000 x i8] undef")});
  using testing::IsFalse, testing::IsTrue;
  ASSERT_THAT(objections,
              ElementsAre(IsFalse(), IsTrue(), IsFalse(), IsTrue(), IsFalse(), IsFalse()));
  EXPECT_EQ(verdictOf(objections[1]), Verdict::InvalidCode);
  EXPECT_THAT(reports::describe(*objections[1]), HasSubstr("types specified for 'st'"));
}

TEST(Ptxas, ItsOwnCrashIsAFindingUnlessItIsBroken) {
  Sandbox box;
  std::string ptx = ptxOf(loop);
  std::optional<Failure> crash =
      Ptxas(writeScript(box, "picky", "grep -q known_good || kill -SEGV $$"), {}).objectionTo(ptx);
  ASSERT_TRUE(crash);
  EXPECT_EQ(std::get<CompilerDeath>(*crash).tool, Tool::Ptxas);
  EXPECT_FALSE(Ptxas(writeScript(box, "broken", "kill -SEGV $$"), {}).objectionTo(ptx));
}

} // namespace
} // namespace lanediff::test
