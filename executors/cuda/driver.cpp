#include "executors/cuda/driver.h"

#include "executors/cuda/api.h"

#include <llvm/Support/FormatVariadic.h>

#include <thread>

using namespace llvm;
using lanediff::gpu::Culprit;

namespace lanediff::cuda {
namespace {

Culprit culpritOf(Status result) {
  switch (result) {
  case Status::StubLibrary:
  case Status::NoDevice: return Culprit::Absence;
  case Status::InvalidImage:
  case Status::NoBinaryForGpu: // Of what a newer toolkit's ptxas has assembled.
  case Status::InvalidPtx:
  case Status::NotFound: return Culprit::Code;
  case Status::InvalidValue:
  case Status::OutOfMemory:
  case Status::InvalidClusterSize:
  case Status::LaunchOutOfResources: return Culprit::Resources;
  case Status::IllegalAddress:
  case Status::LaunchTimeout:
  case Status::Assert:
  case Status::HardwareStackError:
  case Status::IllegalInstruction:
  case Status::MisalignedAddress:
  case Status::InvalidAddressSpace:
  case Status::InvalidPc:
  case Status::LaunchFailed:
  // If it is the device that failed, the known-good kernel will show it.
  case Status::Unknown: return Culprit::Kernel;
  default: return Culprit::Environment;
  }
}

class CudaDriver : public gpu::Driver {
public:
  CudaDriver() { check("cuInit", api.init(0)); }

  std::vector<gpu::Device> devices() override {
    int version = 0, count = 0;
    check("cuDriverGetVersion", api.driverGetVersion(&version));
    check("cuDeviceGetCount", api.deviceGetCount(&count));
    std::vector<gpu::Device> found;
    for (int ordinal = 0; ordinal < count; ++ordinal) {
      int device = deviceAt(ordinal), major = 0, minor = 0;
      std::array<char, 256> name{};
      check("cuDeviceGetName", api.deviceGetName(name.data(), name.size() - 1, device));
      check("cuDeviceGetAttribute",
            api.deviceGetAttribute(&major, Attribute::ComputeCapabilityMajor, device));
      check("cuDeviceGetAttribute",
            api.deviceGetAttribute(&minor, Attribute::ComputeCapabilityMinor, device));
      found.push_back(
          {ExecutorKind::Cuda, ordinal, name.data(), formatv("sm_{0}{1}", major, minor), version});
    }
    return found;
  }

  void select(int ordinal) override {
    using namespace std::chrono_literals;
    // In EXCLUSIVE_PROCESS mode, the card stays taken for a moment after its last worker's death.
    for (int triesLeft = 30;; --triesLeft) {
      Handle context = nullptr;
      StringRef call = "cuDevicePrimaryCtxRetain";
      Status status = api.primaryCtxRetain(&context, deviceAt(ordinal));
      if (status == Status::Success) {
        call = "cuCtxSetCurrent";
        status = api.ctxSetCurrent(context);
      }
      if (status != Status::DeviceUnavailable || triesLeft == 0) return check(call, status);
      std::this_thread::sleep_for(100ms);
    }
  }

  void reserveStack(uint64_t bytes) override {
    // Each change allocates the stacks of all threads that the card can hold anew.
    if (bytes <= stackBytes) return;
    check("cuCtxSetLimit", api.ctxSetLimit(Limit::StackSize, PowerOf2Ceil(bytes)));
    stackBytes = PowerOf2Ceil(bytes);
  }

  gpu::Address allocate(uint64_t size) override {
    DevicePointer pointer = 0;
    check("cuMemAlloc", api.memAlloc(&pointer, size));
    return pointer;
  }

  void release(gpu::Address address) override { check("cuMemFree", api.memFree(address)); }

  void upload(gpu::Address to, ArrayRef<uint8_t> bytes) override {
    check("cuMemcpyHtoD", api.memcpyHtoD(to, bytes.data(), bytes.size()));
  }

  void download(MutableArrayRef<uint8_t> bytes, gpu::Address from) override {
    check("cuMemcpyDtoH", api.memcpyDtoH(bytes.data(), from, bytes.size()));
  }

