// How long emulated code may run before it is taken to hang.
#include "generators/generator.h"
#include "judge/judge.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>

namespace lanediff::test {
namespace {

TEST(StepBudget, LeavesGeneratedKernelsRoomToSpare) {
  JudgeOptions tight;
  tight.stepsPerStep /= 8;
  tight.spareSteps /= 8;
  Judge judge(tight), usual;
  generators::Recipe recipe{llvm::cantFail(generators::profilesNamed({})), Target::defaults()};
  for (uint64_t index = 0; index < 80; ++index) {
    generators::Generated kernel = generate(recipe, 5, index);
    for (const Target& target : kernel.targets) {
      PreparedCase prepared = unwrap(judge.prepare(*kernel.module, kernel.launch, target));
      auto hangs = [&](Judge& one) {
        return failureAs<Hang>(
                   unwrap(one.judge(prepared, {target, llvm::CodeGenOptLevel::None})).failure) !=
               nullptr;
      };
      EXPECT_TRUE(!hangs(judge) || hangs(usual)) << index << ' ' << target.name();
    }
  }
}

TEST(StepBudget, CountsThreadsThatStayTogetherOnce) {
  auto allowedFor = [](const std::string& threads) {
    CaseFile input = caseOf(R"(; LANEDIFF: {"block": [)" + threads +
                            R"(], "args": [{"type": "i32", "count": 64}]}
      define ptx_kernel void @k(ptr addrspace(1) %out) {
        %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
        %p = getelementptr i32, ptr addrspace(1) %out, i32 %t
        store i32 %t, ptr addrspace(1) %p
        ret void
      })");
    return JudgeOptions{.spareSteps = 0}.stepsAllowedFor(
        unwrap(Judge().prepare(*input.module, *input.launch, targetNamed("sm_90"))));
  };
  EXPECT_EQ(allowedFor("32"), allowedFor("1"));
  EXPECT_EQ(allowedFor("64"), 2 * allowedFor("1"));
}

} // namespace
} // namespace lanediff::test
