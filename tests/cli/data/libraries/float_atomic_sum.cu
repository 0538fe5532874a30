// LANEDIFF: {"grid": [2], "block": [64], "args": [{"type": "f32", "count": 128, "seed": 1},{"type": "f32", "count": 2}]}
extern "C" __global__ void k(const float* in, float* total) {
  float x = in[blockIdx.x * 64 + threadIdx.x];
  atomicAdd(total + threadIdx.x % 2, __expf(-fabsf(x)) + 0.1f);
}
