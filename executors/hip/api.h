// The part of HIP's runtime API that we use. A test holds it against hip_runtime_api.h.
#pragma once

#include "executors/gpu/library.h"

namespace lanediff::hip {

enum class Status : unsigned {
  Success = 0,
  InvalidValue = 1,
  OutOfMemory = 2,
  InvalidConfiguration = 9,
  NoDevice = 100,
  InvalidDevice = 101,
  InvalidImage = 200,
  NoBinaryForGpu = 209,
  InvalidKernelFile = 218,
  SharedObjectSymbolNotFound = 302,
  SharedObjectInitFailed = 303,
  NotFound = 500,
  IllegalAddress = 700,
  LaunchOutOfResources = 701,
  LaunchTimeOut = 702,
  Assert = 710,
  LaunchFailure = 719,
  Unknown = 999,
};

enum class Limit : unsigned { StackSize = 0 };
enum class StreamFlags : unsigned { NonBlocking = 1 };

using Handle = void*;

/// hipDeviceProp_t, of which we read two strings. ROCm 6 changed it, and gave the function that
/// fills the new one a new name.
struct PropertiesLayout {
  const char* function;
  size_t size, name, gcnArchName;
};
inline constexpr PropertiesLayout rocm5Properties{"hipGetDeviceProperties", 792, 0, 396};
inline constexpr PropertiesLayout rocm6Properties{"hipGetDevicePropertiesR0600", 1472, 0, 1160};

struct Api {
  template <class Signature> using Lazy = gpu::Library::Lazy<Signature>;

  // ROCm's own packages do not always put their folder on the loader's path.
  gpu::Library library{
      {"libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5", "/opt/rocm/lib/libamdhip64.so"}};
  PropertiesLayout properties =
      library.has(rocm6Properties.function) ? rocm6Properties : rocm5Properties;

  Status (*init)(unsigned flags) = library["hipInit"];
  Status (*runtimeGetVersion)(int* version) = library["hipRuntimeGetVersion"];
  const char* (*getErrorName)(Status) = library["hipGetErrorName"];
  Status (*getDeviceCount)(int* count) = library["hipGetDeviceCount"];
  Status (*getDeviceProperties)(void* properties, int device) = library[properties.function];
  Status (*setDevice)(int device) = library["hipSetDevice"];
  Status (*deviceSynchronize)() = library["hipDeviceSynchronize"];
  Status (*malloc)(void** pointer, size_t) = library["hipMalloc"];
  Status (*free)(void* pointer) = library["hipFree"];
  Status (*memcpyHtoD)(void* to, const void* from, size_t) = library["hipMemcpyHtoD"];
  Status (*memcpyDtoH)(void* to, void* from, size_t) = library["hipMemcpyDtoH"];
  Status (*moduleLoadData)(Handle* module, const void* image) = library["hipModuleLoadData"];
  Status (*moduleUnload)(Handle module) = library["hipModuleUnload"];
  Status (*moduleGetFunction)(Handle* function, Handle module,
                              const char* name) = library["hipModuleGetFunction"];
  Status (*moduleLaunchKernel)(Handle function, unsigned gridX, unsigned gridY, unsigned gridZ,
                               unsigned blockX, unsigned blockY, unsigned blockZ,
                               unsigned sharedBytes, Handle stream, void** parameters,
                               void** extra) = library["hipModuleLaunchKernel"];

  /// Since ROCm 5.3.
  Lazy<Status(Limit, size_t value)> deviceSetLimit{library, "hipDeviceSetLimit"};
  Lazy<Status(Handle* stream, StreamFlags)> streamCreate{library, "hipStreamCreateWithFlags"};
};

} // namespace lanediff::hip
