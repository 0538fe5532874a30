// Buffer instructions and their bounds (CDNA3 9.1, RDNA3 9.4, CDNA5 9.4), and gfx12's memory.
#include "tests/executors/amdgpu/programs.h"

namespace lanediff::amdgpu::testing {
namespace {

using ::testing::ElementsAre;

/// The resource in s[4:7] describes the words 10, 11, 12 and so on. Gives them, then v2 and v3.
std::vector<uint32_t> after(const std::string& processor, uint32_t stride, uint32_t records,
                            uint32_t flags, const std::string& code) {
  bool isWide = processor == "gfx1250";
  std::string body = llvm::formatv(
      "s_mov_b32 s4, s10\n s_or_b32 s5, s11, {0}\n s_mov_b32 s6, {1}\n s_mov_b32 s7, {2}\n"
      "s_mov_b32 s8, 0\n v_mov_b32 v0, 0\n v_mov_b32 v1, 1\n v_mov_b32 v2, 5\n v_mov_b32 v3, 10\n"
      "{3} {4} global_store_dwordx2 v0, v[2:3], s[10:11] offset:16",
      isWide ? records << 25 : stride << 16, isWide ? records >> 7 : records,
      isWide ? stride << 12 : flags, code, waitForLoads(processor));
  return contentsOf<uint32_t>(run({body, processor}, {10, 11, 12, 13, 0, 0}));
}

constexpr uint32_t byBytes = 0x31027000, byIndex = 0x11027000;

TEST(AmdgpuBuffers, EachDwordIsCheckedByItself) {
  for (std::string processor : {"gfx908", "gfx942", "gfx1030", "gfx1100", "gfx1201", "gfx1250"}) {
    SCOPED_TRACE(processor);
    auto with = [&](const char* code) {
      return after(processor, 0, 12, processor < "gfx9" ? byBytes : 0x27000, code);
    };
    EXPECT_THAT(with("buffer_load_dwordx2 v[2:3], off, s[4:7], s8 offset:8"),
                ElementsAre(10, 11, 12, 13, 12, 0));
    EXPECT_THAT(with("buffer_store_dwordx2 v[2:3], off, s[4:7], s8 offset:8"),
                ElementsAre(10, 11, 5, 13, 5, 10));
    EXPECT_THAT(with("s_mov_b32 s8, 3\n buffer_load_ubyte v2, v1, s[4:7], s8 offen"),
                ElementsAre(10, 11, 12, 13, 11, 10));
    EXPECT_THAT(with("buffer_atomic_add v2, off, s[4:7], s8 offset:12"),
                ElementsAre(10, 11, 12, 13, 5, 10));
  }
}

TEST(AmdgpuBuffers, AnIndexCountsRecords) {
  for (std::string processor : {"gfx90a", "gfx1100", "gfx1250"}) {
    uint32_t flags = processor == "gfx90a" ? 0x27000 : byIndex,
             one = processor == "gfx1250" ? 8 : 1;
    const char* load = "buffer_load_dword v2, v1, s[4:7], s8 idxen offset:4";
    EXPECT_EQ(after(processor, 8, 2 * one, flags, load).at(4), 13U) << processor;
    EXPECT_EQ(after(processor, 8, one, flags, load).at(4), 0U) << processor;
  }
}

TEST(AmdgpuBuffers, ScalarLoads) {
  auto loaded = [](const char* processor, const std::string& load) {
    return after(processor, 0, 8, byBytes,
                 load + waitForLoads(processor) + "v_mov_b32 v2, s0\n v_mov_b32 v3, s1\n");
  };
  EXPECT_THAT(loaded("gfx1100", "s_buffer_load_b64 s[0:1], s[4:7], 4"),
              ElementsAre(10, 11, 12, 13, 11, 0));
  for (const char* size : {"u8", "i8", "u16", "i16"}) {
    EXPECT_EQ(loaded("gfx1201", llvm::formatv("s_buffer_load_{0} s0, s[4:7], 4", size)).at(4), 11U);
    EXPECT_EQ(loaded("gfx1201", llvm::formatv("s_load_{0} s0, s[10:11], 8", size)).at(4), 12U);
  }
  EXPECT_THAT(loaded("gfx1201", "s_load_b96 s[0:2], s[10:11], 4"),
              ElementsAre(10, 11, 12, 13, 11, 12));
}

/// On the word 10 with the operand 5, or for a swap the pair 5 and 10.
TEST(AmdgpuBuffers, Atomics) {
  for (auto [name, left] : {std::pair("swap_b32", 5),
                            {"add_u32", 15},
                            {"sub_u32", 5},
                            {"min_i32", 5},
                            {"max_u32", 10},
                            {"and_b32", 0},
                            {"or_b32", 15},
                            {"xor_b32", 15},
                            {"inc_u32", 0},
                            {"dec_u32", 5},
                            {"cond_sub_u32", 5},
                            {"sub_clamp_u32", 5},
                            {"min_num_f32", 5},
                            {"max_num_f32", 10}})
    for (const char* form :
         {"buffer_atomic_{0} v2, off, s[4:7], s8", "global_atomic_{0} v2, v0, v2, s[10:11]"}) {
      std::string code =
          "s_denorm_mode 15\n" + llvm::formatv(form, name).str() + " th:TH_ATOMIC_RETURN";
      EXPECT_THAT(after("gfx1201", 0, 4, byBytes, code), ElementsAre(left, 11, 12, 13, 10, 10))
          << code;
    }
  EXPECT_THAT(after("gfx942", 0, 4, 0x27000, "buffer_atomic_cmpswap v[2:3], off, s[4:7], s8 sc0"),
              ElementsAre(5, 11, 12, 13, 10, 10));
  EXPECT_EQ(after("gfx1030", 0, 4, byBytes,
                  "v_mov_b32 v2, 11\n global_atomic_csub v2, v0, v2, s[10:11] glc")
                .at(0),
            0U);
  for (auto [name, left] : {std::pair("cond_sub_u32", 5),
                            {"sub_clamp_u32", 0},
                            {"min_num_f32", 5},
                            {"max_num_f32", 10}})
    EXPECT_EQ(
        after("gfx1201", 0, 0, 0,
              llvm::formatv(
                  "s_denorm_mode 15\n ds_store_b32 v0, v2\n ds_{0} v0, v3\n ds_load_b32 v2, v0",
                  name))
            .at(4),
        uint32_t(left))
        << name;
}

TEST(AmdgpuBuffers, ALoadToLdsArrivesWithItsWait) {
  for (const char* load : {"buffer_load_dword off, s[4:7], s8 offset:4 lds",
                           "global_load_lds_dword v0, s[10:11] offset:4"}) {
    auto read = [&](const char* wait) {
      return after("gfx942", 0, 16, 0x27000,
                   llvm::formatv("s_mov_b32 m0, 32\n {0}\n {1}\n ds_read_b32 v2, v0 offset:36",
                                 load, wait))
          .at(4);
    };
    EXPECT_EQ(read("s_waitcnt vmcnt(0)"), 11U);
    EXPECT_NE(read("s_waitcnt lgkmcnt(0)"), 11U);
  }
}

TEST(AmdgpuBuffers, Gfx12CountsEachKindApart) {
  auto isStale = [](const std::string& load, const std::string& wait) {
    return !run({"v_mov_b32 v0, 0\n" + load + "\n" + wait + "\n v_add_nc_u32 v3, s0, v2",
                 "gfx1201"},
                {0})
                .staleReads.empty();
  };
  const std::array<std::string, 3> loads{"global_load_b32 v2, v0, s[10:11]", "ds_load_b32 v2, v0",
                                         "s_load_b32 s0, s[10:11], 0"},
      waits{"s_wait_loadcnt 0", "s_wait_dscnt 0", "s_wait_kmcnt 0"};
  for (auto [i, load] : llvm::enumerate(loads)) {
    for (auto [j, wait] : llvm::enumerate(waits))
      EXPECT_EQ(isStale(load, wait), i != j) << load << wait;
    EXPECT_EQ(isStale(load, "s_wait_storecnt_dscnt 0"), i != 1) << load;
  }
}

} // namespace
} // namespace lanediff::amdgpu::testing
