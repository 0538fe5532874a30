// Integers into and out of little-endian bytes.
#pragma once

#include "core/bytes.h"

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/ArrayRef.h>

#include <cstring>

namespace lanediff {

/// The width of `value` is whole bytes.
inline void appendElement(Bytes& bytes, const llvm::APInt& value) {
  const auto* raw = reinterpret_cast<const uint8_t*>(value.getRawData());
  bytes.insert(bytes.end(), raw, raw + value.getBitWidth() / 8);
}

/// The `index`th element of `size` bytes, at most 8.
inline uint64_t elementAt(llvm::ArrayRef<uint8_t> bytes, uint64_t index, unsigned size) {
  uint64_t element = 0;
  std::memcpy(&element, &bytes[index * size], size);
  return element;
}

} // namespace lanediff
