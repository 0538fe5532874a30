// A user's kernel that a campaign mutates.
#pragma once

#include "core/target.h"

#include <optional>

namespace lanediff::generators {

struct Original {
  /// The reference's, for it and for each mutant.
  static constexpr uint64_t mostSteps = uint64_t{1} << 22;

  /// A case with nothing but what its kernel reaches.
  std::string text;
  /// Whether the kernel is lanediff's, and only calls the user's function.
  bool isWrapped = false;
  /// What its file says it is for.
  std::optional<Target> target;
};

} // namespace lanediff::generators
