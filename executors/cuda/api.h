// The part of the CUDA Driver API that we use. A test holds it against cuda.h.
#pragma once

#include "executors/gpu/library.h"

namespace lanediff::cuda {

enum class Result : unsigned {
  Success = 0,
  InvalidValue = 1,
  OutOfMemory = 2,
  StubLibrary = 34,
  NoDevice = 100,
  InvalidImage = 200,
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
  Unknown = 999,
};

enum class Attribute : unsigned { ComputeCapabilityMajor = 75, ComputeCapabilityMinor = 76 };
enum class JitOption : unsigned {
  ErrorLogBuffer = 5,
  ErrorLogBufferSize = 6,
  OptimizationLevel = 7
};

using Handle = void*;
using DevicePointer = unsigned long long;

struct Api {
  gpu::Library library{{"libcuda.so.1"}};

  Result (*init)(unsigned flags) = library["cuInit"];
  Result (*driverGetVersion)(int* version) = library["cuDriverGetVersion"];
  Result (*getErrorName)(Result, const char** name) = library["cuGetErrorName"];
  Result (*deviceGetCount)(int* count) = library["cuDeviceGetCount"];
  Result (*deviceGet)(int* device, int ordinal) = library["cuDeviceGet"];
  Result (*deviceGetName)(char* name, int size, int device) = library["cuDeviceGetName"];
  Result (*deviceGetAttribute)(int* value, Attribute, int device) = library["cuDeviceGetAttribute"];
  Result (*primaryCtxRetain)(Handle* context, int device) = library["cuDevicePrimaryCtxRetain"];
  Result (*ctxSetCurrent)(Handle context) = library["cuCtxSetCurrent"];
  Result (*ctxSynchronize)() = library["cuCtxSynchronize"];
  Result (*memAlloc)(DevicePointer*, size_t) = library["cuMemAlloc_v2"];
  Result (*memFree)(DevicePointer) = library["cuMemFree_v2"];
  Result (*memcpyHtoD)(DevicePointer, const void*, size_t) = library["cuMemcpyHtoD_v2"];
  Result (*memcpyDtoH)(void*, DevicePointer, size_t) = library["cuMemcpyDtoH_v2"];
  Result (*moduleLoadDataEx)(Handle* module, const void* image, unsigned count, JitOption*,
                             void** values) = library["cuModuleLoadDataEx"];
  Result (*moduleUnload)(Handle module) = library["cuModuleUnload"];
  Result (*moduleGetFunction)(Handle* function, Handle module,
                              const char* name) = library["cuModuleGetFunction"];
  Result (*launchKernel)(Handle function, unsigned gridX, unsigned gridY, unsigned gridZ,
                         unsigned blockX, unsigned blockY, unsigned blockZ, unsigned sharedBytes,
                         Handle stream, void** parameters,
                         void** extra) = library["cuLaunchKernel"];
};

} // namespace lanediff::cuda
