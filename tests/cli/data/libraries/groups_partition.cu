// LANEDIFF: {"grid": [1], "block": [64], "args": [{"type": "i32", "count": 64, "seed": 1}, {"type": "i32", "count": 128}]}
#include <cooperative_groups.h>
namespace cg = cooperative_groups;
extern "C" __global__ void k(const unsigned* in, unsigned* out) {
  auto tile = cg::tiled_partition<32>(cg::this_thread_block());
  unsigned v = in[threadIdx.x];
  auto group = cg::labeled_partition(tile, v % 3);
  out[threadIdx.x] = 100 * group.size() + group.thread_rank();
  out[64 + threadIdx.x] = cg::tiled_partition<4>(tile).shfl_xor(v, 1) + tile.any(v % 7 == 0);
}
