// Integer and extended-precision arithmetic (PTX ISA 9.7.1 and 9.7.2).
#include "executors/ptx/isa/scalar.h"

#include <llvm/Support/MathExtras.h>

namespace lanediff::ptx {
namespace {

// Sums and products are taken in u64, where they wrap; signed overflow would be undefined here.

template <class T> using Exact = std::conditional_t<std::is_signed_v<T>, s128, u128>;
template <class T>
using Doubled =
    std::conditional_t<width<T> == 16, std::conditional_t<std::is_signed_v<T>, s32, u32>,
                       std::conditional_t<std::is_signed_v<T>, s64, u64>>;

template <class T> T lowProduct(T a, T b) { return T(u64(a) * u64(b)); }
template <class T> T highProduct(T a, T b) { return T(Exact<T>(a) * b >> width<T>); }

template <class T> s64 product24(T a, T b) {
  return s64(T(u32(a) << 8) >> 8) * (T(u32(b) << 8) >> 8);
}

s32 saturate(s64 a) { return s32(std::clamp<s64>(a, INT32_MIN, INT32_MAX)); }

template <class T> T relu(Thread thread, T a) {
  return thread.qualifiers().relu ? std::max<T>(a, 0) : a;
}

template <class Combine> u32 onHalves(Thread thread, u32 a, u32 b, Combine combine) {
  Type type = thread.qualifiers().type;
  auto half = [&](unsigned i) {
    return u16(relu(thread, combine(s64(type.element(a, i)), s64(type.element(b, i)))));
  };
  return half(0) | u32{half(1)} << 16;
}

/// c plus the products of a's `count` elements with as many bytes of b.
u32 dotProduct(Thread thread, unsigned count, u32 a, u32 b, u32 c) {
  Type ofA{thread.qualifiers().type.kind, u8(32 / count)}, ofB{thread.qualifiers().source.kind, 8};
  for (unsigned i = 0; i < count; ++i) c += ofA.element(a, i) * ofB.element(b, i);
  return c;
}

/// Notes the carry out if the mnemonic has `.cc`.
template <class T> T addWithCarry(Thread thread, T a, T b, bool carry) {
  using Bits = std::make_unsigned_t<T>;
  u128 exact = u128{Bits(a)} + Bits(b) + carry;
  if (thread.qualifiers().carryOut) thread.carry() = exact >> width<T> != 0;
  return T(exact);
}

bool carryIn(Thread thread) { return thread.carry() & 1; }

void addSums(InstructionTable& table) {
  scalar<Unsigned>(table, "add u#|s#", []<class T>(T a, T b) { return T(a + b); });
  scalar<Unsigned>(table, "sub u#|s#", []<class T>(T a, T b) { return T(a - b); });
  scalar(table, "add sat s32", [](s32 a, s32 b) { return saturate(s64{a} + b); });
  scalar(table, "sub sat s32", [](s32 a, s32 b) { return saturate(s64{a} - b); });
  scalar(table, "add u16x2|s16x2",
         [](Thread t, u32 a, u32 b) { return onHalves(t, a, b, std::plus()); });
  scalar<Signed>(table, "neg i#", []<class T>(T a) { return T(-u64(a)); });
  scalar<Signed>(table, "abs i#", []<class T>(T a) { return a < 0 ? T(-u64(a)) : a; });
  scalar<Integers>(table, "sad i#", []<class T>(T a, T b, T c) {
    return T(u64(c) + u64(std::max(a, b)) - u64(std::min(a, b)));
  });
}

void addExtremes(InstructionTable& table) {
  scalar<Integers>(table, "min i#", []<class T>(T a, T b) { return std::min(a, b); });
  scalar<Integers>(table, "max i#", []<class T>(T a, T b) { return std::max(a, b); });
  scalar(table, "min relu s32", [](Thread t, s32 a, s32 b) { return relu(t, std::min(a, b)); });
  scalar(table, "max relu s32", [](Thread t, s32 a, s32 b) { return relu(t, std::max(a, b)); });
  scalar(table, "min {relu} u16x2|s16x2",
         [](Thread t, u32 a, u32 b) { return onHalves(t, a, b, std::ranges::min); });
  scalar(table, "max {relu} u16x2|s16x2",
         [](Thread t, u32 a, u32 b) { return onHalves(t, a, b, std::ranges::max); });
}

void addProducts(InstructionTable& table) {
  using Narrow = Types<u16, u32, s16, s32>;
  scalar<Unsigned>(table, "mul lo u#|s#", []<class T>(T a, T b) { return lowProduct(a, b); });
  scalar<Integers>(table, "mul hi i#", []<class T>(T a, T b) { return highProduct(a, b); });
  scalar<Narrow>(table, "mul wide i#", []<class T>(T a, T b) { return Doubled<T>(a) * b; });
  scalar<Unsigned>(table, "mad lo u#|s#",
                   []<class T>(T a, T b, T c) { return T(lowProduct(a, b) + c); });
  scalar<Integers>(table, "mad hi i#",
                   []<class T>(T a, T b, T c) { return T(u64(highProduct(a, b)) + c); });
  scalar<Narrow>(table, "mad wide i#",
                 []<class T>(T a, T b, Doubled<T> c) { return Doubled<T>(u64(a) * u64(b) + c); });
  scalar(table, "mad hi sat s32",
         [](s32 a, s32 b, s32 c) { return saturate(s64{highProduct(a, b)} + c); });

  scalar<Words32>(table, "mul24 lo i#", []<class T>(T a, T b) { return T(product24(a, b)); });
  scalar<Words32>(table, "mul24 hi i#", []<class T>(T a, T b) { return T(product24(a, b) >> 16); });
  scalar<Words32>(table, "mad24 lo i#",
                  []<class T>(T a, T b, T c) { return T(product24(a, b) + c); });
  scalar<Words32>(table, "mad24 hi i#",
                  []<class T>(T a, T b, T c) { return T((product24(a, b) >> 16) + c); });
  scalar(table, "mad24 hi sat s32",
         [](s32 a, s32 b, s32 c) { return saturate((product24(a, b) >> 16) + c); });

  scalar(table, "dp4a u32|s32 u32|s32",
         [](Thread t, u32 a, u32 b, u32 c) { return dotProduct(t, 4, a, b, c); });
  scalar(table, "dp2a lo u32|s32 u32|s32",
         [](Thread t, u32 a, u32 b, u32 c) { return dotProduct(t, 2, a, b, c); });
  scalar(table, "dp2a hi u32|s32 u32|s32",
         [](Thread t, u32 a, u32 b, u32 c) { return dotProduct(t, 2, a, b >> 16, c); });
}

void addQuotients(InstructionTable& table) {
  // Division by zero does not fault. The host would trap on MIN / -1, which wraps.
  scalar<Integers>(table, "div i#", []<class T>(Thread t, T a, T b) {
    if (std::is_signed_v<T> && b == T(-1)) return T(-u64(a));
    return b == 0 ? T(t.garbage()) : T(a / b);
  });
  scalar<Integers>(table, "rem i#", []<class T>(Thread t, T a, T b) {
    if (std::is_signed_v<T> && b == T(-1)) return T{0};
    return b == 0 ? T(t.garbage()) : T(a % b);
  });
}

void addCarryChains(InstructionTable& table) {
  scalar<UnsignedWords>(table, "add cc u#|s#",
                        []<class T>(Thread t, T a, T b) { return addWithCarry(t, a, b, false); });
  scalar<UnsignedWords>(table, "addc {cc} u#|s#", []<class T>(Thread t, T a, T b) {
    return addWithCarry(t, a, b, carryIn(t));
  });
  // The manual calls the flag of a difference its borrow. In ZLUDA's tests of hardware it is the
  // carry of a + ~b + 1, the complement, which shows where sums and differences share a chain.
  scalar<UnsignedWords>(table, "sub cc u#|s#", []<class T>(Thread t, T a, T b) {
    return addWithCarry(t, a, T(~b), true);
  });
  scalar<UnsignedWords>(table, "subc {cc} u#|s#", []<class T>(Thread t, T a, T b) {
    return addWithCarry(t, a, T(~b), carryIn(t));
  });
  scalar<UnsignedWords>(table, "mad lo cc u#|s#", []<class T>(Thread t, T a, T b, T c) {
    return addWithCarry(t, lowProduct(a, b), c, false);
  });
  scalar<Words>(table, "mad hi cc i#", []<class T>(Thread t, T a, T b, T c) {
    return addWithCarry(t, highProduct(a, b), c, false);
  });
  scalar<UnsignedWords>(table, "madc lo {cc} u#|s#", []<class T>(Thread t, T a, T b, T c) {
    return addWithCarry(t, lowProduct(a, b), c, carryIn(t));
  });
  scalar<Words>(table, "madc hi {cc} i#", []<class T>(Thread t, T a, T b, T c) {
    return addWithCarry(t, highProduct(a, b), c, carryIn(t));
  });
}

} // namespace

void addIntegerInstructions(InstructionTable& table) {
  addSums(table);
  addExtremes(table);
  addProducts(table);
  addQuotients(table);
  addCarryChains(table);
}

} // namespace lanediff::ptx
