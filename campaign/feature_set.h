// Counts the distinct features of emitted code.
#pragma once

#include <llvm/ADT/BitVector.h>

namespace lanediff::campaign {

/// Remembers hashes in fixed space. One in a few hundred is taken for another.
class FeatureSet {
public:
  /// Whether it is new.
  bool insert(uint32_t feature) {
    bits.resize(1 << 25);
    if (bits.test(feature % bits.size())) return false;
    bits.set(feature % bits.size());
    ++count;
    return true;
  }

  uint64_t size() const { return count; }

private:
  llvm::BitVector bits;
  uint64_t count = 0;
};

} // namespace lanediff::campaign
