#include "executors/hip/driver.h"

#include "executors/hip/api.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;
using lanediff::gpu::Culprit;

namespace lanediff::hip {
namespace {

Culprit culpritOf(Status result) {
  switch (result) {
  // Without a card, hipInit gives the first in ROCm 6 and the second in ROCm 5.
  case Status::NoDevice:
  case Status::InvalidDevice: return Culprit::Absence;
  case Status::InvalidImage:
  case Status::InvalidKernelFile:
  case Status::SharedObjectSymbolNotFound:
  case Status::SharedObjectInitFailed:
  case Status::NotFound: return Culprit::Code;
  case Status::InvalidValue:
  case Status::OutOfMemory:
  case Status::InvalidConfiguration:
  case Status::LaunchOutOfResources: return Culprit::Resources;
  case Status::IllegalAddress:
  case Status::LaunchTimeOut:
  case Status::Assert:
  case Status::LaunchFailure:
  // If it is the device that failed, the known-good kernel will show it.
  case Status::Unknown: return Culprit::Kernel;
  default: return Culprit::Environment;
  }
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): HIP types device addresses as pointers.
void* pointerTo(gpu::Address address) { return reinterpret_cast<void*>(address); }

class HipDriver : public gpu::Driver {
public:
  HipDriver() { check("hipInit", api.init(0)); }

  std::vector<gpu::Device> devices() override {
    int packed = 0, count = 0;
    check("hipRuntimeGetVersion", api.runtimeGetVersion(&packed));
    int version = packed / 10'000'000 * 1000 + packed / 100'000 % 100 * 10;
    check("hipGetDeviceCount", api.getDeviceCount(&count));
    std::vector<gpu::Device> found;
    for (int ordinal = 0; ordinal < count; ++ordinal) {
      // With room to spare, since the struct grew within ROCm 5.
      std::vector<char> properties(2 * api.properties.size);
      check(api.properties.function, api.getDeviceProperties(properties.data(), ordinal));
      // Features follow the processor, as in gfx942:sramecc+:xnack-. Our code suits any of them.
      StringRef processor = StringRef(&properties[api.properties.gcnArchName]).split(':').first;
      found.push_back(
          {ExecutorKind::Hip, ordinal, &properties[api.properties.name], processor.str(), version});
    }
    return found;
  }

  void select(int ordinal) override { check("hipSetDevice", api.setDevice(ordinal)); }

  gpu::Address allocate(uint64_t size) override {
    void* pointer = nullptr;
    check("hipMalloc", api.malloc(&pointer, size));
    return reinterpret_cast<gpu::Address>(pointer);
  }

  void release(gpu::Address address) override { check("hipFree", api.free(pointerTo(address))); }

  void upload(gpu::Address to, ArrayRef<uint8_t> bytes) override {
    check("hipMemcpyHtoD", api.memcpyHtoD(pointerTo(to), bytes.data(), bytes.size()));
  }

  void download(MutableArrayRef<uint8_t> bytes, gpu::Address from) override {
    check("hipMemcpyDtoH", api.memcpyDtoH(bytes.data(), pointerTo(from), bytes.size()));
  }

  void reserveStack(uint64_t bytes) override {
    if (bytes <= stackBytes) return;
    if (!api.library.has(api.deviceSetLimit.name))
      throw gpu::DriverError(Culprit::Resources, "this HIP cannot raise the size of the stack");
    check("hipDeviceSetLimit", api.deviceSetLimit(Limit::StackSize, bytes));
    stackBytes = bytes;
  }

  std::vector<gpu::Kernel> load(const gpu::Module& module, gpu::Jit) override {
    Handle loaded = nullptr;
    check("hipModuleLoadData", api.moduleLoadData(&loaded, module.image.data()));
    modules.push_back(loaded);
    std::vector<gpu::Kernel> kernels;
    for (const Dispatch& dispatch : module.launches)
      check("hipModuleGetFunction",
            api.moduleGetFunction(&kernels.emplace_back(), loaded, dispatch.kernel.c_str()));
    return kernels;
  }

  void unloadAll() override {
    for (Handle module : std::exchange(modules, {}))
      check("hipModuleUnload", api.moduleUnload(module));
  }

  void launch(gpu::Kernel kernel, const Dispatch& dispatch, void** parameters,
              gpu::Overlap overlap) override {
    if (overlap == gpu::Overlap::Yes && !besideCopies)
      check("hipStreamCreateWithFlags", api.streamCreate(&besideCopies, StreamFlags::NonBlocking));
    Dim3 grid = dispatch.grid, block = dispatch.block;
    check("hipModuleLaunchKernel",
          api.moduleLaunchKernel(
              kernel, grid.x, grid.y, grid.z, block.x, block.y, block.z, dispatch.sharedBytes,
              overlap == gpu::Overlap::Yes ? besideCopies : nullptr, parameters, nullptr));
  }

  void synchronize() override { check("hipDeviceSynchronize", api.deviceSynchronize()); }

private:
  void check(StringRef call, Status result) const {
    if (result == Status::Success) return;
    Culprit culprit = culpritOf(result);
    throw gpu::DriverError(
        culprit, formatv("{0}: {1} ({2}){3}", call, api.getErrorName(result), unsigned(result),
                         culprit == Culprit::Absence ? ": it sees no usable AMD GPU" : ""));
  }

  Api api;
  std::vector<Handle> modules;
  /// A stream that does not wait for copies, nor they for it.
  Handle besideCopies = nullptr;
  uint64_t stackBytes = gpu::defaultStackBytes;
};

} // namespace

std::unique_ptr<gpu::Driver> openDriver() { return std::make_unique<HipDriver>(); }

} // namespace lanediff::hip
