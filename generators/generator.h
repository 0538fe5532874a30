// Choices in, case out.
#pragma once

#include "core/case.h"
#include "generators/mutation/original.h"
#include "generators/profile.h"

#include <llvm/IR/Intrinsics.h>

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
  /// If there are any, kernels draw on no others.
  std::vector<const Feature*> features;
  /// If there are any, each kernel has one of them, or of `featuresByName`, if it can.
  std::vector<llvm::Intrinsic::ID> intrinsics;
  std::vector<llvm::StringRef> featuresByName;
  /// If there are any, kernels are their mutants.
  std::vector<Original> originals;

  bool allows(const Feature& feature) const {
    return features.empty() || llvm::is_contained(features, &feature);
  }
};

struct Generated : Case {
  /// Those of the recipe's targets that the kernel is for, in their order; never none.
  std::vector<Target> targets;
  /// The name of each feature, once for each time it was applied.
  std::vector<llvm::StringRef> features;
  /// Every choice that was made. With the same recipe it gives the same kernel.
  Genome genome;
};

/// One of each backend from the pool, and all the recipe's others.
std::vector<Target> drawTargets(const Recipe& recipe, Choices& choose);

/// Kernel `index` of `seed`: IR with its launch, free of undefined behaviour.
Generated generate(const Recipe& recipe, uint64_t seed, uint64_t index);
/// The same from any bytes, with a strand for each section after the first, while there is room.
Generated generate(const Recipe& recipe, const Genome& genome);

} // namespace lanediff::generators
