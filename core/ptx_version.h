// PTX ISA versions, written as 78 for 7.8, and the CUDA releases that can read them.
#pragma once

#include "core/target.h"

namespace lanediff {

/// The first that has the processor, which is what LLVM writes unless told otherwise.
unsigned oldestPtxFor(const Target& target);

/// The newest that a driver or a ptxas reads. `cudaRelease` is 12080 for 12.8.
unsigned newestPtxOf(int cudaRelease);

/// From the `.version` line; 0 if there is none.
unsigned ptxVersionOf(llvm::StringRef ptx);

inline std::string printPtxVersion(unsigned version) {
  return std::to_string(version / 10) + "." + std::to_string(version % 10);
}

} // namespace lanediff
