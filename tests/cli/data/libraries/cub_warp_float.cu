// LANEDIFF: {"grid": [1], "block": [64], "args": [{"type": "f32", "count": 64, "seed": 1},{"type": "f32", "count": 64},{"type": "f64", "count": 2}]}
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
extern "C" __global__ void k(const float* in, float* scans, double* sums) {
  __shared__ cub::WarpScan<float>::TempStorage scan[2];
  __shared__ cub::WarpReduce<double>::TempStorage reduce[2];
  float x = rsqrtf(fabsf(in[threadIdx.x]) + 1);
  cub::WarpScan<float>(scan[threadIdx.x / 32]).InclusiveSum(x, scans[threadIdx.x]);
  double sum = cub::WarpReduce<double>(reduce[threadIdx.x / 32]).Sum(x);
  if (threadIdx.x % 32 == 0) sums[threadIdx.x / 32] = sum;
}
