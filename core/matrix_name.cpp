#include "core/matrix_name.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Regex.h>

namespace lanediff::matrix {

using llvm::StringRef;
using enum Number;

unsigned bitsOf(Number number) {
  constexpr std::array<uint8_t, size_t(B1) + 1> bits{64, 32, 32, 16, 16, 8, 8, 8, 8,
                                                     6,  6,  4,  32, 8,  8, 4, 4, 1};
  return bits[size_t(number)];
}

const llvm::fltSemantics& semanticsOf(Number number) {
  switch (number) {
  case F64: return llvm::APFloat::IEEEdouble();
  case F16: return llvm::APFloat::IEEEhalf();
  case BF16: return llvm::APFloat::BFloat();
  case E4M3: return llvm::APFloat::Float8E4M3FN();
  case E5M2: return llvm::APFloat::Float8E5M2();
  case E4M3Fnuz: return llvm::APFloat::Float8E4M3FNUZ();
  case E5M2Fnuz: return llvm::APFloat::Float8E5M2FNUZ();
  case E2M3: return llvm::APFloat::Float6E2M3FN();
  case E3M2: return llvm::APFloat::Float6E3M2FN();
  case E2M1: return llvm::APFloat::Float4E2M1FN();
  default: return llvm::APFloat::IEEEsingle();
  }
}

std::optional<Number> numberNamed(StringRef name) {
  static const llvm::StringMap<Number> numbers{
      {"f64", F64},  {"f32", F32},   {"tf32", Tf32}, {"xf32", Tf32}, {"f16", F16},  {"bf16", BF16},
      {"fp8", E4M3}, {"e4m3", E4M3}, {"bf8", E5M2},  {"e5m2", E5M2}, {"fp6", E2M3}, {"e2m3", E2M3},
      {"bf6", E3M2}, {"e3m2", E3M2}, {"fp4", E2M1},  {"e2m1", E2M1}, {"i32", S32},  {"s32", S32},
      {"i8", S8},    {"s8", S8},     {"iu8", U8},    {"u8", U8},     {"s4", S4},    {"iu4", U4},
      {"u4", U4},    {"b1", B1}};
  auto found = numbers.find(name);
  return found == numbers.end() ? std::nullopt : std::optional(found->second);
}

Number withoutNegativeZero(Number number) {
  return number == E4M3 ? E4M3Fnuz : number == E5M2 ? E5M2Fnuz : number;
}

std::optional<Name> Name::ofAmdgpu(StringRef name) {
  static const llvm::Regex form("(mfma|wmma)[._]([a-z]+[0-9]+)(f32)?[._]([0-9]+)x([0-9]+)x([0-9]+)"
                                "([._][0-9]+b)?[._]?([a-z]+[0-9]+)([._]([bf][fp]8))?"
                                "([._](1k|tied))?$");
  llvm::SmallVector<StringRef, 16> parts;
  if (!name.contains("ma") || !form.match(name, &parts)) return std::nullopt;
  std::optional<Number> d = numberNamed(parts[2]), a = numberNamed(parts[8]);
  if (!d || !a) return std::nullopt;
  Name parsed{.a = *a,
              .b = numberNamed(parts[10]).value_or(*a),
              .c = numberNamed(parts[3]).value_or(*d),
              .d = *d};
  parts[4].getAsInteger(10, parsed.shape.m);
  parts[5].getAsInteger(10, parsed.shape.n);
  parts[6].getAsInteger(10, parsed.shape.k);
  return parsed;
}

std::optional<Name> Name::ofPtx(StringRef name) {
  Name parsed;
  llvm::SmallVector<Number, 4> types;
  unsigned orders = 0;
  for (StringRef part : llvm::split(name, '.')) {
    if (part == "sp" || part == "block" || part.starts_with("block_")) return std::nullopt;
    if (std::optional<Number> number = numberNamed(part)) types.push_back(*number);
    if ((part == "row" || part == "col") && orders < 2)
      parsed.isColumnMajor[orders++] = part == "col";
    if (part.size() == 1) parsed.moved = Matrix(std::min(part[0] - 'a', int(Matrix::C)));
    parsed.saturates |= part == "satfinite";
    parsed.usesXor |= part == "xor";
    if (Shape shape; part.consume_front("m") && !part.consumeInteger(10, shape.m) &&
                     part.consume_front("n") && !part.consumeInteger(10, shape.n) &&
                     part.consume_front("k") && !part.getAsInteger(10, shape.k))
      parsed.shape = shape;
  }
  if (parsed.shape.m == 0 || types.empty()) return std::nullopt;

  // Names leave out the types that follow from the others.
  Number first = types.front(), last = types.back();
  Number sum = isInteger(first) ? S32 : first == F64 ? F64 : F32;
  if (parsed.moved)
    types = {first, first, first, first};
  else if (types.size() == 2 && !isInteger(first))
    types = {first, F16, F16, last};
  else if (types.size() <= 2)
    types = {sum, first, last, sum};
  if (types.size() != 4) return std::nullopt;
  std::tie(parsed.d, parsed.a, parsed.b, parsed.c) = {types[0], types[1], types[2], types[3]};
  return parsed;
}

std::optional<Conversion> Conversion::named(StringRef name, bool isCdna3) {
  static const llvm::Regex form(
      "cvt[._](scalef32[._])?((pk|pk32|2xpk16)[._])?([a-z]+[0-9]+)[._]([a-z]+[0-9]+)$");
  llvm::SmallVector<StringRef, 8> parts;
  if (!form.match(name, &parts)) return std::nullopt;
  std::optional<Number> to = numberNamed(parts[4]), from = numberNamed(parts[5]);
  if (!to || !from || isInteger(*to) || isInteger(*from) ||
      (bitsOf(*to) <= 8) == (bitsOf(*from) <= 8))
    return std::nullopt;
  Conversion conversion{isCdna3 ? withoutNegativeZero(*to) : *to,
                        isCdna3 ? withoutNegativeZero(*from) : *from,
                        parts[3].empty()   ? 1U
                        : parts[3] == "pk" ? 2U
                                           : 32U,
                        !parts[1].empty()};
  // The manual does not say what these leave in the other half of their destination.
  if (conversion.count == 1 && conversion.isScaled && *to != F32) return std::nullopt;
  return conversion;
}

} // namespace lanediff::matrix
