// Turns a lambda on one thread's values into an instruction. Its C++ types give the operands'.
#pragma once

#include "executors/ptx/isa/table.h"
#include "executors/ptx/machine/step.h"
#include "executors/ptx/syntax/decoder.h"

namespace lanediff::ptx {

template <class T> inline constexpr unsigned width = std::is_same_v<T, bool> ? 1 : sizeof(T) * 8;

template <class... T> struct Types {};
using Unsigned = Types<u16, u32, u64>;
using Signed = Types<s16, s32, s64>;
using Integers = Types<u16, u32, u64, s16, s32, s64>;
using UnsignedWords = Types<u32, u64>;
using Words = Types<u32, u64, s32, s64>;
using Words32 = Types<u32, s32>;

/// An optional first parameter, for semantics that need more than their operands.
struct Thread {
  Step& step;
  unsigned lane;

  const Qualifiers& qualifiers() const { return step.qualifiers; }
  u64& carry() const { return step.frame.registers[Carry][lane]; }
  /// For a result that the manual leaves unspecified.
  u64 garbage() const { return step.warp.grid.garbage.next(); }
};

/// Operands of the given widths: the result, then the sources.
void decodeScalar(Decoder& decoder, std::initializer_list<unsigned> widths);
inline void decodeNothing(Decoder&) {}
/// One source of 32 bits.
inline void decodeWord(Decoder& decoder) { decoder.source(Type::bits(32)); }

/// The result, and that many sources, all of the mnemonic's type.
template <unsigned Sources> void decodeUniform(Decoder& decoder) {
  decoder.result(decoder.qualifiers.type);
  for (unsigned i = 0; i < Sources; ++i) decoder.source(decoder.qualifiers.type);
}

/// Replaces `#` with the width, and the `i` of `i#` with `s` or `u`.
std::string instantiate(llvm::StringRef syntax, unsigned bits, bool isSigned);

namespace detail {

template <class T> T truncate(u64 value) { return T(std::is_same_v<T, bool> ? value & 1 : value); }

template <class Lambda, class Result, class... Source> struct Lanewise {
  static void decode(Decoder& decoder) { decodeScalar(decoder, {width<Result>, width<Source>...}); }

  template <bool TakesThread, size_t... I> static void execute(Step& step) {
    std::array<const Row*, sizeof...(I)> sources{&step.source(I)...};
    Row& result = step.result();
    for (unsigned lane : step.lanes()) {
      if constexpr (TakesThread)
        result[lane] = Lambda()(Thread{step, lane}, truncate<Source>((*sources[I])[lane])...);
      else
        result[lane] = Lambda()(truncate<Source>((*sources[I])[lane])...);
    }
  }

  template <bool TakesThread, size_t... I> static constexpr Form form(std::index_sequence<I...>) {
    return {decode, execute<TakesThread, I...>};
  }
};

template <class Lambda, class Result, class... Source>
constexpr Form formOf(Result (Lambda::*)(Source...) const) {
  return Lanewise<Lambda, Result, Source...>::template form<false>(
      std::index_sequence_for<Source...>());
}

template <class Lambda, class Result, class... Source>
constexpr Form formOf(Result (Lambda::*)(Thread, Source...) const) {
  return Lanewise<Lambda, Result, Source...>::template form<true>(
      std::index_sequence_for<Source...>());
}

template <class Lambda, class... T>
void addForEach(InstructionTable& table, llvm::StringRef syntax, Types<T...>) {
  for (auto [bits, isSigned, form] :
       {std::tuple(width<T>, std::is_signed_v<T>, formOf(&Lambda::template operator()<T>))...})
    table.add(instantiate(syntax, bits, isSigned), form);
}

} // namespace detail

template <class Lambda> void scalar(InstructionTable& table, llvm::StringRef syntax, Lambda) {
  table.add(syntax, detail::formOf(&Lambda::operator()));
}

/// One instruction for each type of the list, from a lambda that is a template of that type.
template <class List, class Lambda>
void scalar(InstructionTable& table, llvm::StringRef syntax, Lambda) {
  detail::addForEach<Lambda>(table, syntax, List());
}

} // namespace lanediff::ptx
