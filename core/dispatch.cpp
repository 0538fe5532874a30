#include "core/dispatch.h"

#include <llvm/Support/FormatVariadic.h>

namespace lanediff {
namespace {

std::string describePoint(Dim3 sizes, uint64_t index) {
  if (sizes.volume() == sizes.x) return std::to_string(index);
  Dim3 point = sizes.at(index);
  return llvm::formatv("({0},{1},{2})", point.x, point.y, point.z);
}

} // namespace

std::string ThreadId::name() const {
  std::string text = "thread " + describePoint(block, index % block.volume());
  if (grid.volume() > 1) text += " of block " + describePoint(grid, index / block.volume());
  return text;
}

Dispatch::Membership Dispatch::membershipOf(uint64_t blockIndex) const {
  Dim3 sizes = cluster.value_or(Dim3{}), at = grid.at(blockIndex);
  return {sizes,
          {grid.x / sizes.x, grid.y / sizes.y, grid.z / sizes.z},
          {at.x / sizes.x, at.y / sizes.y, at.z / sizes.z},
          {at.x % sizes.x, at.y % sizes.y, at.z % sizes.z}};
}

uint64_t Dispatch::blockOf(uint64_t clusterIndex, uint32_t rank) const {
  auto [sizes, clusters, first, second] = membershipOf(0);
  Dim3 outer = clusters.at(clusterIndex), inner = sizes.at(rank);
  return grid.indexOf(
      {outer.x * sizes.x + inner.x, outer.y * sizes.y + inner.y, outer.z * sizes.z + inner.z});
}

} // namespace lanediff
