// Kernels that show what a function does in place of an NVVM intrinsic.
#pragma once

#include "generators/wrappers/harness.h"

namespace lanediff::wrappers {

struct Probe {
  /// What sets it apart, such as "uncontended".
  std::string title;
  Dim3 block, grid;
  std::function<void(Harness&, llvm::FunctionCallee)> emit;
  /// Compare-and-swap loops often start with a plain load, which the reference takes for a race.
  bool isContended = false;
};

/// `name` follows "nvvm.". The simplest come first. A library whose warps have 64 lanes gets one
/// warp of 32, where that makes no difference. An error says why there is no probe.
llvm::Expected<std::vector<Probe>> probesFor(llvm::StringRef name, llvm::FunctionType& type,
                                             bool hasWideWarps);

} // namespace lanediff::wrappers
