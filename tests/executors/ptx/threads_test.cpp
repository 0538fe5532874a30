// Control flow, calls, and threads that race, wait for each other or exchange values.
#include "tests/executors/ptx/snippet.h"
#include "tests/support/failures.h"

namespace lanediff::ptx {
namespace {

using enum test::Ending;

TEST(Threads, Branches) {
  expectPerThread(
      "mov.b32 x, t; L: add.u32 d, d, x; setp.ne.u32 z, x, 0; sub.u32 x, x, 1; @z bra L", 70,
      [](uint32_t t) { return t * (t + 1) / 2; });
  expectPerThread(R"(rem.u32 x, t, 3; T: .branchtargets C, A, B; brx.idx x, T;
                     A: add.u32 d, d, 100; B: add.u32 d, d, 10; C: add.u32 d, d, 1)",
                  40, [](uint32_t t) { return std::array{1, 111, 11}[t % 3]; });
  expectPerThread("setp.lt.u32 z, t, 3; @z bra L; add.u32 d, d, 0; L: activemask.b32 d", 40,
                  [](uint32_t t) { return t < 32 ? 0xffffffff : 0xff; });
  expectResults(
      {{"{ bra L; mov.b32 d, 9; L: } { bra L; mov.b32 d, 8; L: } add.u32 d, d, 1", {}, 1}});
}

TEST(Threads, Coordinates) {
  std::vector<uint64_t> results =
      Snippet{.body = "mov.b32 x, %tid.z; mov.b32 y, %laneid; mov.b64 d64, {y, x}",
              .block = {3, 5, 4},
              .grid = {70}}
          .results();
  for (uint64_t t = 0; t < results.size(); ++t)
    ASSERT_EQ(results[t], (t % 60 / 15) << 32 | t % 60 % 32);
  expectPerThread("mov.b32 d, %lanemask_gt", 32, [](uint32_t t) { return 0xfffffffe << t; });
}

TEST(Threads, Calls) {
  const std::string functions = R"(
    .func (.param .b32 r) sum(.param .b32 n) {
      .reg .b32 %r<2>; .reg .pred %p; .local .b32 saved;
      ld.param.b32 %r0, [n]; st.local.b32 [saved], %r0; setp.eq.u32 %p, %r0, 0; @%p bra Done;
      { .param .b32 m, s; sub.u32 %r0, %r0, 1; st.param.b32 [m], %r0;
        call (s), sum, (m); ld.param.b32 %r1, [s]; }
      ld.local.b32 %r0, [saved]; add.u32 %r0, %r0, %r1;
      Done: st.param.b32 [r], %r0; ret;
    }
    .func (.param .b32 r) twice(.param .b32 n) {
      .reg .b32 %r; .reg .b64 %a;
      mov.b64 %a, n; ld.local.b32 %r, [%a]; add.u32 %r, %r, %r; st.param.b32 [r], %r; ret;
    }
    .func (.reg .b32 r) minus(.reg .b32 m, .reg .b32 n) { sub.u32 r, m, n; ret; }
    .global .u64 table[] = {sum, twice};)";
  expectPerThread(
      R"(and.b32 x, t, 1; mov.u64 x64, table; mad.wide.u32 x64, x, 8, x64; ld.global.b64 x64, [x64];
                     .param .b32 n, r; st.param.b32 [n], t;
                     P: .callprototype (.param .b32 _) _ (.param .b32 _);
                     call (r), x64, (n), P; ld.param.b32 d, [r])",
      40, [](uint32_t t) { return t % 2 ? 2 * t : t * (t + 1) / 2; }, functions);
  expectResults({{"call.uni (d), minus, (a, 2)", {7}, 5}}, functions);
}

TEST(Threads, PlainReadModifyWritesLoseUpdates) {
  for (uint64_t seed = 0; seed < 20; ++seed) {
    for (auto [block, grid] : {std::pair(2U, 1U), {64U, 1U}, {128U, 1U}, {1U, 2U}}) {
      // In larger blocks, only the first lane of each warp takes part.
      std::string guard = block > 2 ? "and.b32 x, t, 31; setp.eq.u32 z, x, 0;" : "mov.pred z, 1;";
      uint32_t updates = block > 2 ? block / 32 : 2;
      Snippet snippet{.body = guard + "@z red.add.u32 [mem], 1",
                      .block = {block},
                      .grid = {grid},
                      .options = {seed}};
      EXPECT_EQ(snippet.counted(), updates);
      snippet.body = guard + "@z ld.b32 y, [mem]; add.u32 y, y, 1; @z st.b32 [mem], y";
      EXPECT_LT(snippet.counted(), updates);
    }
  }
}

