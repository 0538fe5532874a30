// LANEDIFF: {"grid": [1], "block": [64], "args": [{"type": "i32", "count": 64, "seed": 1},{"type": "i32", "count": 64}]}
#include <cuda_awbarrier_primitives.h>
extern "C" __global__ void k(const int* in, int* out) {
  __shared__ __mbarrier_t barrier;
  __shared__ int tile[64];
  if (threadIdx.x == 0) __mbarrier_init(&barrier, 64);
  __syncthreads();
  tile[threadIdx.x] = in[threadIdx.x];
  __mbarrier_token_t token = __mbarrier_arrive(&barrier);
  while (!__mbarrier_test_wait(&barrier, token)) {}
  out[threadIdx.x] = tile[63 - threadIdx.x];
}
