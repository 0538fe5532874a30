// LANEDIFF: {"grid": [1], "block": [64], "args": [{"type": "i32", "count": 256, "seed": 1}]}
#include <cub/block/block_load.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_store.cuh>
extern "C" __global__ void k(int* data) {
  using Sort = cub::BlockRadixSort<int, 64, 4>;
  __shared__ Sort::TempStorage storage;
  int keys[4];
  cub::LoadDirectBlockedVectorized(threadIdx.x, data, keys);
  Sort(storage).Sort(keys);
  cub::StoreDirectBlocked(threadIdx.x, data, keys);
}
