// Integer and bit instructions, on values worked out from the manual's pseudocode.
#include "tests/executors/ptx/snippet.h"

namespace lanediff::ptx {
namespace {

constexpr uint64_t ones = ~uint64_t{0}, top = uint64_t{1} << 63;

TEST(Integers, Arithmetic) {
  expectResults({
      {"add.s16 d16, a16, b16", {0x7fff, 1}, 0x8000},
      {"add.sat.s32 d, a, b", {0x7fffffff, 1}, 0x7fffffff},
      {"sub.sat.s32 d, a, b", {0x80000000, 1}, 0x80000000},
      {"add.s16x2 d, a, b", {0x0001ffff, 0x00010001}, 0x00020000},
      {"abs.s32 d, a", {0x80000000}, 0x80000000},
      // As ptxas 13.0 compiles them: only a comparison with zero is folded.
      {".reg .b32 m; abs.s32 m, a; setp.lt.s32 p, m, 0; setp.ge.s32 q, m, 0", {0x80000000}, 2},
      {".reg .b32 m; abs.s32 m, a; bra L; L: setp.gt.s32 p, 0, m; setp.le.s32 q, 0, m",
       {0x80000000},
       2},
      {".reg .b64 y64; abs.s64 y64, a64; setp.lt.s64 p, y64, 0", {1ULL << 63}, 0},
      {".reg .b32 m; abs.s32 m, a; setp.lt.s32 p, m, -5; setp.gt.s32 q, m, -1", {0x80000000}, 1},
      {".reg .b32 m; abs.s32 m, a; mov.b32 m, a; setp.lt.s32 p, m, 0", {0xffffffff}, 1},
      {".reg .b16 m; abs.s16 m, a16; setp.lt.s16 p, m, 0", {0x8000}, 1},
      {"neg.s64 d64, a64", {1}, ones},
      {"sad.s32 d, a, b, c", {0xfffffffe, 3, 10}, 15},
      {"sad.u16 d16, a16, b16, c16", {0xfffe, 3, 10}, 5},
      {"min.s16 d16, a16, b16", {0x8000, 1}, 0x8000},
      {"min.u16 d16, a16, b16", {0x8000, 1}, 1},
      {"min.relu.s32 d, a, b", {0xffffffff, 4}, 0},
      {"max.u16x2 d, a, b", {0x80000001, 0x00018000}, 0x80008000},
      {"max.s16x2.relu d, a, b", {0x80000005, 0xffff8000}, 0x00000005},
      {"div.s32 d, a, b", {0xfffffff9, 2}, 0xfffffffd},
      {"rem.s32 d, a, b", {0xfffffff9, 2}, 0xffffffff},
      {"div.s64 d64, a64, b64", {top, ones}, top},
      {"rem.s64 d64, a64, b64", {top, ones}, 0},
      {"div.u16 d16, a16, b16", {0xfffe, 0xffff}, 0},
  });
}

TEST(Integers, DivisionByZeroGivesGarbage) {
  Snippet snippet{"div.u32 d, a, b", {7, 0}};
  uint64_t first = snippet.results()[0];
  ++snippet.options.seed;
  EXPECT_NE(snippet.results()[0], first);
}

TEST(Integers, Products) {
  expectResults({
      {"mul.lo.u16 d16, a16, b16", {0xffff, 0xffff}, 1},
      {"mul.hi.u64 d64, a64, b64", {ones, ones}, ones - 1},
      {"mul.hi.s64 d64, a64, b64", {ones, 2}, ones},
      {"mul.wide.s16 d, a16, b16", {0x8000, 2}, 0xffff0000},
      {"mul.wide.u32 d64, a, b", {0x80000000, 2}, 0x100000000},
      {"mad.wide.s32 d64, a, b, c64", {0xffffffff, 2, 1}, ones},
      {"mad.hi.u32 d, a, b, c", {0x80000000, 6, 1}, 4},
      {"mad.hi.sat.s32 d, a, b, c", {0x40000000, 8, 0x7fffffff}, 0x7fffffff},
      {"mul24.lo.u32 d, a, b", {0xab800000, 0x01000002}, 0x01000000},
      {"mul24.lo.s32 d, a, b", {0x00800000, 2}, 0xff000000},
      {"mul24.hi.u32 d, a, b", {0xffffff, 0xffffff}, 0xfffffe00},
      {"mad24.hi.s32 d, a, b, c", {0xffffff, 1, 3}, 2},
      {"dp4a.u32.u32 d, a, b, c", {0xff020304, 0x01010101, 1}, 265},
      {"dp4a.s32.u32 d, a, b, c", {0xff000000, 0xff000000, 256}, 1},
      {"dp2a.lo.u32.s32 d, a, b, c", {0x00028000, 0x000003ff, 0x8000}, 6},
      {"dp2a.hi.s32.u32 d, a, b, c", {0x0002ffff, 0x03ff0000, 255}, 6},
  });
}

TEST(Integers, CarryChains) {
  expectResults({
      {"add.cc.u32 x, a, b; addc.u32 d, 5, 0", {0xffffffff, 1}, 6},
      {"add.cc.s64 x64, a64, b64; addc.cc.s64 x64, a64, 0; addc.s32 d, 0, 0", {ones, 1}, 1},
      {"add.cc.u32 x, a, b; addc.u32 x, 0, 0; addc.u32 d, 0, 0", {0xffffffff, 1}, 1},
      {"sub.cc.u32 x, a, b; subc.u32 d, 5, 0", {0, 1}, 4},
      {"sub.cc.u32 x, a, b; subc.cc.u32 x, 3, 3; subc.u32 d, 5, 0", {0, 1}, 4},
      {"sub.cc.u32 x, a, b; subc.u32 d, 5, 0", {1, 1}, 5},
      // Between sums and differences, the flag is the complement of the borrow.
      {"sub.cc.u32 x, a, b; addc.u32 d, 5, 0", {0, 1}, 5},
      {"sub.cc.u32 x, a, b; madc.lo.u32 d, 5, 1, 0", {1, 1}, 6},
      {"add.cc.u32 x, a, b; subc.u32 d, 5, 0", {0xffffffff, 1}, 5},
      {"add.cc.u64 x64, a64, b64; subc.cc.u64 x64, 0, 0; addc.u32 d, 5, 0", {1, 1}, 5},
      {"mad.lo.cc.u32 x, a, a, a; madc.hi.u32 d, a, a, 0", {0xffffffff}, 0xffffffff},
  });
}

TEST(Integers, LogicAndShifts) {
  expectResults({
      {"lop3.b32 d, a, b, c, 0x1a", {0xf0, 0xcc, 0xaa}, 0x1a},
      {"lop3.or.b32 _|p, a, b, c, 0x80, q", {1, 1, 1}, 1},
      {"cnot.b32 d, a", {0}, 1},
      {"not.pred p, q; xor.pred q, p, !q", {}, 1},
      {"shl.b16 d16, a16, b", {1, 16}, 0},
      {"shl.b64 d64, a64, b", {1, 64}, 0},
      {"shr.s32 d, a, b", {0x80000000, 0x100}, 0xffffffff},
      {"shr.u32 d, a, b", {0x80000000, 32}, 0},
      {"shr.b16 d16, a16, b", {0x8000, 15}, 1},
      {"shf.l.wrap.b32 d, a, b, c", {0x12345678, 0x9abcdef0, 36}, 0xabcdef01},
      {"shf.l.clamp.b32 d, a, b, c", {0x12345678, 0x9abcdef0, 36}, 0x12345678},
      {"shf.r.wrap.b32 d, a, b, c", {0x12345678, 0x9abcdef1, 36}, 0x11234567},
      {"shf.r.clamp.b32 d, a, b, c", {0x12345678, 0x9abcdef0, 36}, 0x9abcdef0},
  });
}

TEST(Integers, BitFields) {
  expectResults({
      {"popc.b64 d, a64", {ones}, 64},
      {"clz.b64 d, a64", {0}, 64},
      {"brev.b32 d, a", {6}, 0x60000000},
      {"bfind.u32 d, a", {0}, 0xffffffff},
      {"bfind.s32 d, a", {0xffffff00}, 7},
      {"bfind.shiftamt.u64 d, a64", {0x100}, 55},
      {"fns.b32 d, a, 3, 1", {0xaaaaaaaa}, 3},
      {"fns.b32 d, a, 2, -1", {0xaaaaaaaa}, 1},
      {"fns.b32 d, a, 2, -2", {0xaaaaaaaa}, 0xffffffff},
      {"bfe.u32 d, a, b, c", {0xabcd, 0x104, 0x108}, 0xbc},
      {"bfe.s32 d, a, b, c", {0xabcd, 4, 8}, 0xffffffbc},
      {"bfe.s32 d, a, b, c", {0xffffffff, 4, 0}, 0},
      {"bfe.s32 d, a, b, c", {0x80000000, 40, 1}, 0xffffffff},
      {"bfe.s64 d64, a64, b, c", {top, 60, 200}, ones - 7},
      {"bfi.b32 d, a, b, 28, 8", {0xab, 0x11111111}, 0xb1111111},
      {"bfi.b64 d64, a64, b64, 64, 8", {0xab, 5}, 5},
      {"szext.wrap.s32 d, a, b", {0x8, 36}, 0xfffffff8},
      {"szext.clamp.s32 d, a, b", {0x8, 36}, 0x8},
      {"szext.wrap.s32 d, a, b", {0xffffffff, 32}, 0},
      {"bmsk.clamp.b32 d, a, b", {4, 32}, 0xfffffff0},
      {"bmsk.clamp.b32 d, a, b", {32, 4}, 0},
      {"bmsk.wrap.b32 d, a, b", {33, 34}, 6},
  });
}

TEST(Integers, Permutes) {
  constexpr uint64_t low = 0x33221100, high = 0xf7665544;
  expectResults({
      {"prmt.b32 d, a, b, c", {low, high, 0xffff7fe1}, 0xf7ff0011},
      {"prmt.b32.f4e d, a, b, c", {low, high, 7}, 0x66554433},
      {"prmt.b32.b4e d, a, b, c", {low, high, 1}, 0x66f70011},
      {"prmt.b32.rc8 d, a, b, c", {low, high, 2}, 0x22222222},
      {"prmt.b32.ecl d, a, b, c", {low, high, 1}, 0x33221111},
      {"prmt.b32.ecr d, a, b, c", {low, high, 2}, 0x22221100},
      {"prmt.b32.rc16 d, a, b, c", {low, high, 1}, 0x33223322},
  });
}

TEST(Integers, ComparisonsAndMoves) {
  expectResults({
      {"setp.lt.s16 p|q, a16, b16", {0x8000, 0}, 1},
      {"setp.lo.u16 p|q, a16, b16", {0x8000, 0}, 2},
      {"setp.eq.and.b32 p|q, a, b, !p", {0x100000001, 1}, 1},
      {"set.ge.u32.s64 d, a64, b64", {0, ones}, 0xffffffff},
      {"set.ne.f32.b32 d, a, b", {0, 1}, 0x3f800000},
      {"selp.b32 d, a, b, p", {4, 8}, 8},
      {"slct.u32.s32 d, a, b, c", {4, 8, 0}, 4},
      {"mov.b32 d, {a16, b16}", {0x11112222, 0x3333}, 0x33332222},
      {"mov.b64 {_, d}, a64", {0x1111111122222222}, 0x11111111},
      {".reg .b128 w; mov.b128 w, {a, b, c, a}; mov.b128 {_, d64}, w", {1, 2, 3}, 0x100000003},
      {".reg .v2 .b32 v; mov.v2.b32 v, {a, b}; mov.b32 v.x, c; mov.b64 d64, v",
       {1, 2, 3},
       0x200000003},
      {"cvt.s32.s8 d, a", {0x180}, 0xffffff80},
      {"cvt.s8.u32 d, a", {0x180}, 0xffffff80},
      {"cvt.u8.s32 d, a", {0xffffff80}, 0x80},
      {"cvt.u64.s16 d64, a16", {0xffff}, ones},
      {"cvt.sat.u8.s32 d, a", {0xffffff80}, 0},
      {"cvt.sat.s16.u64 d16, a64", {top}, 0x7fff},
      {"cvt.pack.sat.s16.s32 d, a, b", {0x12345, 0xffff0000}, 0x7fff8000},
      {"cvt.pack.sat.u4.s32.b32 d, a, b, c", {99, 3, 0xabcdef12}, 0xcdef12f3},
  });
}

TEST(Integers, Video) {
  expectResults({
      {"vadd.s32.u32.s32 d, a.b1, b.h1", {0xff00, 0xfffe0000}, 253},
      {"vadd.u32.u32.u32.sat d, a, b", {0xffffffff, 2}, 0xffffffff},
      {"vsub.s32.s32.s32.sat d.b2, a, b, c", {0, 300, 0x11223344}, 0x11803344},
      {"vabsdiff.u32.s32.s32.add d, a, b, c", {0xfffffffe, 3, 10}, 15},
      {"vmin.s32.s32.s32.max d, a, b, c", {4, 9, 0xffffffff}, 4},
      {"vshl.u32.u32.u32.sat.clamp d, a, b", {1, 40}, 0xffffffff},
      {"vshr.s32.s32.u32.wrap d, a, b", {0x80000000, 33}, 0xc0000000},
      {"vset.s32.u32.lt.add d, a, b, c", {0xffffffff, 0xffffffff, 6}, 7},
      {"vmad.s32.u32.u32 d, -a.h0, b.h0, c", {0x10003, 4, 2}, 0xfffffff6},
      {"vmad.u32.u32.u32.po.shr7 d, a, b, c", {16, 8, 127}, 2},
      {"vadd2.u32.u32.u32.sat d, a, b, c", {0xffff0001, 0x00010002}, 0xffff0003},
      {"vavrg2.s32.s32.s32 d.h0, a.h01, b, c", {0xfffd0000, 0, 0x12345678}, 0x1234fffe},
      {"vabsdiff4.u32.u32.u32.add d, a, b, c", {0x01020304, 0x04030201, 100}, 108},
      {"vmax4.s32.s32.s32 d.b30, a.b0123, b.b4444, c", {0x058000ff, 1, 0xaabbccdd}, 0x01bbcc05},
      {"vset4.u32.u32.gt d, a, b, c", {0x80000201, 0x01000102}, 0x01000100},
  });
}

} // namespace
} // namespace lanediff::ptx
