// A seeded source of bits that gives the same sequence on every machine.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Endian.h>

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace lanediff {

/// SplitMix64. Seeded buffers in stored cases depend on this exact sequence.
class Random {
public:
  explicit Random(uint64_t seed) : state(seed) {}

  /// The `index`th of a family of unrelated sequences.
  Random(uint64_t seed, uint64_t index) : state(Random(Random(seed).next() ^ index).next()) {}

  uint64_t next() {
    uint64_t z = state += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  /// A number in [0, bound).
  uint32_t below(uint32_t bound) { return ((next() >> 32) * bound) >> 32; }

  void fill(llvm::MutableArrayRef<uint8_t> bytes) {
    for (; bytes.size() >= sizeof(uint64_t); bytes = bytes.drop_front(sizeof(uint64_t)))
      llvm::support::endian::write64le(bytes.data(), next());
    if (bytes.empty()) return;
    uint64_t word = next();
    std::memcpy(bytes.data(), &word, bytes.size());
  }

private:
  uint64_t state;
};

} // namespace lanediff
