// LANEDIFF: {"grid": [1], "block": [96], "args": [{"type": "i64", "count": 96, "seed": 1},{"type": "i64", "count": 96}]}
#include <cub/block/block_scan.cuh>
extern "C" __global__ void k(const unsigned long long* in, unsigned long long* out) {
  using Scan = cub::BlockScan<unsigned long long, 96, cub::BLOCK_SCAN_WARP_SCANS>;
  __shared__ Scan::TempStorage storage;
  Scan(storage).ExclusiveSum(in[threadIdx.x], out[threadIdx.x]);
}
