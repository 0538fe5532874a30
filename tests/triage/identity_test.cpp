// The stages and identities of LLVM 22's bugs in the corpus.
#include "compilers/backtrace.h"
#include "formats/files.h"
#include "formats/record.h"
#include "tests/support/cases.h"
#include "triage/driver.h"
#include "triage/size.h"

#include <gmock/gmock.h>

using namespace llvm;
using testing::ElementsAre;
using testing::IsEmpty;

namespace lanediff::test {
namespace {

using Kind = Stage::Kind;

class Identities : public testing::Test {
protected:
  triage::Diagnosis diagnose(StringRef text, const Configuration& configuration,
                             const triage::Options& options = {.depth = triage::Depth::Identity}) {
    const CaseFile& input = inputs.emplace_back(caseOf(text));
    return unwrap(triage::diagnose(judge, {*input.module, *input.launch}, configuration, options));
  }

  triage::Diagnosis diagnose(const std::string& name,
                             const triage::Options& options = {.depth = triage::Depth::Identity}) {
    std::string text = unwrap(readFile(LANEDIFF_SOURCE_DIR "/corpus/" + name + ".ll"));
    return diagnose(text, unwrap(recordIn(text, name))->configuration, options);
  }

  /// A diagnosis lives in its input's context.
  std::deque<CaseFile> inputs;
  Judge judge;
};

TEST_F(Identities, NameTheStageAndHowItIsKnown) {
  struct Row {
    const char *name, *pass;
    Kind kind;
  };
  for (auto [name, pass, kind] : std::initializer_list<Row>{
           {"nvptx/switch-table-one-short", "simplifycfg", Kind::MiddleEnd},
           // Its expansion has an approximate reciprocal.
           {"amdgpu/sdiv-narrow-min-by-minus-one", "amdgpu-codegenprepare", Kind::CodeGenIr},
           {"amdgpu/uitofp-i256-overflow", "expand-ir-insts", Kind::CodeGenIr},
           {"amdgpu/irreducible-loop-hangs-2", "fix-irreducible", Kind::CodeGenIr},
           {"amdgpu/duplicate-edge-in-irreducible-loop", "fix-irreducible", Kind::InvalidIr},
           {"amdgpu/range-on-narrow-parameter", "amdgpu-lower-kernel-arguments", Kind::InvalidIr},
           {"amdgpu/absdiff-register-class", "amdgpu-isel", Kind::InvalidMachineCode},
           {"nvptx/reflect-used-twice", "nvvm-reflect", Kind::Running},
           // An error, after which LLVM goes on.
           {"amdgpu/frem-bfloat", "amdgpu-isel", Kind::Running},
           {"nvptx/not-of-shl-i128", "nvptx-isel", Kind::DagCombiner},
           {"amdgpu/sdwa-ashr-i16-zext", "si-peephole-sdwa", Kind::Bisected},
           {"amdgpu/release-without-wait", "si-memory-legalizer", Kind::Role},
           {"nvptx/global-half-scalar", "nvptx-asm-printer", Kind::Role},
           {"nvptx/i4-kernel-parameter", "nvptx-asm-printer", Kind::Role},
           // opt-bisect stops at codegenprepare, which leaves the IR right.
           {"amdgpu/switch-loop-i1-phi", "amdgpu-isel", Kind::Elimination},
           {"amdgpu/gisel-fma-mix-op-sel", "instruction-select", Kind::Selector}}) {
    triage::Diagnosis diagnosis = diagnose(name, {.isReduced = true});
    ASSERT_TRUE(diagnosis.analysis && diagnosis.analysis->stage) << name;
    EXPECT_EQ(diagnosis.analysis->stage->pass, pass) << name;
    EXPECT_EQ(nameOf(diagnosis.analysis->stage->kind), nameOf(kind)) << name;
  }
}

TEST_F(Identities, NameThePassThatWasRunningWhenTimeRanOut) {
  Judge hasty({.compiler = {.cpuTime = process::Seconds(0.5)}});
  std::string text =
      unwrap(readFile(LANEDIFF_SOURCE_DIR "/corpus/amdgpu/gisel-private-i63-without-end-2.ll"));
  CaseFile input = caseOf(text);
  triage::Diagnosis diagnosis = unwrap(triage::diagnose(
      hasty, {*input.module, *input.launch}, unwrap(recordIn(text, ""))->configuration,
      {.depth = triage::Depth::Identity, .isReduced = true}));
  ASSERT_FALSE(diagnosis.identities.empty());
  EXPECT_EQ(diagnosis.identities.front().pass, "legalizer");
}

TEST_F(Identities, TellBugsOfOnePassOrOneMessageApart) {
  std::vector<Identity> all;
  for (const char* name :
       {"nvptx/gep-offset-through-trunc", "nvptx/gep-inbounds-wrapping-index", "nvptx/fptoui-to-i1",
        "amdgpu/fptoui-i1", "nvptx/i4-kernel-parameter", "nvptx/odd-integer-global",
        "nvptx/sitofp-i128-to-double", "nvptx/funnel-shift-of-odd-width",
        "amdgpu/udiv-24-bit-float-estimate", "amdgpu/udiv24-sign-bits",
        "amdgpu/sdiv-narrow-min-by-minus-one", "amdgpu/sdiv-i64-narrowed-to-32-bits",
        "amdgpu/dot4-i64", "amdgpu/dot4-chain-through-xor", "amdgpu/sdwa-ashr-i16-zext",
        "amdgpu/poison-lane-drops-mask", "amdgpu/bfe-constant-width",
        "amdgpu/sbfe-width-sign-bits"}) {
    std::vector<Identity> identities = diagnose(name).identities;
    ASSERT_THAT(identities, testing::Not(IsEmpty())) << name;
    EXPECT_FALSE(isSameBug(identities, all)) << name;
    append_range(all, identities);
  }
}

TEST_F(Identities, KnowABugInOtherWidthsAndAmongOtherCode) {
  triage::Diagnosis known = diagnose("amdgpu/sdiv-narrow-min-by-minus-one");
  triage::Seen seen{known.signature.shape, known.signature.operations, known.identities};
  triage::Diagnosis again =
      diagnose(R"(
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
               {targetNamed("gfx1100"), CodeGenOptLevel::Less, "default<O2>"}, {.seen = seen});
  EXPECT_TRUE(isSameBug(again.identities, known.identities));
  EXPECT_FALSE(again.analysis);
}

TEST_F(Identities, AreOneForEveryAtomicThatGoesToTheWrongSpace) {
  EXPECT_TRUE(isSameBug(diagnose("nvptx/atomic-on-alloca").identities,
                        diagnose("nvptx/atomic-on-alloca-10").identities));
}

TEST_F(Identities, AreOneOnBothBackendsOnlyInSharedCode) {
  EXPECT_THAT(diagnose("nvptx/slsr-narrow-index", triage::Options{}).backends,
              ElementsAre(Backend::NVPTX, Backend::AMDGPU));
  // Both turn 1.5 into false, each by a fault of its own.
  EXPECT_THAT(diagnose("amdgpu/fptoui-i1", triage::Options{}).backends,
              ElementsAre(Backend::AMDGPU));
}

TEST_F(Identities, AreInDoubtIfReductionIsCutShort) {
  triage::Diagnosis cut =
      diagnose("nvptx/fptoui-to-i1", triage::Options{.control = {[] { return true; }}});
  EXPECT_THAT(cut.identities, IsEmpty());
  EXPECT_TRUE(cut.analysis->isInDoubt);
  EXPECT_EQ(cut.analysis->stage->pass, "nvptx-isel");
}

TEST_F(Identities, OfASpillComeWithASmallCase) {
  triage::Diagnosis spill = diagnose("amdgpu/sgpr-spill-not-reloaded", triage::Options{});
  EXPECT_GT(triage::sizeOf(spill.original.toCase()).instructions, 60U);
  EXPECT_LT(spill.analysis->instructions, 40U);
  EXPECT_EQ(spill.analysis->stage->pass, "si-lower-sgpr-spills");
}

TEST(Backtrace, GivesTheSameFunctionsWithASymbolizerAndWithout) {
  for (const char* log :
       {"0  libLLVM.so 0x00007f3a948b8786 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) + "
        "54\n"
        "1  libc.so.6  0x00007f3a8f45a050\n"
        "2  libLLVM.so 0x00007f3a9708d8a1 llvm::Map<int, std::pair<int, int>>::find(int) const + "
        "29\n"
        "3  libLLVM.so 0x00007f3a94b7fc73\n"
        "4  llc        0x000055f0390dfc8d (anonymous namespace)::Folder::run() + 7\n",
        " #0 0x0000558678ab4c8d llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) "
        "/s/Signals.inc:1:2\n"
        " #1 0x00007f04cfe5a050 (/lib/x86_64-linux-gnu/libc.so.6+0x3c050)\n"
        " #2 0x0000558678aa492a llvm::Map<long, long>::find(long) const /s/Map.h:8:3\r\n"
        " #3 0x0000558678b3691d (/b/llc+0x91d)\n"
        " #4 0x0000558678b36732 (anonymous namespace)::Folder::run() (/b/llc+0x732)\n"})
    EXPECT_THAT(functionsIn(log), ElementsAre("llvm::Map::find", "", "Folder::run"));
}

} // namespace
} // namespace lanediff::test
