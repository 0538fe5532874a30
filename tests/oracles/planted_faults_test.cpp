// Each test spoils correct compiler output in one place, and the judge must notice.
#include "compilers/linker.h"
#include "oracles/judge.h"
#include "tests/support/cases.h"
#include "tests/support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/Support/Regex.h>

using namespace llvm;
using testing::HasSubstr;

namespace lanediff::test {
namespace {

/// `body` makes %r from the byte %a and the word %b, and may use the word at %shared.
std::string kernelWith(StringRef body) {
  return R"(
    ; LANEDIFF: {"grid": [2], "block": [64], "args": [{"type": "i8", "count": 128, "seed": 1},
    ; LANEDIFF:  {"type": "i32", "count": 128, "seed": 2}, {"type": "i32", "count": 1},
    ; LANEDIFF:  {"type": "i32", "count": 128}]}
    define ptx_kernel void @k(ptr addrspace(1) %bytes, ptr addrspace(1) %words,
                              ptr addrspace(1) %shared, ptr addrspace(1) %out) {
      %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
      %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
      %first = shl i32 %block, 6
      %id = add i32 %first, %t
      %pa = getelementptr i8, ptr addrspace(1) %bytes, i32 %id
      %pb = getelementptr i32, ptr addrspace(1) %words, i32 %id
      %pr = getelementptr i32, ptr addrspace(1) %out, i32 %id
      %a = load i8, ptr addrspace(1) %pa
      %b = load i32, ptr addrspace(1) %pb
    )" + body.str() +
         R"(
      store i32 %r, ptr addrspace(1) %pr
      ret void
    })";
}

/// The detail of the wrong-code verdict that the code gets once `pattern` is replaced in it.
std::string plant(StringRef target, StringRef body, StringRef pattern, StringRef replacement) {
  Sandbox box;
  Judge judge;
  Case input = caseOf(kernelWith(body));
  Subject subject = unwrap(judge.prepare(*input.module, *input.launch, targetNamed(target)));
  auto run = [&](const std::string& assembly) {
    if (target.starts_with("sm_")) return judge.run(subject, {Backend::NVPTX, assembly});
    Finished assembled =
        box.run({llvmTool("llvm-mc"), "-triple=amdgcn-amd-amdhsa", "-mcpu=" + target.str(),
                 "-filetype=obj", box.write("k.s", assembly)});
    EXPECT_EQ(assembled.err, "");
    return judge.run(subject, {Backend::AMDGPU, unwrap(linkCodeObject(assembled.out))});
  };

  std::string sound =
      box.run({llvmTool("llc"), "-mcpu=" + target.str(), box.write("k.ll", subject.ir), "-o", "-"})
          .out;
  Judgement before = unwrap(run(sound));
  EXPECT_EQ(nameOf(before.verdict), "pass") << before.detail;
  EXPECT_TRUE(Regex(pattern).match(sound)) << sound;
  Judgement after = unwrap(run(Regex(pattern).sub(replacement, sound)));
  EXPECT_EQ(nameOf(after.verdict), "wrong-code") << after.detail;
  return after.detail;
}

constexpr StringLiteral maximum = "%r = call i32 @llvm.smax.i32(i32 %b, i32 %t)";
constexpr StringLiteral extension = "%r = sext i8 %a to i32";
constexpr StringLiteral counter =
    R"(%r = atomicrmw add ptr addrspace(1) %shared, i32 1 syncscope("device") monotonic)";

TEST(PlantedFault, FlippedSignedness) {
  auto namesThePlace = testing::ContainsRegex("%out\\[[0-9]+\\], written by thread .*expected 0x.*got 0x");
  EXPECT_THAT(plant("sm_90", maximum, "max\\.s32", "max.u32"), namesThePlace);
  EXPECT_THAT(plant("gfx942", maximum, "v_max_i32", "v_max_u32"), namesThePlace);
}

TEST(PlantedFault, DroppedExtension) {
  EXPECT_THAT(plant("sm_90", extension, "ld\\.global\\.s8", "ld.global.b8"), HasSubstr("%out"));
  EXPECT_THAT(plant("gfx942", extension, "load_sbyte", "load_ubyte"), HasSubstr("%out"));
}

TEST(PlantedFault, AtomicMadePlain) {
  EXPECT_THAT(
      plant("sm_90", counter, "atom[.a-z0-9]+[ \t]+(%r[0-9]+), (\\[[^]]+\\]), 1;",
            "{ .reg .b32 n; ld.global.b32 \\1, \\2; add.s32 n, \\1, 1; st.global.b32 \\2, n; }"),
      HasSubstr("%shared"));
  EXPECT_THAT(plant("gfx942", counter,
                    "global_atomic_add (v[0-9]+), (v[0-9]+), (v[0-9]+), (s\\[[^]]+\\]) sc0",
                    "v_mov_b32 v6, \\3\n v_mov_b32 v7, \\2\n global_load_dword \\1, v7, \\4\n s_waitcnt vmcnt(0)\n"
                    "v_add_u32 v6, v6, \\1\n global_store_dword v7, v6, \\4"),
              HasSubstr("%shared"));
}

TEST(PlantedFault, WrongValueReturnedByAnAtomic) {
  // The total is right, so only the serial-order rule can tell.
  EXPECT_THAT(plant("sm_90", counter, "(atom[.a-z0-9]+[ \t]+(%r[0-9]+), [^;]+;)",
                    "\\1 or.b32 \\2, \\2, 1;"),
              HasSubstr("serial order"));
}

TEST(PlantedFault, LoadOfWrittenMemoryMadeNonCoherent) {
  EXPECT_THAT(plant("sm_90", "store i32 0, ptr addrspace(1) %pb\n%r = add i32 %b, 1",
                    "ld\\.global\\.b32", "ld.global.nc.b32"),
              HasSubstr("ld.global.nc"));
}

TEST(PlantedFault, RemovedWait) {
  EXPECT_THAT(plant("gfx942", maximum, "s_waitcnt vmcnt\\(0\\)", ""), HasSubstr("s_waitcnt"));
}

TEST(PlantedFault, EndlessLoop) {
  EXPECT_THAT(plant("sm_90", maximum, "ret;", "again: bra again;"), HasSubstr("steps"));
}

} // namespace
} // namespace lanediff::test
