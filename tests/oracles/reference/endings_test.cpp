// One rejected program per kind of undefined behaviour, and near misses that must not be rejected.

#include "tests/oracles/reference/harness.h"
#include "tests/support/failures.h"

namespace lanediff::reference {
namespace {

using test::Ending;
using testing::ContainsRegex;

struct EndingCase {
  /// A regular expression for the detail.
  std::string detail;
  Snippet snippet;
};

void expectEnding(Ending ending, llvm::ArrayRef<EndingCase> cases) {
  for (const EndingCase& test : cases) {
    Interpreted run(test.snippet, {.maxSteps = 100000});
    EXPECT_EQ(test::endingOf(run.result), ending) << test.snippet.body << "\n"
                                                  << test::detailOf(run.result);
    EXPECT_THAT(test::detailOf(run.result), ContainsRegex(test.detail)) << test.snippet.body;
  }
}

std::string onlyIf(const std::string& comparison, const std::string& code, const char* name = "a") {
  return llvm::formatv("\n%{2}.if = icmp {0}\nbr i1 %{2}.if, label %{2}.then, label %{2}.end\n"
                       "{2}.then: {1}\nbr label %{2}.end\n{2}.end:\n",
                       comparison, code, name);
}

std::string addAt(const std::string& scope) {
  return "%x = atomicrmw add ptr %out, i32 1 syncscope(\"" + scope + "\") monotonic";
}

const std::string writeMine = "store i32 %t, ptr %mine\n", readFirst = "%x = load i32, ptr %out\n";
const std::string bareBarrier = "call void @llvm.amdgcn.s.barrier()\n";
const std::string copyWord = R"(
define void @f(ptr noalias %to, ptr %from) {
  %x = load i32, ptr %from
  store i32 %x, ptr %to
  ret void
})";

TEST(Endings, UndefinedValues) {
  expectEnding(
      Ending::Undefined,
      {
          {"division by zero, at `%x = udiv i32 1, %d`, in thread 2$",
           {.body = "%d = sub i32 %t, 2\n%x = udiv i32 1, %d", .threads = 4}},
          {"division by zero", {"%x = urem <2 x i72> splat (i72 1), <i72 1, i72 0>"}},
          {"division by poison", {"%x = srem i8 1, poison"}},
          {"division overflows", {"%x = sdiv i8 -128, -1"}},
          {"division overflows", {"%x = srem i1 true, true"}},
          {"branch on poison", {onlyIf("eq i8 poison, 0", "")}},
          {"switch on poison", {"switch i8 poison, label %next []\nnext:"}},
          {"assumption does not hold", {"call void @llvm.assume(i1 false)"}},
          {"noundef", {R"(call void @llvm.assume(i1 true) ["align"(ptr %mine, i64 8)])", "", 2}},
          {"unreachable is reached", {"unreachable\nnext:"}},
          {"noundef", {"%x = load i32, ptr %in, !range !0, !noundef !{}", "!0 = !{i32 2, i32 3}"}},
          {"noundef", {"call void @f(i8 poison)", "define void @f(i8 noundef %x) { ret void }"}},
          {"calling convention", {"call fastcc void @f()", "define void @f() { ret void }"}},
          {"not dereferenceable", {.in = "dereferenceable(257)"}},
      });
}

TEST(Endings, CallsAgreeWithTheirCalleesOnTheAbi) {
  std::string indirect = "%f = select i1 true, ptr @f, ptr null\n";
  std::string takesSigned = "define void @f(i8 signext %x) { ret void }";
  std::string takesCopy = "define void @f(ptr byval(i8) %x) { ret void }";
  expectEnding(Ending::Undefined,
               {
                   {"ABI attributes", {indirect + "call void %f(i8 1)", takesSigned}},
                   {"ABI attributes", {"%x = call zeroext i8 @f()", "define i8 @f() { ret i8 1 }"}},
                   {"ABI attributes", {"call void @f(i8 inreg 1)", takesSigned}},
                   {"ABI attributes", {"call void @f(ptr byval(i8) align 4 %in)", takesCopy}},
                   {"ABI attributes", {"call void @f(ptr byval(i16) align 1 %in)", takesCopy}},
                   {"ABI attributes", {indirect + "call void %f(ptr %in)", takesCopy}},
               });
  expectEnding(Ending::Finished, {
                                     {"", {"call void @f(i8 1)", takesSigned}},
                                     {"", {indirect + "call void %f(i8 signext 1)", takesSigned}},
                                     {"", {"call void @f(ptr byval(i8) align 1 %in)", takesCopy}},
                                 });
}

TEST(Endings, UndefinedAccesses) {
  expectEnding(
      Ending::Undefined,
      {
          {"out of bounds.* write of 4 bytes at offset 256 of %out.* in thread 64$",
           {.body = writeMine, .threads = 65}},
          {"offset -1 of %in", {"%p = getelementptr i8, ptr %in, i8 -1\n%x = load i8, ptr %p"}},
          {"misaligned", {"%p = getelementptr i8, ptr %in, i8 2\n%x = load i32, ptr %p"}},
          {"misaligned", {"%p = alloca i32, align 1\nstore i32 0, ptr %p, align 4"}},
          {"null", {"store i8 0, ptr null"}},
          {"through poison", {"store i8 0, ptr poison"}},
          {"not in address space 3",
           {"%p = addrspacecast ptr %in to ptr addrspace(3)\n%x = load i8, ptr addrspace(3) %p"}},
          {"lifetime",
           {"%p = alloca i8\ncall void @llvm.lifetime.end(ptr %p)\nstore i8 0, ptr %p"}},
          {"lifetime",
           {"%p = call ptr @f()\nstore i8 0, ptr %p",
            "define ptr @f() {\n%p = alloca i8\nret ptr %p }"}},
          {"overlap",
           {"%p = getelementptr i8, ptr %in, i8 1\n"
            "call void @llvm.memcpy(ptr %p, ptr %in, i32 2, i1 false)"}},
          {"constant", {"store i8 0, ptr @g", "@g = constant i8 0"}},
          {"readonly", {.body = "store i8 0, ptr %in", .in = "readonly"}},
          {"readonly parameter %p",
           {"call void @f(ptr %in)",
            "define void @f(ptr readonly %p) {\nstore i8 0, ptr %p\nret void }"}},
          {"noalias parameter %to", {"call void @f(ptr %in, ptr %in)", copyWord}},
          {"invariant", {"%x = load i8, ptr %in, !invariant.load !{}\nstore i8 0, ptr %in"}},
          {"invariant", {"store i8 0, ptr %in\n%x = load i8, ptr %in, !invariant.load !{}"}},
      });
}

TEST(Endings, UndefinedBetweenThreads) {
  expectEnding(
      Ending::Undefined,
      {
          {"data race at offset 0 of %out, which thread 0 writes.* in thread 1$",
           {writeMine + readFirst, "", 2}},
          {"data race.* thread 1 reads", {readFirst + writeMine, "", 2}},
          {"data race.* in thread 0 of block 1$", {writeMine + barrier, "", 1, 2}},
          {"data race", {readFirst + barrier + onlyIf("eq i32 %b, 1", writeMine), "", 1, 2}},
          {"data race", {addAt("") + "\n%y = load i8, ptr %out", "", 2}},
          {"scopes", {addAt("singlethread"), "", 2}},
          {"scopes", {addAt("block"), "", 1, 2}},
          {"scopes", {addAt("wavefront"), "", 65, 1, Backend::AMDGPU}},
          {"divergent barrier",
           {onlyIf("ult i32 %t, 65", bareBarrier), "", 128, 1, Backend::AMDGPU}},
          {"divergent barrier.* in thread 1$", {onlyIf("eq i32 %t, 0", barrier), "", 2}},
      });
}

TEST(Endings, NearMissesFinish) {
  const std::string loopWithBarrier = R"(br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop], [%next, %long])" +
                                      barrier + R"(
  %next = add i32 %i, 1
  %last = icmp eq i32 %next, 4
  %way = select i1 %last, i32 9, i32 %t
  switch i32 %way, label %long [i32 0, label %loop i32 9, label %done]
long:
  br label %loop
done:)";
  expectEnding(
      Ending::Finished,
      {
          {"^$", {writeMine + barrier + readFirst + barrier + writeMine, "", 64}},
          {"^$", {"%p = getelementptr i8, ptr %out, i32 %t\nstore i8 1, ptr %p", "", 64}},
          {"^$", {"store i32 %b, ptr addrspace(3) @s", "@s = addrspace(3) global i32 undef", 1, 2}},
          {"^$", {"%p = alloca i32\nstore i32 %t, ptr %p", "", 4, 2}},
          {"^$", {addAt("block"), "", 64}},
          {"^$", {addAt("wavefront"), "", 64, 1, Backend::AMDGPU}},
          {"^$", {addAt("agent-one-as"), "", 2, 2, Backend::AMDGPU}},
          {"^$",
           {writeMine + "fence syncscope(\"workgroup\") release\n" + bareBarrier +
                "fence syncscope(\"workgroup\") acquire\n" + readFirst,
            "", 2, 1, Backend::AMDGPU}},
          {"^$", {loopWithBarrier, "", 3}},
          {"^$", {"call void @f(ptr %out, ptr %in)\nstore i8 0, ptr %out", copyWord}},
          {"^$", {"%d = or i8 undef, 1\n%x = udiv i8 1, %d"}},
          {"^$", {"%x = sdiv i8 poison, 2"}},
      });
}

