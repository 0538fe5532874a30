// Vector integer arithmetic.
#include "executors/amdgpu/isa/bit_math.h"
#include "executors/amdgpu/isa/vector.h"

namespace lanediff::amdgpu {
namespace {

constexpr Traits legacy{.otherHalf = Traits::OtherHalf::Cleared};

template <class T> i64 low24(T a) { return bitField(a, 0, 24); }

Carrying<Exact<u32>> withCarry(i64 exact) { return {{exact}, exact != u32(exact)}; }

u64 wrapOrClamp(const Context& context, __int128 exact) {
  return context.clamp ? std::clamp<__int128>(exact, 0, UINT64_MAX) : exact;
}

void addSums(VectorDefiner vector) {
  vector("v_add_nc_u64",
         [](const Context& context, u64 a, u64 b) { return wrapOrClamp(context, __int128{a} + b); },
         {.takesClamp = true});
  vector("v_sub_nc_u64",
         [](const Context& context, u64 a, u64 b) { return wrapOrClamp(context, __int128{a} - b); },
         {.takesClamp = true});
  vector("v_add_u32 v_add_nc_u32", [](u32 a, u32 b) { return Exact<u32>{i64{a} + b}; });
  vector("v_sub_u32 v_sub_nc_u32", [](u32 a, u32 b) {
    return Exact<u32>{i64{a} - b};
  }).reversed("v_subrev_u32 v_subrev_nc_u32");
  vector("v_add_i32 v_add_nc_i32", [](i32 a, i32 b) { return Exact<i32>{i64{a} + b}; });
  vector("v_sub_i32 v_sub_nc_i32", [](i32 a, i32 b) { return Exact<i32>{i64{a} - b}; });
  vector("v_add_u16 v_add_nc_u16", [](u16 a, u16 b) {
    return Exact<u16>{a + b};
  }).packed("v_pk_add_u16");
  vector("v_sub_u16 v_sub_nc_u16", [](u16 a, u16 b) { return Exact<u16>{a - b}; })
      .reversed("v_subrev_u16")
      .packed("v_pk_sub_u16");
  vector("v_add_i16 v_add_nc_i16", [](i16 a, i16 b) {
    return Exact<i16>{a + b};
  }).packed("v_pk_add_i16");
  vector("v_sub_i16 v_sub_nc_i16", [](i16 a, i16 b) {
    return Exact<i16>{a - b};
  }).packed("v_pk_sub_i16");

  vector("v_add_co_u32", [](u32 a, u32 b) { return withCarry(i64{a} + b); });
  vector("v_sub_co_u32", [](u32 a, u32 b) {
    return withCarry(i64{a} - b);
  }).reversed("v_subrev_co_u32");
  vector("v_addc_co_u32 v_add_co_ci_u32",
         [](u32 a, u32 b, bool c) { return withCarry(i64{a} + b + c); });
  vector("v_subb_co_u32 v_sub_co_ci_u32", [](u32 a, u32 b, bool c) {
    return withCarry(i64{a} - b - c);
  }).reversed("v_subbrev_co_u32 v_subrev_co_ci_u32");

  vector("v_add3_u32", [](u32 a, u32 b, u32 c) { return a + b + c; });
  vector("v_xad_u32", [](u32 a, u32 b, u32 c) { return (a ^ b) + c; });
  vector("v_lshl_add_u32", [](u32 a, u32 n, u32 c) { return (a << n % 32) + c; });
  vector("v_add_lshl_u32", [](u32 a, u32 b, u32 n) { return (a + b) << n % 32; });
  // The hardware treats a count of 5 to 7 as zero.
  vector("v_lshl_add_u64", [](u64 a, u32 n, u64 c) { return (n % 8 <= 4 ? a << n % 8 : a) + c; });
}

void addProducts(VectorDefiner vector) {
  vector("v_mul_lo_u32", [](u32 a, u32 b) { return a * b; });
  vector("v_mul_hi_u32", [](u32 a, u32 b) { return u32((u64{a} * b) >> 32); });
  vector("v_mul_hi_i32", [](i32 a, i32 b) { return i32((i64{a} * b) >> 32); });
  vector("v_mul_u32_u24", [](u32 a, u32 b) { return Exact<u32>{low24(a) * low24(b)}; });
  vector("v_mul_i32_i24", [](i32 a, i32 b) { return Exact<i32>{low24(a) * low24(b)}; });
  vector("v_mul_hi_u32_u24", [](u32 a, u32 b) { return u32((low24(a) * low24(b)) >> 32); });
  vector("v_mul_hi_i32_i24", [](i32 a, i32 b) { return i32((low24(a) * low24(b)) >> 32); });
  vector("v_mul_lo_u16", [](u16 a, u16 b) {
    return Exact<u16>{i64{a} * b};
  }).packed("v_pk_mul_lo_u16");

  vector("v_mad_u32_u24", [](u32 a, u32 b, u32 c) { return Exact<u32>{low24(a) * low24(b) + c}; });
  vector("v_mad_i32_i24", [](i32 a, i32 b, i32 c) { return Exact<i32>{low24(a) * low24(b) + c}; });
  vector("v_mad_u32_u16", [](u16 a, u16 b, u32 c) { return Exact<u32>{i64{a} * b + c}; });
  vector("v_mad_i32_i16", [](i16 a, i16 b, i32 c) { return Exact<i32>{i64{a} * b + c}; });
  vector("v_mad_u16", [](u16 a, u16 b, u16 c) { return Exact<u16>{i64{a} * b + c}; })
      .also("v_mad_legacy_u16", legacy)
      .packed("v_pk_mad_u16");
  vector("v_mad_i16", [](i16 a, i16 b, i16 c) { return Exact<i16>{i64{a} * b + c}; })
      .also("v_mad_legacy_i16", legacy)
      .packed("v_pk_mad_i16");

  vector("v_mad_u32", [](u32 a, u32 b, u32 c) { return a * b + c; });
  vector("v_mul_u64", [](u64 a, u64 b) { return a * b; });
  vector("v_mad_nc_u64_u32", [](u32 a, u32 b, u64 c) { return u64{a} * b + c; });
  vector("v_mad_nc_i64_i32", [](i32 a, i32 b, i64 c) { return i64(u64(i64{a} * b) + c); });
  // The carry is bit 64 of the exact sum.
  vector("v_mad_u64_u32 v_mad_co_u64_u32", [](u32 a, u32 b, u64 c) {
    u64 sum = u64{a} * b + c;
    return Carrying<u64>{sum, sum < c};
  });
  vector("v_mad_i64_i32 v_mad_co_i64_i32", [](i32 a, i32 b, i64 c) {
    __int128 sum = __int128{a} * b + c;
    return Carrying<i64>{i64(sum), sum < 0};
  });
}

/// With `clamp`, these give nothing below zero (CDNA5 V_ADD_MAX_I32).
template <class T> T rectified(const Context& context, T a) {
  return context.clamp ? std::max(a, T{0}) : a;
}

template <class T> void addOrderingOfSums(VectorDefiner vector, const std::string& type) {
  vector("v_add_min_" + type,
         [](const Context& context, T a, T b, T c) {
           return rectified(context, std::min(saturate<T>(i64{a} + b), c));
         },
         {.takesClamp = true})
      .packed("v_pk_add_min_" + type);
  vector("v_add_max_" + type,
         [](const Context& context, T a, T b, T c) {
           return rectified(context, std::max(saturate<T>(i64{a} + b), c));
         },
         {.takesClamp = true})
      .packed("v_pk_add_max_" + type);
}

template <class T> void addOrdering(VectorDefiner vector, const std::string& type) {
  using std::max, std::min;
  VectorEntry least = vector("v_min_" + type, [](T a, T b) { return min(a, b); });
  VectorEntry greatest = vector("v_max_" + type, [](T a, T b) { return max(a, b); });
  if constexpr (width<T> == 64) return;
  if constexpr (sizeof(T) < 8) addOrderingOfSums<T>(vector, type);
  vector("v_min3_" + type, [](T a, T b, T c) {
    return min(min(a, b), c);
  }).packed("v_pk_min3_" + type);
  vector("v_max3_" + type, [](T a, T b, T c) {
    return max(max(a, b), c);
  }).packed("v_pk_max3_" + type);
  vector("v_med3_" + type, [](T a, T b, T c) { return max(min(a, b), min(max(a, b), c)); });
  if constexpr (width<T> == 16) {
    least.packed("v_pk_min_" + type);
    greatest.packed("v_pk_max_" + type);
  } else {
    vector("v_maxmin_" + type, [](T a, T b, T c) { return min(max(a, b), c); });
    vector("v_minmax_" + type, [](T a, T b, T c) { return max(min(a, b), c); });
  }
}

enum class Zeros { Counted, Skipped };

/// The sum of the absolute differences of the `size`-bit elements. `zeros` is about those of `b`.
i64 differences(u32 a, u32 b, unsigned size, Zeros zeros = Zeros::Counted) {
  i64 sum = 0;
  for (unsigned at = 0; at < 32; at += size)
    if (i64 reference = bitField(b, at, size); reference || zeros == Zeros::Counted)
      sum += std::abs(bitField(a, at, size) - reference);
  return sum;
}

void addPixelOperations(VectorDefiner vector) {
  vector("v_sad_u8", [](u32 a, u32 b, u32 c) { return Exact<u32>{differences(a, b, 8) + c}; });
  vector("v_sad_u16", [](u32 a, u32 b, u32 c) { return Exact<u32>{differences(a, b, 16) + c}; });
  vector("v_sad_u32", [](u32 a, u32 b, u32 c) { return Exact<u32>{differences(a, b, 32) + c}; });
  vector("v_sad_hi_u8",
         [](u32 a, u32 b, u32 c) { return Exact<u32>{(differences(a, b, 8) << 16) + c}; });
  vector("v_msad_u8",
         [](u32 a, u32 b, u32 c) { return Exact<u32>{differences(a, b, 8, Zeros::Skipped) + c}; });
  vector("v_lerp_u8", [](u32 a, u32 b, u32 c) {
    u32 means = 0;
    for (unsigned at = 0; at < 32; at += 8)
      means |= (bitField(a, at, 8) + bitField(b, at, 8) + bitOf(c, at)) >> 1 << at;
    return means;
  });
}

template <class T> u16 packBytes(i64 low, i64 high) {
  return u8(saturate<T>(low)) | u8(saturate<T>(high)) << 8;
}

void addSaturatingPacks(VectorDefiner vector) {
  vector("v_cvt_pk_u16_u32", [](u32 a, u32 b) { return Pair{saturate<u16>(a), saturate<u16>(b)}; });
  vector("v_cvt_pk_i16_i32", [](i32 a, i32 b) { return Pair{saturate<i16>(a), saturate<i16>(b)}; });
  vector("v_sat_pk_u8_i16", [](u32 a) { return packBytes<u8>(i16(a), i16(a >> 16)); });
  vector("v_ashr_pk_i8_i32",
         [](i32 a, i32 b, u32 n) { return packBytes<i8>(a >> n % 32, b >> n % 32); });
  vector("v_ashr_pk_u8_i32",
         [](i32 a, i32 b, u32 n) { return packBytes<u8>(a >> n % 32, b >> n % 32); });
}

} // namespace

void addIntegerInstructions(Table& table) {
  VectorDefiner vector{table};
  addSums(vector);
  addProducts(vector);
  addOrdering<i16>(vector, "i16");
  addOrdering<u16>(vector, "u16");
  addOrdering<i32>(vector, "i32");
  addOrdering<u32>(vector, "u32");
  addOrdering<i64>(vector, "i64");
  addOrdering<u64>(vector, "u64");
  addPixelOperations(vector);
  addSaturatingPacks(vector);
}

} // namespace lanediff::amdgpu
