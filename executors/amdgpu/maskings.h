// The writes to EXEC that a wave has not undone yet, which are its divergent branches.
#pragma once

#include "executors/amdgpu/types.h"
#include "executors/emulation/dataflow.h"

namespace lanediff::amdgpu {

class Maskings {
public:
  emulation::Origin innermost() const {
    return open.empty() ? emulation::Origin{} : open.back().origin;
  }

  /// Takes each write to EXEC. Returns whether it decides which lanes run.
  bool note(const emulation::Site& site, emulation::Origin origin, LaneMask before, LaneMask now);

private:
  struct Masking {
    emulation::Origin origin;
    const emulation::Site* site;
    LaneMask before;
    /// It turns all lanes on for a moment, and decides nothing.
    bool isWholeWave = false;
  };

  std::vector<Masking> open;
};

} // namespace lanediff::amdgpu