TEST(Threads, LocksAndRetryLoopsMakeProgress) {
  for (const char* body :
       {R"(L: atom.acquire.cas.b32 x, [lock], 0, 1; setp.ne.u32 z, x, 0; @z bra L;
           ld.b32 y, [mem]; add.u32 y, y, 1; st.b32 [mem], y; st.release.gpu.b32 [lock], 0)",
        R"(ld.b32 y, [mem];
           L: mov.b32 x, y; add.u32 y, x, 1; atom.cas.b32 y, [mem], x, y; setp.ne.u32 z, x, y; @z bra L)"})
    EXPECT_EQ((Snippet{body, {}, ".global .b32 lock;", {40}, {2}}.counted()), 80U);
}

TEST(Threads, Barriers) {
  auto exchange = [](const std::string& barrier) {
    return ".shared .b32 s[96]; mov.u32 y, s; mad.lo.u32 x, t, 4, y; st.shared.b32 [x], t;" +
           barrier + "mad.lo.s32 x, t, -4, y; ld.shared.b32 d, [x+380]";
  };
  expectPerThread(exchange("bar.sync 0;"), 96, [](uint32_t t) { return 95 - t; });
  EXPECT_NE((Snippet{.body = exchange(""), .block = {96}}.results()),
            (Snippet{.body = exchange("bar.sync 0;"), .block = {96}}.results()));

  expectPerThread("setp.ge.u32 z, t, 20; @z exit; setp.lt.u32 z, t, 5; bar.red.popc.u32 d, 1, !z",
                  96, [](uint32_t t) { return t < 20 ? 15 : 0; });
  expectPerThread(
      "setp.ne.u32 z, t, 40; barrier.red.and.pred p, 0, z; barrier.red.or.pred q, 0, !z", 70,
      [](uint32_t) { return 2; });
  expectPerThread(R"(setp.lt.u32 z, t, 32; @z st.b32 [mem], 7; @z bar.arrive 3, 64;
                     @!z bar.sync 3, 64; @!z ld.b32 d, [mem])",
                  64, [](uint32_t t) { return t < 32 ? 0 : 7; });
}

TEST(Threads, WarpExchanges) {
  expectPerThread("shfl.sync.up.b32 d|p, t, 3, 0x1800, -1", 32,
                  [](uint32_t t) { return t % 8 < 3 ? t : t - 3 + 1; });
  expectPerThread("shfl.sync.down.b32 d, t, 3, 31, -1", 32,
                  [](uint32_t t) { return t > 28 ? t : t + 3; });
  expectPerThread("shfl.sync.idx.b32 d, t, 5, 0x1c1f, -1", 32,
                  [](uint32_t t) { return t / 4 * 4 + 1; });
  expectPerThread(R"(setp.lt.u32 z, t, 16; @z bra L; shfl.sync.bfly.b32 d, t, 16, 31, -1; bra M;
                     L: add.u32 x, t, 100; shfl.sync.bfly.b32 y, x, 16, 31, -1; mov.b32 d, y; M: bar.warp.sync -1)",
                  32, [](uint32_t t) { return t < 16 ? t + 16 : t - 16 + 100; });
  expectPerThread(
      "setp.lt.u32 z, t, 16; selp.b32 y, 0xffff, 0xffff0000, z; redux.sync.add.u32 d, t, y", 20,
      [](uint32_t t) { return t < 16 ? 120 : 16 + 17 + 18 + 19; });
  expectPerThread("sub.u32 x, 5, t; redux.sync.min.s32 d, x, -1", 8,
                  [](uint32_t) { return 0xfffffffe; });
  expectPerThread("setp.lt.u32 z, t, 3; vote.sync.ballot.b32 d, !z, -1", 8,
                  [](uint32_t) { return 0xf8; });
  expectPerThread("setp.lt.u32 z, t, 40; vote.sync.all.pred p, z, -1; vote.sync.uni.pred q, z, -1",
                  96, [](uint32_t t) { return std::array{3, 0, 2}[t / 32]; });
  expectPerThread("and.b32 x, t, 1; match.any.sync.b32 d, x, -1", 8,
                  [](uint32_t t) { return 0x55 << t % 2; });
  expectPerThread("div.u32 x, t, 33; match.all.sync.b32 d, x, -1", 40,
                  [](uint32_t t) { return t < 32 ? 0xffffffff : 0; });
}

