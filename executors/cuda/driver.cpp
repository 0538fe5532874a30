#include "executors/cuda/driver.h"

#include "executors/cuda/api.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;
using lanediff::gpu::Culprit;

namespace lanediff::cuda {
namespace {

Culprit culpritOf(Status result) {
  switch (result) {
  case Status::StubLibrary:
  case Status::NoDevice: return Culprit::Absence;
  case Status::InvalidImage:
  case Status::InvalidPtx:
  case Status::NotFound: return Culprit::Code;
  case Status::InvalidValue:
  case Status::OutOfMemory:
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
    Handle context = nullptr;
    check("cuDevicePrimaryCtxRetain", api.primaryCtxRetain(&context, deviceAt(ordinal)));
    check("cuCtxSetCurrent", api.ctxSetCurrent(context));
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

  void load(const std::string& code, const std::string& kernel, gpu::Jit jit) override {
    if (module) check("cuModuleUnload", api.moduleUnload(std::exchange(module, nullptr)));
    std::array<char, 8192> log{};
    std::array options{JitOption::ErrorLogBuffer, JitOption::ErrorLogBufferSize,
                       JitOption::OptimizationLevel};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the API passes numbers as pointers.
    std::array<void*, 3> values{log.data(), reinterpret_cast<void*>(log.size() - 1), nullptr};
    Handle loaded = nullptr;
    Status result = api.moduleLoadDataEx(
        &loaded, code.c_str(), jit == gpu::Jit::Unoptimized ? 3 : 2, options.data(), values.data());
    StringRef complaint = StringRef(log.data()).rtrim();
    // Valid PTX can need more shared or constant memory than a card has.
    if (result == Status::InvalidPtx && complaint.contains("uses too much"))
      throw gpu::DriverError(Culprit::Resources, complaint.str());
    check("cuModuleLoadDataEx", result, complaint);
    module = loaded;
    check("cuModuleGetFunction", api.moduleGetFunction(&function, module, kernel.c_str()));
  }

  void launch(Dim3 grid, Dim3 block, uint32_t sharedBytes, void** parameters) override {
    // Unless it asks, a kernel gets 48 KiB less its static shared memory, so any amount may be too
    // much.
    if (sharedBytes > 0)
      check("cuFuncSetAttribute",
            api.funcSetAttribute(function, FunctionAttribute::MaxDynamicSharedBytes, sharedBytes));
    check("cuLaunchKernel", api.launchKernel(function, grid.x, grid.y, grid.z, block.x, block.y,
                                             block.z, sharedBytes, nullptr, parameters, nullptr));
    check("cuCtxSynchronize", api.ctxSynchronize());
  }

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
  Handle module = nullptr, function = nullptr;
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
