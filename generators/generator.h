// Choices in, case out.
#pragma once

#include "generators/profile.h"
#include "kernel/case.h"

namespace lanediff::generators {

struct Recipe {
  std::vector<const Profile*> profiles;
  /// Only what all of them support is generated.
  std::vector<Target> targets;
  /// One thread in place of a random launch of 128 or more.
  bool singleThread = false;
};

/// Kernel `index` of `seed`: NVVM IR with its launch, free of undefined behaviour.
Case generate(const Recipe& recipe, uint64_t seed, uint64_t index);

} // namespace lanediff::generators
