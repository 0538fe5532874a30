// Dot products of the elements packed in two registers.
#include "executors/amdgpu/isa/bit_math.h"
#include "executors/amdgpu/isa/vector.h"

namespace lanediff::amdgpu {
namespace {

constexpr u32 neitherSigned = 0, bothSigned = 3;

/// Bits 0 and 1 of `signs` say whether the elements of `a` and of `b` are signed.
i64 dot(u32 a, u32 b, unsigned size, u32 signs) {
  auto element = [&](u32 packed, unsigned at, bool isSigned) {
    return isSigned ? i64{bitField<i32>(packed, at, size)} : i64{bitField(packed, at, size)};
  };
  i64 total = 0;
  for (unsigned at = 0; at < 32; at += size)
    total += element(a, at, bitOf(signs, 0)) * element(b, at, bitOf(signs, 1));
  return total;
}

template <unsigned Size> void addNarrow(VectorDefiner vector) {
  std::string stem = "v_dot" + std::to_string(32 / Size), size = std::to_string(Size);
  vector(stem + "_u32_u" + size,
         [](u32 a, u32 b, u32 c) { return Exact<u32>{dot(a, b, Size, neitherSigned) + c}; });
  vector(stem + "_i32_i" + size,
         [](const Context& context, u32 a, u32 b, i32 c) {
           return Exact<i32>{dot(a, b, Size, context.immediate) + c};
         },
         {.immediate = bothSigned})
      .accumulating(stem + "c_i32_i" + size)
      .also(stem + "_i32_iu" + size, {.immediateFrom = "neg_lo"});
}

template <class T> i64 dot(Pair<T> a, Pair<T> b) {
  return i64{a.low} * b.low + i64{a.high} * b.high;
}

/// The manuals give neither the order nor the precision of the two additions. Single-precision
/// denormals are flushed whatever the mode (CDNA3 6.4).
template <class T> VectorEntry addFloat(VectorDefiner vector, const llvm::Twine& name) {
  return vector(name,
                [](const Context& context, Pair<T> a, Pair<T> b, F32 c) {
                  double total = a.low.value() * b.low.value() + a.high.value() * b.high.value();
                  return F32{
                      ieee::fromDouble(F32::format, total + c.value(), context.approximation)};
                },
                {.denormals = Traits::Denormals::Flushed, .approximate = true, .isProduct = true});
}

} // namespace

void addDotInstructions(Table& table) {
  VectorDefiner vector{table};
  addNarrow<8>(vector);
  addNarrow<4>(vector);
  vector("v_dot2_u32_u16",
         [](Pair<u16> a, Pair<u16> b, u32 c) { return Exact<u32>{dot(a, b) + c}; });
  vector("v_dot2_i32_i16", [](Pair<i16> a, Pair<i16> b, i32 c) {
    return Exact<i32>{dot(a, b) + c};
  }).accumulating("v_dot2c_i32_i16");
  addFloat<F16>(vector, "v_dot2_f32_f16").accumulating("v_dot2c_f32_f16 v_dot2acc_f32_f16");
  addFloat<BF16>(vector, "v_dot2_f32_bf16").accumulating("v_dot2c_f32_bf16 v_dot2acc_f32_bf16");
}

} // namespace lanediff::amdgpu
