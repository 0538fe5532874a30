// A launch reduced to bytes: what the reference and every executor start from.
#pragma once

#include "core/bytes.h"

#include <optional>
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

  /// The inverse of `at`.
  uint64_t indexOf(Dim3 point) const { return point.x + uint64_t{x} * (point.y + y * point.z); }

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
  /// The bytes are copied to NVPTX's constant memory.
  Constant,
  /// Each block gets so many bytes of shared memory, which are not initialised.
  Shared,
};

inline constexpr uint64_t sharedParameterAlignment = 16;

struct Parameter {
  Passing passing = Passing::Buffer;
  Bytes bytes;

  /// No driver of a card takes the others.
  bool suitsDrivers() const { return passing == Passing::Buffer || passing == Passing::Value; }
};

inline constexpr uint64_t bufferAlignment = 256;

struct Dispatch {
  std::string kernel;
  Dim3 grid, block;
  std::vector<Parameter> args;
  /// Dynamic shared memory, for each block.
  uint32_t sharedBytes = 0;
  /// In blocks, dividing the grid. Absent, the launch has no clusters: each block is one.
  std::optional<Dim3> cluster;

  ThreadId thread(uint64_t index) const { return {index, grid, block}; }

  /// Where a block lies among the clusters. Blocks are given by their index in the grid.
  struct Membership {
    /// The sizes of a cluster in blocks, and of the grid in clusters.
    Dim3 sizes, clusters;
    /// The coordinates of its cluster in the grid, and of the block in that cluster.
    Dim3 cluster, block;

    uint64_t index() const { return clusters.indexOf(cluster); }
    uint32_t rank() const { return sizes.indexOf(block); }
  };
  Membership membershipOf(uint64_t blockIndex) const;
  /// The index in the grid of the block with that rank in that cluster.
  uint64_t blockOf(uint64_t clusterIndex, uint32_t rank) const;
};

} // namespace lanediff
