// The executed instructions that some bytes of a buffer came from.
#pragma once

#include "core/execution.h"

namespace lanediff {

struct Watched {
  unsigned argument = 0;
  uint64_t offset = 0;
  unsigned size = 0;
  /// The one that ought to write them last.
  uint64_t thread = 0;
  /// Whether to follow nothing but its warp or wave.
  bool isAlone = false;
};

struct Slice {
  struct Step {
    /// Counts through the decoded instructions, function after function.
    size_t site = 0;
    std::string instruction;
    uint64_t thread = 0;
    /// What it wrote, lowest byte first. Of a vector load or store, the elements that matter.
    Bytes value;
    /// Whether it takes nothing from memory or from an earlier step.
    bool isConstant = false;
  };

  /// In the order of execution.
  std::vector<Step> steps;
  /// Whether a limit left some out.
  bool isCut = false;
  /// Whether some were too long ago to be known.
  bool hasForgotten = false;
  Execution execution;
};

} // namespace lanediff
