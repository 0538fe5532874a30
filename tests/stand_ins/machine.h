// What the stand-ins for CUDA and HIP share: a card that is really the emulator, and that fails as
// the JSON in the environment variable STAND_IN tells it to. It is never hardware.
//
//   cuda, hip   {"processors": [...], "version": N}; one that is left out has no device
//   trace       a file that gets a line for each call
//   newestPtx   what the driver reads, such as 80
//   replace     [from, to], applied to PTX as it is loaded
//   fault       {"call": init | select | allocate | load | launch | synchronize,
//                "effect": an error number | "abort" | "hang" | "corrupt" | "overrun",
//                "when": "kernel" (any but the known-good one) | "always" | "optimized" |
//                        "once" | "for good" (from the first kernel on, in every process),
//                "marker": a file that remembers, for the last two}
#pragma once

#include "core/dispatch.h"
#include "core/target.h"

#include <nlohmann/json.hpp>

namespace lanediff::stand_in {

/// Numbers that CUDA and HIP share.
enum Status {
  Success = 0,
  InvalidValue = 1,
  NoDevice = 100,
  InvalidDevice = 101,
  InvalidContext = 201,
  NoBinaryForGpu = 209,
  InvalidCode = 218,
  UnsupportedPtxVersion = 222,
  NotFound = 500,
  IllegalAddress = 700,
  OutOfResources = 701,
};

class Machine {
public:
  explicit Machine(Backend backend);

  int init();
  int select(int ordinal);
  int allocate(void** pointer, size_t size);
  int release(void* pointer);
  int copy(void* to, const void* from, size_t size, const void* onDevice);
  int load(std::string image, bool optimize);
  int findKernel(const char* name);
  /// CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES of the kernel that was found last.
  int allowShared(int bytes);
  int launch(Dim3 grid, Dim3 block, unsigned sharedBytes, void** parameters);
  int synchronize();

  /// Of the visible devices.
  std::vector<std::string> processors;
  int version = 0;
  /// Why the last load failed.
  std::string log;

private:
  /// The status that the call ends with at once, if any.
  int enter(llvm::StringRef call);
  bool faultStrikes(llvm::StringRef call) const;
  /// From the address to the end of its allocation.
  llvm::MutableArrayRef<uint8_t> memoryAt(const void* address) const;

  nlohmann::json script, fault;
  int selected = -1, sticky = Success;
  std::map<const uint8_t*, size_t> allocations;
  Code code;
  bool isOptimized = true;
  /// The most dynamic shared memory that a launch may ask for. Real drivers take off the static.
  unsigned sharedLimit = 0;
  Dispatch dispatch;
  std::vector<uint64_t> parameterSizes;
  /// Where each buffer of the dispatch came from.
  std::vector<uint8_t*> homes;
};

inline constexpr const char* deviceName = "Stand-in backed by the emulator";

} // namespace lanediff::stand_in
