// A launch reduced to bytes: what the reference and every executor start from.
#pragma once

#include "core/bytes.h"

#include <string>
#include <vector>

namespace lanediff {

struct Dim3 {
  uint32_t x = 1, y = 1, z = 1;

  uint64_t volume() const { return uint64_t{x} * y * z; }
  /// The coordinates of the `index`th point, x varying fastest.
  Dim3 at(uint64_t index) const {
    return {uint32_t(index % x), uint32_t(index / x % y), uint32_t(index / x / y)};
  }

  bool operator==(const Dim3&) const = default;
};

/// One thread of a launch. `index` counts through all of it, block after block.
struct ThreadId {
  uint64_t index = 0;
  Dim3 grid, block;

  /// "thread 5" in a one-dimensional launch of one block, else "thread (5,1,0) of block 2".
  std::string name() const;

  bool operator==(const ThreadId&) const = default;
};

enum class Passing {
  /// The bytes are copied to global memory, and the kernel gets their address.
  Buffer,
  /// The bytes are the parameter as it would lie in memory. Where the emitted code declares
  /// another size, they are cut or padded with zeros.
  Value,
};

struct Parameter {
  Passing passing = Passing::Buffer;
  Bytes bytes;
};

inline constexpr uint64_t bufferAlignment = 256;

struct Dispatch {
  std::string kernel;
  Dim3 grid, block;
  std::vector<Parameter> args;
  /// Dynamic shared memory, for each block.
  uint32_t sharedBytes = 0;

  ThreadId thread(uint64_t index) const { return {index, grid, block}; }
};

} // namespace lanediff
