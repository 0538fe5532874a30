// What the name of a matrix instruction, or of its intrinsic, says.
#pragma once

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/StringRef.h>

#include <cstdint>
#include <optional>

namespace lanediff::matrix {

/// `Tf32` is a single of which ten bits of fraction count. The `Fnuz` ones are CDNA3's.
enum class Number : uint8_t {
  F64,
  F32,
  Tf32,
  F16,
  BF16,
  E4M3,
  E5M2,
  E4M3Fnuz,
  E5M2Fnuz,
  E2M3,
  E3M2,
  E2M1,
  S32,
  S8,
  U8,
  S4,
  U4,
  B1,
};

unsigned bitsOf(Number number);
inline bool isInteger(Number number) { return number >= Number::S32; }
inline bool isSigned(Number number) {
  return number == Number::S32 || number == Number::S8 || number == Number::S4;
}
/// Of a float.
const llvm::fltSemantics& semanticsOf(Number number);
/// By either vendor's name, such as `bf8` or `e5m2`. AMD's `iu8` and `iu4` count as unsigned.
std::optional<Number> numberNamed(llvm::StringRef name);
/// What CDNA3 takes the 8-bit formats for.
Number withoutNegativeZero(Number number);

/// D, of m by n, is A, of m by k, times B, plus C.
struct Shape {
  unsigned m = 0, n = 0, k = 0;
};

enum class Matrix : uint8_t { A, B, C };

struct Name {
  Shape shape;
  Number a = Number::F16, b = Number::F16, c = Number::F32, d = Number::F32;
  /// The rest is PTX's. For a load or a store, which matrix it moves; all four have its type.
  std::optional<Matrix> moved;
  /// Of A and B, or first of the matrix that is moved.
  std::array<bool, 2> isColumnMajor{};
  bool saturates = false;
  /// Whether two bits are multiplied by `xor`, and not by `and`.
  bool usesXor = false;

  /// A dense, unscaled MFMA or WMMA: `v_mfma_f32_4x4x4_16b_f16`, or `mfma.f32.4x4x4f16`.
  static std::optional<Name> ofAmdgpu(llvm::StringRef name);
  /// A dense, unscaled `mma` or `wmma`.
  static std::optional<Name> ofPtx(llvm::StringRef name);
};

/// One of AMDGPU's conversions to or from floats of 8 bits or fewer that round to nearest, such as
/// `v_cvt_scalef32_pk_fp4_f32` or `cvt.pk.f32.fp8`.
struct Conversion {
  Number to, from;
  /// 1, 2 or 32.
  unsigned count;
  bool isScaled;

  static std::optional<Conversion> named(llvm::StringRef name, bool isCdna3);
  bool narrows() const { return bitsOf(to) <= 8; }
  /// With two, the elements come from each in turn.
  unsigned sources() const { return from == Number::F32 ? 2 : 1; }
};

} // namespace lanediff::matrix
