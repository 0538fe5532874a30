// The reducer against predicates of our own.
#include "core/binding.h"
#include "formats/case_file.h"
#include "oracles/reference/interpreter.h"
#include "tests/support/cases.h"
#include "triage/identity/shape.h"
#include "triage/reduce/reducer.h"

#include <gmock/gmock.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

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

Case reduceKeeping(const CaseFile& input, function_ref<bool(const Instruction&)> isKept) {
  auto fails = [&](const Case& candidate) -> std::optional<triage::Focus> {
    bool hasIt = any_of(*candidate.module, [&](const Function& function) {
      return any_of(instructions(function), isKept);
    });
    return hasIt && isDefined(candidate) ? std::optional(triage::Focus{}) : std::nullopt;
  };
  triage::Reducer reducer({*input.module, *input.launch}, {}, {fails, [] { return false; }});
  reducer.run(triage::Reducer::Edit::Any);
  return reducer.best().clone();
}

Case reduceKeeping(const CaseFile& input, unsigned opcode) {
  return reduceKeeping(input, [&](const Instruction& one) { return one.getOpcode() == opcode; });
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

TEST(Reducer, LeavesAConstrainedOperationInAStrictFunction) {
  CaseFile input = unwrap(parseCase(R"(
; LANEDIFF: {"grid": [1], "block": [1], "args": [{"type": "f32", "values": [2]}]}
target triple = "nvptx64-nvidia-cuda"
define internal i32 @root(float %x) noinline strictfp {
  %y = call float @llvm.experimental.constrained.sqrt.f32(float %x, metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
  %bits = bitcast float %y to i32
  ret i32 %bits
}
define ptx_kernel void @k(ptr %p) {
  %x = load float, ptr %p
  %y = call i32 @root(float %x)
  store i32 %y, ptr %p
  ret void
})",
                                    ""));
  Case small =
      reduceKeeping(input, [](const Instruction& one) { return isa<ConstrainedFPIntrinsic>(one); });
  const Function* root = small.module->getFunction("llvm.experimental.constrained.sqrt.f32");
  ASSERT_TRUE(root && root->hasOneUse());
  EXPECT_TRUE(
      cast<Instruction>(root->user_back())->getFunction()->hasFnAttribute(Attribute::StrictFP));
}

TEST(Reducer, ResolvesAnIndirectCall) {
  CaseFile input = caseOf(R"(
    ; LANEDIFF: {"grid": [1], "block": [1], "args": [{"type": "i32", "count": 1}, 1]}
    target triple = "nvptx64-nvidia-cuda"
    define internal i32 @sum(i32 %a) { %r = add i32 %a, 5  ret i32 %r }
    define internal i32 @quotient(i32 %a) { %r = udiv i32 77, %a  ret i32 %r }
    define ptx_kernel void @k(ptr %out, i32 %n) {
      %isOne = icmp eq i32 %n, 1
      %callee = select i1 %isOne, ptr @quotient, ptr @sum
      %r = call i32 %callee(i32 %n)
      store i32 %r, ptr %out
      ret void
    })");
  Case result = reduceKeeping(input, Instruction::UDiv);
  EXPECT_EQ(result.module->size(), 1U) << printCase(*result.module, result.launch);
}

TEST(Reducer, LeavesTheElementsOfTablesAndBuffersThatMatter) {
  CaseFile input = caseOf(R"(
    ; LANEDIFF: {"grid": [1], "block": [1], "args": [{"type": "i32", "count": 300, "seed": 1}]}
    target triple = "nvptx64-nvidia-cuda"
    @table = addrspace(1) global [9 x {i8, i16}] [{i8, i16} {i8 1, i16 2}, {i8, i16} {i8 3, i16 4},
      {i8, i16} {i8 5, i16 6}, {i8, i16} {i8 7, i16 8}, {i8, i16} {i8 9, i16 1}, {i8, i16} {i8 2, i16 3},
      {i8, i16} {i8 4, i16 5}, {i8, i16} {i8 6, i16 7}, {i8, i16} {i8 8, i16 9}]
    define ptx_kernel void @k(ptr %buffer) {
      store ptr addrspace(1) @table, ptr %buffer
      ret void
    })");
  constexpr uint64_t needed = 4 * 41;
  auto fails = [&](const Case& candidate) -> std::optional<triage::Focus> {
    const GlobalVariable* table = candidate.module->getNamedGlobal("table");
    const Constant* third = table ? table->getInitializer()->getAggregateElement(2) : nullptr;
    if (!third || third->getAggregateElement(1)->isNullValue() || candidate.launch.args.empty())
      return std::nullopt;
    Bytes bytes = std::get<Buffer>(candidate.launch.args[0]).initialContents();
    return bytes.size() > needed && bytes[needed] != 0 ? std::optional(triage::Focus{})
                                                       : std::nullopt;
  };
  triage::Reducer reducer({*input.module, *input.launch}, {}, {fails, [] { return false; }});
  reducer.run(triage::Reducer::Edit::Any);
  const Case& result = reducer.best();
  EXPECT_THAT(
      printCase(*result.module, result.launch),
      HasSubstr("[3 x { i8, i16 }] [{ i8, i16 } zeroinitializer, { i8, i16 } zeroinitializer, "
                "{ i8, i16 } { i8 0, i16 6 }]"));
  Bytes bytes = std::get<Buffer>(result.launch.args[0]).initialContents();
  EXPECT_EQ(bytes.size(), needed + 4);
  EXPECT_THAT(ArrayRef(bytes).take_front(needed), testing::Each(0));
}

} // namespace
} // namespace lanediff::test
