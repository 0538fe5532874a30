// Sets of a warp's lanes, and values that differ between them.
#pragma once

#include "executors/ptx/qualifiers.h"

#include <array>
#include <bit>

namespace lanediff::ptx {

inline constexpr unsigned warpSize = 32;

using LaneMask = u32;
inline constexpr LaneMask allLanes = ~LaneMask{0};

/// A register of every lane. Bits above the register's width are garbage, so readers truncate.
/// Writers extend by their type's signedness, which is the rule for wider destinations.
using Row = std::array<u64, warpSize>;

/// The lanes of a mask, in rising order.
class LanesOf {
public:
  explicit LanesOf(LaneMask mask) : mask(mask) {}

  LanesOf begin() const { return *this; }
  LanesOf end() const { return LanesOf(0); }
  unsigned operator*() const { return std::countr_zero(mask); }
  void operator++() { mask &= mask - 1; }
  bool operator==(const LanesOf&) const = default;

private:
  LaneMask mask;
};

inline bool hasLane(LaneMask mask, unsigned lane) { return mask >> lane & 1; }

template <class Test> LaneMask lanesWhere(LaneMask among, Test test) {
  LaneMask found = 0;
  for (unsigned lane : LanesOf(among)) found |= LaneMask(bool(test(lane))) << lane;
  return found;
}

inline LaneMask lanesTrue(LaneMask among, const Row& predicate) {
  return lanesWhere(among, [&](unsigned lane) { return predicate[lane] & 1; });
}

/// Calls `visit(value, lanes)` for each distinct low part of type T that the lanes hold.
template <class T, class Visit> void forEachValue(LaneMask among, const Row& row, Visit visit) {
  while (among) {
    auto value = T(row[*LanesOf(among)]);
    LaneMask same = lanesWhere(among, [&](unsigned lane) { return T(row[lane]) == value; });
    visit(value, same);
    among &= ~same;
  }
}

} // namespace lanediff::ptx
