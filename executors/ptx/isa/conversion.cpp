// cvt (PTX ISA 9.7.9.21 and 9.7.9.22).
#include "executors/ptx/isa/floats.h"
#include "executors/ptx/isa/scalar.h"

#include <llvm/Support/MathExtras.h>

namespace lanediff::ptx {
namespace {

using ieee::Format;
using Q = const Qualifiers&;

/// `.ftz` touches only single-precision operands and results.
u64 flushed(Q q, Format format, u64 a) {
  return q.ftz && format == ieee::binary32 ? format.flush(a) : a;
}

u64 finish(Q q, u64 result) {
  Format format = q.type.format();
  return clampResult(q, format, flushed(q, format, result));
}

u64 saturate(Type type, s128 a) {
  s128 highest = type.isSigned() ? s128{llvm::maxIntN(type.width())} : llvm::maxUIntN(type.width());
  return u64(std::clamp(a, type.isSigned() ? -highest - 1 : 0, highest));
}

u64 integerToInteger(Q q, u64 a) {
  return q.sat ? saturate(q.type, q.source.isSigned() ? s128{s64(a)} : s128{a}) : a;
}

u64 integerToFloat(Q q, u64 a) {
  Format format = q.type.format();
  return finish(q, q.source.isSigned() ? ieee::fromSigned(format, s64(a), q.rounding)
                                       : ieee::fromUnsigned(format, a, q.rounding));
}

u64 floatToInteger(Q q, u64 a) {
  Format format = q.source.format();
  unsigned bits = q.type.width();
  if (format.isNaN(a)) return format == ieee::binary64 || bits == 64 ? u64{1} << (bits - 1) : 0;
  a = flushed(q, format, a);
  return q.type.isSigned() ? u64(ieee::toSigned(format, a, bits, q.rounding))
                           : ieee::toUnsigned(format, a, bits, q.rounding);
}

u64 floatToFloat(Q q, u64 a) {
  Format from = q.source.format();
  return finish(q, ieee::convert(q.type.format(), from, flushed(q, from, a), q.rounding));
}

u64 floatToIntegral(Q q, u64 a) {
  Format format = q.source.format();
  return finish(q, ieee::roundToIntegral(format, flushed(q, format, a), q.rounding));
}

void decodeConversion(Decoder& decoder) {
  decoder.result(decoder.qualifiers.type, Fit::OrWider);
  decoder.source(decoder.qualifiers.source, Fit::OrWider);
}

template <u64 (*Convert)(Q, u64)> void convert(Step& step) {
  Qualifiers q = step.qualifiers;
  const Row& a = step.source(0);
  Row& d = step.result();
  for (unsigned lane : step.lanes())
    d[lane] = q.type.element(Convert(q, q.source.element(a[lane])));
}

/// tf32 is single precision without the low 13 bits.
constexpr Format tf32{8, 10};
constexpr unsigned tf32Padding = 13;

/// From the lowest bit up: b, a, and as much of c as fits.
template <Type::Kind Kind, unsigned Bits> u32 packSaturated(s32 a, s32 b, u32 c) {
  auto narrow = [](s32 x) { return saturate({Kind, Bits}, x) & llvm::maxUIntN(Bits); };
  return u32((u64{c} << Bits | narrow(a)) << Bits | narrow(b));
}

template <Type::Kind Kind, unsigned Bits> void addPack(InstructionTable& table) {
  std::string syntax = instantiate("cvt pack sat i# s32", Bits, Kind == Type::Kind::Signed);
  if constexpr (Bits == 16)
    scalar(table, syntax, [](s32 a, s32 b) { return packSaturated<Kind, Bits>(a, b, 0); });
  else
    scalar(table, syntax + " b32",
           [](s32 a, s32 b, u32 c) { return packSaturated<Kind, Bits>(a, b, c); });
}

template <unsigned... Bits> void addPacks(InstructionTable& table) {
  (addPack<Type::Kind::Signed, Bits>(table), ...);
  (addPack<Type::Kind::Unsigned, Bits>(table), ...);
}

} // namespace

void addConversionInstructions(InstructionTable& table) {
  table.add("cvt {sat} Integer Integer", {decodeConversion, convert<integerToInteger>});
  table.add("cvt rnd {ftz} {sat} Float Integer", {decodeConversion, convert<integerToFloat>});
  table.add("cvt irnd {ftz} {sat} Integer Float", {decodeConversion, convert<floatToInteger>});
  for (const char* syntax :
       {"cvt {rnd} {ftz} {sat} Float Float", "cvt rn|rz {relu} {satfinite} f16|bf16 f32"})
    table.add(syntax, {decodeConversion, convert<floatToFloat>});
  for (const char* syntax : {"cvt irnd {sat} f16 f16", "cvt irnd bf16 bf16",
                             "cvt irnd {ftz} {sat} f32 f32", "cvt irnd {sat} f64 f64"})
    table.add(syntax, {decodeConversion, convert<floatToIntegral>});

  scalar(table, "cvt rn|rz {relu} {satfinite} f16x2|bf16x2 f32", [](Thread t, u32 a, u32 b) {
    return u32(floatToFloat(t.qualifiers(), a) << 16 | floatToFloat(t.qualifiers(), b));
  });
  scalar(table, "cvt rn|rz {relu} {satfinite} tf32 f32", [](Thread t, u32 a) {
    Q q = t.qualifiers();
    return u32(clampResult(q, tf32, ieee::convert(tf32, ieee::binary32, a, q.rounding))
               << tf32Padding);
  });
  scalar(table, "cvt rna {satfinite} tf32 f32", [](Thread t, u32 a) {
    u64 rounded =
        ieee::binary32.isNaN(a) ? tf32.quietNaN() : (a + (1U << (tf32Padding - 1))) >> tf32Padding;
    return u32(clampResult(t.qualifiers(), tf32, rounded) << tf32Padding);
  });
  addPacks<2, 4, 8, 16>(table);
}

} // namespace lanediff::ptx
