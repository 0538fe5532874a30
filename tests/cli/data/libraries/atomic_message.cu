// LANEDIFF: {"grid": [2], "block": [32], "args": [{"type": "i32", "count": 32, "seed": 1},{"type": "i32", "count": 32},{"type": "i32", "count": 2},{"type": "i32", "count": 32}]}
#include <cuda/atomic>
extern "C" __global__ void k(const int* in, int* box, int* flags, int* out) {
  cuda::atomic_ref<int, cuda::thread_scope_device> ready(flags[0]), top(flags[1]);
  if (blockIdx.x == 0) {
    box[threadIdx.x] = in[threadIdx.x] ^ 5;
    ready.fetch_add(1, cuda::memory_order_release);
    return;
  }
  while (ready.load(cuda::memory_order_acquire) < 32) {}
  out[threadIdx.x] = box[31 - threadIdx.x];
  top.fetch_max(box[threadIdx.x], cuda::memory_order_relaxed);
}
