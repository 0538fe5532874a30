// LANEDIFF: {"grid": [1], "block": [64], "args": [{"type": "f32", "count": 64, "seed": 1},{"type": "f32", "count": 256}]}
extern "C" __global__ void k(const float* in, float* out) {
  float x = fminf(fabsf(in[threadIdx.x]), 9) + 0.25f, s, c;
  __sincosf(x, &s, &c);
  out[threadIdx.x] = x * s + c;
  out[64 + threadIdx.x] = powf(x, 1.5f) + tanhf(x);
  out[128 + threadIdx.x] = __fdividef(1, 1 + expf(-x));
  out[192 + threadIdx.x] = log1pf(x) * atanf(x) + erfcf(x);
}
