// LANEDIFF: {"grid": [1], "block": [32], "args": [{"type": "bf16", "count": 64, "seed": 1},{"type": "bf16", "count": 64}]}
#include <cuda_bf16.h>
extern "C" __global__ void k(const __nv_bfloat162* in, __nv_bfloat162* out) {
  __nv_bfloat162 x = in[threadIdx.x], top = __habs2(x);
  for (int d = 16; d; d /= 2) top = __hmax2(top, __shfl_xor_sync(~0u, top, d));
  float2 wide = __bfloat1622float2(x);
  float scale = __frcp_rn(__bfloat162float(__hmax(top.x, top.y)) + 1);
  out[threadIdx.x] = __hfma2(__floats2bfloat162_rn(wide.x * scale, wide.y * scale), top, x);
}
