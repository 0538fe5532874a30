// Bit operations that the scalar and the vector unit define in the same way.
#pragma once

#include "executors/amdgpu/types.h"

#include <llvm/Support/MathExtras.h>

namespace lanediff::amdgpu {

template <class T> inline constexpr unsigned width = 8 * sizeof(T);

/// Shift amounts and bit positions use only as many bits as the operand needs.
template <class T> unsigned positionIn(u32 amount) { return amount % width<T>; }

/// The searches give -1 when they find nothing.
template <class T> i32 firstOneFromBottom(T a) { return a ? llvm::countr_zero(a) : -1; }
template <class T> i32 firstOneFromTop(T a) { return a ? llvm::countl_zero(a) : -1; }
template <class T> i32 firstUnlikeSign(T a) {
  return firstOneFromTop(std::make_unsigned_t<T>(a < 0 ? ~a : a));
}

template <class T> T bitMask(u32 size, u32 offset) {
  return ((T{1} << positionIn<T>(size)) - 1) << positionIn<T>(offset);
}

/// Extends by T's signedness.
template <class T> T bitField(T a, u32 offset, u32 size) {
  if (size == 0) return 0;
  unsigned spare = width<T> - std::min(size, width<T>);
  return T(std::make_unsigned_t<T>(a >> positionIn<T>(offset)) << spare) >> spare;
}

} // namespace lanediff::amdgpu