TEST(Endings, WhatCannotBeJudgedIsNamed) {
  expectEnding(
      Ending::Unsupported,
      {
          {"intrinsic llvm.vscale", {"%x = call i32 @llvm.vscale()"}},
          {"undefined function f", {"call void @f()", "declare void @f()"}},
          {"type fp128", {"%x = load fp128, ptr %in"}},
          {"@g is not defined", {"%x = load i8, ptr @g", "@g = external global i8"}},
          {"branch on an unspecified", {onlyIf("eq i8 undef, 0", "")}},
          {"through an unspecified",
           {"%p = getelementptr i8, ptr %in, i8 undef\nstore i8 0, ptr %p"}},
          {"division by an unspecified", {"%x = udiv i8 1, undef"}},
          {"without full fences", {writeMine + bareBarrier + readFirst, "", 2, 1, Backend::AMDGPU}},
          {"noalias memory across a barrier",
           {.body =
                onlyIf("eq i32 %t, 0", "store i8 0, ptr %in") + barrier + "%x = load i8, ptr %in",
            .threads = 2,
            .in = "noalias"}},
          {"volatility", {"store volatile i32 %t, ptr %out\n" + readFirst, "", 2}},
          {"different sizes", {addAt("") + "\n%y = atomicrmw add ptr %out, i8 1 monotonic", "", 2}},
          {"nested", {"call void @f()", "define void @f() {\ncall void @f()\nret void }"}},
          {"65536 elements", {"%x = load [4000000000 x i8], ptr %in"}},
          {"256 MiB", {"%p = alloca i64, i64 -1"}},
      });
}

