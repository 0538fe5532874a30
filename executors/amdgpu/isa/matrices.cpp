// Dense matrix products: MFMA (CDNA3 7.1) and WMMA (RDNA3 7.9, RDNA4 and CDNA5 7.12).
#include "executors/amdgpu/isa/lane_bits.h"
#include "executors/amdgpu/isa/table.h"

#include <llvm/ADT/StringExtras.h>

namespace lanediff::amdgpu {
namespace {

using matrix::Number;
using matrix::Product;

Type constantTypeOf(Number number) {
  switch (number) {
  case Number::F64: return Type::F64;
  case Number::F16: return Type::F16;
  case Number::BF16: return Type::BF16;
  default: return Type::F32;
  }
}

Product bindMfma(matrix::Name name, const Operand& result, Statement& statement) {
  if (statement.kernel.family().isa == Isa::Cdna3) {
    name.a = withoutNegativeZero(name.a);
    name.b = withoutNegativeZero(name.b);
  }
  auto field = [&](llvm::StringRef own) { return unsigned(statement.number(own).value_or(0)); };
  matrix::Broadcast broadcast{field("cbsz"), field("abid"), field("blgp")};
  // Before CDNA3, that field negates nothing.
  requireForm(name.a != Number::F64 || broadcast.blgp == 0);
  for (auto [index, bit] : llvm::enumerate(statement.list("neg"))) broadcast.blgp |= bit << index;
  std::optional<Product> product = matrix::mfma(name, result.count * 32, broadcast);
  if (!product) fault(Fault::Rule::BadOperand, "a broadcast that the manual leaves undefined");
  return *product;
}

Product bindWmma(matrix::Name name, Statement& statement) {
  auto bits = [&](llvm::StringRef own) {
    unsigned all = 0;
    for (auto [index, bit] : llvm::enumerate(statement.list(own))) all |= bit << index;
    return all;
  };
  unsigned low = bits("neg_lo"), high = bits("neg_hi");
  bool isIntegral = isInteger(name.a);
  if (isIntegral) {
    Number withSign = name.a == Number::U8 ? Number::S8 : Number::S4;
    if (low & 1) name.a = withSign;
    if (low & 2) name.b = withSign;
  }
  // The two negate the even and the odd elements of a factor.
  requireForm(isIntegral ? low < 4 && high == 0 : (low & 3) == (high & 3));
  name.saturates = statement.flag("clamp");
  statement.flag("matrix_a_reuse");
  statement.flag("matrix_b_reuse");

  Isa isa = statement.kernel.family().isa;
  unsigned lanes = statement.kernel.waveSize();
  Product product = isa == Isa::Rdna3 || isa == Isa::Rdna35
                        ? matrix::rdna3Wmma(name, lanes, bits("op_sel") & 4)
                        : matrix::rdna4Wmma(name, lanes);
  if (!isIntegral) product.negates = {bitOf(low, 0), bitOf(low, 1), bitOf(low, 2)};
  product.clearsSignOfAddend = bitOf(high, 2);
  return product;
}

/// CDNA3 and CDNA4 take no heed of EXEC. The other manuals do not say, so there it is heeded.
Action bindProduct(Statement& statement) {
  matrix::Name name = *matrix::Name::ofAmdgpu(statement.mnemonic);
  Type type = constantTypeOf(name.c);
  Operand d = statement.operand(Type::B32), a = statement.operand(Type::B32);
  Operand b = statement.operand(Type::B32), c = statement.operand(type);
  bool isMfma = statement.mnemonic.starts_with("v_mfma");
  Product product = isMfma ? bindMfma(name, d, statement) : bindWmma(name, statement);
  auto fits = [](const Operand& operand, const matrix::Fragment& fragment) {
    return operand.kind == Operand::Kind::Vector && operand.count * 32 == fragment.bits();
  };
  requireForm(fits(d, product.d) && fits(a, product.a) && fits(b, product.b) &&
              (fits(c, product.c) || c.kind == Operand::Kind::Constant));
  if (widthOf(type) == 16)
    c.constant =
        (c.constant > lowHalf && !u16(c.constant) ? c.constant >> 16 : u16(c.constant)) * 0x10001;

  u32 written = product.d.itemBits == bitsOf(name.d) ? wholeRegister : lowHalf << product.d.shift;
  for (const Operand& source : {a, b, c}) statement.note(Use::Read, source);
  bool ignoresExec = isMfma && statement.kernel.family().isa >= Isa::Cdna3;
  if (!ignoresExec) statement.note(Use::Read, File::Exec);
  statement.note(Use::Write, d, written);
  return [=](Wave& wave) {
    LaneMask all = wave.allLanes();
    LaneBits result(wave.size, product.d.bits());
    LaneBits left = readBits(wave, a, product.a.bits(), all);
    LaneBits right = readBits(wave, b, product.b.bits(), all);
    LaneBits addend = readBits(wave, c, product.c.bits(), all, type);
    emulation::multiply(product, left, right, addend, result);
    writeBits(wave, d, result, ignoresExec ? all : wave.execMask(), written);
  };
}

/// Every `shape`, with every `type` after it.
void addProducts(Table& table, llvm::StringRef stem, llvm::StringRef shapes,
                 llvm::StringRef types) {
  for (llvm::StringRef shape : llvm::split(shapes, ' '))
    for (llvm::StringRef type : llvm::split(types, ' '))
      table.add("v_" + stem + "_" + shape + type, bindProduct);
}

} // namespace

void addMatrixInstructions(Table& table) {
  constexpr llvm::StringLiteral eightBits = "_fp8_fp8 _fp8_bf8 _bf8_fp8 _bf8_bf8";
  // CDNA1 and CDNA2.
  addProducts(table, "mfma_f32", "32x32x1 16x16x1 4x4x1 32x32x2 16x16x4", "f32");
  addProducts(table, "mfma_f32", "32x32x4 16x16x4 4x4x4 32x32x8 16x16x16", "f16 bf16_1k");
  addProducts(table, "mfma_f32", "32x32x2 16x16x2 4x4x2 32x32x4 16x16x8", "bf16");
  addProducts(table, "mfma_i32", "32x32x4 16x16x4 4x4x4 32x32x8 16x16x16", "i8");
  addProducts(table, "mfma_f64", "16x16x4 4x4x4", "f64");
  // CDNA3 and CDNA4.
  addProducts(table, "mfma_f32", "32x32x1_2b 16x16x1_4b 4x4x1_16b 32x32x2 16x16x4", "_f32");
  addProducts(table, "mfma_f32",
              "32x32x4_2b 16x16x4_4b 4x4x4_16b 32x32x8 16x16x16 32x32x16 16x16x32", "_f16 _bf16");
  addProducts(table, "mfma_i32",
              "32x32x4_2b 16x16x4_4b 4x4x4_16b 32x32x16 16x16x32 32x32x32 16x16x64", "_i8");
  addProducts(table, "mfma_f32", "32x32x4 16x16x8", "_xf32");
  addProducts(table, "mfma_f32", "32x32x16 16x16x32", eightBits);
  addProducts(table, "mfma_f64", "16x16x4 4x4x4_4b", "_f64");
  // RDNA3, RDNA4 and CDNA5.
  addProducts(table, "wmma_f32", "16x16x16 16x16x32", "_f16 _bf16");
  addProducts(table, "wmma_f16", "16x16x16 16x16x32", "_f16");
  addProducts(table, "wmma_bf16", "16x16x16 16x16x32", "_bf16");
  addProducts(table, "wmma_bf16f32", "16x16x32", "_bf16");
  addProducts(table, "wmma_f32", "16x16x4", "_f32");
  addProducts(table, "wmma_f32", "16x16x16 16x16x64 16x16x128", eightBits);
  addProducts(table, "wmma_f16", "16x16x64 16x16x128", eightBits);
  addProducts(table, "wmma_i32", "16x16x16 16x16x64", "_iu8");
  addProducts(table, "wmma_i32", "16x16x16 16x16x32", "_iu4");
}

} // namespace lanediff::amdgpu
