// Which counters count a memory access (CDNA3 4.4, RDNA3 5.6).
#pragma once

#include "core/processor.h"
#include "executors/emulation/decoded.h"

namespace lanediff::amdgpu {

inline decoded::Counter scalarCounterOf(const Family& family) {
  return family.counters.countsScalarsApart ? decoded::Counter::Scalar : decoded::Counter::Lgkm;
}

/// Call it once the instruction's writes and accesses are known, unless it names its counters.
inline void countAccesses(decoded::Effects& effects, const Family& family) {
  using decoded::Counter;
  using decoded::Space;
  if (!effects.counters.empty()) return;
  bool isCountedApart = family.counters.countsStoresApart && effects.writes.empty();
  for (const decoded::Access& access : effects.accesses) {
    if (access.space == Space::Shared || access.space == Space::Generic)
      effects.countOn(Counter::Lgkm);
    if (access.space == Space::Constant)
      effects.countOn(scalarCounterOf(family));
    else if (access.space != Space::Shared)
      effects.countOn(isCountedApart ? Counter::VectorStore : Counter::VectorMemory);
  }
}

} // namespace lanediff::amdgpu
