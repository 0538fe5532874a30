// LANEDIFF: {"grid": [1], "block": [64], "args": [{"type": "f32", "count": 64, "seed": 1},{"type": "f64", "count": 192}]}
extern "C" __global__ void k(const float* in, double* out) {
  double x = fmin(fabs(in[threadIdx.x]), 20.0) + 0.25;
  out[threadIdx.x] = log(x) * exp(-x);
  out[64 + threadIdx.x] = cos(x * 1e9) + atan2(x, 3.0);
  out[128 + threadIdx.x] = rsqrt(x) + tanh(x) + cbrt(x);
}
