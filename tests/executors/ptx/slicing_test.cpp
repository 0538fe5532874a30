// Where a value in a buffer came from.
#include "executors/ptx/slicing.h"
#include "tests/executors/generated.h"
#include "tests/executors/ptx/snippet.h"
#include "tests/executors/slices.h"

using testing::ElementsAre;
using testing::HasSubstr;

namespace lanediff::ptx {
namespace {

/// The body has the thread's number in `t`, and the address of its own dword in `out`.
Slice sliceOf(const std::string& body, uint32_t thread = 0, const std::string& module = "") {
  std::string text = ".version 8.0\n.target sm_90\n.address_size 64\n" + module + R"(
    .visible .entry k(.param .u64 buffer) {
      .reg .b32 t, x, y; .reg .b64 base, out, far; .reg .pred p;
      .local .align 16 .b8 tile[16];
      ld.param.u64 base, [buffer]; mov.u32 t, %tid.x; mad.wide.u32 out, t, 4, base;
  )" + body + "\nret; }";
  Dispatch dispatch{"k", {}, {4}, {{Passing::Buffer, Bytes(32)}}};
  Slice found = slice(text, dispatch, {}, {0, 4 * thread, 4, thread});
  EXPECT_EQ(test::detailOf(found.execution), "");
  return found;
}

TEST(Slicing, FollowsDataAndControl) {
  for (auto [body, expected] : std::initializer_list<std::pair<const char*, const char*>>{
           // Neither other values nor plain indexing.
           {"mov.b32 x, 1; not.b32 y, 2; neg.s32 x, x; st.u32 [out], x;", "mov.b32 neg.s32 st.u32"},
           // One element of a vector, through memory.
           {"not.b32 x, 1; neg.s32 y, 2; st.local.v2.b32 [tile], {x, y};"
            "ld.local.b32 x, [tile+4]; st.u32 [out], x;",
            "neg.s32 st.local.v2.b32 ld.local.b32 st.u32"},
           // An address that is computed from data.
           {"ld.u32 x, [out]; mad.wide.u32 far, x, 4, base; ld.u32 y, [far+16]; st.u32 [out], y;",
            "ld.u32 mad.wide.u32 ld.u32 st.u32"},
           // A branch that is not taken, one that goes round an assignment, and one that has ended.
           {"setp.eq.u32 p, 1, 2; @p bra L; st.u32 [out], 1; L:", "setp.eq.u32 bra st.u32"},
           {"not.b32 x, 1; setp.eq.u32 p, 1, 1; @p bra L; mov.b32 x, 2; L: st.u32 [out], x;",
            "not.b32 setp.eq.u32 bra st.u32"},
           {"setp.eq.u32 p, 1, 1; @p bra L; mov.b32 y, 2; L: st.u32 [out], 1;", "st.u32"},
           // A store that never runs.
           {"setp.eq.u32 p, 1, 1; @p bra L; st.u32 [out], 1; L:", "setp.eq.u32 bra"},
           {"not.b32 x, t; shfl.sync.idx.b32 y, x, 2, 31, 15; st.u32 [out], y;",
            "mov.u32@2 not.b32@2 shfl.sync.idx.b32 st.u32"}})
    EXPECT_EQ(test::opcodesOf(sliceOf(body)), expected) << body;
}

TEST(Slicing, GivesTheThreadsOwnValues) {
  Slice found = sliceOf("add.u32 x, t, 0x100; st.u32 [out], x;", 3);
  ASSERT_EQ(test::opcodesOf(found, 3), "mov.u32 add.u32 st.u32");
  EXPECT_THAT(found.steps[1].value, ElementsAre(3, 1, 0, 0));
  EXPECT_FALSE(found.isCut);
}

TEST(Slicing, FollowsCalls) {
  Slice found = sliceOf(R"(not.b32 x, 1;
    { .param .b32 a; .param .b32 r; st.param.b32 [a], x; call (r), f, (a); ld.param.b32 y, [r]; }
    st.u32 [out], y;)",
                        0, R"(.func (.param .b32 r) f(.param .b32 a) {
    .reg .b32 v; ld.param.b32 v, [a]; neg.s32 v, v; st.param.b32 [r], v; ret; })");
  EXPECT_EQ(test::opcodesOf(found),
            "not.b32 st.param.b32 ld.param.b32 neg.s32 st.param.b32 ld.param.b32 st.u32");
}

TEST(Slicing, CutsALongLoopAndKeepsAnEarlyStore) {
  const std::string loop = "mov.b32 x, 0; L: add.u32 x, x, 1; setp.lt.u32 p, x, 60000; @p bra L;";
  Slice late = sliceOf(loop + "st.u32 [out], x;");
  EXPECT_TRUE(late.isCut);
  EXPECT_LT(late.steps.size(), 12U);
  EXPECT_THAT(test::opcodesOf(late), HasSubstr("add.u32 setp.lt.u32"));

  Slice early = sliceOf("not.b32 y, 1; st.u32 [out], y;" + loop);
  EXPECT_FALSE(early.isCut);
  EXPECT_EQ(test::opcodesOf(early), "not.b32 st.u32");
}

TEST(Slicing, IsFaithfulOnGeneratedKernels) {
  test::forEachGenerated("sm_90", 100, [](llvm::StringRef code, const Dispatch& dispatch) {
    RunOptions options{.maxSteps = 20'000};
    test::expectFaithfulSlice(
        emulate(code, dispatch, options), dispatch,
        [&](const Watched& watched) { return slice(code, dispatch, options, watched); });
  });
}

} // namespace
} // namespace lanediff::ptx