TEST(Threads, FormsWithoutSyncWaitForBranchesToJoin) {
  expectPerThread(R"(setp.lt.u32 z, t, 5; @z bra Far; Join: vote.ballot.b32 d, z; bra End;
                     Far: add.u32 x, t, 1; bra Join; End: add.u32 d, d, 0)",
                  32, [](uint32_t) { return 0x1f; });
}

TEST(Threads, AsynchronousCopiesLandAtTheirWait) {
  const std::string copies = R"(.shared .align 16 .b8 s[32];
      cp.async.ca.shared.global [s], [mem+8], 8, 5; cp.async.commit_group;
      cp.async.cg.shared.global [s+16], [mem+16], 16; cp.async.commit_group; cp.async.wait_group 1;)";
  EXPECT_EQ(Snippet{copies + "ld.shared.b64 d64, [s]"}.results()[0], 0x0c0b0a0908U);
  EXPECT_EQ(Snippet{copies + "cp.async.wait_all; ld.shared.b32 d, [s+16]"}.results()[0],
            0x13121110U);
  Snippet early{copies + "ld.shared.b32 d, [s+16]"};
  EXPECT_NE(early.results()[0], 0x13121110U);
  EXPECT_THAT(test::staleReadsOf(early.run()),
              testing::ElementsAre(testing::HasSubstr("before the wait")));
}

TEST(Threads, Mbarriers) {
  const std::string barrier = ".shared .b64 m; .shared .b32 s[96];";
  expectResults(
      {
          {"mbarrier.init.b64 [m], 3; mbarrier.arrive.noComplete.b64 x64, [m], 2; "
           "mbarrier.pending_count.b64 d, x64",
           {},
           3},
          {"mbarrier.init.b64 [m], 2; mbarrier.arrive.b64 x64, [m]; mbarrier.test_wait.b64 p, [m], "
           "x64;"
           "mbarrier.arrive_drop.b64 _, [m]; mbarrier.test_wait.b64 q, [m], x64",
           {},
           2},
          {"mbarrier.init.b64 [m], 1; mbarrier.arrive.expect_tx.b64 _, [m], 8; "
           "mbarrier.try_wait.parity.b64 p, [m], 0;"
           "mbarrier.complete_tx.b64 [m], 8; mbarrier.try_wait.parity.b64 q, [m], 0",
           {},
           2},
      },
      barrier);
  expectPerThread(
      R"(setp.eq.u32 z, t, 0; @z mbarrier.init.shared.b64 [m], 96; bar.sync 0;
                     mov.u32 y, s; mad.lo.u32 x, t, 4, y; and.b32 a, t, 7; mad.wide.u32 x64, a, 4, mem;
                     cp.async.ca.shared.global [x], [x64], 4; cp.async.mbarrier.arrive.shared.b64 [m];
                     mbarrier.arrive.shared.b64 x64, [m];
                     L: mbarrier.test_wait.shared.b64 z, [m], x64; @!z bra L;
                     mad.lo.s32 x, t, -4, y; ld.shared.u8 d, [x+380])",
      96, [](uint32_t t) { return (95 - t) % 8 * 4; }, barrier);
  expectPerThread(
      R"(mov.u32 y, s; mad.lo.u32 x, t, 4, y; st.shared.b32 [x], t;
                     barrier.cluster.arrive; mad.lo.s32 x, t, -4, y; barrier.cluster.wait; ld.shared.b32 d, [x+380])",
      96, [](uint32_t t) { return 95 - t; }, barrier);
}

TEST(Threads, BrokenRulesFault) {
  expectEnding(
      Fault,
      {
          {"setp.lt.u32 z, t, 32; selp.b32 x, 0, 1, z; bar.sync x", "deadlock"},
          {"setp.eq.u32 z, t, 0; @z bar.warp.sync -1; barrier.sync 0", "deadlock"},
          {"setp.eq.u32 z, t, 0; @z bar.sync 0; @!z bar.sync 0", "different aligned barriers"},
          {"bar.warp.sync 1", "not in its own membermask"},
          {"T: .branchtargets L; brx.idx t, T; L: ret", "with only 1 targets"},
          {"P: .callprototype _; call mem, P", "not the address of a function"},
          {".param .b16 n; st.param.b32 [n], a", "offset 0 of n, which has 2 bytes"},
          {"trap", "trapped"},
          {".shared .b64 m; mbarrier.arrive.b64 _, [m]", "not initialised"},
          {"mbarrier.init.b64 [mem], 1", "outside shared memory"},
          {".shared .b32 s; cp.async.ca.shared.global [s], [mem], 4, 5", "more bytes"},
      },
      64);
  expectEnding(Hang, {{"L: bra L", "still running"}});
}

} // namespace
} // namespace lanediff::ptx
