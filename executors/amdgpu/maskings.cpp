#include "executors/amdgpu/maskings.h"

namespace lanediff::amdgpu {

bool Maskings::note(const emulation::Site& site, emulation::Origin origin, LaneMask before,
                    LaneMask now) {
  constexpr size_t deepest = 256;
  if (open.size() == deepest) open.erase(open.begin());
  if (!open.empty() && open.back().isWholeWave && open.back().before == now) {
    open.pop_back();
    return false;
  }
  if (site.position.instruction.ends_with(" -1")) {
    open.push_back({innermost(), &site, before, /*isWholeWave=*/true});
    return false;
  }
  // LLVM narrows EXEC in many ways, but always restores it with an OR.
  if (site.mnemonic.starts_with("s_or_")) {
    for (bool isRestored = false; !isRestored && !open.empty() && !(open.back().before & ~now);
         open.pop_back())
      isRestored = open.back().before == now;
    return false;
  }
  if (!open.empty() && open.back().site == &site)
    open.back().origin = origin;
  else
    open.push_back({origin, &site, before});
  return true;
}

} // namespace lanediff::amdgpu
