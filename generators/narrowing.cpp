#include "generators/narrowing.h"

#include "generators/feature.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

struct Member {
  const Profile* profile;
  const Feature* feature;
};

std::vector<Member> membersOf(const Recipe& recipe) {
  std::vector<Member> members;
  for (const Profile* profile : recipe.profiles)
    for (Family family : profile->families)
      for (const Feature& feature : family) members.push_back({profile, &feature});
  return members;
}

bool calls(const Module& module, ArrayRef<Intrinsic::ID> ids) {
  return any_of(module, [&](const Function& function) {
    return is_contained(ids, function.getIntrinsicID()) && !function.use_empty();
  });
}

/// Tries each feature alone, in more rounds while none has been seen to use the intrinsic.
std::vector<Member> usersOf(Intrinsic::ID id, const Recipe& recipe) {
  constexpr unsigned fewestRounds = 3, mostRounds = 40;
  std::vector<Member> untried = membersOf(recipe), users;
  Recipe alone = recipe;
  alone.onlyChoices = true;
  for (unsigned round = 0; round < (users.empty() ? mostRounds : fewestRounds); ++round)
    erase_if(untried, [&](const Member& member) {
      alone.profiles = {member.profile};
      alone.features = {member.feature};
      if (!calls(*generate(alone, /*seed=*/0, round).module, id)) return false;
      users.push_back(member);
      return true;
    });
  return users;
}

Error unknown(StringRef name, const Recipe& recipe) {
  std::set<StringRef> similar;
  for (const Member& member : membersOf(recipe))
    if (StringRef known = member.feature->name;
        known.contains(name) || known.edit_distance(name) <= 2)
      similar.insert(known);
  return createStringError(
      "--feature: '" + name +
      "' is neither an intrinsic nor a feature of these profiles and targets; " +
      (similar.empty() ? "`lanediff features` lists them" : "similar are " + join(similar, ", ")));
}

} // namespace

Error narrow(Recipe& recipe, ArrayRef<std::string> names) {
  if (names.empty()) return Error::success();
  Recipe narrowed = recipe;
  narrowed.profiles.clear();
  for (StringRef name : names) {
    std::vector<Member> members = membersOf(recipe);
    erase_if(members, [&](const Member& member) { return member.feature->name != name; });
    if (!members.empty()) {
      narrowed.featuresByName.push_back(members.front().feature->name);
    } else {
      Intrinsic::ID id = Intrinsic::lookupIntrinsicID(
          name.starts_with("llvm.") ? name.str() : "llvm." + name.str());
      if (!id) return unknown(name, recipe);
      members = usersOf(id, recipe);
      if (members.empty())
        return createStringError("--feature: no feature of these profiles and targets uses " +
                                 Intrinsic::getBaseName(id) +
                                 "; --from mutates a kernel that does");
      narrowed.intrinsics.push_back(id);
    }
    for (auto [profile, feature] : members) {
      narrowed.features.push_back(feature);
      if (!is_contained(narrowed.profiles, profile)) narrowed.profiles.push_back(profile);
    }
  }
  recipe = std::move(narrowed);
  return Error::success();
}

bool isWanted(const Recipe& recipe, const Generated& kernel) {
  if (!recipe.originals.empty() || (recipe.intrinsics.empty() && recipe.featuresByName.empty()))
    return true;
  return calls(*kernel.module, recipe.intrinsics) || any_of(kernel.features, [&](StringRef name) {
           return is_contained(recipe.featuresByName, name);
         });
}

} // namespace lanediff::generators
