// cvt to and from pairs of 8-, 6- and 4-bit floats (PTX ISA 5.2.3 and 9.7.9.21).
#include "executors/ptx/isa/floats.h"
#include "executors/ptx/isa/scalar.h"

#include <cmath>

namespace lanediff::ptx {
namespace {

using Q = const Qualifiers&;
using enum Type::Kind;

struct Narrow {
  /// Its infinities and NaNs mean nothing here.
  ieee::Format fields;
  /// The magnitude of MAX_NORM. Those above it are NaNs, but for e5m2's infinity.
  u64 largest;

  double magnitudeOf(u64 code) const {
    int field = int(code >> fields.fractionBits),
        last = 1 - fields.bias() - int(fields.fractionBits);
    u64 fraction = code % fields.smallestNormal();
    return field ? std::ldexp(fraction + fields.smallestNormal(), last + field - 1)
                 : std::ldexp(fraction, last);
  }

  u64 nearestTo(double magnitude) const {
    if (magnitude >= magnitudeOf(largest)) return largest;
    int exponent = std::max(std::ilogb(magnitude), 1 - fields.bias());
    double units = std::nearbyint(std::ldexp(magnitude, int(fields.fractionBits) - exponent));
    return (exponent + fields.bias() - 1) * fields.smallestNormal() + u64(units);
  }
};

Narrow narrowOf(Type type) {
  switch (type.kind) {
  case E4M3: return {{4, 3}, 0x7e};
  case E5M2: return {{5, 2}, 0x7b};
  case E2M3: return {{2, 3}, 0x1f};
  case E3M2: return {{3, 2}, 0x1f};
  default: return {{2, 1}, 0x7};
  }
}

u64 narrowed(Q q, u64 a) {
  Narrow to = narrowOf(q.type);
  ieee::Format from = q.source.format();
  // All ones are the canonical NaN, or MAX_NORM where there is none.
  if (from.isNaN(a)) return canonicalNaN(to.fields);
  if (from.isNegative(a) && q.relu) return 0;
  return to.nearestTo(ieee::toDouble(from, from.abs(a))) |
         (from.isNegative(a) ? to.fields.signBit() : 0);
}

u64 widened(Q q, u64 a) {
  Narrow from = narrowOf(q.source);
  u64 code = from.fields.abs(a);
  double magnitude = code <= from.largest ? from.magnitudeOf(code)
                     : q.source.kind == E5M2 && code == from.fields.infinity() ? INFINITY
                                                                               : NAN;
  return clampResult(
      q, ieee::binary16,
      ieee::fromDouble(ieee::binary16, from.fields.isNegative(a) ? -magnitude : magnitude));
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
