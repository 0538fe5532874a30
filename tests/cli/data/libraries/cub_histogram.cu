// LANEDIFF: {"grid": [1], "block": [64], "args": [{"type": "i8", "count": 256, "seed": 1},{"type": "i32", "count": 32}]}
#include <cub/block/block_histogram.cuh>
#include <cub/thread/thread_load.cuh>
extern "C" __global__ void k(const unsigned char* in, unsigned* out) {
  using Histogram = cub::BlockHistogram<unsigned char, 64, 4, 32, cub::BLOCK_HISTO_ATOMIC>;
  __shared__ Histogram::TempStorage storage;
  __shared__ unsigned bins[32];
  unsigned char samples[4];
  for (int i = 0; i < 4; ++i) samples[i] = cub::ThreadLoad<cub::LOAD_CG>(in + 4 * threadIdx.x + i) % 32;
  Histogram(storage).Histogram(samples, bins);
  __syncthreads();
  if (threadIdx.x < 32) out[threadIdx.x] = bins[threadIdx.x];
}
