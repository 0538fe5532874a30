// Where the state spaces lie (PTX ISA 6.4.1.1).
//
// No address is valid in two spaces, so an access to the wrong one, or a missing cvta, faults.
#pragma once

#include "executors/ptx/qualifiers.h"

namespace lanediff::ptx {

/// The first address in a space other than the global one. All of them fit in 32 bits.
constexpr u64 startOf(Space space) {
  switch (space) {
  case Space::Shared: return 0x1000'0000;
  case Space::Const: return 0x2000'0000;
  case Space::Param: return 0x3000'0000;
  default: return 0x4000'0000;
  }
}

constexpr u64 endOf(Space space) {
  return space == Space::Local ? 0x8000'0000 : startOf(space) + 0x1000'0000;
}

/// The blocks of a cluster have their shared memory side by side, so that an address names its
/// block (PTX ISA 5.1.7).
constexpr u64 sharedBytesPerRank = 0x100'0000;
constexpr u32 rankOf(u64 shared) { return (shared - startOf(Space::Shared)) / sharedBytesPerRank; }
constexpr u64 inRank(u64 shared, u32 rank) {
  return shared + (u64{rank} - rankOf(shared)) * sharedBytesPerRank;
}

/// What cvta adds to make an address generic. The windows lie below global memory's regions.
constexpr u64 windowOf(Space space) { return space == Space::Global ? 0 : u64(space) << 36; }

constexpr Space spaceOf(u64 generic) {
  for (Space space : {Space::Shared, Space::Local, Space::Const, Space::Param})
    if (generic >> 32 == windowOf(space) >> 32) return space;
  return Space::Global;
}

} // namespace lanediff::ptx