TEST(Endings, WarpBarriersOrderTheirOwnWarp) {
  const std::string warp = "call void @llvm.nvvm.bar.warp.sync(i32 -1)\n";
  const std::string wave =
      "fence syncscope(\"wavefront\") release\ncall void @llvm.amdgcn.wave.barrier()\n"
      "fence syncscope(\"wavefront\") acquire\n";
  expectEnding(
      Ending::Finished,
      {{"^$", {writeMine + warp + readFirst + warp + writeMine, "", 32}},
       {"^$", {writeMine + wave + readFirst, "", 64, 1, Backend::AMDGPU}},
       {"^$",
        {writeMine + onlyIf("ult i32 %t, 32", wave + readFirst), "", 64, 1, Backend::AMDGPU}}});
  expectEnding(Ending::Finished,
               {{"^$", {addAt("") + "\n" + warp + "%y = load i32, ptr %out", "", 32}}});
  expectEnding(Ending::Undefined,
               {{"data race.*in thread 32", {writeMine + warp + readFirst, "", 33}},
                {"data race", {writeMine + warp + readFirst + writeMine, "", 32}}});
}

TEST(Endings, AsynchronousCopiesAndMbarriers) {
  const std::string shared =
      "@s = addrspace(3) global [64 x i32] undef\n@m = addrspace(3) global i64 undef";
  const std::string copy = R"(%to = getelementptr i32, ptr addrspace(3) @s, i32 %t
    %from = addrspacecast ptr %in to ptr addrspace(1)
    call void @llvm.nvvm.cp.async.ca.shared.global.4(ptr addrspace(3) %to, ptr addrspace(1) %from)
    call void @llvm.nvvm.cp.async.commit.group()
)";
  auto wait = [](const std::string& leaving) {
    return "call void @llvm.nvvm.cp.async.wait.group(i32 " + leaving + ")\n";
  };
  auto on = [](const std::string& call, const std::string& rest = "") {
    return "\n" + call + ".shared(ptr addrspace(3) @m" + rest + ")\n";
  };
  auto initialize = [&](const std::string& count) {
    return onlyIf("eq i32 %t, 0", on("call void @llvm.nvvm.mbarrier.init", ", i32 " + count)) +
           barrier;
  };
  const std::string read = "%x = load i32, ptr addrspace(3) @s\n";
  const std::string arrive = on("%state = call i64 @llvm.nvvm.mbarrier.arrive");
  const std::string track = on("call void @llvm.nvvm.cp.async.mbarrier.arrive");
  const std::string spin =
      "br label %spin\nspin:" + on("%ok = call i1 @llvm.nvvm.mbarrier.test.wait", ", i64 %state") +
      "br i1 %ok, label %on, label %spin\non:\n";
  expectEnding(Ending::Finished,
               {{"^$", {copy + wait("0") + read, shared}},
                {"^$", {copy + wait("0") + barrier + read, shared, 2}},
                {"^$", {initialize("40") + copy + track + arrive + spin + read, shared, 40}}});
  expectEnding(
      Ending::Undefined,
      {{"destination of a cp.async before its wait", {copy + wait("1") + read, shared}},
       {"destination of a cp.async", {copy + barrier + read, shared, 2}},
       {"destination of a cp.async", {initialize("1") + copy + arrive + spin + read, shared}},
       {"source of a cp.async", {copy + "store i8 0, ptr %in", shared}},
       {"data race", {copy + barrier + wait("0") + read, shared, 2}},
       {"not initialised", {arrive, shared}},
       {"valid mbarrier", {initialize("1") + "%x = load i8, ptr addrspace(3) @m", shared}},
       {"before a test has seen", {initialize("1") + arrive, shared, 2}},
       {"noComplete",
        {initialize("1") + on("call i64 @llvm.nvvm.mbarrier.arrive.noComplete", ", i32 1"),
         shared}},
       {"differs within the warp", {"call i32 @llvm.nvvm.ldu.global.i(ptr %mine, i32 4)", "", 2}}});
  expectEnding(Ending::Unsupported, {{"arrive later", {initialize("2") + arrive + spin, shared}}});
}

TEST(Endings, EndlessLoopsRunOutOfSteps) {
  expectEnding(Ending::Hang, {{"100000", {"br label %loop\nloop: br label %loop\nnever:"}}});
}

TEST(Endings, AllocasOfFinishedBlocksAreReused) {
  Interpreted run(Snippet{.body = "%p = alloca i32\nstore i32 %b, ptr %p", .blocks = 600000});
  EXPECT_EQ(test::detailOf(run.result), "");
}

TEST(Endings, RacesInLargeBuffersAreFound) {
  Interpreted run(
      R"(; LANEDIFF: {"grid": [1], "block": [2], "args": [{"type": "i8", "count": 2000000}]}
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @k(ptr %all) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = load i8, ptr %all
  %mine = getelementptr i8, ptr %all, i32 %t
  store i8 %first, ptr %mine
  ret void
})");
  EXPECT_THAT(test::detailOf(run.result), ContainsRegex("^data race"));
}

} // namespace
} // namespace lanediff::reference
