// The operators that atomics and warp-wide reductions both have.
#pragma once

#include "executors/ptx/isa/floats.h"

namespace lanediff::ptx {

inline u64 bitwiseAnd(const Qualifiers&, u64 a, u64 b, u64) { return a & b; }
inline u64 bitwiseOr(const Qualifiers&, u64 a, u64 b, u64) { return a | b; }
inline u64 bitwiseXor(const Qualifiers&, u64 a, u64 b, u64) { return a ^ b; }
inline u64 integerAdd(const Qualifiers&, u64 a, u64 b, u64) { return a + b; }

inline u64 integerMin(const Qualifiers& q, u64 a, u64 b, u64) {
  return q.type.isSigned() ? u64(std::min(s64(a), s64(b))) : std::min(a, b);
}

inline u64 integerMax(const Qualifiers& q, u64 a, u64 b, u64) {
  return q.type.isSigned() ? u64(std::max(s64(a), s64(b))) : std::max(a, b);
}

/// Applies an operator to two registers of the mnemonic's type, integer or floating-point.
inline u64 applyToElements(const Qualifiers& q, Operation operation, u64 a, u64 b) {
  if (q.type.isFloat()) return applyToFloats(q, operation, a, b, b);
  return operation(q, q.type.element(a), q.type.element(b), 0);
}

} // namespace lanediff::ptx
