// Data-parallel primitives: the first source comes from another lane (CDNA3 13.3.9, RDNA3 7.7).
#pragma once

#include "executors/amdgpu/statement.h"

namespace lanediff::amdgpu {

class Dpp {
public:
  static Dpp bind(Statement& statement);

  /// Of the active lanes, those that the instruction writes.
  LaneMask writtenLanes(LaneMask active) const;
  /// A lane without a valid source gets zero.
  Lanes permute(const Lanes& values, LaneMask active) const;

private:
  bool hasSource(unsigned lane, LaneMask active) const;

  /// Negative where the pattern points outside the row or the wave.
  std::array<i8, maxLanes> sources{};
  /// By the row and bank masks.
  LaneMask enabled = 0;
  bool writesWithoutSource = false, fetchesInactive = false;
};

} // namespace lanediff::amdgpu
