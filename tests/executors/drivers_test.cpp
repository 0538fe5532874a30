// Our declarations of the drivers' APIs against the vendors' headers, and what suits which card.
#include "core/ptx_version.h"
#include "executors/cuda/api.h"
#include "executors/gpu/device.h"
#include "executors/hip/api.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>

#if __has_include(<cuda.h>)
#include <cuda.h>
#endif
#if __has_include(<hip/hip_runtime_api.h>)
#define __HIP_PLATFORM_AMD__ // NOLINT(bugprone-reserved-identifier)
#include <hip/hip_runtime_api.h>
#endif

namespace lanediff::test {
namespace {

/// How a value is passed: its size and, for a pointer to something that both sides write or read,
/// that thing's size. Opaque handles and raw memory have none.
template <class T> std::string passing() {
  using Pointee = std::remove_pointer_t<T>;
  if constexpr (std::is_pointer_v<T> && std::is_scalar_v<Pointee>)
    return "*" + std::to_string(sizeof(Pointee));
  else
    return std::is_pointer_v<T> ? "*" : std::to_string(sizeof(T));
}

template <class Status, class... Parameters> std::string shapeOf(Status (*)(Parameters...)) {
  return (passing<Status>() + ... + (" " + passing<Parameters>()));
}

template <class Signature> std::string shapeOf(const gpu::Library::Lazy<Signature>*) {
  return shapeOf(static_cast<Signature*>(nullptr));
}

#define EXPECT_LAZY_SHAPE(ours, theirs)                                                            \
  EXPECT_EQ(shapeOf(std::add_pointer_t<decltype(Api::ours)>{}), shapeOf(decltype(&(theirs)){}))
#define EXPECT_NUMBER(ours, theirs) EXPECT_EQ(unsigned(ours), unsigned(theirs))
#define EXPECT_SHAPE(ours, theirs)                                                                 \
  EXPECT_EQ(shapeOf(decltype(Api::ours){}), shapeOf(decltype(&(theirs)){}))

TEST(Declarations, MatchCudaHeader) {
#if __has_include(<cuda.h>)
  using namespace cuda;
  using enum Status;
  EXPECT_NUMBER(Success, CUDA_SUCCESS);
  EXPECT_NUMBER(InvalidValue, CUDA_ERROR_INVALID_VALUE);
  EXPECT_NUMBER(OutOfMemory, CUDA_ERROR_OUT_OF_MEMORY);
  EXPECT_NUMBER(StubLibrary, CUDA_ERROR_STUB_LIBRARY);
  EXPECT_NUMBER(NoDevice, CUDA_ERROR_NO_DEVICE);
  EXPECT_NUMBER(InvalidImage, CUDA_ERROR_INVALID_IMAGE);
  EXPECT_NUMBER(DeviceUnavailable, CUDA_ERROR_DEVICE_UNAVAILABLE);
  EXPECT_NUMBER(NoBinaryForGpu, CUDA_ERROR_NO_BINARY_FOR_GPU);
  EXPECT_NUMBER(InvalidClusterSize, CUDA_ERROR_INVALID_CLUSTER_SIZE);
  EXPECT_NUMBER(InvalidPtx, CUDA_ERROR_INVALID_PTX);
  EXPECT_NUMBER(NotFound, CUDA_ERROR_NOT_FOUND);
  EXPECT_NUMBER(IllegalAddress, CUDA_ERROR_ILLEGAL_ADDRESS);
  EXPECT_NUMBER(LaunchOutOfResources, CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES);
  EXPECT_NUMBER(LaunchTimeout, CUDA_ERROR_LAUNCH_TIMEOUT);
  EXPECT_NUMBER(Assert, CUDA_ERROR_ASSERT);
  EXPECT_NUMBER(HardwareStackError, CUDA_ERROR_HARDWARE_STACK_ERROR);
  EXPECT_NUMBER(IllegalInstruction, CUDA_ERROR_ILLEGAL_INSTRUCTION);
  EXPECT_NUMBER(MisalignedAddress, CUDA_ERROR_MISALIGNED_ADDRESS);
  EXPECT_NUMBER(InvalidAddressSpace, CUDA_ERROR_INVALID_ADDRESS_SPACE);
  EXPECT_NUMBER(InvalidPc, CUDA_ERROR_INVALID_PC);
  EXPECT_NUMBER(LaunchFailed, CUDA_ERROR_LAUNCH_FAILED);
  EXPECT_NUMBER(Unknown, CUDA_ERROR_UNKNOWN);
  EXPECT_NUMBER(Attribute::ComputeCapabilityMajor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
  EXPECT_NUMBER(Attribute::ComputeCapabilityMinor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
  EXPECT_NUMBER(FunctionAttribute::MaxDynamicSharedBytes,
                CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
  EXPECT_NUMBER(JitOption::ErrorLogBuffer, CU_JIT_ERROR_LOG_BUFFER);
  EXPECT_NUMBER(JitOption::ErrorLogBufferSize, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES);
  EXPECT_NUMBER(JitOption::OptimizationLevel, CU_JIT_OPTIMIZATION_LEVEL);
  EXPECT_NUMBER(FunctionAttribute::AllowsLargeCluster,
                CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED);
  EXPECT_NUMBER(Limit::StackSize, CU_LIMIT_STACK_SIZE);
  EXPECT_NUMBER(StreamFlags::NonBlocking, CU_STREAM_NON_BLOCKING);
  EXPECT_NUMBER(LaunchAttribute::Id::ClusterDimension, CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION);
  EXPECT_EQ(sizeof(LaunchAttribute), sizeof(CUlaunchAttribute));
  EXPECT_EQ(offsetof(LaunchAttribute, value), offsetof(CUlaunchAttribute, value));
  EXPECT_EQ(sizeof(LaunchConfig), sizeof(CUlaunchConfig));
  EXPECT_EQ(offsetof(LaunchConfig, stream), offsetof(CUlaunchConfig, hStream));
  EXPECT_EQ(offsetof(LaunchConfig, attributeCount), offsetof(CUlaunchConfig, numAttrs));

  EXPECT_LAZY_SHAPE(ctxSetLimit, cuCtxSetLimit);
  EXPECT_LAZY_SHAPE(streamCreate, cuStreamCreate);
  EXPECT_LAZY_SHAPE(launchKernelEx, cuLaunchKernelEx);
  EXPECT_SHAPE(init, cuInit);
  EXPECT_SHAPE(driverGetVersion, cuDriverGetVersion);
  EXPECT_SHAPE(getErrorName, cuGetErrorName);
  EXPECT_SHAPE(deviceGetCount, cuDeviceGetCount);
  EXPECT_SHAPE(deviceGet, cuDeviceGet);
  EXPECT_SHAPE(deviceGetName, cuDeviceGetName);
  EXPECT_SHAPE(deviceGetAttribute, cuDeviceGetAttribute);
  EXPECT_SHAPE(primaryCtxRetain, cuDevicePrimaryCtxRetain);
  EXPECT_SHAPE(ctxSetCurrent, cuCtxSetCurrent);
  EXPECT_SHAPE(ctxSynchronize, cuCtxSynchronize);
  EXPECT_SHAPE(memAlloc, cuMemAlloc_v2);
  EXPECT_SHAPE(memFree, cuMemFree_v2);
  EXPECT_SHAPE(memcpyHtoD, cuMemcpyHtoD_v2);
  EXPECT_SHAPE(memcpyDtoH, cuMemcpyDtoH_v2);
  EXPECT_SHAPE(moduleLoadDataEx, cuModuleLoadDataEx);
  EXPECT_SHAPE(moduleUnload, cuModuleUnload);
  EXPECT_SHAPE(moduleGetFunction, cuModuleGetFunction);
  EXPECT_SHAPE(funcSetAttribute, cuFuncSetAttribute);
  EXPECT_SHAPE(launchKernel, cuLaunchKernel);
#else
  GTEST_SKIP() << "cuda.h is not installed";
#endif
}

TEST(Declarations, MatchHipHeader) {
#if __has_include(<hip/hip_runtime_api.h>)
  using namespace hip;
  using enum Status;
  EXPECT_NUMBER(Success, hipSuccess);
  EXPECT_NUMBER(InvalidValue, hipErrorInvalidValue);
  EXPECT_NUMBER(OutOfMemory, hipErrorOutOfMemory);
  EXPECT_NUMBER(InvalidConfiguration, hipErrorInvalidConfiguration);
  EXPECT_NUMBER(NoDevice, hipErrorNoDevice);
  EXPECT_NUMBER(InvalidDevice, hipErrorInvalidDevice);
  EXPECT_NUMBER(InvalidImage, hipErrorInvalidImage);
  EXPECT_NUMBER(NoBinaryForGpu, hipErrorNoBinaryForGpu);
  EXPECT_NUMBER(InvalidKernelFile, hipErrorInvalidKernelFile);
  EXPECT_NUMBER(SharedObjectSymbolNotFound, hipErrorSharedObjectSymbolNotFound);
  EXPECT_NUMBER(SharedObjectInitFailed, hipErrorSharedObjectInitFailed);
  EXPECT_NUMBER(NotFound, hipErrorNotFound);
  EXPECT_NUMBER(IllegalAddress, hipErrorIllegalAddress);
  EXPECT_NUMBER(LaunchOutOfResources, hipErrorLaunchOutOfResources);
  EXPECT_NUMBER(LaunchTimeOut, hipErrorLaunchTimeOut);
  EXPECT_NUMBER(Assert, hipErrorAssert);
  EXPECT_NUMBER(LaunchFailure, hipErrorLaunchFailure);
  EXPECT_NUMBER(Unknown, hipErrorUnknown);

  PropertiesLayout layout = HIP_VERSION_MAJOR < 6 ? rocm5Properties : rocm6Properties;
  EXPECT_EQ(layout.size, sizeof(hipDeviceProp_t));
  EXPECT_EQ(layout.name, offsetof(hipDeviceProp_t, name));
  EXPECT_EQ(layout.gcnArchName, offsetof(hipDeviceProp_t, gcnArchName));

  EXPECT_NUMBER(StreamFlags::NonBlocking, hipStreamNonBlocking);
  EXPECT_LAZY_SHAPE(streamCreate, hipStreamCreateWithFlags);
#if HIP_VERSION >= 50300000
  EXPECT_NUMBER(Limit::StackSize, hipLimitStackSize);
  EXPECT_LAZY_SHAPE(deviceSetLimit, hipDeviceSetLimit);
#endif
  EXPECT_SHAPE(init, hipInit);
  EXPECT_SHAPE(runtimeGetVersion, hipRuntimeGetVersion);
  EXPECT_SHAPE(getErrorName, hipGetErrorName);
  EXPECT_SHAPE(getDeviceCount, hipGetDeviceCount);
  EXPECT_SHAPE(getDeviceProperties, hipGetDeviceProperties);
  EXPECT_SHAPE(setDevice, hipSetDevice);
  EXPECT_SHAPE(deviceSynchronize, hipDeviceSynchronize);
  // The header adds a template of this name.
  EXPECT_SHAPE(malloc, *static_cast<hipError_t (*)(void**, size_t)>(hipMalloc));
  EXPECT_SHAPE(free, hipFree);
  EXPECT_SHAPE(memcpyHtoD, hipMemcpyHtoD);
  EXPECT_SHAPE(memcpyDtoH, hipMemcpyDtoH);
  EXPECT_SHAPE(moduleLoadData, hipModuleLoadData);
  EXPECT_SHAPE(moduleUnload, hipModuleUnload);
  EXPECT_SHAPE(moduleGetFunction, hipModuleGetFunction);
  EXPECT_SHAPE(moduleLaunchKernel, hipModuleLaunchKernel);
#else
  GTEST_SKIP() << "HIP's headers are not installed";
#endif
}

TEST(Device, RunsWhatItsProcessorAndItsDriverAllow) {
  struct Row {
    const char* card;
    int driver;
    const char* best;
    std::vector<const char*> runs, refuses;
  };
  for (const Row& row : std::initializer_list<Row>{
           {"sm_90", 12020, "sm_90", {"sm_35", "sm_90a"}, {"sm_100", "sm_88", "gfx942"}},
           {"sm_90", 11080, "sm_90", {"sm_89"}, {"sm_90a"}},
           {"sm_89", 11040, "sm_87", {"sm_86"}, {"sm_89"}},
           {"sm_103", 12090, "sm_103", {"sm_100f", "sm_100"}, {"sm_100a", "sm_90a"}},
           {"sm_120", 12080, "sm_120", {"sm_120a"}, {"sm_120f", "sm_110"}},
           {"sm_130", 13050, "sm_121", {"sm_90"}, {"sm_120f"}},
       }) {
    gpu::Device device{ExecutorKind::Cuda, 0, "", row.card, row.driver};
    SCOPED_TRACE(device.describe());
    EXPECT_EQ(device.bestTarget(), targetNamed(row.best));
    for (const char* target : row.runs) EXPECT_TRUE(device.canRun(targetNamed(target))) << target;
    for (const char* target : row.refuses)
      EXPECT_FALSE(device.canRun(targetNamed(target))) << target;
  }
  // The PTX ISA's "Release Notes".
  for (auto [release, ptx] : {std::pair(9020, 62U),
                              {10020, 65},
                              {11080, 78},
                              {12050, 85},
                              {12060, 85},
                              {12080, 87},
                              {12090, 88},
                              {13010, 91}})
    EXPECT_EQ(newestPtxOf(release), ptx) << release;
}

} // namespace
} // namespace lanediff::test
