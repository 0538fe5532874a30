// Litmus tests, in the notation of the public ones for PTX, run on the emulator.
#pragma once

#include "core/dispatch.h"

#include <map>

namespace lanediff::ptx {

struct Litmus {
  struct Thread {
    unsigned block = 0;
    /// Such as "ld.acquire.gpu r0, x". The threads of a block are in different warps.
    std::vector<std::string> code;
  };
  /// By names such as "x" and "P1:r0". What is left out is zero.
  using State = std::map<std::string, int32_t, std::less<>>;

  std::vector<Thread> threads;
  State initial;
  bool isOneCluster = false;

  /// The threads are delayed as the seed says. Throws if the notation has more than we translate.
  /// Absent if they do not end.
  std::optional<State> run(uint64_t seed) const;
};

/// Of a condition such as `P1:r0 == 1 /\ ~(x != 2)`.
bool holds(llvm::StringRef condition, const Litmus::State& state);

} // namespace lanediff::ptx
