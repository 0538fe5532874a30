// Each test spoils correct compiler output in one place, and the judge must notice.
#include "compilers/linker.h"
#include "formats/case_file.h"
#include "judge/judge.h"
#include "reports/text/result.h"
#include "tests/support/cases.h"
#include "tests/support/failures.h"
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
std::string plantIn(StringRef target, StringRef kernel, StringRef pattern, StringRef replacement) {
  Sandbox box;
  Judge judge;
  CaseFile input = caseOf(kernel);
  PreparedCase prepared = unwrap(judge.prepare(*input.module, *input.launch, targetNamed(target)));
  auto run = [&](const std::string& assembly) {
    if (target.starts_with("sm_")) return judge.run(prepared, {Backend::NVPTX, assembly});
    Finished assembled =
        box.run({llvmTool("llvm-mc"), "-triple=amdgcn-amd-amdhsa", "-mcpu=" + target.str(),
                 "-filetype=obj", box.write("k.s", assembly)});
    EXPECT_EQ(assembled.err, "");
    return judge.run(prepared, {Backend::AMDGPU, unwrap(linkCodeObject(assembled.out))});
  };

  std::string sound =
      box.run({llvmTool("llc"), "-mcpu=" + target.str(), box.write("k.ll", prepared.ir), "-o", "-"})
          .out;
  Result before = unwrap(run(sound));
  EXPECT_EQ(nameOf(before.verdict()), "pass") << test::detailOf(before);
  EXPECT_TRUE(Regex(pattern).match(sound)) << sound;
  Result after = unwrap(run(Regex(pattern).sub(replacement, sound)));
  EXPECT_EQ(nameOf(after.verdict()), "wrong-code") << reports::describe(after);
  return reports::describe(after);
}

std::string plant(StringRef target, StringRef body, StringRef pattern, StringRef replacement) {
  return plantIn(target, kernelWith(body), pattern, replacement);
}

constexpr StringLiteral maximum = "%r = call i32 @llvm.smax.i32(i32 %b, i32 %t)";
constexpr StringLiteral extension = "%r = sext i8 %a to i32";
constexpr StringLiteral counter =
    R"(%r = atomicrmw add ptr addrspace(1) %shared, i32 1 syncscope("device") monotonic)";

TEST(PlantedFault, FlippedSignedness) {
  auto namesThePlace =
      testing::ContainsRegex("%out\\[[0-9]+\\], written by thread .*expected 0x.*got 0x");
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
                    "v_mov_b32 v6, \\3\n v_mov_b32 v7, \\2\n global_load_dword \\1, v7, \\4\n "
                    "s_waitcnt vmcnt(0)\n"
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

/// The atomic stands between a store and a load. It may use %cell, or %near in shared memory.
std::string orderedKernel(StringRef atomic) {
  return R"(
    ; LANEDIFF: {"block": [2], "orderings": true, "args": [{"type": "i32", "count": 2},
    ; LANEDIFF:  {"type": "i32", "count": 2}, {"type": "i32", "count": 2}]}
    @shared = addrspace(3) global [2 x i32] poison
    define ptx_kernel void @k(ptr addrspace(1) %cells, ptr addrspace(1) %data, ptr addrspace(1) %in) {
      %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
      %cell = getelementptr i32, ptr addrspace(1) %cells, i32 %t
      %near = getelementptr i32, ptr addrspace(3) @shared, i32 %t
      %pd = getelementptr i32, ptr addrspace(1) %data, i32 %t
      %pi = getelementptr i32, ptr addrspace(1) %in, i32 %t
      store i32 %t, ptr addrspace(3) %near
      store i32 %t, ptr addrspace(1) %pd
      )" +
         atomic.str() + (atomic.starts_with("store") ? "" : R"(
      %later = load i32, ptr addrspace(1) %pi
      store i32 %later, ptr addrspace(1) %pd)") +
         R"(
      ret void
    })";
}

