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

} // namespace lanediff
