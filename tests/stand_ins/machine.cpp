#include "tests/stand_ins/machine.h"

#include "core/elements.h"
#include "core/processor.h"
#include "core/ptx_version.h"
#include "executors/emulators.h"
#include "reports/text/failure.h"

#include <fstream>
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
      code{backend} {
  bool isCuda = backend == Backend::NVPTX;
  Json own = script.value(isCuda ? "cuda" : "hip", Json::object());
  processors = visibleOf(own.value("processors", std::vector<std::string>()),
                         isCuda ? "CUDA_VISIBLE_DEVICES" : "ROCR_VISIBLE_DEVICES");
  version = own.value("version", isCuda ? 13000 : 60342134);
}

bool Machine::faultStrikes(StringRef call) const {
  if (fault.value("call", "") != call) return false;
  std::string when = fault.value("when", "kernel"), marker = fault.value("marker", "");
  bool isKernel = !code.bytes.empty() && !StringRef(code.bytes).contains("lanediff_canary");
  bool hasStruck = sys::fs::exists(marker);
  bool strikes =
      when == "always" || (when == "for good" && hasStruck) ||
      (isKernel && (when != "once" || !hasStruck) && (when != "optimized" || isOptimized));
  if (strikes) std::ofstream(marker).put('\n');
  return strikes;
}

int Machine::enter(StringRef call) {
  std::ofstream(script.value("trace", ""), std::ios::app)
      << formatv("{0} {1} {2}\n", call, selected, call == "synchronize" ? dispatch.kernel : "")
             .str();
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
  selected = ordinal;
  return enter("select");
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
  if (int status = enter("copy")) return status;
  if (memoryAt(onDevice).size() < size) return InvalidValue;
  memcpy(to, from, size);
  return Success;
}

int Machine::load(std::string image, bool optimize) {
  code.bytes = std::move(image);
  isOptimized = optimize;
  log = "the stand-in was told to refuse this";
  if (int status = enter("load")) return status;
  if (code.backend == Backend::NVPTX && ptxVersionOf(code.bytes) > script.value("newestPtx", 90U))
    return UnsupportedPtxVersion;
  if (const Json& pair = script.value("replace", Json()); !pair.is_null())
    code.bytes = join(SmallVector<StringRef>(split(code.bytes, pair[0].get<std::string>())),
                      pair[1].get<std::string>());
  Signatures signatures = signaturesIn(code);
  const auto* failure = std::get_if<Failure>(&signatures);
  log = failure ? reports::describe(*failure) : "";
  return log.empty() ? Success : InvalidCode;
}

int Machine::findKernel(const char* name) {
  Signatures signatures = signaturesIn(code);
  for (const KernelSignature& kernel : std::get<0>(signatures))
    if (kernel.name == name) {
      dispatch.kernel = name;
      parameterSizes = kernel.parameterSizes;
      const Processor* amdgpu = Processor::named(processors.at(selected));
      sharedLimit = amdgpu ? amdgpu->ldsBytes : cudaSharedByDefault;
      return Success;
    }
  return NotFound;
}

int Machine::allowShared(int bytes) {
  if (bytes < 0 || bytes > cudaSharedAtMost) return InvalidValue;
  sharedLimit = bytes;
  return Success;
}

int Machine::launch(Dim3 grid, Dim3 block, unsigned sharedBytes, void** parameters) {
  if (int status = enter("launch")) return status;
  if (sharedBytes > sharedLimit) return InvalidValue;
  dispatch = {dispatch.kernel, grid, block, {}, sharedBytes};
  homes.clear();
  for (auto [index, size] : enumerate(parameterSizes)) {
    const auto* value = static_cast<uint8_t*>(parameters[index]);
    dispatch.args.push_back({Passing::Value, Bytes(value, value + size)});
    homes.push_back(size == sizeof(void*) ? memoryAt(*static_cast<void**>(parameters[index])).data()
                                          : nullptr);
  }
  // The emulator wants buffers. Each reaches to the next, so a small overrun goes unnoticed, as on
  // a card.
  for (auto [home, arg] : zip(homes, dispatch.args)) {
    if (!home) continue;
    uint8_t* end = memoryAt(home).end();
    for (uint8_t* other : homes)
      if (other > home) end = std::min(end, other);
    arg = {Passing::Buffer, Bytes(home, end)};
  }
  return Success;
}

int Machine::synchronize() {
  if (int status = enter("synchronize")) return status;
  Execution execution = emulate(code, dispatch, {.seed = 1});
  if (failureAs<Unsupported>(execution.failure)) return OutOfResources;
  if (execution.failure) return sticky = IllegalAddress;
  for (auto [home, bytes] : zip(homes, execution.buffers)) llvm::copy(bytes, home);
  if (const Json& effect = fault.value("effect", Json());
      (effect == "corrupt" || effect == "overrun") && faultStrikes("synchronize"))
    homes.front()[effect == "corrupt" ? 0 : -1] ^= 1;
  return Success;
}

} // namespace lanediff::stand_in
