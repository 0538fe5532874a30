// MFMA and WMMA, and the conversions of their floats of 8 bits and fewer.

#include "oracles/reference/instructions/families.h"
#include "oracles/reference/instructions/matrix_product.h"

#include <llvm/IR/IntrinsicInst.h>

using namespace llvm;

namespace lanediff::reference {
namespace {

using matrix::Number;

StringRef nameOf(const Decoder& decoder) {
  return Intrinsic::getBaseName(decoder.instruction<IntrinsicInst>().getIntrinsicID());
}

void decodeMfma(Decoder& decoder) {
  matrix::Name name = *matrix::Name::ofAmdgpu(nameOf(decoder));
  Isa isa = familyOf(decoder).isa;
  if (isa == Isa::Cdna3) {
    name.a = withoutNegativeZero(name.a);
    name.b = withoutNegativeZero(name.b);
  }
  matrix::Broadcast broadcast{unsigned(decoder.immediate(3)), unsigned(decoder.immediate(4)),
                              unsigned(decoder.immediate(5))};
  std::optional<matrix::Product> product =
      matrix::mfma(name, Packed::ofResult(decoder).bits(), broadcast);
  if (!product || (isa == Isa::Cdna2 && name.a == Number::F64 && broadcast.blgp != 0))
    unsupported("a broadcast that the manual leaves undefined");
  emitProduct(decoder, *product,
              {Packed::ofOperands(decoder, 0), Packed::ofOperands(decoder, 1),
               Packed::ofOperands(decoder, 2)});
}

/// A matrix may have a flag or a modifier before it, and flags follow the last.
void decodeWmma(Decoder& decoder) {
  matrix::Name name = *matrix::Name::ofAmdgpu(nameOf(decoder));
  std::array<Packed, 3> matrices;
  std::array<uint64_t, 3> modifiers{};
  unsigned next = 0;
  for (auto [matrix, modifier] : zip(matrices, modifiers)) {
    if (decoder.typeOf(next)->getPrimitiveSizeInBits() <= 16) modifier = decoder.immediate(next++);
    matrix = Packed::ofOperands(decoder, next++);
  }
  // CDNA5's have two hints for its caches first.
  bool lastFlag =
      (decoder.operandCount() - next) % 2 == 1 && decoder.immediate(decoder.operandCount() - 1);
  if (isInteger(name.a)) {
    Number withSign = name.a == Number::U8 ? Number::S8 : Number::S4;
    if (modifiers[0]) name.a = withSign;
    if (modifiers[1]) name.b = withSign;
    name.saturates = std::exchange(lastFlag, false);
  } else if (modifiers[0] || modifiers[1]) {
    unsupported("a negated factor, which the manual does not have");
  }

  Isa isa = familyOf(decoder).isa;
  unsigned lanes = decoder.machine.memory.waveSize();
  matrix::Product product = isa == Isa::Rdna3 || isa == Isa::Rdna35
                                ? matrix::rdna3Wmma(name, lanes, lastFlag)
                                : matrix::rdna4Wmma(name, lanes);
  product.negates[2] = modifiers[2] & 1;
  product.clearsSignOfAddend = modifiers[2] & 2;
  emitProduct(decoder, product, matrices, nameOf(decoder).ends_with("tied"));
}

/// CDNA3 7.2 and CDNA4 7.3, with FP16_OVFL clear. Which NaN comes out is open, and so is what the
/// mode makes of a wide subnormal.
Cell convert(const matrix::Conversion& conversion, const Cell& source, const Cell& scale,
             Losses& losses) {
  unsigned width = bitsOf(conversion.to);
  for (const Cell* cell : {&source, &scale})
    if (!cell->isSpecified()) return derivedFrom(*cell, width).inheriting(losses.inUseOf(*cell));
  APFloat value(semanticsOf(conversion.from), APInt(bitsOf(conversion.from), source.bits));
  int exponent = int(scale.bits) - 127;
  if (value.isNaN() || exponent == 128 ||
      (conversion.narrows() && conversion.isScaled && value.isDenormal()))
    return Cell::unspecified(width);
  APFloat result(std::ldexp(value.convertToDouble(), conversion.narrows() ? -exponent : exponent));
  const fltSemantics& format = semanticsOf(conversion.to);
  if (width < 8 && result.isInfinity())
    return {APFloat::getLargest(format, result.isNegative()).bitcastToAPInt().getZExtValue()};
  bool isRounded = false;
  APFloat::opStatus status = result.convert(format, RoundingMode::NearestTiesToEven, &isRounded);
  bool isTiny = !conversion.narrows() && (result.isDenormal() || (status & APFloat::opUnderflow));
  if (result.isNaN() || isTiny) return Cell::unspecified(width);
  return {result.bitcastToAPInt().getZExtValue()};
}

/// The operands are the sources, the scale, and which part of the narrow side is meant. What a
/// narrow result is put into stands first if there is a scale, and else after the sources.
void decodeConversion(Decoder& decoder) {
  matrix::Conversion conversion =
      *matrix::Conversion::named(nameOf(decoder), familyOf(decoder).isa == Isa::Cdna3);
  Packed result = Packed::ofResult(decoder);
  unsigned to = bitsOf(conversion.to), from = bitsOf(conversion.from);
  bool inserts = conversion.count * to < result.bits();
  unsigned next = inserts && conversion.isScaled;
  SmallVector<Packed, 2> sources;
  while (sources.size() < conversion.sources())
    sources.push_back(Packed::ofOperands(decoder, next++));
  std::optional<Packed> scale;
  if (conversion.isScaled) scale = Packed::ofOperands(decoder, next++);
  if (inserts) decoder.emitCopy(decoder.result(), decoder.operand(scale ? 0 : next++));
  uint64_t start = next < decoder.operandCount() ? decoder.immediate(next) * conversion.count : 0;
  if (start * std::min(from, to) >= 32) unsupported("a part that is past the end of a register");

  decoder.emit([=](Frame& frame) {
    for (Thread thread : frame.active) {
      if (!inserts) result.leaveOpen(frame, thread);
      Cell exponent = scale ? scale->field(frame, thread, 23, 8) : Cell{127};
      for (unsigned i = 0; i < conversion.count; ++i) {
        Cell source = sources[i % sources.size()].field(
            frame, thread, (inserts ? i / sources.size() : start + i / sources.size()) * from,
            from);
        result.setField(frame, thread, (inserts ? start + i : i) * to, to,
                        convert(conversion, source, exponent, frame.machine.losses));
      }
    }
  });
}

} // namespace

const Family& familyOf(const Decoder& decoder) {
  StringRef name = decoder.machine.kernel.getFnAttribute("target-cpu").getValueAsString();
  const Processor* processor = Processor::named(name);
  if (!processor) unsupported("an intrinsic whose meaning depends on the processor " + name);
  return processor->family;
}

void addAMDGCNMatrixIntrinsics(InstructionTable& table) {
  forEachIntrinsic("llvm.amdgcn.", [&](Intrinsic::ID id, StringRef name) {
    if (name.starts_with("cvt.") && matrix::Conversion::named(name, false))
      table.add(id, decodeConversion);
    else if (matrix::Name::ofAmdgpu(name))
      table.add(id, name.starts_with("mfma") ? decodeMfma : decodeWmma);
  });
}

} // namespace lanediff::reference
