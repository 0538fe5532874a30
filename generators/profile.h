// The profiles that users choose among, and the features in each.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <vector>

namespace lanediff::generators {

struct Feature;

struct Profile {
  llvm::StringLiteral name;
  /// How often a kernel draws on it, relative to the others.
  unsigned weight;
  std::vector<llvm::ArrayRef<Feature>> families;
};

llvm::ArrayRef<Profile> allProfiles();

/// All of them when there are no names. The order of the names does not matter.
llvm::Expected<std::vector<const Profile*>> profilesNamed(llvm::ArrayRef<std::string> names);

} // namespace lanediff::generators
