// The reducer against predicates of our own, and triage against LLVM 22's bugs in the corpus.
#include "core/binding.h"
#include "formats/case_file.h"
#include "formats/files.h"
#include "formats/record.h"
#include "reports/text/finding.h"
#include "tests/support/cases.h"
#include "triage/driver.h"
#include "triage/identity/shape.h"
#include "triage/reduce/reducer.h"

#include <gmock/gmock.h>
#include <llvm/IR/InstIterator.h>

using namespace llvm;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

namespace lanediff::test {
namespace {

/// Vectors of an odd width, in a loop, behind a call, beside a second output.
constexpr StringLiteral busy = R"(
; LANEDIFF: {"grid": [2], "block": [8], "args": [{"type": "i32", "count": 64, "seed": 1},
; LANEDIFF:   {"type": "i32", "count": 64}, {"type": "i32", "count": 16}, 3]}
target triple = "nvptx64-nvidia-cuda"
define internal <4 x i24> @mix(<4 x i24> %a, i32 %unused) noinline {
  %odd = or <4 x i24> %a, splat (i24 1)
  %q = udiv <4 x i24> splat (i24 999999), %odd
  ret <4 x i24> %q
}
define ptx_kernel void @k(ptr noalias %in, ptr %out, ptr %other, i32 %n) {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %first = mul i32 %block, 8
  %id = add i32 %first, %tid
  %from = getelementptr <4 x i32>, ptr %in, i32 %id
  %wide = load <4 x i32>, ptr %from
  %start = trunc <4 x i32> %wide to <4 x i24>
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %x = phi <4 x i24> [%start, %entry], [%y, %loop]
  %mixed = call <4 x i24> @mix(<4 x i24> %x, i32 %i)
  %y = xor <4 x i24> %mixed, %start
  %next = add nuw i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %done
done:
  %result = sext <4 x i24> %y to <4 x i32>
  %to = getelementptr <4 x i32>, ptr %out, i32 %id
  store <4 x i32> %result, ptr %to
  %cell = getelementptr i32, ptr %other, i32 %id
  %old = atomicrmw add ptr %cell, i32 %next seq_cst
  ret void
})";

bool isDefined(const Case& testCase) {
  return reference::interpret(testCase.kernel(), unwrap(bind(testCase.launch, testCase.kernel())),
                              {.maxSteps = 1 << 16})
             .failure == std::nullopt;
}

Case reduceKeeping(const CaseFile& input, unsigned opcode) {
  auto fails = [&](const Case& candidate) -> std::optional<triage::Focus> {
    bool hasIt = any_of(*candidate.module, [&](const Function& function) {
      return is_contained(map_range(instructions(function), std::mem_fn(&Instruction::getOpcode)),
                          opcode);
    });
    return hasIt && isDefined(candidate) ? std::optional(triage::Focus{}) : std::nullopt;
  };
  triage::Reducer reducer({*input.module, *input.launch}, {}, {fails, [] { return false; }});
  reducer.run(triage::Reducer::Edit::Any);
  return reducer.best().clone();
}

TEST(Reducer, LeavesOneUsualOperationOnOneThread) {
  CaseFile input = caseOf(busy);
  Case result = reduceKeeping(input, Instruction::UDiv);
  EXPECT_THAT(printCase(*result.module, result.launch), HasSubstr("udiv i32"));
  EXPECT_THAT(triage::shapeOf(result).parts, ElementsAre("udiv"));
  EXPECT_EQ(result.threads(), 1U);
  EXPECT_EQ(triage::sizeOf(result).operations, 1U) << printCase(*result.module, result.launch);
  EXPECT_LE(triage::sizeOf(result).instructions, 4U) << printCase(*result.module, result.launch);
}

TEST(Reducer, WeakensWhatItCannotRemove) {
  CaseFile input = caseOf(busy);
  Case result = reduceKeeping(input, Instruction::AtomicRMW);
  EXPECT_THAT(
      printCase(*result.module, result.launch),
      testing::AllOf(HasSubstr("monotonic"), Not(HasSubstr("noalias")), Not(HasSubstr("@mix"))));
  EXPECT_EQ(triage::sizeOf(result).instructions, 2U) << printCase(*result.module, result.launch);
}

std::optional<Signature> diagnoseText(Judge& judge, StringRef text,
                                      const Configuration& configuration,
                                      ArrayRef<Signature> seen = {}) {
  CaseFile input = caseOf(text);
  return unwrap(triage::diagnose(judge, {*input.module, *input.launch}, configuration,
                                 {.seen = seen, .depth = triage::Depth::Signature}))
      .signature;
}

Signature signatureOfCase(Judge& judge, const std::string& name) {
  std::string text = unwrap(readFile(LANEDIFF_SOURCE_DIR "/corpus/" + name + ".ll"));
  return diagnoseText(judge, text, unwrap(recordIn(text, name))->configuration).value();
}

TEST(Triage, FindsTheGuiltyPassAndTellsBugsApart) {
  Judge judge;
  std::vector<Signature> all;
  for (auto [name, pass] : std::initializer_list<std::pair<const char*, const char*>>{
           {"nvptx/gep-offset-through-trunc", "separate-const-offset-from-gep"},
           {"nvptx/gep-inbounds-wrapping-index", "separate-const-offset-from-gep"},
           {"nvptx/fptoui-to-i1", ""},
           {"nvptx/i4-kernel-parameter", ""},
           {"nvptx/odd-integer-global", ""},
           {"nvptx/sitofp-i128-to-double", ""},
           {"nvptx/funnel-shift-of-odd-width", ""},
           {"nvptx/sext-of-shl-nsw-top-bit", "nvptx-isel"},
           {"amdgpu/sdwa-ashr-i16-zext", "si-peephole-sdwa"},
           {"amdgpu/udiv-24-bit-float-estimate", "amdgpu-codegenprepare"},
           {"amdgpu/sdiv-narrow-min-by-minus-one", ""},
           {"amdgpu/dot4-i64", "amdgpu-isel"},
           {"amdgpu/dot4-chain-through-xor", "amdgpu-isel"}}) {
    Signature signature = signatureOfCase(judge, name);
    EXPECT_EQ(signature.pass, pass) << name;
    EXPECT_EQ(signature.isApproximate, StringRef(name).contains("estimate")) << name;
    for (const Signature& other : all) EXPECT_FALSE(isSameBug(signature, other)) << name;
    all.push_back(signature);
  }
}

TEST(Triage, KnowsABugInOtherWidthsAndAmongOtherCode) {
  Judge judge;
  Signature known = signatureOfCase(judge, "amdgpu/sdiv-narrow-min-by-minus-one");
  std::optional<Signature> again =
      diagnoseText(judge, R"(
    ; LANEDIFF: {"block": [2], "grid": [1], "args": [{"type": "i16", "values": [7, -32768]},
    ; LANEDIFF:   {"type": "i16", "values": [2, -1]}, {"type": "i32", "count": 2}]}
    define ptx_kernel void @k(ptr %a, ptr %b, ptr %out) {
      %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
      %pa = getelementptr i16, ptr %a, i32 %tid
      %pb = getelementptr i16, ptr %b, i32 %tid
      %x = load i16, ptr %pa
      %y = load i16, ptr %pb
      %wx = sext i16 %x to i32
      %wy = sext i16 %y to i32
      %q = sdiv i32 %wx, %wy
      %r = call i32 @llvm.bswap(i32 %q)
      %s = mul i32 %r, 3
      %to = getelementptr i32, ptr %out, i32 %tid
      store i32 %s, ptr %to
      ret void
    })",
                   {targetNamed("gfx942"), CodeGenOptLevel::Less, "default<O2>"}, known);
  ASSERT_TRUE(again);
  EXPECT_TRUE(isSameBug(*again, known))
      << reports::describe(*again) << " and " << reports::describe(known);
}

} // namespace
} // namespace lanediff::test
