// cvt to and from pairs of 8-, 6- and 4-bit floats (PTX ISA 5.2.3 and 9.7.9.21).
#include "executors/emulation/narrow_float.h"
#include "executors/ptx/isa/floats.h"
#include "executors/ptx/isa/scalar.h"

namespace lanediff::ptx {
namespace {

using Q = const Qualifiers&;
using enum Type::Kind;

emulation::NarrowFloat narrowOf(Type type) {
  using matrix::Number;
  constexpr std::array numbers{Number::E4M3, Number::E5M2, Number::E2M3, Number::E3M2,
                               Number::E2M1};
  return emulation::NarrowFloat::of(numbers[unsigned(type.kind) - unsigned(E4M3)]);
}

u64 narrowed(Q q, u64 a) {
  emulation::NarrowFloat to = narrowOf(q.type);
  ieee::Format from = q.source.format();
  // All ones are the canonical NaN, or MAX_NORM where there is none.
  if (from.isNaN(a)) return canonicalNaN(to.fields);
  if (from.isNegative(a) && q.relu) return 0;
  return std::min(to.nearestTo(ieee::toDouble(from, from.abs(a))), to.largest) |
         (from.isNegative(a) ? to.fields.signBit() : 0);
}

u64 widened(Q q, u64 a) {
  return clampResult(q, ieee::binary16,
                     ieee::fromDouble(ieee::binary16, narrowOf(q.source).valueOf(a)));
}

/// ue8m0 is the exponent field of both sources, where 0 stands for 2^-127 and 255 for NaN.
u64 toScale(Q q, u64 a) {
  ieee::Format from = q.source.format();
  if (from.isNaN(a)) return 0xff;
  u64 magnitude = from.abs(a);
  if (q.rounding == ieee::Rounding::Up && magnitude > from.smallestNormal() / 2)
    magnitude += from.smallestNormal() - 1;
  return std::min<u64>(magnitude >> from.fractionBits, q.satFinite ? 0xfe : 0xff);
}

u64 fromScale(Q, u64 a) {
  constexpr ieee::Format to = ieee::bfloat16;
  return a == 0xff ? canonicalNaN(to) : a == 0 ? to.smallestNormal() / 2 : a << to.fractionBits;
}

void decodePair(Decoder& decoder) {
  decoder.result(decoder.qualifiers.type, Fit::OrWider);
  for (unsigned given = 0; given < 2; given += decoder.qualifiers.source.elements)
    decoder.source(decoder.qualifiers.source, Fit::OrWider);
}

template <u64 (*Convert)(Q, u64)> void convertPair(Step& step) {
  Q q = step.qualifiers;
  const Row &a = step.source(0), &b = step.source(step.instruction.sources.size() - 1);
  for (unsigned lane : step.lanes())
    step.result()[lane] = Convert(q, q.source.element(a[lane], q.source.elements - 1))
                              << q.type.elementBits |
                          Convert(q, q.source.element(b[lane]));
}

} // namespace

void addNarrowConversions(InstructionTable& table) {
  const std::string narrow = " e4m3x2|e5m2x2|e2m3x2|e3m2x2|e2m1x2 ";
  table.add("cvt rn satfinite {relu}" + narrow + "f32|f16x2|bf16x2",
            {decodePair, convertPair<narrowed>});
  table.add("cvt rn {relu} f16x2" + narrow, {decodePair, convertPair<widened>});
  table.add("cvt rz|rp {satfinite} ue8m0x2 f32|bf16x2", {decodePair, convertPair<toScale>});
  table.add("cvt rn bf16x2 ue8m0x2", {decodePair, convertPair<fromScale>});
}

} // namespace lanediff::ptx
