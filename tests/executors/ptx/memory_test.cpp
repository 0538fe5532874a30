// Loads, stores, atomics and variables, and the rules that make bad ones fail every time.
#include "tests/executors/ptx/snippet.h"
#include "tests/support/failures.h"

namespace lanediff::ptx {
namespace {

using enum test::Ending;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Memory, LoadsAndStores) {
  expectResults({
      {"ld.global.v2.b16 {a16, b16}, [mem+4]; mov.b32 d, {b16, a16}", {}, 0x05040706},
      {"st.b8 [mem+1], a; ld.s8 d, [mem+1]", {0x180}, 0xffffff80},
      {"st.b8 [mem+1], a; ld.b8 d64, [mem+1]", {0x180}, 0x80},
      {"st.v4.b8 [mem], {a16, 7, b16, a16}; ld.relaxed.sys.b64 d64, [mem]",
       {0x111, 0x22},
       0x0706050411220711},
      {"add.u64 x64, mem, 9; ld.global.nc.L2::128B.u8 d, [x64+-2]", {}, 7},
      {".local .b32 v[2]; st.local.b32 v[1], a; cvta.local.u64 x64, v; ld.b32 d, [x64+4]", {5}, 5},
      {".shared .b32 s; mov.u32 x, s; st.shared.b32 [x], a; ld.b32 d, [s]", {5}, 5},
      {".shared .b32 s; cvta.shared.u64 x64, s; isspacep.shared p, x64; isspacep.global q, x64",
       {},
       1},
      {"mov.b64 x64, in_; cvta.param.u64 x64, x64; ld.b32 d, [x64+8]", {4, 5}, 5},
      {"alloca.u64 x64, 8, 16; st.local.b64 [x64], a64; ld.local.b32 d, [x64]", {5}, 5},
  });
}

TEST(Memory, Atomics) {
  expectResults({
      {"atom.global.add.u32 d, [mem], a", {1}, 0x03020100},
      {"red.min.s32 [mem], a; ld.b32 d, [mem]", {0xffffffff}, 0xffffffff},
      {"red.min.u32 [mem], a; ld.b32 d, [mem]", {0xffffffff}, 0x03020100},
      {"red.inc.u32 [mem], a; ld.b32 d, [mem]", {0x03020100}, 0},
      {"red.dec.u32 [mem], a; ld.b32 d, [mem]", {9}, 9},
      {"atom.acq_rel.cta.cas.b16 _, [mem], a16, b16; ld.b32 d, [mem]", {0x10100, 7}, 0x03020007},
      {"atom.cas.b64 _, [mem], a64, b64; ld.b32 d, [mem]", {0x03020100, 7}, 0x03020100},
      {".reg .b128 w; mov.b128 w, {a64, b64}; atom.exch.b128 w, [mem], w; mov.b128 {_, x64}, w;"
       "ld.b64 d64, [mem+8]; xor.b64 d64, d64, x64",
       {1, 8},
       0x0f0e0d0c0b0a0900},
      {"st.b32 [mem], a; red.add.f32 [mem], a; ld.b32 d, [mem]", {1}, 0},
      {".shared .b32 s; st.b32 [s], a; red.add.f32 [s], a; ld.b32 d, [s]", {1}, 2},
      {"st.b32 [mem], a; red.add.noftz.f16x2 [mem], a; ld.b32 d, [mem]", {0x3c000001}, 0x40000002},
  });
}

TEST(Memory, Initializers) {
  expectResults(
      {
          {"ld.global.b64 d64, [grid+8]", {}, 3},
          {"ld.const.b32 d, [half]", {}, 0x3f000000},
          {"ld.global.b64 x64, [pointers]; ld.b32 d, [x64]", {}, 0x3f000000},
          {"ld.global.b64 x64, [pointers+8]; ld.global.b32 d, [x64]", {}, 2},
          {"ld.global.b64 x64, [split]; ld.b32 d, [x64]", {}, 3},
          {"ld.global.b32 d, [zero]", {}, 0},
          // ptxas cuts the double's bits, which is what becomes of LLVM's scalar half globals.
          {"ld.global.b16 d16, [cut]", {}, 0x1234},
      },
      R"(.global .align 8 .s32 grid[][2] = {{1, 2}, {3}};
         .const .f32 half = .5;
         .global .u32 zero;
         .global .b16 cut = 0d3FF8000000001234;
         .global .u64 pointers[] = {generic(half), grid+4};
         .global .align 8 .u8 split[8] = {0xff(generic(grid)+8), 0xff00(generic(grid)+8),
           0xff0000(generic(grid)+8), 0xff000000(generic(grid)+8), 0xff00000000(generic(grid)+8),
           0xff0000000000(generic(grid)+8)};)");
}

TEST(Memory, BadAccessesFault) {
  expectEnding(
      Fault,
      {
          {"ld.b32 d, [mem+64]", "read of 4 bytes at offset 64 of argument 1"},
          {"st.b8 [mem+-1], a", "write of 1 bytes at offset -1 of argument 1"},
          {"ld.v2.b32 {x, y}, [mem+4]", "misaligned access of 8 bytes"},
          {"ld.shared.b32 d, [mem]", "unmapped shared"},
          {".shared .b32 s; mov.u64 x64, s; ld.b32 d, [x64]", "unmapped global"},
          {".shared .b32 s, u; st.shared.b32 [s+4], a", "offset 4 of variable s"},
          {".local .b32 v; cvta.local.u64 x64, v; atom.add.u32 d, [x64], 1", "atomic outside"},
          {"cvta.const.u64 x64, v; st.b32 [x64], a", "read-only", ".const .b32 v;"},
          {"stacksave.u64 a64; alloca.u64 x64, 8; stackrestore.u64 a64; ld.local.b8 d, [x64]",
           "local"},
          {"ld.param.b32 d, [in_+24]", "of parameter in_"},
      });
}

TEST(Memory, AFaultNamesInstructionAndThread) {
  Execution execution =
      Snippet{.body = "setp.eq.u32 z, t, 37;\n@z ld.b8\td, [mem+99]", .block = {32}, .grid = {2}}
          .run();
  EXPECT_THAT(test::detailOf(execution),
              testing::EndsWith("in `@z ld.b8 d, [mem+99]` (line 21), thread 5 of block 1"));
}

TEST(Memory, WhatIsUninitializedDependsOnTheSeed) {
  for (const char* body :
       {".reg .b32 u; mov.b32 d, u", ".reg .b32 u; mov.b32 x, 0; @p mov.b32 u, 0; mov.b32 d, u",
        ".local .b32 v; ld.local.b32 d, [v]", ".shared .b32 s; ld.shared.b32 d, [s]",
        "ld.global.b32 d, [three]"}) {
    Snippet snippet{.body = body, .module = ".global .align 4 .b8 three[3];"};
    uint64_t first = snippet.results()[0];
    EXPECT_EQ(snippet.results()[0], first);
    ++snippet.options.seed;
    EXPECT_NE(snippet.results()[0], first) << body;
  }
}

TEST(Memory, NonCoherentLoadsMissTheLaunchsWrites) {
  for (const char* body :
       {"st.b8 [mem], 9; ld.global.nc.b16 d, [mem]", "ld.global.nc.b16 d, [mem]; st.b8 [mem], 9"}) {
    Snippet snippet{body};
    uint64_t loaded = snippet.results()[0];
    EXPECT_EQ(loaded >> 8, 1U);
    EXPECT_NE(loaded & 0xff, body[0] == 's' ? 9U : 0U);
    EXPECT_THAT(test::staleReadsOf(snippet.run()), ElementsAre(HasSubstr("ld.global.nc.b16")));
  }
  Snippet neighbour{"red.or.b32 [mem], 0xff; ld.global.nc.b8 d, [mem+1]"};
  EXPECT_THAT(neighbour.results(), ElementsAre(1));
  EXPECT_THAT(test::staleReadsOf(neighbour.run()), ElementsAre());
}

TEST(Memory, ExternSharedArraysAreOneRegionOfTheLaunchsSize) {
  auto with = [](const char* body, uint32_t bytes) {
    return Snippet{.body = body,
                   .module =
                       ".extern .shared .align 4 .b8 s[]; .shared .b8 fixed[100], unused[999];"
                       ".extern .shared .align 1024 .b32 w[];",
                   .sharedBytes = bytes};
  };
  for (auto [body, expected] : std::initializer_list<std::pair<const char*, uint64_t>>{
           {"st.shared.b32 [s+36], 7; st.shared.b32 [fixed+36], 8; ld.b32 d, [w+36]", 7},
           {"mov.u32 x, s; and.b32 d, x, 1023", 0},
           {"mov.u32 x, s; mov.u32 y, fixed; setp.gt.u32 p, x, y", 1},
           {"mov.u32 d, %dynamic_smem_size", 40},
           {"mov.u32 d, %total_smem_size", 128},
           {"mov.u32 x, s; mov.u32 y, fixed; mov.u32 d, %total_smem_size", 256}})
    EXPECT_EQ(with(body, 40).results()[0], expected) << body;
  EXPECT_THAT(test::detailOf(with("st.shared.b8 [s+40], 0", 40).run()),
              testing::HasSubstr("offset 40 of dynamic shared memory, which has 40 bytes"));
  EXPECT_EQ(test::endingOf(with("ld.shared.b8 d, [s]", 0).run()), test::Ending::Fault);
}

} // namespace
} // namespace lanediff::ptx
