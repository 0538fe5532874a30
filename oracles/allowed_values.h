// What the buffers may hold, in a form that a program without the reference can check.
#pragma once

#include "core/launch.h"
#include "oracles/reference/expectation.h"

namespace lanediff {

struct AllowedValues {
  struct Buffer {
    /// Both are empty for an argument that is passed by value.
    Bytes expected, mask;
    /// If not 0, `expected` may come in any order of its values of this size.
    unsigned permutedSize = 0;
  };

  /// Of bit patterns. A value that has any must lie in one of them, which follow each other.
  struct Range {
    unsigned argument;
    uint64_t offset;
    unsigned size;
    uint64_t least, most;
  };

  std::vector<Buffer> buffers;
  std::vector<Range> ranges;
  /// Whether all that is left out is what LangRef leaves open, or what competing atomics return.
  bool isComplete = true;
};

/// Without an expectation, only the launch's `expect`s count.
AllowedValues allowedValuesOf(const reference::Expectation* expectation, const Launch& launch,
                              const Dispatch& dispatch);

} // namespace lanediff
