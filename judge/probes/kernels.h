// The kernel round a probe's instructions: it takes a buffer of operands and one for the results.
#pragma once

#include "compilers/compiler.h"
#include "executors/gpu/device.h"

namespace lanediff::probes {

inline constexpr const char* kernelName = "probe";

/// Absent if the text does not assemble. Only on AMDGPU is that known before a driver sees it.
std::optional<Code> kernelFor(llvm::StringRef text, unsigned blockSize, const Target& target,
                              const gpu::Device& device, Compiler& compiler);

} // namespace lanediff::probes
