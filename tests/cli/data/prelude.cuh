// What kernels.cu needs of CUDA's and HIP's headers, so that clang compiles it without a toolkit.
#pragma once

#define __global__ extern "C" __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))

#ifdef __HIP__
// As in ROCm, these are left to a library.
extern "C" __device__ unsigned long __ockl_get_local_id(unsigned), __ockl_get_group_id(unsigned),
    __ockl_get_local_size(unsigned), __ockl_get_num_groups(unsigned);

struct Index {
  unsigned x, y;
};
#define QUERY(function) (Index{unsigned(function(0)), unsigned(function(1))})
#define threadIdx QUERY(__ockl_get_local_id)
#define blockIdx QUERY(__ockl_get_group_id)
#define blockDim QUERY(__ockl_get_local_size)
#define gridDim QUERY(__ockl_get_num_groups)

inline __device__ void __syncthreads() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

inline __device__ int shuffleXor(int value, int mask) {
  int lane = __builtin_amdgcn_mbcnt_hi(-1, __builtin_amdgcn_mbcnt_lo(-1, 0));
  return __builtin_amdgcn_ds_bpermute((lane ^ mask) * 4, value);
}
#else
#include <__clang_cuda_builtin_vars.h>

inline __device__ int shuffleXor(int value, int mask) {
  return __nvvm_shfl_sync_bfly_i32(-1, value, mask, 31);
}
#endif

template <class T> __device__ T atomicAdd(T* address, T value) {
  return __atomic_fetch_add(address, value, __ATOMIC_RELAXED);
}
