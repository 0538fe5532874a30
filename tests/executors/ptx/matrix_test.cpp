// The matrix instructions, against the fragments of PTX ISA 9.7.14.
#include "tests/executors/ptx/snippet.h"

namespace lanediff::ptx {
namespace {

constexpr const char* registers = ".reg .b32 A<8>, B<8>, D<8>; .reg .b64 p64;\n";

/// All registers are zero but A`a` of one lane and B`b` of another.
std::string spots(unsigned aLane, unsigned a, uint32_t aValue, unsigned bLane, unsigned b,
                  uint32_t bValue) {
  std::string code = registers;
  for (unsigned i = 0; i < 8; ++i)
    code += llvm::formatv("mov.b32 A{0}, 0; mov.b32 B{0}, 0; mov.b32 D{0}, 0;\n", i);
  return code + llvm::formatv("setp.eq.u32 z, t, {0}; @z mov.b32 A{1}, {2}; setp.eq.u32 z, t, {3}; "
                              "@z mov.b32 B{4}, {5};\n",
                              aLane, a, aValue, bLane, b, bValue)
                    .str();
}

void expectOnly(const std::string& body, unsigned lane, uint32_t value) {
  expectPerThread(body, 32, [&](uint32_t t) { return t == lane ? value : 0; });
}

TEST(PtxMatrix, MmaFragments) {
  // a7 of lane 9 is A[10,11], b3 of lane 21 is B[11,5], and c3 of lane 10 is D[10,5].
  const std::string operands =
      " {D0,D1,D2,D3}, {A0,A1,A2,A3}, {B0,B1}, {D0,D1,D2,D3}; mov.b32 d, D3";
  expectOnly(spots(9, 3, 0x40000000, 21, 1, 0x42000000) +
                 "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32" + operands,
             10, 0x40c00000);
  expectOnly(spots(9, 3, 0xfe000000, 21, 1, 0xff000000) +
                 "mma.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32" + operands,
             10, -510);
  expectOnly(spots(9, 3, 0x40000000, 21, 1, 0x42000000) +
                 "mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e5m2.f32" + operands,
             10, 0x40c00000);
  expectOnly(spots(9, 3, 0x40001fff, 21, 1, 0x40400000) +
                 "mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32" + operands,
             10, 0x40c00000);
  expectOnly(spots(9, 3, 0x7, 21, 1, 0xd) +
                 "mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.and.popc" + operands,
             10, 2);
  expectOnly(spots(9, 3, 0x10, 21, 1, 0x14) +
                 "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e2m3.f32" + operands,
             10, 0x40c00000);
  // The second of four products: row 5 is in lane 21, column 2 in lane 6, and D[5,2] in c0 of 23.
  expectOnly(spots(21, 1, 0x4000, 6, 1, 0x4200) +
                 "mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32 {D0,D1,D2,D3,D4,D5,D6,D7}, "
                 "{A0,A1}, {B0,B1}, {D0,D1,D2,D3,D4,D5,D6,D7}; mov.b32 d, D0",
             23, 0x40c00000);
}

const std::string tile = ".shared .align 32 .b16 tile[1024];";
/// Element i of `tile` is i.
const std::string numbered = std::string(registers) + R"(
  mov.u64 x64, tile; mad.wide.u32 p64, t, 2, x64; mov.b32 x, t;
  next: st.shared.u16 [p64], x; add.u64 p64, p64, 64; add.u32 x, x, 32; setp.lt.u32 z, x, 1024; @z bra next;
  bar.sync 0; mad.wide.u32 p64, t, 32, x64;)";

TEST(PtxMatrix, Tiles) {
  auto pair = [](uint32_t first, uint32_t step) { return (first + step) << 16 | first; };
  expectPerThread(
      numbered + "ldmatrix.sync.aligned.m8n8.x2.shared.b16 {x, d}, [p64]", 32,
      [&](uint32_t t) { return pair((8 + t / 4) * 16 + t % 4 * 2, 1); }, tile);
  expectPerThread(
      numbered + "ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {d}, [p64]", 32,
      [&](uint32_t t) { return pair(t % 4 * 32 + t / 4, 16); }, tile);
  expectPerThread(
      numbered + "ldmatrix.sync.aligned.m8n8.x1.shared.b16 {x}, [p64]; "
                 "movmatrix.sync.aligned.m8n8.trans.b16 d, x",
      32, [&](uint32_t t) { return pair(t % 4 * 32 + t / 4, 16); }, tile);
  expectPerThread(
      numbered + "stmatrix.sync.aligned.m8n8.x1.shared.b16 [p64], {t}; bar.sync 0; ld.shared.u32 "
                 "d, [p64+4]",
      32, [&](uint32_t t) { return t < 8 ? 4 * t + 1 : pair(16 * t + 2, 1); }, tile);
}

/// A's even columns hold 8 * row + column / 2, B's likewise, and the odd ones nothing.
TEST(PtxMatrix, WmmaMultipliesWhatItLoads) {
  const std::string body = numbered + R"(
    wmma.load.a.sync.aligned.row.m16n16k16.shared.u8 {A0,A1}, [tile];
    wmma.load.b.sync.aligned.col.m16n16k16.shared.u8 {B0,B1}, [tile], 32; bar.sync 0;
    wmma.mma.sync.aligned.row.col.m16n16k16.s32.u8.u8.s32 {D0,D1,D2,D3,D4,D5,D6,D7}, {A0,A1}, {B0,B1}, {1,1,1,1,1,1,1,1};
    wmma.store.d.sync.aligned.col.m16n16k16.shared.s32 [tile], {D0,D1,D2,D3,D4,D5,D6,D7}; bar.sync 0;
    ld.shared.u32 d, [p64+12])";
  expectPerThread(
      body, 32,
      [](uint32_t t) {
        uint32_t row = t % 2 * 8 + 3, column = t / 2, sum = 1;
        for (uint32_t k = 0; k < 8; ++k) sum += (8 * row + k) * (16 * column + k);
        return sum;
      },
      tile);
}

TEST(PtxMatrix, NeedsTheWholeWarp) {
  expectEnding(test::Ending::Fault,
               {{"movmatrix.sync.aligned.m8n8.trans.b16 d, t", "not all threads"}}, 20);
}

} // namespace
} // namespace lanediff::ptx
