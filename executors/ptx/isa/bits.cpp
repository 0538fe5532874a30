// Logic, shifts, bit fields and byte permutes (PTX ISA 9.7.8, 9.7.1.14 to 9.7.1.22, 9.7.9.7).
#include "executors/ptx/isa/scalar.h"

#include <llvm/Support/MathExtras.h>

namespace lanediff::ptx {
namespace {

constexpr u32 notFound = 0xffffffff;

// Amounts beyond the width clamp; they do not wrap as on the host.
template <class T> T shiftLeft(T a, u32 n) { return n < width<T> ? T(u64(a) << n) : T{0}; }
template <class T> T shiftRight(T a, u32 n) {
  return n < width<T> ? T(a >> n) : T(a >> (width<T> - 1) >> 1);
}

template <class T> T lowMask(u32 bits) { return T(~shiftLeft(T(-1), bits)); }

/// The low `bits` bits, extended as T's signedness says.
template <class T> T extend(T a, u32 bits) {
  u32 unused = width<T> - std::min(bits, width<T>);
  return shiftRight(shiftLeft(a, unused), unused);
}

u64 concatenate(u32 low, u32 high) { return u64{high} << 32 | low; }

u32 lookUp(u32 a, u32 b, u32 c, u32 truthTable) {
  u32 result = 0;
  for (unsigned row = 0; row < 8; ++row)
    if (truthTable >> row & 1)
      result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
  return result;
}

void decodeLop3WithPredicate(Decoder& decoder) {
  decoder.resultAndPredicate(Type::bits(32));
  for (unsigned i = 0; i < 4; ++i) decoder.source(Type::bits(32));
  decoder.source(Type::predicate());
}

void lop3WithPredicate(Step& step) {
  const Row &a = step.source(0), &b = step.source(1), &c = step.source(2);
  const Row &truthTable = step.source(3), &q = step.source(4);
  for (unsigned lane : step.lanes()) {
    u32 d = lookUp(a[lane], b[lane], c[lane], truthTable[lane]);
    step.result(1)[lane] = combine(step.qualifiers.boolOp, d != 0, q[lane] & 1);
    step.result(0)[lane] = d;
  }
}

template <class T> u32 highestNonSignBit(T a) {
  return std::bit_width(std::make_unsigned_t<T>(a < 0 ? ~a : a)) - 1;
}

u32 findNthSet(Thread thread, u32 mask, u32 base, s32 offset) {
  if (base > 31) return thread.garbage();
  if (offset == 0) return mask >> base & 1 ? base : notFound;
  s64 left = std::abs(s64{offset});
  for (u32 position = base; position < 32; position += offset > 0 ? 1 : -1)
    if (mask >> position & 1 && --left == 0) return position;
  return notFound;
}

/// Each of the low four digits picks a byte; its top bit asks for the byte's sign.
u32 permute(u32 a, u32 b, u32 selectors) {
  u32 result = 0;
  for (unsigned i = 0; i < 4; ++i, selectors >>= 4) {
    auto byte = s8(concatenate(a, b) >> 8 * (selectors & 7));
    result |= u32{u8(selectors & 8 ? byte >> 7 : byte)} << 8 * i;
  }
  return result;
}

/// A mode is four fixed selectors, of which c picks one.
template <u16... Selectors> void addPermuteMode(InstructionTable& table, llvm::StringRef syntax) {
  scalar(table, syntax,
         [](u32 a, u32 b, u32 c) { return permute(a, b, std::array{Selectors...}[c & 3]); });
}

void addLogic(InstructionTable& table) {
  scalar<Unsigned>(table, "and b#", []<class T>(T a, T b) { return T(a & b); });
  scalar<Unsigned>(table, "or b#", []<class T>(T a, T b) { return T(a | b); });
  scalar<Unsigned>(table, "xor b#", []<class T>(T a, T b) { return T(a ^ b); });
  scalar<Unsigned>(table, "not b#", []<class T>(T a) { return T(~a); });
  scalar<Unsigned>(table, "cnot b#", []<class T>(T a) { return T(a == 0); });
  scalar(table, "and pred", [](bool a, bool b) { return a && b; });
  scalar(table, "or pred", [](bool a, bool b) { return a || b; });
  scalar(table, "xor pred", [](bool a, bool b) { return a != b; });
  scalar(table, "not pred", [](bool a) { return !a; });
  scalar(table, "lop3 b32", [](u32 a, u32 b, u32 c, u32 lut) { return lookUp(a, b, c, lut); });
  table.add("lop3 and|or b32", {decodeLop3WithPredicate, lop3WithPredicate});
}

void addShifts(InstructionTable& table) {
  scalar<Unsigned>(table, "shl b#", []<class T>(T a, u32 n) { return shiftLeft(a, n); });
  scalar<Unsigned>(table, "shr b#|u#", []<class T>(T a, u32 n) { return shiftRight(a, n); });
  scalar<Signed>(table, "shr s#", []<class T>(T a, u32 n) { return shiftRight(a, n); });
  scalar(table, "shf l wrap b32",
         [](u32 a, u32 b, u32 n) { return u32(concatenate(a, b) << n % 32 >> 32); });
  scalar(table, "shf r wrap b32",
         [](u32 a, u32 b, u32 n) { return u32(concatenate(a, b) >> n % 32); });
  scalar(table, "shf l clamp b32",
         [](u32 a, u32 b, u32 n) { return u32(concatenate(a, b) << std::min(n, 32U) >> 32); });
  scalar(table, "shf r clamp b32",
         [](u32 a, u32 b, u32 n) { return u32(concatenate(a, b) >> std::min(n, 32U)); });
}

void addSearches(InstructionTable& table) {
  scalar<UnsignedWords>(table, "popc b#", []<class T>(T a) { return u32(std::popcount(a)); });
  scalar<UnsignedWords>(table, "clz b#", []<class T>(T a) { return u32(std::countl_zero(a)); });
  scalar<UnsignedWords>(table, "brev b#", []<class T>(T a) { return llvm::reverseBits(a); });
  scalar<Words>(table, "bfind i#", []<class T>(T a) { return highestNonSignBit(a); });
  scalar<Words>(table, "bfind shiftamt i#", []<class T>(T a) {
    u32 position = highestNonSignBit(a);
    return position == notFound ? notFound : width<T> - 1 - position;
  });
  scalar(table, "fns b32", [](Thread t, u32 mask, u32 base, s32 offset) {
    return findNthSet(t, mask, base, offset);
  });
}

void addFields(InstructionTable& table) {
  scalar<Words>(table, "bfe i#", []<class T>(T a, u32 start, u32 length) {
    return extend(shiftRight(a, u8(start)), u8(length));
  });
  scalar<UnsignedWords>(table, "bfi b#", []<class T>(T a, T b, u32 start, u32 length) {
    T field = shiftLeft(lowMask<T>(u8(length)), u8(start));
    return (shiftLeft(a, u8(start)) & field) | (b & ~field);
  });
  scalar<Words32>(table, "szext clamp i#", []<class T>(T a, u32 bits) { return extend(a, bits); });
  scalar<Words32>(table, "szext wrap i#",
                  []<class T>(T a, u32 bits) { return extend(a, bits % 32); });
  scalar(table, "bmsk clamp b32",
         [](u32 start, u32 bits) { return shiftLeft(lowMask<u32>(bits), start); });
  scalar(table, "bmsk wrap b32",
         [](u32 start, u32 bits) { return lowMask<u32>(bits % 32) << start % 32; });

  scalar(table, "prmt b32", [](u32 a, u32 b, u32 c) { return permute(a, b, c); });
  addPermuteMode<0x3210, 0x4321, 0x5432, 0x6543>(table, "prmt b32 f4e");
  addPermuteMode<0x5670, 0x6701, 0x7012, 0x0123>(table, "prmt b32 b4e");
  addPermuteMode<0x0000, 0x1111, 0x2222, 0x3333>(table, "prmt b32 rc8");
  addPermuteMode<0x3210, 0x3211, 0x3222, 0x3333>(table, "prmt b32 ecl");
  addPermuteMode<0x0000, 0x1110, 0x2210, 0x3210>(table, "prmt b32 ecr");
  addPermuteMode<0x1010, 0x3232, 0x1010, 0x3232>(table, "prmt b32 rc16");
}

} // namespace

void addBitInstructions(InstructionTable& table) {
  addLogic(table);
  addShifts(table);
  addSearches(table);
  addFields(table);
}

} // namespace lanediff::ptx
