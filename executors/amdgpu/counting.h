// Which counters count a memory access (CDNA3 4.4, RDNA3 5.6).
#pragma once

#include "core/processor.h"
#include "executors/emulation/decoded.h"

namespace lanediff::amdgpu {

/// Call it once the instruction's writes and accesses are known.
inline void countAccesses(decoded::Effects& effects, const Family& family) {
  using decoded::Counter;
  using decoded::Space;
  bool isCountedApart = family.counters.countsStoresApart && effects.writes.empty();
  for (const decoded::Access& access : effects.accesses) {
    if (access.space != Space::Global && access.space != Space::Private)
      effects.countOn(Counter::Lgkm);
    if (access.space != Space::Shared && access.space != Space::Constant)
      effects.countOn(isCountedApart ? Counter::VectorStore : Counter::VectorMemory);
  }
}

} // namespace lanediff::amdgpu
