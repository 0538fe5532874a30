// A launch for a kernel whose file has no header.
#pragma once

#include "core/launch.h"

#include <llvm/IR/Function.h>

namespace lanediff {

/// Seeded 4 KiB buffers and small positive numbers. There are several threads or blocks only
/// along the axes whose id the kernel reads, since any others would race.
Launch inferLaunch(const llvm::Function& kernel);

} // namespace lanediff
