// Launches for a kernel that somebody else wrote: values at the edges, related to each other and to
// the kernel's constants, in buffers as large as its accesses need.
#pragma once

#include "core/launch.h"
#include "core/random.h"
#include "oracles/reference/interpreter.h"

namespace lanediff::generators {

class Launches {
public:
  explicit Launches(const llvm::Function& kernel);

  /// The same sizes with other values, and without `expect`s.
  Launch withOtherValues(Launch launch, Random& random) const;
  /// The same values with other threads, as far as the kernel allows any.
  Launch withOtherThreads(Launch launch, Random& random) const;

private:
  class Drawer;

  /// What the kernel does with a parameter.
  struct Use {
    /// Its own, or what is loaded through it. None if it is only written.
    llvm::SmallVector<llvm::Type*, 2> types;
    /// Whether an address or a loop depends on it.
    bool steers = false;
  };

  const llvm::Function& kernel;
  std::vector<Use> uses;
  std::vector<llvm::APInt> integers;
  std::vector<llvm::APFloat> floats;
};

/// Runs the launch on the reference, and enlarges the buffers that it overruns. Absent if the
/// launch does not suit the kernel.
std::optional<reference::Interpretation> interpretGrowing(const llvm::Function& kernel,
                                                          Launch& launch, uint64_t maxSteps);

} // namespace lanediff::generators