TEST(PlantedFault, AWeakerOrderingIsNamedByItsCause) {
  constexpr StringLiteral
      load = R"(%r = load atomic i32, ptr addrspace(1) %cell syncscope("device") seq_cst, align 4)",
      store = "store atomic i32 %t, ptr addrspace(1) %cell release, align 4",
      nearStore =
          R"(store atomic i32 %t, ptr addrspace(3) %near syncscope("block") release, align 4)",
      exchange = "%r = cmpxchg ptr addrspace(1) %cell, i32 0, i32 %t acq_rel acquire",
      byteExchange = "%r = cmpxchg ptr addrspace(1) %cell, i8 0, i8 1 acquire acquire",
      update = "%r = atomicrmw add ptr addrspace(1) %cell, i32 %t acquire",
      fence = R"(fence syncscope("device") acq_rel)";
  struct Row {
    StringRef target, atomic, pattern, replacement, cause;
  };
  for (const Row& row : std::initializer_list<Row>{
           {"sm_90", load, "fence.sc", "fence.acq_rel", "load loses its sequential consistency"},
           {"sm_90", load, "ld.acquire", "ld.relaxed", "load loses its acquire"},
           {"sm_90", load, "acquire.gpu", "acquire.cta", "load loses its scope"},
           {"sm_90", store, "st.release", "st.relaxed", "store loses its release"},
           {"sm_90", store, "release.sys", "release.gpu", "store loses its scope"},
           {"sm_90", exchange, "atom.acq_rel", "atom.acquire", "cmpxchg loses its release"},
           {"sm_90", byteExchange, "fence.acq_rel.sys;", "", "cmpxchg loses its acquire"},
           {"sm_90", fence, "acq_rel.gpu", "acq_rel.cta", "fence loses its release"},
           {"gfx942", load, "] sc1", "] sc0", "an atomic lacks the cache bits of its scope"},
           {"gfx942", load, "buffer_inv sc1", "buffer_inv sc0",
            "an acquire does not invalidate the caches"},
           {"gfx942", store, "buffer_wbl2 sc0 sc1", "buffer_wbl2 sc1",
            "a release does not write back the L2 cache"},
           {"gfx950", store, "(buffer_wbl2 sc0 sc1)\n\t(s_waitcnt[^\n]*)", "\\2\n\\1",
            "a release does not wait for its write-back"},
           {"gfx950", update, "(global_atomic_add[^\n]*) sc1", "\\1",
            "an atomic lacks the cache bits of its scope"},
           {"gfx950", fence, "buffer_inv sc1", "", "an acquire does not invalidate the caches"},
           {"gfx1100", load, " glc", "", "an atomic lacks the cache bits of its scope"},
           {"gfx1100", update, "s_waitcnt_vscnt null, 0x0", "s_waitcnt vmcnt(0)",
            "an acquire does not wait for its own access"},
           {"gfx1100", exchange, "buffer_gl1_inv", "", "an acquire does not invalidate the caches"},
           {"gfx1100", nearStore, "s_waitcnt_vscnt null, 0x0", "",
            "an ordering does not wait for earlier accesses"},
       }) {
    SCOPED_TRACE((row.target + " " + row.atomic).str());
    EXPECT_THAT(plantIn(row.target, orderedKernel(row.atomic), row.pattern, row.replacement),
                testing::StartsWith(row.cause.str() + "; "));
  }
}

TEST(Orderings, JudgeOnlyKernelsThatAskAndHaveOneAtomic) {
  auto judged = [](const std::string& text) {
    Judge judge;
    CaseFile input = caseOf(text);
    Target target = targetNamed("sm_90");
    Result result =
        unwrap(judge.judge(unwrap(judge.prepare(*input.module, *input.launch, target)), {target}));
    return (nameOf(result.verdict()) + ": " + test::detailOf(result)).str();
  };
  std::string add = orderedKernel("%r = atomicrmw add ptr addrspace(1) %cell, i32 %t seq_cst");
  EXPECT_THAT(judged(add),
              HasSubstr("wrong-code: atomicrmw is emitted without its ordering and scope; "));
  EXPECT_EQ(judged(Regex("true").sub("false", add)), "pass: ");
  EXPECT_EQ(judged(orderedKernel("fence acquire\nfence release")),
            "unsupported: orderings: the kernel must have one atomic, not 2");
}

} // namespace
} // namespace lanediff::test
