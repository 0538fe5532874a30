// What the stand-ins for CUDA and HIP share: a card that is really the emulator, and that fails as
// the JSON in the environment variable STAND_IN tells it to. It is never hardware.
//
//   cuda, hip   {"processors": [...], "version": N}; one that is left out has no device
//   trace       a file that gets a line for each call
//   newestPtx   what the driver reads, such as 80
//   replace     [from, to], applied to PTX as it is loaded
//   exclusive   a file to lock, so that the card takes one context as in EXCLUSIVE_PROCESS mode
//   delays      microseconds for {"jit": each kernel of PTX, "load", "copy", "launch", "kernel"};
//               with them no kernel is run
//   fault       {"call": init | select | allocate | load | launch | synchronize,
//                "effect": an error number | "abort" | "hang" | "corrupt" | "overrun",
//                "when": "kernel" (any but the known-good one) | "always" | "optimized" |
//                        "once" | "for good" (from the first kernel on, in every process),
//                "marker": a file that remembers, for the last two}
//
// As the documents say of the real ones, a thread has 1 KiB of stack until a limit is set, and a
// kernel that asks for the hostcall buffer does not start. Like hardware on a good day, it lets a
// load see every store before it.
#pragma once

#include "core/dispatch.h"
#include "core/execution.h"
#include "core/target.h"

#include <nlohmann/json.hpp>

#include <list>

namespace lanediff::stand_in {

/// Numbers that CUDA and HIP share.
enum Status {
  Success = 0,
  InvalidValue = 1,
  DeviceUnavailable = 46,
  NoDevice = 100,
  InvalidDevice = 101,
  InvalidContext = 201,
  NoBinaryForGpu = 209,
  InvalidCode = 218,
  UnsupportedPtxVersion = 222,
  IllegalState = 401,
  NotFound = 500,
  IllegalAddress = 700,
  OutOfResources = 701,
};

/// What a stand-in for ptxas puts before PTX. Any other cubin is for a newer driver.
inline constexpr llvm::StringLiteral cubinMark = "\177ELF of the stand-in\n";

struct Module;

struct Kernel {
  const Module& module;
  KernelSignature signature;
  /// The most dynamic shared memory that a launch may ask for. Real drivers take off the static.
  unsigned sharedLimit = 0;
};

struct Module {
  Code code;
  std::list<Kernel> kernels;
};

class Machine {
public:
  explicit Machine(Backend backend);

  int init();
  int select(int ordinal);
  int setStack(size_t bytes);
  int allocate(void** pointer, size_t size);
  int release(void* pointer);
  int copy(void* to, const void* from, size_t size, const void* onDevice);
  int load(Module** module, const std::string& image, bool optimize);
  int unload(const Module* module);
  /// Only the sizes are taken from the dispatch. Copies do not wait for a launch on a stream.
  int launch(const Kernel& kernel, Dispatch sizes, void** parameters, const void* stream);
  int synchronize();

  /// Of the visible devices.
  std::vector<std::string> processors;
  int version = 0;
  /// Why the last load failed.
  std::string log;

private:
  using Clock = std::chrono::steady_clock;

  /// It runs only when it is waited for, so that a missing wait shows.
  struct Launch {
    const Kernel& kernel;
    Dispatch dispatch;
    /// Where each buffer of the dispatch lies.
    std::vector<llvm::MutableArrayRef<uint8_t>> homes;
    bool isOnStream;
  };

  /// The status that the call ends with at once, if any.
  int enter(llvm::StringRef call, llvm::StringRef subject = "");
  bool faultStrikes(llvm::StringRef call) const;
  /// From the address to the end of its allocation.
  llvm::MutableArrayRef<uint8_t> memoryAt(const void* address) const;
  int run(Launch launch);
  Clock::duration delayOf(const char* what) const;

  nlohmann::json script, fault, delays;
  Backend backend;
  int selected = -1, sticky = Success;
  size_t stackBytes = 1024;
  std::map<const uint8_t*, size_t> allocations;
  std::list<Module> modules;
  /// Of the module that was loaded last.
  bool isOptimized = true, isUnderTest = false;
  std::optional<Launch> pending;
  Clock::time_point busyUntil;
};

/// CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES.
int allowShared(Kernel& kernel, int bytes);
int findKernel(Kernel** kernel, Module& module, const char* name);

inline constexpr const char* deviceName = "Stand-in backed by the emulator";

} // namespace lanediff::stand_in
