// The part of the CUDA Driver API that we use. A test holds it against cuda.h.
#pragma once

#include "executors/gpu/library.h"

namespace lanediff::cuda {

enum class Status : unsigned {
  Success = 0,
  InvalidValue = 1,
  OutOfMemory = 2,
  StubLibrary = 34,
  DeviceUnavailable = 46,
  NoDevice = 100,
  InvalidImage = 200,
  NoBinaryForGpu = 209,
  InvalidPtx = 218,
  NotFound = 500,
  IllegalAddress = 700,
  LaunchOutOfResources = 701,
  LaunchTimeout = 702,
  Assert = 710,
  HardwareStackError = 714,
  IllegalInstruction = 715,
  MisalignedAddress = 716,
  InvalidAddressSpace = 717,
  InvalidPc = 718,
  LaunchFailed = 719,
  InvalidClusterSize = 912,
  Unknown = 999,
};

enum class Attribute : unsigned { ComputeCapabilityMajor = 75, ComputeCapabilityMinor = 76 };
enum class FunctionAttribute : unsigned { MaxDynamicSharedBytes = 8, AllowsLargeCluster = 14 };
enum class Limit : unsigned { StackSize = 0 };
enum class StreamFlags : unsigned { NonBlocking = 1 };
enum class JitOption : unsigned {
  ErrorLogBuffer = 5,
  ErrorLogBufferSize = 6,
  OptimizationLevel = 7
};

using Handle = void*;
using DevicePointer = unsigned long long;

/// CUlaunchAttribute, with the one value that we give it.
struct LaunchAttribute {
  enum class Id : unsigned { ClusterDimension = 4 };

  Id id;
  alignas(8) std::array<unsigned, 16> value;
};

/// CUlaunchConfig.
struct LaunchConfig {
  unsigned gridX, gridY, gridZ, blockX, blockY, blockZ, sharedBytes;
  Handle stream;
  LaunchAttribute* attributes;
  unsigned attributeCount;
};

struct Api {
  template <class Signature> using Lazy = gpu::Library::Lazy<Signature>;

  gpu::Library library{{"libcuda.so.1"}};

  Status (*init)(unsigned flags) = library["cuInit"];
  Status (*driverGetVersion)(int* version) = library["cuDriverGetVersion"];
  Status (*getErrorName)(Status, const char** name) = library["cuGetErrorName"];
  Status (*deviceGetCount)(int* count) = library["cuDeviceGetCount"];
  Status (*deviceGet)(int* device, int ordinal) = library["cuDeviceGet"];
  Status (*deviceGetName)(char* name, int size, int device) = library["cuDeviceGetName"];
  Status (*deviceGetAttribute)(int* value, Attribute, int device) = library["cuDeviceGetAttribute"];
  Status (*primaryCtxRetain)(Handle* context, int device) = library["cuDevicePrimaryCtxRetain"];
  Status (*ctxSetCurrent)(Handle context) = library["cuCtxSetCurrent"];
  Status (*ctxSynchronize)() = library["cuCtxSynchronize"];
  Status (*memAlloc)(DevicePointer*, size_t) = library["cuMemAlloc_v2"];
  Status (*memFree)(DevicePointer) = library["cuMemFree_v2"];
  Status (*memcpyHtoD)(DevicePointer, const void*, size_t) = library["cuMemcpyHtoD_v2"];
  Status (*memcpyDtoH)(void*, DevicePointer, size_t) = library["cuMemcpyDtoH_v2"];
  Status (*moduleLoadDataEx)(Handle* module, const void* image, unsigned count, JitOption*,
                             void** values) = library["cuModuleLoadDataEx"];
  Status (*moduleUnload)(Handle module) = library["cuModuleUnload"];
  Status (*moduleGetFunction)(Handle* function, Handle module,
                              const char* name) = library["cuModuleGetFunction"];
  Status (*funcSetAttribute)(Handle function, FunctionAttribute,
                             int value) = library["cuFuncSetAttribute"];
  Status (*launchKernel)(Handle function, unsigned gridX, unsigned gridY, unsigned gridZ,
                         unsigned blockX, unsigned blockY, unsigned blockZ, unsigned sharedBytes,
                         Handle stream, void** parameters,
                         void** extra) = library["cuLaunchKernel"];

  Lazy<Status(Limit, size_t value)> ctxSetLimit{library, "cuCtxSetLimit"};
  Lazy<Status(Handle* stream, StreamFlags)> streamCreate{library, "cuStreamCreate"};
  Lazy<Status(const LaunchConfig*, Handle function, void** parameters, void** extra)>
      launchKernelEx{library, "cuLaunchKernelEx"};
};

} // namespace lanediff::cuda
