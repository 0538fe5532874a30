// The scalar and SIMD video instructions (PTX ISA 9.7.18).
#include "executors/ptx/isa/scalar.h"

#include <llvm/Support/MathExtras.h>

namespace lanediff::ptx {
namespace {

using Q = const Qualifiers&;

/// The decoder adds the selectors as constant sources after a, b and c.
enum Source : size_t { A, B, C, PartOfD, PartOfA, PartOfB, NegatesProduct, NegatesC };

[[noreturn]] void badSelector(llvm::StringRef part) { unsupported("the selector ." + part); }

/// Some bits of a word, packed so that it fits a constant.
struct Part {
  u8 bits = 32, index = 0;

  static Part named(llvm::StringRef name) {
    if (name.empty()) return {};
    Part part{u8(name[0] == 'b' ? 8 : 16), u8(name.back() - '0')};
    if (name.size() != 2 || !llvm::StringRef("bh").contains(name[0]) ||
        part.index >= 32 / part.bits)
      badSelector(name);
    return part;
  }
  static Part in(const Step& step, Source source) {
    return std::bit_cast<Part>(u16(step.instruction.sources[source].value));
  }

  s64 of(u64 word, Type type) const { return s64(Type{type.kind, bits}.element(word, index)); }
  u64 mergedInto(u64 word, u64 value) const {
    u64 mask = llvm::maxUIntN(bits) << bits * index;
    return (word & ~mask) | (value << bits * index & mask);
  }
};

s128 saturate(s128 value, unsigned bits, bool isSigned) {
  return isSigned ? std::clamp<s128>(value, llvm::minIntN(bits), llvm::maxIntN(bits))
                  : std::clamp<s128>(value, 0, llvm::maxUIntN(bits));
}

void decodeScalarVideo(Decoder& decoder, bool takesMinus) {
  Decoder::Selection d = decoder.selectedResult(), a = decoder.selectedSource(),
                     b = decoder.selectedSource(), c{};
  auto& sources = decoder.instruction.sources;
  if (takesMinus || !d.part.empty() || decoder.qualifiers.secondary != Secondary::None)
    c = decoder.selectedSource();
  else
    sources.emplace_back();
  if (!c.part.empty() || d.minus || (!takesMinus && (a.minus || b.minus || c.minus)) ||
      (!d.part.empty() && (takesMinus || decoder.qualifiers.secondary != Secondary::None)))
    unsupported("unsupported form of operands");
  for (const Decoder::Selection& selection : {d, a, b})
    sources.push_back({.value = std::bit_cast<u16>(Part::named(selection.part))});
  sources.push_back({.value = a.minus != b.minus});
  sources.push_back({.value = c.minus});
}

/// vset has no type for its result, which is unsigned.
Type resultTypeOf(Q q) { return q.relations ? Type{Type::Kind::Unsigned, 32} : q.type; }

using Primary = s128 (*)(Q, s64, s64);

template <Primary Compute> void executeScalar(Step& step) {
  Q q = step.qualifiers;
  const Row &a = step.source(A), &b = step.source(B), &c = step.source(C);
  Part d = Part::in(step, PartOfD);
  for (unsigned lane : step.lanes()) {
    s128 result = Compute(q, Part::in(step, PartOfA).of(a[lane], q.penultimate),
                          Part::in(step, PartOfB).of(b[lane], q.source));
    if (q.sat) result = saturate(result, d.bits, q.type.isSigned());
    s128 other = Part().of(c[lane], resultTypeOf(q));
    result = std::array{result, result + other, std::min(result, other),
                        std::max(result, other)}[size_t(q.secondary)];
    step.result()[lane] = d.mergedInto(c[lane], u64(result));
  }
}

void multiplyAdd(Step& step) {
  Q q = step.qualifiers;
  const Row &a = step.source(A), &b = step.source(B), &c = step.source(C);
  bool negatesProduct = step.instruction.sources[NegatesProduct].value;
  bool negatesC = step.instruction.sources[NegatesC].value;
  bool isSigned = q.penultimate.isSigned() || q.source.isSigned() || negatesProduct || negatesC;
  for (unsigned lane : step.lanes()) {
    s128 product = s128{Part::in(step, PartOfA).of(a[lane], q.penultimate)} *
                   Part::in(step, PartOfB).of(b[lane], q.source);
    s128 addend = isSigned ? s128{s32(c[lane])} : s128{u32(c[lane])};
    s128 sum = (negatesProduct ? -product : product) + (negatesC ? -addend : addend) + q.plusOne;
    sum >>= q.scale;
    step.result()[lane] = u64(q.sat ? saturate(sum, 32, isSigned) : sum);
  }
}

/// The digits of a selector such as `b3210`, one in each nibble.
u64 digitsOf(llvm::StringRef part, unsigned elements, unsigned limit) {
  llvm::StringRef digits = part.drop_front();
  u64 value = 0;
  if (part[0] != (elements == 2 ? 'h' : 'b') || digits.size() > elements ||
      digits.getAsInteger(16, value) ||
      llvm::any_of(digits, [&](char digit) { return unsigned(digit - '0') >= limit; }))
    badSelector(part);
  return value;
}

template <unsigned Elements> void decodeSimd(Decoder& decoder) {
  Decoder::Selection d = decoder.selectedResult(), a = decoder.selectedSource(),
                     b = decoder.selectedSource();
  decoder.source(Type::bits(32));
  if (d.minus || a.minus || b.minus) unsupported("unsupported form of operands");
  u64 mask = d.part.empty() ? 0xf : 0;
  if (!d.part.empty()) {
    u64 digits = digitsOf(d.part, Elements, Elements);
    for (size_t left = d.part.size() - 1; left > 0; --left, digits >>= 4) mask |= 1 << digits % 16;
  }
  auto picks = [&](llvm::StringRef part, u64 otherwise) {
    if (!part.empty() && part.size() != Elements + 1) badSelector(part);
    return part.empty() ? otherwise : digitsOf(part, Elements, 2 * Elements);
  };
  for (u64 value : {mask, picks(a.part, 0x3210), picks(b.part, Elements == 2 ? 0x32 : 0x7654)})
    decoder.instruction.sources.push_back({.value = value});
}

template <unsigned Elements, Primary Compute> void executeSimd(Step& step) {
  constexpr u8 bits = 32 / Elements;
  Q q = step.qualifiers;
  const Row &a = step.source(A), &b = step.source(B), &c = step.source(C);
  const auto& sources = step.instruction.sources;
  for (unsigned lane : step.lanes()) {
    u64 both = b[lane] << 32 | u32(a[lane]), d = c[lane];
    for (u8 i = 0; i < u8(Elements); ++i) {
      if (!(sources[PartOfD].value >> i & 1)) continue;
      auto pick = [&](Source part, Type type) {
        return Part{bits, u8(sources[part].value >> 4 * i & 15)}.of(both, type);
      };
      s128 result = Compute(q, pick(PartOfA, q.penultimate), pick(PartOfB, q.source));
      if (q.sat) result = saturate(result, bits, q.type.isSigned());
      d = q.secondary == Secondary::Add ? d + u64(result)
                                        : Part{bits, i}.mergedInto(d, u64(result));
    }
    step.result()[lane] = d;
  }
}

constexpr llvm::StringLiteral twoTypes = " u32|s32 u32|s32 ";

template <Primary Compute> void addScalar(InstructionTable& table, const llvm::Twine& syntax) {
  table.add(
      (syntax + " {add|min|max}").str(),
      {[](Decoder& d) { decodeScalarVideo(d, /*takesMinus=*/false); }, executeScalar<Compute>});
}

template <Primary Compute>
void addSimd(InstructionTable& table, const llvm::Twine& name, const llvm::Twine& suffixes) {
  table.add((name + "2" + suffixes).str(), {decodeSimd<2>, executeSimd<2, Compute>});
  table.add((name + "4" + suffixes).str(), {decodeSimd<4>, executeSimd<4, Compute>});
}

template <Primary Compute> void addArithmetic(InstructionTable& table, const llvm::Twine& name) {
  addScalar<Compute>(table, name + twoTypes + "u32|s32 {sat}");
  addSimd<Compute>(table, name, twoTypes + "u32|s32 {sat|add}");
}

s64 shiftAmount(Q q, s64 b) { return q.wraps ? b % 32 : std::min<s64>(b, 32); }

s128 sum(Q, s64 a, s64 b) { return a + b; }
s128 difference(Q, s64 a, s64 b) { return a - b; }
s128 distance(Q, s64 a, s64 b) { return std::abs(a - b); }
s128 least(Q, s64 a, s64 b) { return std::min(a, b); }
s128 greatest(Q, s64 a, s64 b) { return std::max(a, b); }
s128 average(Q, s64 a, s64 b) { return (a + b + (a + b >= 0)) >> 1; }
s128 shiftedLeft(Q q, s64 a, s64 b) { return s128{a} << shiftAmount(q, b); }
s128 shiftedRight(Q q, s64 a, s64 b) { return a >> shiftAmount(q, b); }
s128 compared(Q q, s64 a, s64 b) {
  return (q.relations & (a < b ? Less : a > b ? Greater : Equal)) != 0;
}

} // namespace

void addVideoInstructions(InstructionTable& table) {
  addArithmetic<sum>(table, "vadd");
  addArithmetic<difference>(table, "vsub");
  addArithmetic<distance>(table, "vabsdiff");
  addArithmetic<least>(table, "vmin");
  addArithmetic<greatest>(table, "vmax");
  addSimd<average>(table, "vavrg", twoTypes + "u32|s32 {sat|add}");
  addScalar<shiftedLeft>(table, "vshl" + twoTypes + "u32 {sat} clamp|wrap");
  addScalar<shiftedRight>(table, "vshr" + twoTypes + "u32 {sat} clamp|wrap");
  addScalar<compared>(table, "vset" + twoTypes + "eq|ne|lt|le|gt|ge");
  addSimd<compared>(table, "vset", twoTypes + "eq|ne|lt|le|gt|ge {add}");
  table.add(("vmad" + twoTypes + "u32|s32 {po} {sat} {shr7|shr15}").str(),
            {[](Decoder& d) { decodeScalarVideo(d, /*takesMinus=*/true); }, multiplyAdd});
}

} // namespace lanediff::ptx
