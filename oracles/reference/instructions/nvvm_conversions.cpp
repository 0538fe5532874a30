// NVVM's conversions, by PTX ISA 5.2.3 and 9.7.9.21, and `llvm.fptrunc.round`. The rounding is
// APFloat's.
#include "oracles/reference/instructions/builtin.h"
#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/float_operation.h"
#include "oracles/reference/instructions/nvvm_modifiers.h"

#include <llvm/ADT/APSInt.h>
#include <llvm/ADT/StringSwitch.h>

#include <cmath>

using namespace llvm;

namespace lanediff::reference {
namespace {

unsigned widthOf(const fltSemantics& semantics) { return APFloat::getSizeInBits(semantics); }

APFloat numberOf(const fltSemantics& semantics, uint64_t bits) {
  return {semantics, APInt(widthOf(semantics), bits)};
}

const fltSemantics& semanticsOf(const Type* type) {
  return type->getScalarType()->getFltSemantics();
}

void emitConversion(Decoder& decoder, std::function<Cell(Operands, unsigned)> convert) {
  emitBuiltin(decoder, std::move(convert), Payloads::AreIgnored);
}

/// Of a name such as "e4m3x2".
const fltSemantics& narrowSemantics(StringRef name) {
  return *StringSwitch<const fltSemantics*>(name)
              .StartsWith("e4m3", &APFloat::Float8E4M3FN())
              .StartsWith("e5m2", &APFloat::Float8E5M2())
              .StartsWith("e2m3", &APFloat::Float6E2M3FN())
              .StartsWith("e3m2", &APFloat::Float6E3M2FN())
              .Default(&APFloat::Float4E2M1FN());
}

/// Converts what is not a NaN.
Cell convertNumber(const Modifiers& modifiers, const APFloat& a, const fltSemantics& to,
                   bool saturates) {
  // The manual does not say whether -0 counts as negative.
  if (modifiers.relu && a.isNegative())
    return {.unknown = a.isZero() ? uint64_t{1} << (widthOf(to) - 1) : 0};
  APFloat largest = APFloat::getLargest(to, a.isNegative());
  bool overflows = saturates && std::abs(a.convertToDouble()) > abs(largest).convertToDouble();
  APFloat result = overflows ? largest : modifiers.converted(a, to);
  if (&to != &APFloat::IEEEsingle()) return {result.bitcastToAPInt().getZExtValue()};
  // Hardware may judge tininess before rounding.
  if (modifiers.ftz && result.isSmallestNormalized())
    return {.bits = result.bitcastToAPInt().getZExtValue(), .unknown = uint64_t{1} << 23};
  return {modifiers.flushed(result).bitcastToAPInt().getZExtValue()};
}

/// Of two operands, the first goes to the upper element.
void decodeFloatToFloat(Decoder& decoder) {
  Type* type = decoder.type()->isIntegerTy() ? Type::getHalfTy(decoder.type()->getContext())
                                             : decoder.type()->getScalarType();
  const fltSemantics &from = semanticsOf(decoder.typeOf(0)), &to = type->getFltSemantics();
  auto convert = [&from, &to, modifiers = Modifiers(decoder)](FloatContext& op, const Number* in) {
    APFloat a = modifiers.converted(APFloat(in->value), from);
    if (a.isNaN()) return op.yield(NAN);
    Cell cell = convertNumber(modifiers, &from == &APFloat::IEEEsingle() ? modifiers.flushed(a) : a,
                              to, modifiers.satFinite);
    op.yield(op.format->decode(cell.bits));
    op.yield(op.format->decode(cell.bits ^ cell.unknown));
  };
  for (unsigned count = decoder.operandCount(), at = 0; at < count; ++at)
    emitFloat(decoder, {1, convert}, {}, {decoder.result().slice(at, 1), type},
              TypedSlot{decoder.operand(count - 1 - at), decoder.typeOf(0)});
}

/// Only that tf32 has at least ten bits of fraction is promised, so the others are unspecified.
void decodeToTensorFloat(Decoder& decoder) {
  emitConversion(decoder, [modifiers = Modifiers(decoder)](Operands in, unsigned) {
    APFloat a = numberOf(APFloat::IEEEsingle(), in[0]);
    if (a.isNaN()) return Cell::unspecified(32);
    Cell cell = convertNumber(modifiers, a, APFloat::FloatTF32(), modifiers.satFinite);
    return Cell{.bits = cell.bits << 13, .unknown = cell.unknown << 13 | lowBits(13)};
  });
}

Cell toNarrow(const Modifiers& modifiers, const APFloat& a, const fltSemantics& to) {
  if (!a.isNaN()) return convertNumber(modifiers, a, to, /*saturates=*/true);
  // Formats without a NaN get their largest number.
  Cell ones{lowBits(widthOf(to) - 1)};
  if (widthOf(to) == 8) ones.unknown = &to == &APFloat::Float8E5M2() ? 0x83 : 0x80;
  return ones;
}

/// The sign is dropped, and nothing lies below 2^-127.
Cell toScale(const Modifiers& modifiers, const APFloat& a) {
  constexpr int bias = 127, notANumber = 255;
  if (a.isNaN()) return {notANumber};
  double magnitude = std::clamp(std::abs(a.convertToDouble()), 0x1p-127, 0x1p128);
  int exponent = std::ilogb(magnitude);
  exponent +=
      modifiers.rounding == RoundingMode::TowardPositive && std::ldexp(1.0, exponent) < magnitude;
  return {uint64_t(std::min(exponent + bias, notANumber - int{modifiers.satFinite}))};
}

void decodeToNarrowPair(Decoder& decoder) {
  const fltSemantics& from = semanticsOf(decoder.typeOf(0));
  const fltSemantics& to = narrowSemantics(decoder.namePart(2));
  bool isScale = decoder.nameHas("ue8m0x2");
  unsigned upper = decoder.operandCount() == 2 ? 0 : 1, stride = decoder.nameHas("e2m1x2") ? 4 : 8;
  emitConversion(decoder, [=, &from, &to, modifiers = Modifiers(decoder)](Operands in, unsigned) {
    auto convert = [&](unsigned index) {
      APFloat a = numberOf(from, in[index]);
      return isScale ? toScale(modifiers, a) : toNarrow(modifiers, a, to);
    };
    Cell high = convert(upper), low = convert(1 - upper);
    return Cell{.bits = high.bits << stride | low.bits,
                .unknown = high.unknown << stride | low.unknown};
  });
}

void decodeFromNarrowPair(Decoder& decoder) {
  const fltSemantics& from = narrowSemantics(decoder.namePart(0));
  emitConversion(decoder, [&from, modifiers = Modifiers(decoder)](Operands in, unsigned element) {
    uint64_t bits = field(in[0], element, widthOf(from) == 4 ? 4 : 8);
    // The padding of a 6-bit number must be zero.
    if (bits >> widthOf(from)) return Cell::unspecified(16);
    APFloat a = numberOf(from, bits);
    if (a.isNaN()) return FloatFormat(FloatFormat::Half).cell(NAN);
    return convertNumber(modifiers, a, APFloat::IEEEhalf(), /*saturates=*/false);
  });
}

void decodeFromScalePair(Decoder& decoder) {
  emitConversion(decoder, [](Operands in, unsigned element) {
    int exponent = int(field(in[0], element, 8));
    return FloatFormat(FloatFormat::BFloat)
        .cell(exponent == 255 ? NAN : std::ldexp(1.0, exponent - 127));
  });
}

void decodeToInteger(Decoder& decoder) {
  const fltSemantics& from = semanticsOf(decoder.typeOf(0));
  auto convert = [&from, modifiers = Modifiers(decoder),
                  isUnsigned = decoder.namePart(0).contains('u')](FloatContext& op,
                                                                  const Number* in) {
    APFloat a = modifiers.flushed(modifiers.converted(APFloat(in->value), from));
    APSInt clamped(op.width, isUnsigned);
    bool exact = false;
    a.convertToInteger(clamped, modifiers.rounding, &exact);
    bool isWide = op.width == 64 || widthOf(from) == 64;
    op.yieldInteger(a.isNaN() && isWide ? APInt::getSignMask(op.width) : APInt(clamped));
  };
  emitFloat(decoder, {1, convert}, {}, {decoder.result(), decoder.type()});
}

void decodeDirectedTruncation(Decoder& decoder) {
  const auto* mode = cast<MetadataAsValue>(decoder.instruction().getOperand(1));
  std::optional<RoundingMode> rounding =
      convertStrToRoundingMode(cast<MDString>(mode->getMetadata())->getString());
  auto convert = [&to = semanticsOf(decoder.type()), rounding](FloatContext& op, const Number* in) {
    APFloat value(in->value);
    bool inexact = false;
    value.convert(to, *rounding, &inexact);
    op.yield(value.convertToDouble());
  };
  emitFloat(decoder, {1, convert}, fastMathFlagsOf(decoder.instruction()),
            {decoder.result(), decoder.type()});
}

void decodeFromInteger(Decoder& decoder) {
  const fltSemantics& to = semanticsOf(decoder.type());
  emitConversion(decoder,
                 [&to, modifiers = Modifiers(decoder), width = decoder.widthOf(decoder.typeOf(0)),
                  isSigned = !decoder.namePart(0).contains('u')](Operands in, unsigned) {
                   APFloat result(to);
                   result.convertFromAPInt(APInt(width, in[0]), isSigned, modifiers.rounding);
                   return Cell{result.bitcastToAPInt().getZExtValue()};
                 });
}

} // namespace

void addNVVMConversionIntrinsics(InstructionTable& table) {
  table.addNamed("(d2f|f2h|f2b?f16|ff2b?f16x2).r[nzmp].*", decodeFloatToFloat);
  table.add(Intrinsic::fptrunc_round, decodeDirectedTruncation);
  table.addNamed("f2tf32.*", decodeToTensorFloat);
  table.addNamed("(ff|b?f16x2).to.u?e.m.x2.r[nzp].*", decodeToNarrowPair);
  table.addNamed("e.m.x2.to.f16x2.*", decodeFromNarrowPair);
  table.addNamed("ue8m0x2.to.bf16x2", decodeFromScalePair);
  table.addNamed("[fd]2u?(i|ll).r.*", decodeToInteger);
  table.addNamed("u?(i|ll)2[fd].r.", decodeFromInteger);
}

} // namespace lanediff::reference
