// Conversions to and from floats of 8, 6 and 4 bits (CDNA3 7.2, CDNA4 7.3).
#include "executors/amdgpu/isa/lane_bits.h"
#include "executors/amdgpu/isa/table.h"
#include "executors/emulation/narrow_float.h"

#include <cmath>

namespace lanediff::amdgpu {
namespace {

using matrix::Conversion;
using matrix::Number;

/// Without FP16_OVFL, eight bits overflow to an infinity if they have one, else to a NaN.
u64 narrowed(Number number, double value) {
  auto to = emulation::NarrowFloat::of(number);
  u64 sign = std::signbit(value) ? to.fields.signBit() : 0;
  u64 code = std::isnan(value) ? UINT32_MAX : to.nearestTo(std::abs(value));
  if (code <= to.largest) return code == 0 && !to.hasNegativeZero ? 0 : sign | code;
  if (!to.hasNegativeZero) return to.fields.signBit();
  if (std::isnan(value)) return sign | (to.fields.signBit() - 1);
  return sign | (to.largest + (bitsOf(number) == 8));
}

class Converter {
public:
  explicit Converter(Statement& statement)
      : conversion(
            *Conversion::named(statement.mnemonic, statement.kernel.family().isa == Isa::Cdna3)),
        sourceBits(conversion.count * bitsOf(conversion.from) / conversion.sources()),
        resultBits(conversion.count * bitsOf(conversion.to)), result(statement.operand(Type::B32)) {
    Type type = conversion.from == Number::F16    ? Type::F16
                : conversion.from == Number::BF16 ? Type::BF16
                                                  : Type::F32;
    for (unsigned i = 0; i < conversion.sources(); ++i) {
      const Operand& source = sources.emplace_back(statement.operand(type));
      // The manuals do not say what the other elements of such a constant hold.
      requireForm(source.kind != Operand::Kind::Constant || sourceBits <= 32);
      statement.note(Use::Read, source);
    }
    if (conversion.isScaled) statement.note(Use::Read, scale = statement.operand(Type::F32));
    bindSelects(statement);
    requireForm(result.kind == Operand::Kind::Vector);
    statement.note(Use::Read, File::Exec);
    statement.note(Use::Write, result, written());
  }

  void operator()(Wave& wave) const {
    LaneMask lanes = wave.execMask();
    LaneBits scales = readBits(wave, scale, 32, lanes), converted(wave.size, resultBits);
    unsigned from = bitsOf(conversion.from), to = bitsOf(conversion.to);
    for (auto [turn, source] : llvm::enumerate(sources)) {
      LaneBits values = readBits(wave, source, sourceBits, lanes);
      forEachLane(lanes, [&](unsigned lane) {
        int exponent = conversion.isScaled ? int(scales.field(lane, 23, 8)) - 127 : 0;
        for (unsigned i = 0; i < sourceBits / from; ++i) {
          double value = emulation::valueOf(conversion.from,
                                            values.field(lane, sourceOffset + i * from, from));
          if (source.absolute) value = std::abs(value);
          if (source.negated) value = -value;
          converted.setField(lane, resultOffset + (i * sources.size() + turn) * to, to,
                             conversion.narrows()
                                 ? narrowed(conversion.to, std::ldexp(value, -exponent))
                                 : emulation::bitsOf(conversion.to, std::ldexp(value, exponent)));
        }
      });
    }
    writeBits(wave, result, converted, lanes, written());
  }

private:
  u32 written() const {
    return resultBits < 32 ? llvm::maskTrailingOnes<u32>(resultBits) << resultOffset
                           : wholeRegister;
  }

  /// The printer spells OPSEL in several ways, so it is read from the encoding.
  void bindSelects(Statement& statement) {
    unsigned opSel = statement.hasLongEncoding() ? statement.encodedField("op_sel") >> 11 & 15 : 0;
    if (resultBits < 32) resultOffset = resultBits == 8 ? (opSel >> 2) * 8 : (opSel >> 3) * 16;
    if (result.isHighHalf) resultOffset = 16;
    if (sourceBits >= 32) return;
    unsigned part = opSel & (sourceBits == 8 ? 3 : 1);
    if (std::optional<i64> byte = statement.number("byte_sel")) part = *byte;
    sourceOffset = sources.front().isHighHalf ? 16 : part * sourceBits;
    if (llvm::StringRef select = statement.text("src0_sel").value_or("DWORD"); select != "DWORD")
      sourceOffset = (select.back() - '0') * (select.starts_with("BYTE") ? 8 : 16);
    requireForm(sourceOffset + sourceBits <= 32);
  }

  Conversion conversion;
  /// Of each source, and of the result; and where those of less than a dword start.
  unsigned sourceBits, resultBits, sourceOffset = 0, resultOffset = 0;
  Operand result, scale;
  llvm::SmallVector<Operand, 2> sources;
};

} // namespace

void addNarrowFloatInstructions(Table& table) {
  auto add = [&](const char* pattern, std::initializer_list<const char*> narrow,
                 std::initializer_list<const char*> wide) {
    for (const char* one : narrow)
      for (const char* other : wide)
        table.add(llvm::formatv(false, pattern, one, other),
                  [](Statement& statement) -> Action { return Converter(statement); });
  };
  add("v_cvt_{1}_{0} v_cvt_pk_{1}_{0} v_cvt_pk_{0}_{1}", {"fp8", "bf8"}, {"f32", "f16"});
  add("v_cvt_scalef32_{1}_{0}", {"fp8", "bf8"}, {"f32"});
  add("v_cvt_scalef32_pk_{1}_{0} v_cvt_scalef32_pk_{0}_{1}", {"fp8", "bf8", "fp4"},
      {"f32", "f16", "bf16"});
  add("v_cvt_scalef32_pk32_{1}_{0} v_cvt_scalef32_pk32_{0}_{1}", {"fp6", "bf6"}, {"f16", "bf16"});
  add("v_cvt_scalef32_pk32_{1}_{0} v_cvt_scalef32_2xpk16_{0}_{1}", {"fp6", "bf6"}, {"f32"});
}

} // namespace lanediff::amdgpu
