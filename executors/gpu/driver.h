// What CUDA and HIP have in common. A driver lives only in a worker, which may die of it.
#pragma once

#include "executors/gpu/batch.h"
#include "executors/gpu/device.h"

#include <llvm/ADT/ArrayRef.h>

#include <stdexcept>

namespace lanediff::gpu {

enum class Culprit {
  /// The driver refuses to load the code.
  Code,
  /// The kernel faulted.
  Kernel,
  /// The launch needs more than this card has.
  Resources,
  /// There is no driver, or it sees no device. That is normal.
  Absence,
  /// The driver or the device is broken.
  Environment,
};

class DriverError : public std::runtime_error {
public:
  DriverError(Culprit culprit, const std::string& message)
      : runtime_error(message), culprit(culprit) {}

  Culprit culprit;
};

using Address = uint64_t;
/// The driver's own, for a kernel of a loaded module.
using Kernel = void*;

/// Whether copies may go on while a kernel runs.
enum class Overlap { No, Yes };

/// Every method, and every constructor, throws DriverError.
class Driver {
public:
  virtual ~Driver() = default;

  virtual std::vector<Device> devices() = 0;
  virtual void select(int ordinal) = 0;

  virtual Address allocate(uint64_t size) = 0;
  virtual void release(Address address) = 0;
  virtual void upload(Address to, llvm::ArrayRef<uint8_t> bytes) = 0;
  virtual void download(llvm::MutableArrayRef<uint8_t> bytes, Address from) = 0;

  /// Gives each thread at least so much. Neither driver can tell what recursion, an indirect call
  /// or a dynamic alloca needs, and both give 1 KiB unless they are told.
  virtual void reserveStack(uint64_t bytes) = 0;

  /// Returns the kernel of each of its launches.
  virtual std::vector<Kernel> load(const Module& module, Jit jit) = 0;
  virtual void unloadAll() = 0;
  /// Starts it. Only the sizes are taken from the dispatch.
  virtual void launch(Kernel kernel, const Dispatch& dispatch, void** parameters,
                      Overlap overlap) = 0;
  /// Waits for all launches and copies.
  virtual void synchronize() = 0;
};

using DriverOpener = std::unique_ptr<Driver> (*)(ExecutorKind);

inline constexpr uint64_t defaultStackBytes = 1024;

/// Starting a driver can take long, and has nothing to do with any kernel.
inline constexpr std::chrono::seconds driverStartLimit{120};

} // namespace lanediff::gpu
