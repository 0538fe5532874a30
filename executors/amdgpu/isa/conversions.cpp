// Conversions between floats, and between floats and integers.
#include "executors/amdgpu/isa/bit_math.h"
#include "executors/amdgpu/isa/float_math.h"

namespace lanediff::amdgpu {
namespace {

using ieee::Rounding;
using Env = const Context&;

/// A NaN keeps its sign and the top of its payload, as IEEE 754 recommends. LLVM relies on the sign
/// when it moves an `fneg` or `fabs` of the result into the source's modifiers.
template <class To, class From> To convert(From a, Rounding rounding) {
  if (a.isNaN()) {
    u64 payload = (a.bits & (2 * From::format.quietBit() - 1))
                  << std::countl_zero(From::format.quietBit());
    To nan{To::format.quietNaN() | payload >> std::countl_zero(To::format.quietBit())};
    return a.isNegative() ? -nan : nan;
  }
  return {ieee::convert(To::format, From::format, a.bits, rounding)};
}

template <class To> To fromInteger(Env env, i64 a) {
  return {ieee::fromSigned(To::format, a, env.mode.rounding(To::type))};
}

/// Saturates, and gives 0 for NaN.
template <class To, class From> To toInteger(From a, Rounding rounding = Rounding::TowardZero) {
  if constexpr (std::is_signed_v<To>)
    return ieee::toSigned(From::format, a.bits, width<To>, rounding);
  else
    return ieee::toUnsigned(From::format, a.bits, width<To>, rounding);
}

/// Maps [0, 1] or [-1, 1] onto the integers.
template <class To, class From> To normalized(From a) {
  if (a.isNaN()) return 0;
  double unit = std::clamp(a.value(), std::is_signed_v<To> ? -1.0 : 0.0, 1.0);
  return std::nearbyint(unit * std::numeric_limits<To>::max());
}

template <class To, class From>
VectorEntry addFloatToFloat(VectorDefiner vector, const llvm::Twine& name) {
  return vector(name, [](Env env, From a) { return convert<To>(a, env.mode.rounding(To::type)); });
}

template <class T, class Integer>
void addBothWays(VectorDefiner vector, const std::string& type, const std::string& integer) {
  vector("v_cvt_" + type + "_" + integer, [](Env env, Integer a) {
    return fromInteger<T>(env, a);
  }).scalar("s_cvt_" + type + "_" + integer);
  vector("v_cvt_" + integer + "_" + type, [](T a) {
    return toInteger<Integer>(a);
  }).scalar("s_cvt_" + integer + "_" + type);
}

template <class To, class From>
void addNormalizing(VectorDefiner vector, const std::string& types) {
  vector("v_cvt_pknorm_" + types + " v_cvt_pk_norm_" + types,
         [](From a, From b) { return Pair{normalized<To>(a), normalized<To>(b)}; });
  if constexpr (std::is_same_v<From, F16>)
    vector("v_cvt_norm_" + types, [](From a) { return normalized<To>(a); });
}

template <class To> Pair<To> narrowPair(Mode mode, F32 a, F32 b, Rounding rounding) {
  auto narrow = [&](F32 source) {
    u64 bits = convert<To>(source, rounding).bits;
    return To{mode.flushesOutput(To::type) ? To::format.flush(bits) : bits};
  };
  return {narrow(a), narrow(b)};
}

} // namespace

void addConversionInstructions(Table& table) {
  VectorDefiner vector{table};
  addFloatToFloat<F16, F32>(vector, "v_cvt_f16_f32").scalar("s_cvt_f16_f32");
  addFloatToFloat<F32, F16>(vector, "v_cvt_f32_f16")
      .scalar("s_cvt_f32_f16")
      .also("s_cvt_hi_f32_f16", {.readsHighHalf = true});
  addFloatToFloat<F32, F64>(vector, "v_cvt_f32_f64");
  addFloatToFloat<F64, F32>(vector, "v_cvt_f64_f32");
  vector("v_cvt_f32_bf16", [](BF16 a) { return F32{a.bits << 16}; },
         {.denormals = Traits::Denormals::Kept});

  addBothWays<F16, i16>(vector, "f16", "i16");
  addBothWays<F16, u16>(vector, "f16", "u16");
  addBothWays<F32, i32>(vector, "f32", "i32");
  addBothWays<F32, u32>(vector, "f32", "u32");
  addBothWays<F64, i32>(vector, "f64", "i32");
  addBothWays<F64, u32>(vector, "f64", "u32");
  for (u32 byte = 0; byte < 4; ++byte)
    vector("v_cvt_f32_ubyte" + llvm::Twine(byte),
           [](Env env, u32 a) { return fromInteger<F32>(env, u8(a >> 8 * env.immediate)); },
           {.immediate = byte});
  vector("v_cvt_off_f32_i4",
         [](i32 a) { return F32{ieee::fromDouble(F32::format, bitField(a, 0, 4) / 16.0)}; });
  vector("v_cvt_flr_i32_f32 v_cvt_floor_i32_f32",
         [](F32 a) { return toInteger<i32>(a, Rounding::Down); });
  vector("v_cvt_rpi_i32_f32 v_cvt_nearest_i32_f32", [](Env env, F32 a) {
    return toInteger<i32>(sum(env.mode, a, F32{std::bit_cast<u32>(0.5F)}), Rounding::Down);
  });

  vector("v_cvt_pk_i16_f32",
         [](F32 a, F32 b) { return Pair{toInteger<i16>(a), toInteger<i16>(b)}; });
  vector("v_cvt_pk_u16_f32",
         [](F32 a, F32 b) { return Pair{toInteger<u16>(a), toInteger<u16>(b)}; });
  vector("v_pack_b32_f16", [](F16 a, F16 b) { return Pair{a, b}; });
  vector("v_cvt_pkrtz_f16_f32 v_cvt_pk_rtz_f16_f32", [](Env env, F32 a, F32 b) {
    return narrowPair<F16>(env.mode, a, b, Rounding::TowardZero);
  }).scalar("s_cvt_pk_rtz_f16_f32");
  vector("v_cvt_pk_f16_f32", [](Env env, F32 a, F32 b) {
    return narrowPair<F16>(env.mode, a, b, Rounding::NearestEven);
  });
  vector("v_cvt_pk_bf16_f32", [](Env env, F32 a, F32 b) {
    return narrowPair<BF16>(env.mode, a, b, Rounding::NearestEven);
  });
  addNormalizing<i16, F32>(vector, "i16_f32");
  addNormalizing<u16, F32>(vector, "u16_f32");
  addNormalizing<i16, F16>(vector, "i16_f16");
  addNormalizing<u16, F16>(vector, "u16_f16");
}

} // namespace lanediff::amdgpu
