// Loads, stores and atomics, and the checks on them.
#include "tests/executors/amdgpu/programs.h"
#include "tests/support/failures.h"

namespace lanediff::amdgpu::testing {
namespace {

using ::testing::HasSubstr;

/// Stores `a` in the lane's own LDS and scratch memory, both addressed by v9.
std::string afterStoring(const std::string& code) {
  return "v_lshlrev_b32 v9, 3, v8\n ds_write_b64 v9, v[0:1]\n"
         "scratch_store_dwordx2 off, v[0:1], off\n" +
         code;
}

/// Leaves in v[6:7] what an atomic makes of `a`, which lies at offset v9 of the buffer and of LDS.
std::string inBuffer(const std::string& atomic) {
  return afterStoring("global_store_dwordx2 v9, v[0:1], s[10:11]\n" + atomic +
                      "\n global_load_dword v6, v9, s[10:11]");
}

std::string inLds(const std::string& atomic) {
  return afterStoring(atomic + "\n ds_read_b32 v6, v9");
}

constexpr uint64_t bytes = 0x8877665544332291;

TEST(AmdgpuMemory, Loads) {
  checkExamples(
      "gfx942",
      {
          {afterStoring("ds_read_i8 v6, v9"), bytes, 0, 0, 0xffffff91},
          {afterStoring("ds_read_b32 v6, v9 offset:3"), bytes, 0, 0, 0x77665544},
          {afterStoring("ds_read2_b32 v[6:7], v9 offset0:1"), bytes, 0, 0, 0x4433229188776655},
          {afterStoring("scratch_load_sshort v6, off, off offset:6"), bytes, 0, 0, 0xffff8877},
          {afterStoring("scratch_store_byte_d16_hi off, v2, off\n scratch_load_dword v6, off, off"),
           bytes, 0xab0000, 0, 0x443322ab},
          {afterStoring("s_mov_b64 s[0:1], src_shared_base\n v_mov_b32 v2, v9\n v_mov_b32 v3, s1\n"
                        "flat_load_ushort v6, v[2:3] offset:1"),
           bytes, 0, 0, 0x3322},
          {afterStoring("s_mov_b64 s[0:1], src_private_base\n v_mov_b64 v[2:3], s[0:1]\n"
                        "flat_load_dwordx2 v[6:7], v[2:3]"),
           bytes, 0, 0, bytes},
      });
  checkExamples("gfx1100",
                {
                    {afterStoring("ds_load_i8_d16_hi v6, v9"), bytes, 0, 0, 0xff91dddd},
                    {afterStoring("scratch_load_d16_u8 v6, off, off"), bytes, 0, 0, 0xdddd0091},
                });
}

TEST(AmdgpuMemory, Atomics) {
  checkExamples("gfx942",
                {
                    {inBuffer("global_atomic_smin v9, v2, s[10:11]"), 1, 0xffffffff, 0, 0xffffffff},
                    {inBuffer("global_atomic_umin v9, v2, s[10:11]"), 1, 0xffffffff, 0, 1},
                    {inBuffer("global_atomic_inc v9, v2, s[10:11]"), 5, 5, 0, 0},
                    {inBuffer("global_atomic_dec v9, v2, s[10:11]"), 0, 5, 0, 5},
                    {inBuffer("global_atomic_cmpswap v7, v9, v[2:3], s[10:11] sc0"), 5, 0x500000009,
                     0, 0x500000009},
                    {inBuffer("global_atomic_add_f32 v9, v2, s[10:11]"), 1, 1, 0, 2},
                    {inBuffer("global_atomic_pk_add_bf16 v9, v2, s[10:11]"), 0x3f804000, 0x3f803f80,
                     0, 0x40004040},
                    {inLds("ds_add_f32 v9, v2"), 1, 1, 0, 2},
                    {inLds("ds_max_f32 v9, v2"), 0x7fc00000, 0xbf800000, 0, 0xbf800000},
                    {inLds("ds_rsub_u32 v9, v2"), 1, 5, 0, 4},
                    {inLds("ds_cmpst_b32 v9, v2, v4"), 5, 5, 9, 9},
                    {afterStoring("ds_wrxchg_rtn_b64 v[6:7], v9, v[2:3]"), bytes, 0, 0, bytes},
                });
  checkExamples("gfx1100", {{inLds("ds_cmpstore_b32 v9, v2, v4"), 5, 9, 5, 9}});
}

TEST(AmdgpuMemory, BadAccessesFault) {
  const std::pair<const char*, const char*> cases[] = {
      {"global_load_dword v1, v0, s[10:11] offset:12", "out-of-bounds read"},
      {"global_load_dword v1, v0, s[10:11] offset:-1", "out-of-bounds read"},
      {"global_store_dwordx4 v0, v[0:3], s[10:11]", "out-of-bounds write"},
      {"s_load_dword s0, s[10:11], 12", "out-of-bounds read"},
      {"global_store_byte v0, v0, s[0:1]", "read-only"},
      {"global_atomic_add v0, v0, s[10:11] offset:2", "misaligned"},
      {"ds_add_u64 v0, v[0:1] offset:4", "misaligned"},
      {"ds_write_b32 v0, v0 offset:1022", "of LDS"},
      {"scratch_store_byte off, v0, off offset:16", "of private memory"},
      {"v_mov_b32 v1, 0\n flat_load_dword v1, v[0:1]", "unmapped"},
      {"v_mov_b64 v[0:1], src_shared_base\n global_load_dword v1, v[0:1], off", "unmapped"},
  };
  for (auto [code, cause] : cases) {
    Execution execution = run({code}, {1, 2, 3});
    EXPECT_EQ(test::endingOf(execution), test::Ending::Fault) << code;
    EXPECT_THAT(test::detailOf(execution), HasSubstr(cause));
  }
}

TEST(AmdgpuMemory, AFaultNamesTheInstructionAndTheThread) {
  Execution execution = run({"v_lshlrev_b32 v0, 2, v8\n global_store_dword v0, v0, s[10:11]"},
                            std::vector<uint32_t>(70), 71);
  EXPECT_THAT(test::detailOf(execution), HasSubstr("`global_store_dword v0, v0, s[10:11]`"));
  EXPECT_THAT(test::detailOf(execution), HasSubstr("thread 70"));
}

TEST(AmdgpuMemory, WidenedLoadsAreLegal) {
  EXPECT_EQ(test::detailOf(run({"s_load_dwordx4 s[0:3], s[10:11], 0"}, {1, 2, 3})), "");
  EXPECT_EQ(
      test::detailOf(run({"global_load_dwordx4 v[0:3], v0, s[10:11] offset:8"}, {1, 2, 3, 4, 5})),
      "");
}

TEST(AmdgpuMemory, ScalarLoadsIgnoreLowAddressBits) {
  Execution execution = run({"s_load_dword s0, s[10:11], 7\n s_waitcnt lgkmcnt(0)\n"
                             "v_mov_b32 v1, s0\n global_store_dword v0, v1, s[10:11]"},
                            {1, 2, 3});
  EXPECT_THAT(contentsOf<uint32_t>(execution), ::testing::ElementsAre(2, 2, 3));
}

} // namespace
} // namespace lanediff::amdgpu::testing
