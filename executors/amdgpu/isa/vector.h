// Defines a vector ALU instruction by a lambda on one lane. The lambda's parameter and result types
// are the operands' types; an optional first parameter takes the Context.
#pragma once

#include "executors/amdgpu/isa/table.h"

#include <limits>

namespace lanediff::amdgpu {

/// The bit pattern of a float.
template <Type T> struct Float {
  static constexpr Type type = T;
  static constexpr ieee::Format format = formatOf(T);

  u64 bits;

  double value() const { return ieee::toDouble(format, bits); }
  bool isNaN() const { return format.isNaN(bits); }
  bool isNegative() const { return format.isNegative(bits); }
  bool isZero() const { return format.isZero(bits); }
  bool isFinite() const { return format.isFinite(bits); }
  Float operator-() const { return {format.negate(bits)}; }
};

using F16 = Float<Type::F16>;
using BF16 = Float<Type::BF16>;
using F32 = Float<Type::F32>;
using F64 = Float<Type::F64>;

template <class T> struct Pair {
  T low, high;
};

template <class T> Pair(T, T) -> Pair<T>;

struct LaneId {
  unsigned number;
};

/// An integer result before it is cut to T: it wraps, or with `clamp`, saturates.
template <class T> struct Exact {
  i64 value;
};

/// A result, and a bit for a scalar destination.
template <class T> struct Carrying {
  T value;
  bool carry;
};

template <class T> T saturate(i64 value) {
  return std::clamp<i64>(value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
}

/// How a C++ type lies in a lane.
template <class T> struct Layout {
  static constexpr Type type = std::is_same_v<T, bool> ? Type::Mask
                               : sizeof(T) == 2        ? Type::B16
                               : sizeof(T) == 4        ? Type::B32
                               : std::is_signed_v<T>   ? Type::I64
                                                       : Type::U64;
  static T from(u64 bits) { return T(bits); }
  static u64 bits(T value, const Context&) { return sizeof(T) == 2 ? u16(value) : u64(value); }
};

template <Type T> struct Layout<Float<T>> {
  static constexpr Type type = T;
  static Float<T> from(u64 bits) { return {widthOf(T) == 16 ? u16(bits) : bits}; }
  static u64 bits(Float<T> value, const Context&) { return value.bits; }
};

template <class T> struct Layout<Pair<T>> {
  static constexpr Type type = std::is_integral_v<T>    ? Type::PairB16
                               : std::is_same_v<T, F16> ? Type::PairF16
                                                        : Type::PairBF16;
  static Pair<T> from(u64 bits) { return {Layout<T>::from(bits), Layout<T>::from(bits >> 16)}; }
  static u64 bits(Pair<T> pair, const Context& context) {
    return Layout<T>::bits(pair.low, context) | Layout<T>::bits(pair.high, context) << 16;
  }
};

template <> struct Layout<LaneId> {
  static constexpr Type type = Type::LaneId;
  static LaneId from(u64 bits) { return {unsigned(bits)}; }
};

template <class T> struct Layout<Exact<T>> {
  static constexpr Type type = Layout<T>::type;
  static constexpr bool saturates = true;
  static u64 bits(Exact<T> exact, const Context& context) {
    return Layout<T>::bits(context.clamp ? saturate<T>(exact.value) : T(exact.value), context);
  }
};

template <class T> struct Layout<Carrying<T>> : Layout<T> {
  static u64 bits(Carrying<T> result, const Context& context) {
    return Layout<T>::bits(result.value, context);
  }
};

template <class F, class R, class... Sources> struct LaneLoop {
  static constexpr bool carries = requires(R result) { result.carry; };

  template <class T> static T load(const Inputs& in, size_t source, unsigned lane) {
    u64 bits = in.low[source][lane];
    if constexpr (widthOf(Layout<T>::type) == 64) bits |= u64{in.high[source][lane]} << 32;
    return Layout<T>::from(bits);
  }

  template <size_t... I>
  static R evaluate(Inputs in, const Context& context, unsigned lane, std::index_sequence<I...>) {
    if constexpr (std::is_invocable_v<F, Sources...>)
      return F{}(load<Sources>(in, I, lane)...);
    else
      return F{}(context, load<Sources>(in, I, lane)...);
  }

  static void run(const Inputs& in, Outputs& __restrict out, const Context& context,
                  unsigned lanes) {
    __builtin_assume(lanes == 32 || lanes == 64);
#pragma clang loop unroll(disable)
    for (unsigned lane = 0; lane < lanes; ++lane) {
      R result = evaluate(in, context, lane, std::index_sequence_for<Sources...>{});
      u64 bits = Layout<R>::bits(result, context);
      out.low[lane] = bits;
      if constexpr (widthOf(Layout<R>::type) == 64) out.high[lane] = bits >> 32;
      if constexpr (carries) out.carry[lane] = result.carry;
    }
  }

  static constexpr VectorOp op{.loop = run,
                               .sources = {Layout<Sources>::type...},
                               .sourceCount = sizeof...(Sources),
                               .result = Layout<R>::type,
                               .carries = carries,
                               .saturates = requires { Layout<R>::saturates; }};
};

template <class F, class R, class... Sources> const VectorOp& vectorOp(R (F::*)(Sources...) const) {
  return LaneLoop<F, R, Sources...>::op;
}

template <class F, class R, class... Sources>
const VectorOp& vectorOp(R (F::*)(const Context&, Sources...) const) {
  return LaneLoop<F, R, Sources...>::op;
}

/// An entry of the table, from which other forms of the same operation are derived.
class VectorEntry {
public:
  VectorEntry(Table& table, const llvm::Twine& names, VectorOp op, const Traits& traits);

  /// Each of these adds an entry, and returns this one.
  const VectorEntry& also(const llvm::Twine& names, const Traits& traits) const;
  const VectorEntry& inForm(VectorOp::Form form, const llvm::Twine& names) const;
  const VectorEntry& packed(const llvm::Twine& names) const;
  const VectorEntry& reversed(const llvm::Twine& names) const;
  const VectorEntry& accumulating(const llvm::Twine& names,
                                  VectorOp::Form form = VectorOp::Form::Plain) const;
  const VectorEntry& writingExec(const llvm::Twine& names) const;
  /// Returns the new entry.
  VectorEntry scalar(const llvm::Twine& names) const;

private:
  Table& table;
  VectorOp op;
};

/// `vector(names, lambda)` adds an instruction to the table.
struct VectorDefiner {
  Table& table;

  template <class F>
  VectorEntry operator()(const llvm::Twine& names, F, const Traits& traits = {}) const {
    return {table, names, vectorOp(&F::operator()), traits};
  }
};

} // namespace lanediff::amdgpu
