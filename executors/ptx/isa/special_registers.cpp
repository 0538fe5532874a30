#include "executors/ptx/isa/special_registers.h"

#include "executors/ptx/machine/block.h"

#include <llvm/ADT/STLExtras.h>

namespace lanediff::ptx {
namespace {

using llvm::StringRef;
using W = const Warp&;

template <u64 Value> u64 constant(W, unsigned) { return Value; }
u64 unspecified(W warp, unsigned) { return warp.grid.garbage.next(); }
u64 time(W warp, unsigned) { return warp.grid.stepsTaken(); }
u64 timeHigh(W warp, unsigned) { return warp.grid.stepsTaken() >> 32; }

template <u64 Offset> u64 reservedShared(W warp, unsigned) {
  return inRank(warp.grid.reservedShared + Offset, warp.block.rank);
}

struct Scalar {
  StringRef name;
  u64 (*read)(W, unsigned lane);
};

Dispatch::Membership membership(W warp) {
  return warp.grid.dispatch.membershipOf(warp.block.index);
}

// The device has one multiprocessor.
constexpr Scalar scalars[] = {
    {"%laneid", [](W, unsigned lane) { return u64{lane}; }},
    {"%lanemask_eq", [](W, unsigned lane) { return u64{1} << lane; }},
    {"%lanemask_lt", [](W, unsigned lane) { return (u64{1} << lane) - 1; }},
    {"%lanemask_le", [](W, unsigned lane) { return (u64{2} << lane) - 1; }},
    {"%lanemask_ge", [](W, unsigned lane) { return -(u64{1} << lane); }},
    {"%lanemask_gt", [](W, unsigned lane) { return -(u64{2} << lane); }},
    {"%warpid", [](W warp, unsigned) { return u64{warp.index}; }},
    {"%nwarpid", constant<64>},
    {"%smid", constant<0>},
    {"%nsmid", constant<1>},
    {"%gridid", constant<1>},
    {"%is_explicit_cluster",
     [](W warp, unsigned) { return u64{warp.grid.dispatch.cluster.has_value()}; }},
    {"%cluster_ctarank", [](W warp, unsigned) { return u64{warp.block.rank}; }},
    {"%cluster_nctarank", [](W warp, unsigned) { return membership(warp).sizes.volume(); }},
    {"%dynamic_smem_size", [](W warp, unsigned) { return u64{warp.grid.dispatch.sharedBytes}; }},
    {"%total_smem_size", [](W warp, unsigned) { return warp.grid.totalSharedBytes(); }},
    {"%reserved_smem_offset_begin", reservedShared<0>},
    {"%reserved_smem_offset_0", reservedShared<0>},
    {"%reserved_smem_offset_1", reservedShared<Grid::reservedPart>},
    {"%current_graph_exec", constant<0>},
    {"%clock", time},
    {"%clock64", time},
    {"%clock_hi", timeHigh},
    {"%globaltimer", time},
    {"%globaltimer_lo", time},
    {"%globaltimer_hi", timeHigh},
    // These two stand for numbered families.
    {"%pm", unspecified},
    {"%envreg", unspecified},
};

struct Vector {
  StringRef name;
  Dim3 (*read)(W, unsigned lane);
};

Dim3 blockInGrid(W warp, unsigned) { return warp.grid.dispatch.grid.at(warp.block.index); }
Dim3 gridSize(W warp, unsigned) { return warp.grid.dispatch.grid; }

constexpr Vector vectors[] = {
    {"%tid",
     [](W warp, unsigned lane) { return warp.grid.dispatch.block.at(warp.threadInBlock(lane)); }},
    {"%ntid", [](W warp, unsigned) { return warp.grid.dispatch.block; }},
    {"%ctaid", blockInGrid},
    {"%nctaid", gridSize},
    {"%clusterid", [](W warp, unsigned) { return membership(warp).cluster; }},
    {"%nclusterid", [](W warp, unsigned) { return membership(warp).clusters; }},
    {"%cluster_ctaid", [](W warp, unsigned) { return membership(warp).block; }},
    {"%cluster_nctaid", [](W warp, unsigned) { return membership(warp).sizes; }},
};

constexpr StringRef components[] = {"x", "y", "z", "w"};

} // namespace

bool isSpecialVector(StringRef name) {
  return llvm::any_of(vectors, [&](const Vector& vector) { return vector.name == name; });
}

std::optional<u32> findSpecialRegister(StringRef name, unsigned element) {
  auto [base, component] = name.split('.');
  StringRef family =
      base.starts_with("%pm") || base.starts_with("%envreg") ? base.rtrim("0123456789_") : base;
  for (auto [index, scalar] : llvm::enumerate(scalars))
    if (scalar.name == family && component.empty()) return index;
  for (auto [index, vector] : llvm::enumerate(vectors)) {
    if (vector.name != base) continue;
    const StringRef* found =
        component.empty() ? components + element : llvm::find(components, component);
    if (found == std::end(components)) unsupported("unsupported use of " + name);
    return std::size(scalars) + index * std::size(components) + (found - components);
  }
  if (base.contains("_smem_")) unsupported("unsupported special register " + name);
  return std::nullopt;
}

u64 readSpecialRegister(u32 index, const Warp& warp, unsigned lane) {
  if (index < std::size(scalars)) return scalars[index].read(warp, lane);
  index -= std::size(scalars);
  Dim3 value = vectors[index / std::size(components)].read(warp, lane);
  return std::array{value.x, value.y, value.z, 0U}[index % std::size(components)];
}

} // namespace lanediff::ptx