  std::vector<gpu::Kernel> load(const gpu::Module& module, gpu::Jit jit) override {
    std::array<char, 8192> log{};
    std::array options{JitOption::ErrorLogBuffer, JitOption::ErrorLogBufferSize,
                       JitOption::OptimizationLevel};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the API passes numbers as pointers.
    std::array<void*, 3> values{log.data(), reinterpret_cast<void*>(log.size() - 1), nullptr};
    Handle loaded = nullptr;
    Status result =
        api.moduleLoadDataEx(&loaded, module.image.c_str(), jit == gpu::Jit::Unoptimized ? 3 : 2,
                             options.data(), values.data());
    StringRef complaint = StringRef(log.data()).rtrim();
    // Valid PTX can need more shared or constant memory than a card has.
    if (result == Status::InvalidPtx && complaint.contains("uses too much"))
      throw gpu::DriverError(Culprit::Resources, complaint.str());
    check("cuModuleLoadDataEx", result, complaint);
    modules.push_back(loaded);
    std::vector<gpu::Kernel> kernels;
    for (const Dispatch& dispatch : module.launches)
      check("cuModuleGetFunction",
            api.moduleGetFunction(&kernels.emplace_back(), loaded, dispatch.kernel.c_str()));
    return kernels;
  }

  void unloadAll() override {
    for (Handle module : std::exchange(modules, {}))
      check("cuModuleUnload", api.moduleUnload(module));
  }

  void launch(gpu::Kernel kernel, const Dispatch& dispatch, void** parameters,
              gpu::Overlap overlap) override {
    const auto& [name, grid, block, args, sharedBytes, cluster] = dispatch;
    // Unless it asks, a kernel gets 48 KiB less its static shared memory, so any amount may be too
    // much.
    if (sharedBytes > 0)
      check("cuFuncSetAttribute",
            api.funcSetAttribute(kernel, FunctionAttribute::MaxDynamicSharedBytes, sharedBytes));
    if (overlap == gpu::Overlap::Yes && !besideCopies)
      check("cuStreamCreate", api.streamCreate(&besideCopies, StreamFlags::NonBlocking));
    Handle stream = overlap == gpu::Overlap::Yes ? besideCopies : nullptr;
    if (!cluster)
      return check("cuLaunchKernel",
                   api.launchKernel(kernel, grid.x, grid.y, grid.z, block.x, block.y, block.z,
                                    sharedBytes, stream, parameters, nullptr));

    constexpr uint64_t portableCluster = 8;
    if (cluster->volume() > portableCluster)
      check("cuFuncSetAttribute",
            api.funcSetAttribute(kernel, FunctionAttribute::AllowsLargeCluster, 1));
    LaunchAttribute sizes{LaunchAttribute::Id::ClusterDimension,
                          {cluster->x, cluster->y, cluster->z}};
    LaunchConfig config{grid.x,  grid.y,      grid.z, block.x, block.y,
                        block.z, sharedBytes, stream, &sizes,  1};
    check("cuLaunchKernelEx", api.launchKernelEx(&config, kernel, parameters, nullptr));
  }

  void synchronize() override { check("cuCtxSynchronize", api.ctxSynchronize()); }

private:
  int deviceAt(int ordinal) {
    int device = 0;
    check("cuDeviceGet", api.deviceGet(&device, ordinal));
    return device;
  }

  void check(StringRef call, Status result, StringRef log = "") const {
    if (result == Status::Success) return;
    // The stub does not even know its own error's name.
    const char* name = "the library is the toolkit's stub, not a driver";
    if (result != Status::StubLibrary && api.getErrorName(result, &name) != Status::Success)
      name = "an unknown error";
    throw gpu::DriverError(culpritOf(result),
                           formatv("{0}: {1} ({2}){3}{4}", call, name, unsigned(result),
                                   log.empty() ? "" : ": ", log));
  }

  Api api;
  std::vector<Handle> modules;
  /// A stream that does not wait for copies, nor they for it.
  Handle besideCopies = nullptr;
  uint64_t stackBytes = gpu::defaultStackBytes;
};

} // namespace

std::unique_ptr<gpu::Driver> openDriver() {
  // No kernel comes twice, and the cache would fill the home folder.
  setenv("CUDA_CACHE_DISABLE", "1", /*overwrite=*/1);
  // Compile at the load, so that the JIT's failures are not taken for the kernel's.
  setenv("CUDA_MODULE_LOADING", "EAGER", /*overwrite=*/1);
  return std::make_unique<CudaDriver>();
}

} // namespace lanediff::cuda
