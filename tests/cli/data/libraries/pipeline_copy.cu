// LANEDIFF: {"grid": [1], "block": [64], "args": [{"type": "i32", "count": 512, "seed": 1},{"type": "i32", "count": 64}]}
#include <cuda/pipeline>
extern "C" __global__ void k(const int4* in, unsigned* out) {
  __shared__ int4 tile[2][64];
  auto pipeline = cuda::make_pipeline();
  for (int stage = 0; stage < 2; ++stage) {
    pipeline.producer_acquire();
    cuda::memcpy_async(&tile[stage][threadIdx.x], in + 64 * stage + threadIdx.x, sizeof(int4), pipeline);
    pipeline.producer_commit();
  }
  unsigned sum = 0;
  for (int stage = 0; stage < 2; ++stage) {
    pipeline.consumer_wait();
    __syncthreads();
    sum += tile[stage][63 - threadIdx.x].x ^ tile[stage][threadIdx.x].w;
    pipeline.consumer_release();
  }
  out[threadIdx.x] = sum;
}
