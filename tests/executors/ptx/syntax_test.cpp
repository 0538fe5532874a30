// Reading PTX: what is accepted, what is refused and how, and what damaged text does.
#include "core/random.h"
#include "tests/executors/ptx/snippet.h"
#include "tests/support/failures.h"

namespace lanediff::ptx {
namespace {

using enum test::Ending;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string header = ".version 8.0\n.target sm_90\n.address_size 64\n";

TEST(Syntax, Constants) {
  expectResults({
      {"mov.b32 d, 0x10 + 010 + 0b10 + 10U + WARP_SZ", {}, 68},
      {"mov.b32 d, 1 + 2 * 3 << 1 | 1", {}, 15},
      {"mov.b32 d, (-7 / 2 < 0 ? 4 : 5) + !0", {}, 5},
      {"mov.b32 d, -1 < 1U", {}, 0},
      {"mov.b32 d, (.s64)~0 >> 63", {}, 0xffffffff},
      {"mov.b32 d, -7 % 4", {}, 1},
      {"mov.f32 d, 0F3f800001", {}, 0x3f800001},
      {"mov.f32 d, -2.5e-1 * 2.", {}, 0xbf000000},
      {"mov.f64 d64, 0d0000000000000123", {}, 0x123},
      {"mov.pred p, 2", {}, 1},
  });
}

TEST(Syntax, AnnotationsAndScopes) {
  expectResults({{".loc 1 2 3\n .pragma \"nounroll\"; /* ; } */ mov.b32 d, 1; // mov.b32 d, 2;\n"
                  "{ .reg.b32 d, r<2>; mov.b32 d, 3; mov.b32 r1, d; } add .u32 d, d, 4",
                  {},
                  5}},
                ".file 1 \"a;b.cu\", 0, 0\n.section .debug_str { L: .b8 0 }");
}

TEST(Syntax, FormsThatLlvmNeverWrites) {
  expectResults(
      {
          {"mov.b32 d, a + 2", {5}, 7},
          {"mov.v4.u32 {d, x, y, c}, %ntid", {}, 1},
          {".reg .v2 .b32 v; mov.v2.b32 v, {a, b}; call (v), swap, (v); mov.b32 d, v.x", {1, 2}, 2},
          {"createpolicy.fractional.L2::evict_last.b64 x64, 0.5; ld.global.L2::cache_hint.u8 d, "
           "[mem+3], x64",
           {},
           3},
          {"pmevent 1; griddepcontrol.wait; fence.proxy.async.shared::cta; "
           ".shared .b32 own; mov.u32 x, own; getctarank.shared::cluster.u32 d, x",
           {},
           0},
      },
      ".func (.reg .v2 .b32 r) swap(.reg .v2 .b32 v) { mov.v2.b32 r, {v.y, v.x}; ret; }");
}

TEST(Syntax, Signatures) {
  auto kernels = std::get<0>(signatures(header + R"(
    .func f(.param .b32 x) { ret; }
    .entry a(.param .u64 .ptr.global.align 16 p, .param .u8 b, .param .align 4 .b8 s[12]) { ret; }
    .entry b { ret; })"));
  ASSERT_EQ(kernels.size(), 2U);
  EXPECT_EQ(kernels[0].name, "a");
  EXPECT_THAT(kernels[0].parameterSizes, ElementsAre(8, 1, 12));
  EXPECT_THAT(reports::describe(std::get<Failure>(signatures("hello"))), HasSubstr(".version"));
}

TEST(Syntax, OnlyWhatRunsCounts) {
  Execution execution =
      Snippet{
          "bra.uni L; tex.1d.v4.s32.s32 {x, y, a, b}, [mem, {c}]; popc.b32 d, a; L: clz.b32 d, a"}
          .run();
  EXPECT_EQ(test::endingOf(execution), Finished);
  EXPECT_TRUE(execution.opcodes.contains("clz.b32"));
  EXPECT_FALSE(execution.opcodes.contains("popc.b32"));
}

// ptxas 13 rejects each of these.
TEST(Syntax, RejectedCode) {
  expectEnding(RejectedCode, {
                                 {"ret", ".u4", ".entry e(.param .u4 x) { ret; }"},
                                 {"ret", "too many", ".global .u8 v[2] = {1, 2, 3};"},
                                 {"ret", "predicate", ".global .pred v;"},
                                 {"ret", "initial value", ".shared .u32 v = 1;"},
                                 {"ret; .reg .b32 %r<3>; mov.b32 d, %r3", "undeclared name %r3"},
                                 {"setp.lt.ftz.bf16 p, a16, b16", ".ftz on a bfloat"},
                                 {"max.ftz.NaN.bf16x2 d, a, b", ".ftz on a bfloat"},
                                 {"bra Nowhere", "undefined label Nowhere"},
                                 {"ret", "s.t contains a dot", ".extern .shared .b8 s.t[];"},
                                 {"L.1: ret", "L.1 contains a dot"},
                                 {"add.s32 d, a, b64", "b64 has 64 bits where 32 are needed"},
                                 {"ld.u32 d16, [mem]", "d16 has 16 bits"},
                                 {".shared .b32 s; ld.global.b32 d, [s]", "another state space"},
                             });
}

TEST(Syntax, AddressesAllowNoArithmeticButAnOffset) {
  expectEnding(RejectedCode, {{"mov.u64 x64, low;", "masked address",
                               ".global .u32 cell; .global .u64 low = cell&4294967295;"},
                              {"mov.u64 x64, next;", "address in parentheses",
                               ".global .u32 cell; .global .u64 next = (cell)+4;"}});
}

TEST(Syntax, NoAtomicNamesLocalMemory) {
  expectEnding(RejectedCode, {{"atom.local.exch.b32 d, [mem], a;", "local memory"}});
}

TEST(Syntax, Unsupported) {
  expectEnding(Unsupported,
               {
                   {"brkpt", "unsupported instruction, in `brkpt`"},
                   {"add.novel.s32 d, a, b", "unsupported instruction"},
                   {"add.s32 d, a, b, c", "operands"},
                   {"call f", "undefined function f", ".extern .func f();"},
                   {"ld.global.b8 d, [g]", "undefined variable g", ".extern .global .b8 g[];"},
                   {"call f", "nested deeper", ".func f() { call f; }"},
                   {"ret", "larger than", ".global .b64 v[0x7fffffffffffffff][99];"},
                   {"alloca.u64 x64, -1", "more than 512 MiB"},
               });
}

TEST(Syntax, LaunchesThatADriverRefuses) {
  for (auto [directive, ending] : {std::pair(".maxntid 8, 4", Finished),
                                   {".maxntid 31", Unsupported},
                                   {".reqntid 32, 1, 1", Finished},
                                   {".reqntid 16, 2", Unsupported}})
    EXPECT_EQ(test::endingOf(emulate(header + ".entry k() " + directive + " { ret; }",
                                     {.kernel = "k", .block = {32}}, {})),
              ending)
        << directive;
}

TEST(Syntax, DeepNestingIsRefused) {
  for (const std::string& body :
       {std::string(100000, '{'), "mov.b32 d, " + std::string(100000, '(')})
    EXPECT_THAT(test::detailOf(Snippet{body}.run()), HasSubstr("nesting deeper"));
}

TEST(Syntax, DamagedTextGetsAnAnswer) {
  Snippet snippet{
      .body =
          R"(.shared .b32 s[4]; .param .b32 n, r; .reg .b128 w; st.param.b32 [n], t; call (r), f, (n);
                 ld.param.b32 d, [r]; atom.cas.b32 x, [s+4], 0, 1; bar.red.popc.u32 y, 0, !p;
                 mov.b128 w, {a64, b64}; ld.v2.b32 {x, y}, [mem]; shfl.sync.up.b32 d|p, t, 1, 0, -1;
                 T: .branchtargets L; brx.idx 0, T; L: min.f32 d, a, 1.5)",
      .module = R"(.global .u8 g[][2] = {{1, 2}, {0xff(3)}}; .const .u64 h = generic(g)+1;
                   .func (.param .b32 r) f(.param .b32 n) { st.param.b32 [r], 1; ret; })",
      .block = {3},
      .options = {.maxSteps = 1000}};
  const std::string text = snippet.text();
  ASSERT_EQ(test::endingOf(snippet.run()), Finished) << test::detailOf(snippet.run());
  for (size_t length = 0; length < text.rfind('}'); ++length)
    EXPECT_NE(test::endingOf(emulate(text.substr(0, length), snippet.dispatch(), {})), Finished)
        << length;
  Random random(1);
  for (int i = 0; i < 5000; ++i) {
    std::string damaged = text;
    damaged.replace(random.below(text.size()), random.below(4), text, random.below(text.size()),
                    random.below(4));
    Execution execution = emulate(damaged, snippet.dispatch(), snippet.options);
    EXPECT_EQ(test::detailOf(execution).empty(), test::endingOf(execution) == Finished) << damaged;
  }
}

} // namespace
} // namespace lanediff::ptx
