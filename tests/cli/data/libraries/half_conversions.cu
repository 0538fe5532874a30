// LANEDIFF: {"grid": [1], "block": [64], "args": [{"type": "f32", "count": 64, "seed": 1},{"type": "i32", "count": 256}]}
#include <cuda_fp16.h>
extern "C" __global__ void k(const float* in, int* out) {
  float x = in[threadIdx.x];
  out[threadIdx.x] = __half_as_short(__float2half_rz(x)) - __half_as_short(__float2half_ru(x));
  out[64 + threadIdx.x] = __half2int_rd(__float2half(x));
  out[128 + threadIdx.x] = __half_as_ushort(__int2half_rn(threadIdx.x * 77));
  out[192 + threadIdx.x] = __hlt(__double2half(x), __float2half_rd(x * 0.5f));
}
