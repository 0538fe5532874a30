// A GPU, as its driver describes it.
#pragma once

#include "core/result.h"
#include "core/target.h"

#include <optional>

namespace lanediff::gpu {

struct Device {
  ExecutorKind driver = ExecutorKind::Cuda;
  /// Among the devices that the driver shows, so after CUDA_VISIBLE_DEVICES and its like.
  int ordinal = 0;
  std::string name;
  /// "sm_90" or "gfx942".
  std::string processor;
  /// 1000 * major + 10 * minor, as CUDA writes it.
  int driverVersion = 0;
  /// Whether the library talks to a GPU's kernel driver. One that imitates a card does not.
  bool isHardware = false;

  bool canRun(const Target& target) const;
  /// The newest target without a suffix that it can run. LLVM may know none.
  std::optional<Target> bestTarget() const;
  /// Set for CUDA.
  std::optional<unsigned> newestPtx() const;
  /// Set where the driver cannot load LLVM's default.
  std::optional<unsigned> codeObjectVersion() const;
  /// "NVIDIA H100 (sm_90, cuda 12.8)".
  std::string describe() const;
  /// The error that ends a command.
  llvm::Error unusable(const llvm::Twine& cause) const;
};

} // namespace lanediff::gpu
