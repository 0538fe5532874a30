// One instruction that computes from registers, written out so that a card can be asked about it.
#pragma once

#include "executors/emulation/ieee.h"

#include <optional>
#include <string>
#include <vector>

namespace lanediff::emulation {

struct Sample {
  std::string name;
  /// In the registers that `judge/probes/` gives it. The first that assembles is meant.
  std::vector<std::string> spellings;
  /// For each source, the width of its elements.
  std::vector<unsigned> sourceBits;
  /// Of each element of the result, if those are floats.
  std::optional<ieee::Format> resultFormat;
  unsigned resultElements = 1;
  /// Whether the manual only bounds the result.
  bool isApproximate = false;
  /// Whether a wave computes one value, and not one a lane.
  bool isScalar = false;
};

} // namespace lanediff::emulation
