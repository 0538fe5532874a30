// Looks for a launch on which a kernel's code is wrong.
#pragma once

#include "judge/judge.h"

namespace lanediff {

struct ChosenLaunch {
  Launch launch;
  /// How many were defined, and were run.
  unsigned tried = 0;
};

/// The first launch that fails on the emulator. Without one, it is the first that passes, or else
/// the one that came closest to being judged. Without a `count`, large kernels get fewer.
llvm::Expected<ChosenLaunch> chooseLaunch(Judge& judge, const llvm::Function& kernel,
                                          const Configuration& configuration,
                                          std::optional<unsigned> count);

} // namespace lanediff
