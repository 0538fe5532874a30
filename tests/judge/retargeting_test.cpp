// Retargeted code must give what the reference says of the NVVM original.
#include "formats/case_file.h"
#include "judge/judge.h"
#include "oracles/comparison.h"
#include "tests/support/cases.h"
#include "tests/support/failures.h"

#include <gmock/gmock.h>

using namespace llvm;

namespace lanediff::test {
namespace {

/// `code` makes the i32 `%r` from the seeded `%a`, `%b`, `%x` and `%y`, and the predicate `%p`.
struct Probe {
  std::string code, rest;
};

std::string kernelFor(const Probe& probe) {
  return R"(; LANEDIFF: {"grid": [1], "block": [80], "args": [{"type": "i32", "count": 160, "seed": 1},
    ; LANEDIFF:  {"type": "i32", "count": 80}, {"type": "i32", "values": [7, 9]}]}
    target triple = "nvptx64-nvidia-cuda"
    define ptx_kernel void @k(ptr %in, ptr %out, ptr byval({i32, i32}) align 4 %pair) {
      %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
      %pa = getelementptr [2 x i32], ptr %in, i32 %t
      %pb = getelementptr i32, ptr %pa, i32 1
      %a = load i32, ptr %pa
      %b = load i32, ptr %pb
      %x = bitcast i32 %a to float
      %y = bitcast i32 %b to float
      %p = icmp ult i32 %t, 37
      )" +
         probe.code + R"(
      %pr = getelementptr i32, ptr %out, i32 %t
      store i32 %r, ptr %pr
      ret void
    }
    )" + probe.rest;
}

void expectSameAsNvvm(ArrayRef<Probe> probes, StringRef processor = "sm_90") {
  Judge judge;
  for (const Probe& probe : probes) {
    CaseFile input = caseOf(kernelFor(probe));
    PreparedCase original =
        unwrap(judge.prepare(*input.module, *input.launch, targetNamed(processor)));
    ASSERT_EQ(test::detailOf(original.reference), "") << probe.code;
    for (StringRef name : {"gfx942", "gfx1100"}) {
      SCOPED_TRACE(name.str() + ": " + probe.code);
      Target target = targetNamed(name);
      Artifacts seen;
      Result result =
          unwrap(judge.judge(unwrap(judge.prepare(*input.module, *input.launch, target)), {target},
                             {.artifacts = &seen}));
      EXPECT_EQ(nameOf(result.verdict()), "pass") << test::detailOf(result);
      ASSERT_TRUE(seen.execution);
      Comparison comparison = compare(original.reference.expectation, seen.execution->buffers,
                                      original.kernel(), original.launch);
      EXPECT_FALSE(comparison.mismatch) << reports::describe(*comparison.mismatch);
      EXPECT_GT(comparison.comparedBits, comparison.writtenBits / 2);
    }
  }
}

Probe word(const std::string& call) { return {"%r = call i32 @llvm.nvvm." + call}; }
Probe flag(const std::string& call) {
  return {"%v = call i1 @llvm.nvvm." + call + "\n%r = zext i1 %v to i32"};
}
Probe bitsOf(const std::string& type, const std::string& call) {
  return {"%v = call " + type + " @llvm.nvvm." + call + "\n%r = bitcast " + type + " %v to i32"};
}

TEST(Retargeting, Warps) {
  expectSameAsNvvm({word("shfl.down.i32(i32 %a, i32 3, i32 %b)"), flag("vote.any(i1 %p)")},
                   "sm_60");
  expectSameAsNvvm({
      word("read.ptx.sreg.laneid()"),
      word("read.ptx.sreg.lanemask.le()"),
      word("read.ptx.sreg.lanemask.gt()"),
      word("shfl.sync.up.i32(i32 -1, i32 %a, i32 %t, i32 %b)"),

      word("shfl.sync.idx.i32(i32 -1, i32 %a, i32 %b, i32 u0x181f)"),
      bitsOf("float", "shfl.sync.bfly.f32(i32 -1, float %x, i32 %b, i32 31)"),
      word("vote.ballot.sync(i32 -1, i1 %p)"),
      flag("vote.all.sync(i32 -1, i1 %p)"),

      flag("vote.uni.sync(i32 -1, i1 %p)"),
      word("redux.sync.add(i32 %a, i32 -1)"),
      word("redux.sync.min(i32 %a, i32 -1)"),
      {"%w = and i32 %a, 3\n%r = call i32 @llvm.nvvm.match.any.sync.i32(i32 -1, i32 %w)"},
      word("barrier.cta.red.popc.aligned.all(i32 0, i1 %p)"),
      {"call void @llvm.nvvm.barrier.cta.sync.aligned.count(i32 1, i32 96)\n%r = add i32 %a, 1"},
      flag("barrier.cta.red.and.aligned.all(i32 0, i1 %p)"),
  });
}

TEST(Retargeting, Arithmetic) {
  expectSameAsNvvm({
      bitsOf("float", "fmin.ftz.nan.xorsign.abs.f(float %x, float %y)"),
      bitsOf("float", "mul.rn.ftz.f(float %x, float %y)"),
      bitsOf("float", "round.f(float %x)"),
      bitsOf("<2 x bfloat>", "ff2bf16x2.rn(float %x, float %y)"),
      word("f2ui.rp(float %x)"),
      word("mulhi.i(i32 %a, i32 %b)"),
      {"%v = call float @__nv_fmodf(float %x, float %y)\n%r = bitcast float %v to i32",
       "declare float @__nv_fmodf(float, float)"},
  });
}

TEST(Retargeting, Memory) {
  const std::string bump =
      R"(define ptx_device i32 @bump(ptr byval({i32, i32}) align 4 %copy) noinline {
      %old = atomicrmw add ptr %copy, i32 1 monotonic
      ret i32 %old
    })";
  expectSameAsNvvm({
      {"%one = call ptx_device i32 @bump(ptr byval({i32, i32}) align 4 %pair)\n"
       "%two = call ptx_device i32 @bump(ptr byval({i32, i32}) align 4 %pa)\n"
       "%kept = load i32, ptr %pair\n%sum = add i32 %one, %two\n%r = add i32 %sum, %kept",
       bump},
      {"%to = load volatile ptr, ptr @pointer\n%r = load i32, ptr %to",
       "@value = global i32 42\n@pointer = global ptr @value"},
      {"call i32 @llvm.nvvm.atomic.inc.gen.i.sys(ptr %pa, i32 %b)\n%r = load i32, ptr %pa"},
      word("ldu.global.i(ptr %in, i32 4)"),
  });
}

} // namespace
} // namespace lanediff::test
