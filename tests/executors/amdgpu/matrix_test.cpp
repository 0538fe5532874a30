// MFMA and WMMA, against where the manuals put each element.
#include "core/matrix_layout.h"
#include "executors/amdgpu/isa/table.h"
#include "executors/emulation/narrow_float.h"
#include "tests/executors/amdgpu/programs.h"

namespace lanediff::amdgpu::testing {
namespace {

using matrix::Number;

/// A is in v16 on and B in v32 on, zero but for one dword each. Gives the lanes and dwords of v48
/// on that are then not zero.
struct Spot {
  unsigned lane, dword;
  uint32_t value;

  bool operator==(const Spot&) const = default;
};

std::vector<Spot> product(const std::string& processor, const std::string& code, Spot a, Spot b,
                          unsigned dwords, unsigned copies = 1) {
  unsigned lanes = test::targetNamed(processor).waveSize();
  std::string body = llvm::formatv("v_mul_u32_u24 v0, {0}, v8\n", 4 * dwords);
  for (unsigned i = 16; i < 80; ++i) body += llvm::formatv("v_mov_b32 v{0}, 0\n", i);
  for (auto [first, spot] : {std::pair(16, a), {32, b}})
    for (unsigned copy = 0; copy < copies; ++copy)
      body += llvm::formatv("s_mov_b32 s0, {0}\n v_writelane_b32 v{1}, s0, {2}\n", spot.value,
                            first + spot.dword, spot.lane + 16 * copy);
  body += code + "\n";
  for (unsigned i = 0; i < dwords; ++i)
    body += llvm::formatv("global_store_dword v0, v{0}, s[10:11] offset:{1}\n", 48 + i, 4 * i);
  std::vector<Spot> found;
  for (auto [index, value] : llvm::enumerate(contentsOf<uint32_t>(
           run({body, processor, "", 160}, std::vector<uint32_t>(size_t{lanes} * dwords), lanes))))
    if (value) found.push_back({unsigned(index / dwords), unsigned(index % dwords), value});
  return found;
}

constexpr uint32_t two = 0x40000000, three = 0x40400000, six = 0x40c00000;
using Spots = std::vector<Spot>;

/// By the formulas of CDNA3 7.1.4 and 7.1.5, worked out for one element each.
TEST(AmdgpuMatrix, MfmaLayouts) {
  // A[1,13,0] times B[1,0,7] is D[1,13,7].
  const std::string blocks = "v_mfma_f32_32x32x1_2b_f32 v[48:79], v16, v32, 0";
  EXPECT_EQ(product("gfx942", blocks, {45, 0, two}, {39, 0, three}, 32), (Spots{{39, 21, six}}));
  EXPECT_EQ(product("gfx942", blocks, {13, 0, two}, {39, 0, three}, 32), Spots{});
  EXPECT_EQ(product("gfx942", blocks + " cbsz:1 abid:0", {13, 0, two}, {39, 0, three}, 32),
            (Spots{{39, 21, six}}));
  EXPECT_EQ(product("gfx942", blocks + " blgp:1", {45, 0, two}, {7, 0, three}, 32),
            (Spots{{39, 21, six}}));
  // A[5,k=7] times B[k=7,2] is D[5,2].
  EXPECT_EQ(product("gfx90a", "v_mfma_f32_16x16x16f16 v[48:51], v[16:17], v[32:33], 0",
                    {21, 1, 0x40000000}, {18, 1, 0x42000000}, 4),
            (Spots{{18, 1, six}}));
  // Block 9 of 16: row 2 and column 3.
  EXPECT_EQ(product("gfx942", "v_mfma_i32_4x4x4_16b_i8 v[48:51], v16, v32, 0", {38, 0, 0xfe00},
                    {39, 0, 0x0300}, 4),
            (Spots{{39, 2, uint32_t(-6)}}));
  // Rows of doubles are not in groups of four: D[5,2].
  EXPECT_EQ(product("gfx942", "v_mfma_f64_16x16x4_f64 v[48:55], v[16:17], v[32:33], 0 neg:[1,0,0]",
                    {21, 1, 0x40000000}, {18, 1, 0x40080000}, 8),
            (Spots{{18, 3, 0xc0180000}}));
}

/// D[11,3] each time.
TEST(AmdgpuMatrix, WmmaLayouts) {
  Spot a{11, 0, 0x4000}, b{3, 0, 0x4200};
  EXPECT_EQ(product("gfx1100", "v_wmma_f32_16x16x16_f16 v[48:55], v[16:23], v[32:39], v[48:55]", a,
                    b, 8, 2),
            (Spots{{19, 5, six}}));
  EXPECT_EQ(product("gfx1100+wave64",
                    "v_wmma_f16_16x16x16_f16 v[48:51], v[16:23], v[32:39], v[48:51] op_sel:[0,0,1]",
                    a, b, 4, 4),
            (Spots{{51, 2, 0x46000000}}));
  EXPECT_EQ(product("gfx1201", "v_wmma_f32_16x16x16_f16 v[48:55], v[16:19], v[32:35], 0", a, b, 8),
            (Spots{{19, 3, six}}));
  EXPECT_EQ(
      product("gfx1201+wave64", "v_wmma_f16_16x16x16_f16 v[48:49], v[16:17], v[32:33], 0", a, b, 2),
      (Spots{{19, 1, 0x46000000}}));
  EXPECT_EQ(product("gfx1250",
                    "v_wmma_i32_16x16x64_iu8 v[48:55], v[16:23], v[32:39], 0 neg_lo:[1,0,0]",
                    {11, 0, 0xff}, {3, 0, 0xff}, 8),
            (Spots{{19, 3, uint32_t(-255)}}));
}

uint32_t ones(Number number, unsigned dword) {
  if (number == Number::F64) return dword % 2 * 0x3ff00000;
  llvm::APInt one(bitsOf(number), 1);
  if (!isInteger(number)) one = llvm::APFloat::getOne(semanticsOf(number)).bitcastToAPInt();
  return llvm::APInt::getSplat(32, one).getZExtValue();
}

/// With all ones in A and B, every element of D is k.
TEST(AmdgpuMatrix, EachInstructionSumsOverItsK) {
  for (auto [mnemonic, operation] : Table::get().operations()) {
    std::optional<matrix::Name> name = matrix::Name::ofAmdgpu(mnemonic);
    if (!name) continue;
    SCOPED_TRACE(mnemonic.str());
    auto [m, n, k] = name->shape;
    bool isMfma = mnemonic.contains("mfma"),
         isOld = mnemonic.count('_') == 3 || mnemonic.ends_with("1k");
    // Where the name does not give the blocks, there are as many as fill each lane's share.
    unsigned share =
        name->a == Number::F64 || mnemonic.ends_with("1k") || name->a == Number::F16 ? 64 : 32;
    unsigned blocks =
        (isOld || mnemonic.contains("b_")) ? share * 64 / (m * k * bitsOf(name->a)) : 1;
    if (!isOld && mnemonic.contains("b_")) blocks = m == 4 && name->a == Number::F64 ? 4 : 64 / m;
    unsigned lanes = isMfma ? 64 : 32, factor = blocks * m * k * bitsOf(name->a) / lanes / 32;
    unsigned result = blocks * m * n * bitsOf(name->d) / lanes / 32;
    const char* processor = !isMfma ? (k == 16 || name->a == Number::U4 ? "gfx1201" : "gfx1250")
                            : isOld ? "gfx90a"
                            : name->a == Number::Tf32 ? "gfx942"
                                                      : "gfx950";
    std::string body = "v_lshlrev_b32 v0, 3, v8\n";
    for (unsigned i = 0; i < 16; ++i)
      body += llvm::formatv("v_mov_b32 v{0}, {1}\n v_mov_b32 v{2}, {3}\n", 16 + i, ones(name->a, i),
                            32 + i, ones(name->b, i));
    body += llvm::formatv(
        "{0} v[48:{1}], v[16:{2}], v[32:{3}], 0\n global_store_dwordx2 v0, v[{4}:{1}], s[10:11]",
        mnemonic, 47 + result, 15 + factor, 31 + factor, 46 + result);
    uint64_t sum = isInteger(name->d) ? k : emulation::bitsOf(name->d, k);
    EXPECT_THAT(contentsOf<uint64_t>(run({body, processor, "", 160},
                                         std::vector<uint32_t>(size_t{2} * lanes), lanes)),
                ::testing::Each(
                    llvm::APInt::getSplat(64, llvm::APInt(bitsOf(name->d), sum)).getZExtValue()));
  }
}

} // namespace
} // namespace lanediff::amdgpu::testing
