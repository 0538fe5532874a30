// What the reference says the buffers may hold after a launch.
#pragma once

#include "oracles/reference/allowed_floats.h"
#include "oracles/reference/atomic_order.h"
#include "oracles/reference/history.h"

namespace lanediff::reference {

struct Expectation {
  struct Buffer {
    Storage contents;
    History history;
    /// If not 0, schedules differ in nothing but the order of its values of this size. Those are
    /// then in `permuted`, and unspecified in `contents`.
    unsigned permutedSize = 0;
    Bytes permuted;
    /// Whether they differ in other ways. Those bytes are unspecified in `contents`.
    bool dependsOnSchedule = false;
  };

  /// One per argument, empty for those passed by value.
  std::vector<Buffer> buffers;
  /// What the tags in the buffers refer to.
  AllowedFloats allowedFloats;
  AtomicOrder atomicOrder;
  /// Describes the losses in the buffers, but for those of floats that are compared as a whole.
  std::map<Loss, Unsupported> losses;
};

/// Whether only one value is right for each bit, so that an `expect` may state them all.
bool isFullySpecified(const Expectation::Buffer& buffer);

} // namespace lanediff::reference
