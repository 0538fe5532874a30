// LANEDIFF: {"grid": [1], "block": [64], "args": [{"type": "f16", "count": 128, "seed": 1},{"type": "f16", "count": 512}]}
#include <cuda_fp16.h>
extern "C" __global__ void k(const __half2* in, __half2* out) {
  __half2 x = __hmin2(__habs2(in[threadIdx.x]), __float2half2_rn(4));
  out[threadIdx.x] = h2exp(__hneg2(x));
  out[64 + threadIdx.x] = __h2div(x, __hadd2(h2sqrt(x), __float2half2_rn(1)));
  out[128 + threadIdx.x] = __hfma2_relu(x, __lowhigh2highlow(x), __hgt2(x, __float2half2_rn(1)));
  out[192 + threadIdx.x] = __halves2half2(hlog(__hadd(x.x, __half(2))), hrint(__hmul_sat(x.x, x.y)));
}
