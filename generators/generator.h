// Choices in, case out.
#pragma once

#include "core/case.h"
#include "generators/profile.h"

#include <map>

namespace lanediff::generators {

struct Recipe {
  /// At least one must suit a target. Those that suit none are passed over.
  std::vector<const Profile*> profiles;
  std::vector<Target> targets;
  /// One thread in place of a random launch of 128 or more.
  bool singleThread = false;
  /// The major version of the LLVM under test. Only what it has and supports is generated.
  unsigned llvmVersion = 22;
  /// Whether NVPTX code is linked with CUDA's libdevice. It goes unused before LLVM 22, as reading
  /// it brings its intrinsics up to date.
  bool hasLibdevice = false;
  /// By feature name, factors in (0, 1] on its weight, and so on its share of its profile's.
  std::map<std::string, double, std::less<>> damping;
  /// For a kernel that will not be run: saves finding out which of its flags hold.
  bool onlyChoices = false;
  /// Those of the targets of which a kernel gets only one for each backend.
  std::vector<Target> pool;
};

struct Generated : Case {
  /// Those of the recipe's targets that the kernel is for, in their order; never none.
  std::vector<Target> targets;
  /// The name of each feature, once for each time it was applied.
  std::vector<llvm::StringRef> features;
  /// Every choice that was made. With the same recipe it gives the same kernel.
  Genome genome;
};

/// Kernel `index` of `seed`: NVVM IR with its launch, free of undefined behaviour.
Generated generate(const Recipe& recipe, uint64_t seed, uint64_t index);
/// The same from any bytes, with a strand for each section after the first, while there is room.
Generated generate(const Recipe& recipe, const Genome& genome);

} // namespace lanediff::generators
