// Floating-point arithmetic in single, double, half and mixed precision (PTX ISA 9.7.3 to 9.7.5).
#include "executors/ptx/isa/floats.h"

#include "executors/ptx/isa/scalar.h"

#include <cmath>

namespace lanediff::ptx {
namespace {

using ieee::Format;
using Q = const Qualifiers&;

/// In mixed precision, all sources but the last have the mnemonic's second type.
template <unsigned Sources> void decodeFloat(Decoder& decoder) {
  decoder.result(decoder.qualifiers.type);
  for (unsigned i = 1; i < Sources; ++i) decoder.source(decoder.qualifiers.source);
  decoder.source(decoder.qualifiers.type);
}

void decodeTwoOrThree(Decoder& decoder) {
  decodeFloat<2>(decoder);
  if (decoder.remaining() > 0 && !decoder.qualifiers.xorSign)
    decoder.source(decoder.qualifiers.type);
}

void executeFloat(Step& step) {
  Qualifiers q = step.qualifiers;
  if (q.approximate) q.rounding = step.warp.grid.approximation;
  size_t last = step.instruction.sources.size() - 1;
  const Row &a = step.source(0), &b = step.source(std::min<size_t>(1, last)),
            &c = step.source(last);
  auto widen = [&](size_t index, u64 value) {
    if (q.source == q.type || index >= last) return value;
    return ieee::convert(q.type.format(), q.source.format(), q.source.element(value));
  };
  Operation operation = step.instruction.opcode->form->operation;
  Row& result = step.result();
  for (unsigned lane : step.lanes())
    result[lane] = applyToFloats(q, operation, widen(0, a[lane]), widen(1, b[lane]), c[lane]);
}

template <unsigned Sources>
void floating(InstructionTable& table, std::initializer_list<llvm::StringRef> syntaxes,
              Operation operation) {
  for (llvm::StringRef syntax : syntaxes)
    table.add(syntax, {decodeFloat<Sources>, executeFloat, operation});
}

/// Orders numbers, with -0 below +0.
s64 rankOf(Format format, u64 a) { return format.isNegative(a) ? ~s64(format.abs(a)) : s64(a); }

template <class Before> u64 extreme(Q q, u64 a, u64 b, u64 c) {
  Format format = q.type.format();
  std::optional<u64> best;
  for (u64 operand : {a, b, c}) {
    if (q.abs) operand = format.abs(operand);
    if (format.isNaN(operand) && q.propagateNaN) return format.quietNaN();
    if (format.isNaN(operand)) continue;
    if (!best || Before()(rankOf(format, operand), rankOf(format, *best))) best = operand;
  }
  if (!best) return format.quietNaN();
  return q.xorSign ? *best | ((a ^ b) & format.signBit()) : *best;
}

/// Rounds what the host computes in extended precision, which is well within every bound.
template <long double (*Function)(long double)> u64 approximate(Q q, u64 a, u64, u64) {
  Format format = q.type.format();
  return ieee::fromDouble(format, double(Function(ieee::toDouble(format, a))), q.rounding);
}

long double reciprocalRoot(long double a) { return 1 / std::sqrt(a); }

/// The `.approx.ftz.f64` forms see and give only the upper word, in the format 1.11.20.
template <class Function> u64 onUpperWord(Thread thread, u64 a, Function function) {
  constexpr Format upper{11, 20};
  u64 result =
      ieee::fromDouble(upper, double(function(ieee::toDouble(upper, upper.flush(a >> 32)))),
                       thread.step.warp.grid.approximation);
  return (upper.isNaN(result) ? canonicalNaN(upper) : upper.flush(result)) << 32;
}

u64 divide(Q q, u64 a, u64 b, u64) { return ieee::divide(q.type.format(), a, b, q.rounding); }

/// Multiplies by a reciprocal, which is zero where it would be subnormal.
u64 divideApproximately(Q q, u64 a, u64 b, u64) {
  constexpr Format format = ieee::binary32;
  if (format.abs(b) <= std::bit_cast<u32>(0x1p126F) || format.isNaN(b)) return divide(q, a, b, 0);
  return ieee::multiply(format, a, b & format.signBit());
}

template <class T> constexpr Format formatOf = width<T> == 32 ? ieee::binary32 : ieee::binary64;

void addArithmetic(InstructionTable& table) {
  floating<2>(table,
              {"add {rnd} {ftz} {sat} f32", "add {rnd} {ftz} f32x2", "add {rnd} f64",
               "add {rn} {ftz} {sat} Half", "add {rn} BFloat", "add {rnd} {sat} f32 f16|bf16"},
              floatAdd);
  floating<2>(table,
              {"sub {rnd} {ftz} {sat} f32", "sub {rnd} {ftz} f32x2", "sub {rnd} f64",
               "sub {rn} {ftz} {sat} Half", "sub {rn} BFloat", "sub {rnd} {sat} f32 f16|bf16"},
              [](Q q, u64 a, u64 b, u64) { return floatAdd(q, a, q.type.format().negate(b), 0); });
  floating<2>(
      table,
      {"mul {rnd} {ftz} {sat} f32", "mul {rnd} {ftz} f32x2", "mul {rnd} f64",
       "mul {rn} {ftz} {sat} Half", "mul {rn} BFloat"},
      [](Q q, u64 a, u64 b, u64) { return ieee::multiply(q.type.format(), a, b, q.rounding); });
  floating<3>(
      table,
      {"fma rnd {ftz} {sat} f32", "fma rnd {ftz} f32x2", "fma rnd f64",
       "fma rn {ftz} {sat|relu} Half", "fma rn {relu} BFloat", "fma rnd {sat} f32 f16|bf16",
       "mad rnd {ftz} {sat} f32", "mad rnd f64"},
      [](Q q, u64 a, u64 b, u64 c) { return ieee::fma(q.type.format(), a, b, c, q.rounding); });
  floating<2>(table, {"div rnd|full {ftz} f32", "div rnd f64"}, divide);
  floating<1>(table, {"rcp rnd|approx {ftz} f32", "rcp rnd f64"},
              [](Q q, u64 a, u64, u64) { return divide(q, q.type.format().one(), a, 0); });
  floating<1>(table, {"sqrt rnd|approx {ftz} f32", "sqrt rnd f64"}, [](Q q, u64 a, u64, u64) {
    return ieee::squareRoot(q.type.format(), a, q.rounding);
  });
}

void addApproximations(InstructionTable& table) {
  floating<2>(table, {"div approx {ftz} f32"}, divideApproximately);
  floating<1>(table, {"rsqrt approx {ftz} f32", "rsqrt approx f64"}, approximate<reciprocalRoot>);
  floating<1>(table, {"sin approx {ftz} f32"}, approximate<sinl>);
  floating<1>(table, {"cos approx {ftz} f32"}, approximate<cosl>);
  floating<1>(table, {"lg2 approx {ftz} f32"}, approximate<log2l>);
  floating<1>(table, {"ex2 approx {ftz} f32", "ex2 approx Half", "ex2 approx ftz BFloat"},
              approximate<exp2l>);
  floating<1>(table, {"tanh approx f32|Half|BFloat"}, approximate<tanhl>);
  scalar(table, "rcp approx ftz f64",
         [](Thread t, u64 a) { return onUpperWord(t, a, [](double x) { return 1 / x; }); });
  scalar(table, "rsqrt approx ftz f64",
         [](Thread t, u64 a) { return onUpperWord(t, a, reciprocalRoot); });
}

void addSignsAndExtremes(InstructionTable& table) {
  // Unlike IEEE's abs and negate, these do more than set the sign bit of a NaN: abs.f64 passes it
  // through unchanged, and the others give an unspecified one.
  scalar(table, "abs f64",
         [](u64 a) { return ieee::binary64.isNaN(a) ? a : ieee::binary64.abs(a); });
  floating<1>(table, {"abs {ftz} f32|Half", "abs BFloat"},
              [](Q q, u64 a, u64, u64) { return q.type.format().abs(a); });
  floating<1>(table, {"neg {ftz} f32|Half", "neg f64|BFloat"},
              [](Q q, u64 a, u64, u64) { return q.type.format().negate(a); });
  scalar<UnsignedWords>(table, "copysign f#", []<class T>(T sign, T a) {
    return T(formatOf<T>.abs(a) | (sign & formatOf<T>.signBit()));
  });

  for (const auto& [name, operation] :
       {std::pair<std::string, Operation>("min", floatMin), {"max", floatMax}}) {
    table.add(name + " {ftz} {NaN} {xorsign} {abs} f32",
              {decodeTwoOrThree, executeFloat, operation});
    floating<2>(table,
                {name + " f64", name + " {ftz} {NaN} {xorsign} {abs} Half",
                 name + " {NaN} {xorsign} {abs} BFloat"},
                operation);
  }
}

void addTests(InstructionTable& table) {
  scalar<UnsignedWords>(table, "testp finite f#",
                        []<class T>(T a) { return formatOf<T>.isFinite(a); });
  scalar<UnsignedWords>(table, "testp infinite f#",
                        []<class T>(T a) { return formatOf<T>.isInfinite(a); });
  scalar<UnsignedWords>(table, "testp number f#",
                        []<class T>(T a) { return !formatOf<T>.isNaN(a); });
  scalar<UnsignedWords>(table, "testp notanumber f#",
                        []<class T>(T a) { return formatOf<T>.isNaN(a); });
  scalar<UnsignedWords>(table, "testp subnormal f#",
                        []<class T>(T a) { return formatOf<T>.isSubnormal(a); });
  // Zero counts as normal.
  scalar<UnsignedWords>(table, "testp normal f#", []<class T>(T a) {
    return formatOf<T>.isFinite(a) && !formatOf<T>.isSubnormal(a);
  });
}

} // namespace

u64 clampResult(Q q, Format format, u64 result) {
  if (format.isNaN(result)) return q.sat ? 0 : canonicalNaN(format);
  if ((q.sat || q.relu) && format.isNegative(result)) return 0;
  if (q.sat) return std::min(result, format.one());
  return q.satFinite && format.isInfinite(result) ? result - 1 : result;
}

u64 applyToFloats(Q q, Operation operation, u64 a, u64 b, u64 c) {
  Format format = q.type.format();
  if (format == ieee::binary64) {
    // Only double precision keeps payloads.
    u64 result = operation(q, a, b, c);
    if (!format.isNaN(result)) return result;
    for (u64 operand : {a, b, c})
      if (format.isNaN(operand)) return operand | format.quietBit();
    return canonicalNaN(format);
  }
  auto flushed = [&](u64 x) { return q.ftz ? format.flush(x) : x; };
  u64 packed = 0;
  for (unsigned i = 0; i < q.type.elements; ++i) {
    auto in = [&](u64 x) { return flushed(q.type.element(x, i)); };
    packed |= clampResult(q, format, flushed(operation(q, in(a), in(b), in(c))))
              << i * format.width();
  }
  return packed;
}

u64 floatAdd(Q q, u64 a, u64 b, u64) { return ieee::add(q.type.format(), a, b, q.rounding); }
u64 floatMin(Q q, u64 a, u64 b, u64 c) { return extreme<std::less<>>(q, a, b, c); }
u64 floatMax(Q q, u64 a, u64 b, u64 c) { return extreme<std::greater<>>(q, a, b, c); }

void addFloatInstructions(InstructionTable& table) {
  addArithmetic(table);
  addApproximations(table);
  addSignsAndExtremes(table);
  addTests(table);
  // LLVM has emitted these. Only ex2 and cvt have such a form.
  for (std::string name : {"add", "sub", "mul", "fma", "abs", "neg", "min", "max"})
    table.add(name + " {rn} {relu|sat} {NaN} {xorsign} {abs} ftz BFloat", refusedFlush);
}

} // namespace lanediff::ptx
