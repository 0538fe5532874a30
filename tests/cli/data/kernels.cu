// Kernels of the kinds that people write, as CUDA and as HIP. Each follows its launch.
#include "prelude.cuh"

// launch: {"kernel": "saxpy", "grid": [2], "block": [2], "args": [5, "0x40000000",
//   {"type": "f32", "values": [1, 2, 3, 4, -5, 6]},
//   {"type": "f32", "values": [0.5], "count": 6, "expect": [2.5, 4.5, 6.5, 8.5, -9.5, 0.5]}]}
__global__ void saxpy(int n, float a, const float* __restrict__ x, float* __restrict__ y) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    y[i] = a * x[i] + y[i];
}

// launch: {"kernel": "transpose", "grid": [3, 2], "block": [8, 8], "args": [
//   {"type": "f32", "count": 260}, {"type": "f32", "count": 260, "seed": 1}, 20, 13]}
__global__ void transpose(float* out, const float* in, int width, int height) {
  __shared__ float tile[8][9];
  int x = blockIdx.x * 8 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
  if (x < width && y < height) tile[threadIdx.y][threadIdx.x] = in[y * width + x];
  __syncthreads();
  x = blockIdx.y * 8 + threadIdx.x, y = blockIdx.x * 8 + threadIdx.y;
  if (x < height && y < width) out[y * height + x] = tile[threadIdx.x][threadIdx.y];
}

// launch: {"kernel": "histogram", "grid": [2], "block": [64], "args": [
//   {"type": "i8", "values": [0, 70, 200, 255, 1], "count": 500}, 500,
//   {"type": "i32", "expect": [200, 100, 0, 200]}]}
__global__ void histogram(const unsigned char* data, int n, unsigned* bins) {
  __shared__ unsigned local[4];
  if (threadIdx.x < 4) local[threadIdx.x] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    atomicAdd(&local[data[i] >> 6], 1u);
  __syncthreads();
  if (threadIdx.x < 4) atomicAdd(&bins[threadIdx.x], local[threadIdx.x]);
}

// launch: {"kernel": "scan", "block": [8], "args": [
//   {"type": "i64", "values": [3, 1, 4, 1, 5, 9, 2, -6], "expect": [3, 4, 8, 9, 14, 23, 25, 19]}]}
__global__ void scan(long long* data) {
  extern __shared__ long long sums[];
  unsigned t = threadIdx.x;
  sums[t] = data[t];
  for (unsigned step = 1; step < blockDim.x; step *= 2) {
    __syncthreads();
    long long left = t >= step ? sums[t - step] : 0;
    __syncthreads();
    sums[t] += left;
  }
  data[t] = sums[t];
}

// launch: {"kernel": "reduction", "grid": [2], "block": [128], "args": [
//   {"type": "i32", "values": [1, 2, 3, -1], "count": 256}, {"type": "i32", "expect": [320]}]}
__global__ void reduction(const int* in, int* total) {
  int sum = in[blockIdx.x * blockDim.x + threadIdx.x];
  for (int mask = 16; mask > 0; mask /= 2) sum += shuffleXor(sum, mask);
  if (threadIdx.x % 32 == 0) atomicAdd(total, sum);
}

__constant__ const int weights[3][3] = {{1, 2, 1}, {2, -12, 2}, {1, 2, 1}};

inline __device__ int clamp(int value, int limit) {
  return value < 0 ? 0 : value >= limit ? limit - 1 : value;
}

// launch: {"kernel": "stencil", "grid": [1, 2], "block": [16, 4], "args": [
//   {"type": "i16", "count": 128, "seed": 2}, {"type": "i32", "count": 128}, 16, 8]}
__global__ void stencil(const short* in, int* out, int width, int height) {
  int x = threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y, sum = 0;
  for (int dy = -1; dy <= 1; ++dy)
    for (int dx = -1; dx <= 1; ++dx)
      sum += weights[dy + 1][dx + 1] * in[clamp(y + dy, height) * width + clamp(x + dx, width)];
  out[y * width + x] = sum / 3;
}

// launch: {"kernel": "matmul", "grid": [2, 2], "block": [4, 4], "args": [
//   {"type": "f64", "values": [1, -2, 0.5, 3, 7], "count": 64},
//   {"type": "f64", "values": [2, 0.25, -1], "count": 64}, {"type": "f64", "count": 64}, 8]}
__global__ void matmul(const double* a, const double* b, double* c, int n) {
  __shared__ double left[4][4], right[4][4];
  int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * 4 + y, column = blockIdx.x * 4 + x;
  double sum = 0;
  for (int start = 0; start < n; start += 4) {
    left[y][x] = a[row * n + start + x];
    right[y][x] = b[(start + y) * n + column];
    __syncthreads();
    for (int k = 0; k < 4; ++k) sum += left[y][k] * right[k][x];
    __syncthreads();
  }
  c[row * n + column] = sum;
}

// launch: {"kernel": "bitonic", "block": [8], "args": [
//   {"type": "i32", "values": [5, -1, 9, 3, 3, 0, 8, 2], "expect": [-1, 0, 2, 3, 3, 5, 8, 9]}]}
__global__ void bitonic(int* keys) {
  unsigned t = threadIdx.x;
  for (unsigned size = 2; size <= blockDim.x; size *= 2)
    for (unsigned stride = size / 2; stride > 0; stride /= 2) {
      unsigned other = t ^ stride;
      if (other > t && (keys[t] > keys[other]) == ((t & size) == 0)) {
        int kept = keys[t];
        keys[t] = keys[other];
        keys[other] = kept;
      }
      __syncthreads();
    }
}

// launch: {"kernel": "spmv", "block": [4], "args": [{"type": "i32", "values": [0, 2, 2, 5]},
//   {"type": "i32", "values": [0, 2, 0, 1, 2]}, {"type": "f32", "values": [1, 2, 3, 4, 5]},
//   {"type": "f32", "values": [1, 10, 100]}, {"type": "f32", "expect": [201, 0, 543]}, 3]}
__global__ void spmv(const int* starts, const int* columns, const float* entries, const float* x,
                     float* y, int rows) {
  int row = threadIdx.x;
  if (row >= rows) return;
  float sum = 0;
  for (int i = starts[row]; i < starts[row + 1]; ++i) sum += entries[i] * x[columns[i]];
  y[row] = sum;
}

struct Pixel {
  unsigned char red, green, blue;
};

struct Blend {
  int opacity;
  Pixel tint;

  __device__ unsigned char mix(int from, int to) const {
    return (from * (255 - opacity) + to * opacity + 127) / 255;
  }
  __device__ Pixel operator()(Pixel p) const {
    return {mix(p.red, tint.red), mix(p.green, tint.green), mix(p.blue, tint.blue)};
  }
};

// launch: {"kernel": "tint", "block": [70], "args": [{"type": "i8", "count": 210, "seed": 3},
//   {"type": "i8", "values": [100, 0, 0, 0, 255, 128, 7, 0]}]}
__global__ void tint(Pixel* image, Blend blend) { image[threadIdx.x] = blend(image[threadIdx.x]); }
