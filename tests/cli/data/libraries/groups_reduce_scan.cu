// LANEDIFF: {"grid": [1], "block": [64], "args": [{"type": "i32", "count": 64, "seed": 1},{"type": "i32", "count": 192}]}
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
namespace cg = cooperative_groups;
extern "C" __global__ void k(const unsigned* in, unsigned* out) {
  auto tile = cg::tiled_partition<32>(cg::this_thread_block());
  unsigned v = in[threadIdx.x];
  out[threadIdx.x] = cg::reduce(tile, v, cg::plus<unsigned>());
  out[64 + threadIdx.x] = cg::inclusive_scan(tile, v);
  out[128 + threadIdx.x] = tile.ballot(v & 1) + tile.match_any(v % 3);
}
