// What CUDA and HIP have in common. A driver lives only in a worker, which may die of it.
#pragma once

#include "core/dispatch.h"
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

/// How hard NVIDIA's driver optimises PTX.
enum class Jit { Default, Unoptimized };

using Address = uint64_t;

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

  /// Replaces the module that was loaded before.
  virtual void load(const std::string& code, const std::string& kernel, Jit jit) = 0;
  /// Runs the loaded kernel to its end, with that much dynamic shared memory for each block.
  virtual void launch(Dim3 grid, Dim3 block, uint32_t sharedBytes, void** parameters) = 0;
};

using DriverOpener = std::unique_ptr<Driver> (*)(ExecutorKind);

/// Starting a driver can take long, and has nothing to do with any kernel.
inline constexpr std::chrono::seconds driverStartLimit{120};

} // namespace lanediff::gpu
