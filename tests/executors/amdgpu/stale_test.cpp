// The rules on stale data: each breach is delivered and named, and the nearest correct code passes.
#include "tests/executors/amdgpu/programs.h"
#include "tests/support/failures.h"

#include <numeric>

namespace lanediff::amdgpu::testing {
namespace {

using ::testing::_;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// `{0}` in the code stands for either wait. With the good one, v6 must end up as 7.
struct Hazard {
  const char* processor;
  const char* code;
  const char *good, *bad;
  const char* rule = "before an s_waitcnt covers it";
  uint32_t threads = 1;
};

void checkHazard(const Hazard& hazard) {
  SCOPED_TRACE(hazard.code);
  auto runWith = [&](const char* wait) {
    std::string body = llvm::formatv(hazard.code, wait);
    // Every thread's v6 must be 7 for both the least and the greatest to be.
    body = "v_mov_b32 v0, 0\n v_mov_b32 v1, 7\n" + body +
           "\n global_atomic_umin v0, v6, s[10:11] offset:8"
           "\n global_atomic_umax v0, v6, s[10:11] offset:12";
    return run({body, hazard.processor}, {7, 0, 7, 7}, hazard.threads);
  };
  Execution good = runWith(hazard.good), bad = runWith(hazard.bad);
  auto allSeven = ElementsAre(_, _, 7, 7);
  EXPECT_THAT(contentsOf<uint32_t>(good), allSeven);
  EXPECT_THAT(test::staleReadsOf(good), IsEmpty());
  EXPECT_THAT(contentsOf<uint32_t>(bad), Not(allSeven));
  EXPECT_THAT(test::staleReadsOf(bad), Contains(HasSubstr(hazard.rule)));
}

TEST(AmdgpuStale, ALoadArrivesAtItsWait) {
  const Hazard hazards[] = {
      {"gfx942",
       "global_load_dword v6, v0, s[10:11]\n global_load_dword v5, v0, s[10:11]\n s_waitcnt {0}",
       "vmcnt(1)", "vmcnt(2)"},
      // CDNA counts stores with loads, and RDNA apart.
      {"gfx942",
       "global_load_dword v6, v0, s[10:11]\n global_store_dword v0, v0, s[10:11] offset:4\n "
       "s_waitcnt {0}",
       "vmcnt(1)", "lgkmcnt(0)"},
      {"gfx1100",
       "global_load_b32 v6, v0, s[10:11]\n global_store_b32 v0, v0, s[10:11] offset:4\n s_waitcnt "
       "{0}",
       "vmcnt(0)", "vmcnt(1)"},
      {"gfx942",
       "s_load_dword s0, s[10:11], 0\n s_load_dword s1, s[10:11], 0\n s_waitcnt {0}\n v_mov_b32 "
       "v6, s0",
       "lgkmcnt(0)", "lgkmcnt(1)"},
      {"gfx942", "ds_write_b32 v0, v1\n ds_read_b32 v6, v0\n {0}\n s_waitcnt lgkmcnt(1)",
       "ds_read_b32 v5, v0", "s_load_dword s0, s[10:11], 0"},
      // At most 15 are in flight on CDNA, so the oldest of 16 has arrived.
      {"gfx942",
       "ds_write_b32 v0, v1\n ds_read_b32 v6, v0\n .rept {0}\n ds_write_b32 v0, v1\n .endr", "15",
       "14"},
      {"gfx942",
       "v_mov_b64 v[2:3], src_shared_base\n ds_write_b32 v0, v1\n flat_load_dword v6, v[2:3]\n "
       "s_waitcnt {0}",
       "vmcnt(0) lgkmcnt(0)", "vmcnt(0)"},
      {"gfx942", "v_mov_b64 v[2:3], s[10:11]\n flat_load_dword v6, v[2:3]\n s_waitcnt {0}",
       "vmcnt(0) lgkmcnt(0)", "lgkmcnt(0)"},
      {"gfx1100",
       "global_load_d16_b16 v5, v0, s[10:11]\n global_load_d16_hi_b16 v5, v0, s[10:11]\n"
       "s_waitcnt vmcnt(1)\n v_cvt_u32_u16 v6, {0}",
       "v5.l", "v5.h"},
      {"gfx942",
       "global_load_dword v6, v0, s[10:11] offset:4\n {0}\n v_mov_b32 v6, 7\n s_waitcnt vmcnt(0)",
       "s_waitcnt vmcnt(0)", "", "overwrites the destination"},
  };
  for (const Hazard& hazard : hazards) checkHazard(hazard);
}

TEST(AmdgpuStale, AScalarLoadMissesVectorStores) {
  checkHazard({"gfx942",
               "global_store_dword v0, v1, s[10:11] offset:4\n s_waitcnt vmcnt(0)\n"
               "s_load_dword s0, s[10:11], {0}\n s_waitcnt lgkmcnt(0)\n v_mov_b32 v6, s0",
               "0", "4", "a scalar load does not see vector stores"});
}

TEST(AmdgpuStale, AnLdsWriteNeedsItsWaitBeforeTheBarrier) {
  checkHazard(
      {"gfx942",
       "v_lshlrev_b32 v2, 2, v8\n v_xor_b32 v3, 256, v2\n ds_write_b32 v2, v1\n {0}\n s_barrier\n"
       "ds_read_b32 v6, v3\n s_waitcnt lgkmcnt(0)",
       "s_waitcnt lgkmcnt(0)", "", "an LDS write needs an s_waitcnt", 128});
}

TEST(AmdgpuStale, AnLdsWriteThatIsNeverWaitedForStillLands) {
  Execution execution = run({R"(
      v_mov_b32 v0, 0
      ds_write_b32 v0, v0
      s_waitcnt lgkmcnt(0)
      s_barrier
      v_cmp_eq_u32 vcc, 0, v8
      s_cbranch_vccz spin
      v_mov_b32 v1, 1
      ds_write_b32 v0, v1
      s_barrier
      s_endpgm
    spin:
      ds_read_b32 v1, v0
      s_waitcnt lgkmcnt(0)
      v_cmp_eq_u32 vcc, 0, v1
      s_cbranch_vccnz spin)"},
                            {0}, 128, {.maxSteps = 100'000});
  EXPECT_EQ(test::detailOf(execution), "");
}

TEST(AmdgpuStale, RemovingAnyWaitFromCompiledCodeIsCaught) {
  std::string code = compile(R"(
    @tile = internal addrspace(3) global [128 x i32] poison
    define amdgpu_kernel void @k(ptr addrspace(1) %data) {
      %thread = call i32 @llvm.amdgcn.workitem.id.x()
      %mine = getelementptr i32, ptr addrspace(1) %data, i32 %thread
      %value = load i32, ptr addrspace(1) %mine
      %slot = getelementptr i32, ptr addrspace(3) @tile, i32 %thread
      store i32 %value, ptr addrspace(3) %slot
      fence syncscope("workgroup") release
      call void @llvm.amdgcn.s.barrier()
      fence syncscope("workgroup") acquire
      %opposite = sub i32 127, %thread
      %theirs = getelementptr i32, ptr addrspace(3) @tile, i32 %opposite
      %result = load i32, ptr addrspace(3) %theirs
      store i32 %result, ptr addrspace(1) %mine
      ret void
    })",
                             "gfx942", 2);
  std::vector<uint32_t> numbers(128);
  std::iota(numbers.begin(), numbers.end(), 0);
  Dispatch dispatch{.kernel = "k", .block = {128}, .args = {bufferOf(numbers)}};
  Execution intact = emulate(code, dispatch, {});
  EXPECT_EQ(contentsOf<uint32_t>(intact), std::vector(numbers.rbegin(), numbers.rend()));
  EXPECT_THAT(test::staleReadsOf(intact), IsEmpty());

  constexpr llvm::StringLiteral waitOpcode = "\x8c\xbf", nopOpcode = "\x80\xbf";
  unsigned removed = 0;
  for (size_t at = 2; at + 2 <= code.size(); at += 4) {
    if (code.substr(at, 2) != waitOpcode) continue;
    Execution broken = emulate(std::string(code).replace(at, 2, nopOpcode), dispatch, {});
    EXPECT_NE(broken.buffers, intact.buffers);
    EXPECT_THAT(test::staleReadsOf(broken), Contains(HasSubstr("s_waitcnt")));
    ++removed;
  }
  // For the argument, the global load, the LDS write and the LDS read.
  EXPECT_EQ(removed, 4U);
}

} // namespace
} // namespace lanediff::amdgpu::testing
