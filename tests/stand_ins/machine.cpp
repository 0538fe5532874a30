#include "tests/stand_ins/machine.h"

#include "core/elements.h"
#include "core/processor.h"
#include "core/ptx_version.h"
#include "executors/emulators.h"
#include "reports/text/failure.h"

#include <fcntl.h>
#include <fstream>
#include <sys/file.h>
#include <thread>
#include <unistd.h>

using namespace llvm;
using Json = nlohmann::json;

namespace lanediff::stand_in {
namespace {

constexpr size_t allocationAlignment = 256;
/// CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK, and its _OPTIN as on sm_90.
constexpr int cudaSharedByDefault = 48 << 10, cudaSharedAtMost = 227 << 10;

/// As the real drivers do, it stops at the first entry that is not a device's number.
std::vector<std::string> visibleOf(const std::vector<std::string>& all, const char* variable) {
  const char* list = getenv(variable);
  if (!list) return all;
  std::vector<std::string> visible;
  for (StringRef word : split(list, ',')) {
    size_t index = 0;
    if (word.getAsInteger(10, index) || index >= all.size()) break;
    visible.push_back(all[index]);
  }
  return visible;
}

} // namespace

Machine::Machine(Backend backend)
    : script(Json::parse(getenv("STAND_IN"))), fault(script.value("fault", Json::object())),
      delays(script.value("delays", Json::object())), backend(backend) {
  bool isCuda = backend == Backend::NVPTX;
  Json own = script.value(isCuda ? "cuda" : "hip", Json::object());
  processors = visibleOf(own.value("processors", std::vector<std::string>()),
                         isCuda ? "CUDA_VISIBLE_DEVICES" : "ROCR_VISIBLE_DEVICES");
  version = own.value("version", isCuda ? 13000 : 60342134);
}

bool Machine::faultStrikes(StringRef call) const {
  if (fault.value("call", "") != call) return false;
  std::string when = fault.value("when", "kernel"), marker = fault.value("marker", "");
  bool hasStruck = sys::fs::exists(marker);
  bool strikes =
      when == "always" || (when == "for good" && hasStruck) ||
      (isUnderTest && (when != "once" || !hasStruck) && (when != "optimized" || isOptimized));
  if (strikes) std::ofstream(marker).put('\n');
  return strikes;
}

Machine::Clock::duration Machine::delayOf(const char* what) const {
  return std::chrono::microseconds(delays.value(what, 0));
}

int Machine::enter(StringRef call, StringRef subject) {
  if (script.contains("trace"))
    std::ofstream(script["trace"].get<std::string>(), std::ios::app)
        << formatv("{0} {1} {2}\n", call, selected, subject).str();
  if (sticky) return sticky;
  if (selected < 0 && call != "init" && call != "select") return InvalidContext;
  const Json& effect = fault.value("effect", Json());
  if (effect == "corrupt" || effect == "overrun" || !faultStrikes(call)) return Success;
  if (effect == "abort") {
    errs() << "Memory access fault by GPU node-1\n";
    abort();
  }
  while (effect == "hang") pause();
  if (effect >= IllegalAddress && effect != OutOfResources) sticky = effect;
  return effect;
}

MutableArrayRef<uint8_t> Machine::memoryAt(const void* address) const {
  const auto* byte = static_cast<const uint8_t*>(address);
  auto after = allocations.upper_bound(byte);
  if (after == allocations.begin()) return {};
  auto [start, size] = *std::prev(after);
  if (byte >= start + size) return {};
  return {const_cast<uint8_t*>(byte), size_t(start + size - byte)};
}

int Machine::init() {
  if (int status = enter("init")) return status;
  return processors.empty() ? NoDevice : Success;
}

int Machine::select(int ordinal) {
  if (ordinal < 0 || size_t(ordinal) >= processors.size()) return InvalidDevice;
  if (script.contains("exclusive")) {
    // The lock lasts until the process ends.
    int lock = open(script["exclusive"].get<std::string>().c_str(), O_CREAT | O_RDWR, 0600);
    if (flock(lock, LOCK_EX | LOCK_NB) != 0) return DeviceUnavailable;
  }
  selected = ordinal;
  return enter("select");
}

int Machine::setStack(size_t bytes) {
  stackBytes = bytes;
  return enter("stack", std::to_string(bytes));
}

int Machine::allocate(void** pointer, size_t size) {
  if (int status = enter("allocate")) return status;
  *pointer = aligned_alloc(allocationAlignment, alignTo(size, allocationAlignment));
  allocations[static_cast<uint8_t*>(*pointer)] = size;
  return Success;
}

int Machine::release(void* pointer) {
  if (int status = enter("release")) return status;
  if (!allocations.erase(static_cast<uint8_t*>(pointer))) return InvalidValue;
  free(pointer);
  return Success;
}

int Machine::copy(void* to, const void* from, size_t size, const void* onDevice) {
  if (int status = pending && !pending->isOnStream ? synchronize() : Success) return status;
  if (int status = enter("copy", pending ? "beside a kernel" : "")) return status;
  if (memoryAt(onDevice).size() < size) return InvalidValue;
  std::this_thread::sleep_for(delayOf("copy"));
  memcpy(to, from, size);
  return Success;
}

int Machine::load(Module** module, const std::string& image, bool optimize) {
  StringRef text = image;
  bool isAssembled = text.consume_front(cubinMark);
  if (backend == Backend::NVPTX && text.starts_with("\177ELF")) return NoBinaryForGpu;
  Code code{backend, text.str()};
  isOptimized = optimize;
  if (!text.contains("lanediff_stress")) isUnderTest = !text.contains("lanediff_canary");
  log = "the stand-in was told to refuse this";
  if (int status = enter("load", isAssembled ? "cubin" : "")) return status;
  if (backend == Backend::NVPTX && ptxVersionOf(code.bytes) > script.value("newestPtx", 90U))
    return UnsupportedPtxVersion;
  if (const Json& pair = script.value("replace", Json()); !pair.is_null())
    code.bytes = join(SmallVector<StringRef>(split(code.bytes, pair[0].get<std::string>())),
                      pair[1].get<std::string>());
  Clock::time_point start = Clock::now();
  Signatures signatures = signaturesIn(code);
  const auto* failure = std::get_if<Failure>(&signatures);
  log = failure ? reports::describe(*failure) : "";
  if (failure) return InvalidCode;

  *module = &modules.emplace_back(Module{std::move(code)});
  const Processor* amdgpu = Processor::named(processors.at(selected));
  for (const KernelSignature& signature : std::get<0>(signatures))
    (*module)->kernels.push_back(
        {**module, signature, amdgpu ? amdgpu->ldsBytes : cudaSharedByDefault});
  size_t compiled = backend == Backend::NVPTX && !isAssembled ? (*module)->kernels.size() : 0;
  std::this_thread::sleep_until(start + delayOf("load") + compiled * delayOf("jit"));
  return Success;
}

int Machine::unload(const Module* module) {
  pending.reset();
  return modules.remove_if([&](const Module& one) { return &one == module; }) ? Success
                                                                              : InvalidValue;
}

int findKernel(Kernel** kernel, Module& module, const char* name) {
  for (Kernel& candidate : module.kernels)
    if (candidate.signature.name == name) {
      *kernel = &candidate;
      return Success;
    }
  return NotFound;
}

int allowShared(Kernel& kernel, int bytes) {
  if (bytes < 0 || bytes > cudaSharedAtMost) return InvalidValue;
  kernel.sharedLimit = bytes;
  return Success;
}

int Machine::launch(const Kernel& kernel, Dispatch sizes, void** parameters, const void* stream) {
  if (int status = pending ? synchronize() : Success) return status;
  if (int status = enter("launch")) return status;
  if (sizes.sharedBytes > kernel.sharedLimit) return InvalidValue;
  if (StringRef(kernel.module.code.bytes).contains("hidden_hostcall_buffer")) return IllegalState;
  Launch launch{kernel, std::move(sizes), {}, stream != nullptr};
  launch.dispatch.kernel = kernel.signature.name;
  if (!launch.dispatch.cluster) launch.dispatch.cluster = kernel.signature.cluster;
  for (auto [index, size] : enumerate(kernel.signature.parameterSizes)) {
    const auto* value = static_cast<uint8_t*>(parameters[index]);
    launch.dispatch.args.push_back({Passing::Value, Bytes(value, value + size)});
    launch.homes.push_back(size == sizeof(void*) ? memoryAt(*static_cast<void**>(parameters[index]))
                                                 : MutableArrayRef<uint8_t>());
  }
  // The emulator wants buffers. Each reaches to the next, so a small overrun goes unnoticed, as on
  // a card.
  for (MutableArrayRef<uint8_t>& home : launch.homes)
    for (MutableArrayRef<uint8_t> other : launch.homes)
      if (!home.empty() && other.data() > home.data())
        home = home.take_front(other.data() - home.data());
  pending.emplace(std::move(launch));
  std::this_thread::sleep_for(delayOf("launch"));
  busyUntil = Clock::now() + delayOf("kernel");
  return Success;
}

int Machine::synchronize() {
  if (!pending) return sticky;
  Launch launch = std::move(*pending);
  pending.reset();
  if (int status = enter("synchronize", launch.dispatch.kernel)) return status;
  std::this_thread::sleep_until(busyUntil);
  if (launch.dispatch.kernel == "lanediff_stress" || (isUnderTest && !delays.empty()))
    return Success;
  return run(std::move(launch));
}

int Machine::run(Launch launch) {
  for (auto [home, arg] : zip(launch.homes, launch.dispatch.args))
    if (!home.empty()) arg = {Passing::Buffer, Bytes(home.begin(), home.end())};
  Execution execution =
      emulate(launch.kernel.module.code, launch.dispatch,
              {.seed = 1, .maxSteps = 1 << 24, .isCoherent = true, .checksHazards = false});
  if (failureAs<Unsupported>(execution.failure)) return OutOfResources;
  if (execution.failure || execution.stackBytes > stackBytes) return sticky = IllegalAddress;
  for (auto [home, bytes] : zip(launch.homes, execution.buffers)) llvm::copy(bytes, home.begin());
  auto first = find_if(launch.homes, [](ArrayRef<uint8_t> home) { return !home.empty(); });
  if (const Json& effect = fault.value("effect", Json());
      (effect == "corrupt" || effect == "overrun") && first != launch.homes.end() &&
      faultStrikes("synchronize"))
    first->data()[effect == "corrupt" ? 0 : -1] ^= 1;
  return Success;
}

} // namespace lanediff::stand_in
