// The profiles that users choose among, and the features in each.
#pragma once

#include "core/target.h"
#include "generators/geometry.h"

#include <llvm/ADT/ArrayRef.h>

#include <optional>
#include <vector>

namespace lanediff::generators {

struct Feature;

/// What else a kernel may hold that draws on the profile.
enum class Company {
  OtherProfiles,
  OwnFeatures,
  /// The kernel is one feature.
  None,
};

struct Profile {
  llvm::StringLiteral name;
  /// How often a kernel draws on it, relative to the others.
  unsigned weight;
  std::vector<llvm::ArrayRef<Feature>> families;
  /// Set if it uses one backend's own intrinsics. Each of its kernels is then for one processor.
  std::optional<Backend> backend;
  Geometry (*geometry)(Choices&) = usualGeometry;
  Company company = Company::OtherProfiles;
  /// If there are any, its features draw on these for their values, and on nothing else.
  std::vector<llvm::ArrayRef<Feature>> payloads;
  /// Set if only some processors have what it needs. Each of its kernels is then for one of them.
  bool (*needs)(const Target&) = nullptr;

  /// The oldest LLVM that has most of its features.
  unsigned llvmVersion = 0;
  /// Whether most of its kernels are to get a tight budget of registers.
  bool limitsRegisters = false;

  bool isForOneProcessor() const { return backend || needs; }
  bool suits(const Target& target) const {
    return (!backend || backend == target.backend) && (!needs || needs(target));
  }
};

llvm::ArrayRef<Profile> allProfiles();

/// All of them when there are no names. The order of the names does not matter. Given targets, it
/// is an error to name a profile that suits none of them.
llvm::Expected<std::vector<const Profile*>> profilesNamed(llvm::ArrayRef<std::string> names,
                                                          llvm::ArrayRef<Target> targets = {});

} // namespace lanediff::generators
