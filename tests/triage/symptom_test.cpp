#include "compilers/crash_log.h"
#include "triage/identity/symptom.h"

#include <gmock/gmock.h>

#include <csignal>

namespace lanediff::test {
namespace {

using triage::Symptom;

Symptom symptomOf(Failure failure) { return triage::symptomOf({std::move(failure)}); }

Symptom saying(const char* message) { return symptomOf(CompilerDeath{.message = message}); }

TEST(Symptom, LeavesOutWhatVariesInAToolsMessage) {
  EXPECT_EQ(saying("LLVM ERROR: Cannot select: 0x55d0: v2f16 = fcanonicalize 0x55e0"),
            saying("LLVM ERROR: Cannot select: t7: v4bf16 = fcanonicalize nnan t2, t3"));
  EXPECT_NE(saying("LLVM ERROR: Cannot select: t7: f16 = fcanonicalize t2"),
            saying("LLVM ERROR: Cannot select: t7: f16 = fexp t2"));
  EXPECT_NE(saying("LLVM ERROR: Broken module found: DestTy too big for Trunc"),
            saying("LLVM ERROR: Broken module found: Intrinsic has incorrect return type!"));
  EXPECT_EQ(symptomOf(RejectedCode{Tool::Emulator, ".ftz on a bfloat", {"setp.eq.ftz.bf16", 3}}),
            symptomOf(RejectedCode{Tool::Emulator, ".ftz on a bfloat", {"setp.ne.ftz.bf16x2", 9}}));
}

TEST(Symptom, LeavesOutTheFunctionAndTheOperands) {
  EXPECT_EQ(saying("error: <unknown>:0:0: in function k void (ptr addrspace(1)): no such copy"),
            saying("error: <unknown>:0:0: in function f <2 x half> (i8, float): no such copy"));
  EXPECT_NE(saying("error: <unknown>:0:0: in function k void (): no such copy"),
            saying("error: <unknown>:0:0: in function k void (): no such call"));
  EXPECT_EQ(saying("LLVM ERROR: unable to map instruction: DBG_VALUE %1:vgpr(s32), !\"a\""),
            saying("LLVM ERROR: unable to map instruction: DBG_VALUE %9:sgpr(s16), !\"b\""));
  EXPECT_EQ(
      saying("LLVM ERROR: unable to legalize instruction: G_STORE %1:_(s9) :: (store %ir.a)"),
      saying("LLVM ERROR: unable to legalize instruction: G_STORE %2:_(s9) :: (store %ir.b)"));
  EXPECT_EQ(saying("LLVM ERROR: cannot select: %1:sgpr(s1), %2:_(s1) = nuw nsw G_ADD %3:sgpr"),
            saying("LLVM ERROR: cannot select: %1:vgpr(s1) = G_ADD %3:vgpr (in function: k)"));
  EXPECT_NE(saying("LLVM ERROR: cannot select: %1:vgpr(s1) = G_ADD %3:vgpr"),
            saying("LLVM ERROR: cannot select: %1:vgpr(s1) = COPY %3:vgpr"));
  EXPECT_EQ(saying("LLVM ERROR: unable to translate instruction: fadd (in function: k)"),
            saying("LLVM ERROR: unable to translate instruction: fadd (in function: f)"));
  EXPECT_EQ(saying("LLVM ERROR: Unsupported expression in static initializer: sub (ptr @a)"),
            saying("LLVM ERROR: Unsupported expression in static initializer: sub (ptr @b, 4)"));
}

TEST(Symptom, IsTellingOnlyIfItNamesTheCause) {
  EXPECT_TRUE(saying("Assertion `N > 0' failed.").isTelling);
  EXPECT_TRUE(saying("Assertion `Flags & SIGNED' failed.").isTelling);
  EXPECT_TRUE(symptomOf(WeakOrdering{"an acquire does not wait"}).isTelling);
  EXPECT_FALSE(saying("").isTelling);
  EXPECT_FALSE(saying("error: Illegal instruction detected: incorrect register class.").isTelling);
  EXPECT_FALSE(symptomOf(Fault{Fault::Rule::Misaligned}).isTelling);
}

TEST(Symptom, OfAFaultIsItsRuleWhateverTheWords) {
  EXPECT_EQ(symptomOf(Fault{Fault::Rule::OutOfBounds, "%in is too short"}),
            symptomOf(Fault{Fault::Rule::OutOfBounds, "store of 8 bytes", {"st.b64", 7}}));
  EXPECT_NE(symptomOf(Fault{Fault::Rule::OutOfBounds, "access"}),
            symptomOf(Fault{Fault::Rule::Misaligned, "access"}));
  EXPECT_NE(symptomOf(Fault{Fault::Rule::OutOfBounds, "%out[0]"}), symptomOf(WrongValue{}));
}

TEST(Symptom, OfABareCrashIsWhereItHappened) {
  auto dying = [](const std::string& page, const std::string& offset) {
    std::string log =
        llvm::formatv("0  libLLVM.so 0x00007f{0}786 llvm::sys::PrintStackTrace() + 54\n"
                      "1  libc.so.6  0x00007f{0}050\n2  libLLVM.so 0x00007f{0}{1}\n",
                      page, offset);
    return symptomOf(failureAfter({process::Death::Cause::Signal, SIGSEGV, log}, {}));
  };
  EXPECT_EQ(dying("6e5feb8", "8c5"), dying("1234567", "8c5"));
  EXPECT_NE(dying("6e5feb8", "8c5"), dying("6e5feb8", "0f7"));
}

} // namespace
} // namespace lanediff::test
