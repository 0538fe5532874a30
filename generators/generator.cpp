#include "generators/generator.h"

#include "generators/feature.h"
#include "generators/flags.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

/// Ends a kernel whose features add nothing where they are tried.
constexpr unsigned mostStrands = 64;

template <class Filter>
const Profile* anyProfile(const Recipe& recipe, Choices& choose, Filter isEligible) {
  std::vector<Weighted<const Profile*>> profiles;
  for (const Profile* profile : recipe.profiles)
    if (isEligible(*profile)) profiles.push_back({profile, profile->weight});
  return choose.weighted<const Profile*>(profiles);
}

/// The first one decides the targets and the launch.
SmallVector<const Profile*> chooseProfiles(const Recipe& recipe, Choices& choose) {
  const Profile* first = anyProfile(recipe, choose, [&](const Profile& profile) {
    return any_of(recipe.targets, [&](const Target& target) { return profile.suits(target); });
  });
  SmallVector<const Profile*> chosen{first};
  if (first->company != Company::OtherProfiles) return chosen;
  for (unsigned more = choose.oneOf({0, 0, 1, 1, 2}); more > 0; --more)
    chosen.push_back(anyProfile(recipe, choose, [&](const Profile& profile) {
      return &profile == first || (profile.company == Company::OtherProfiles && !profile.backend);
    }));
  return chosen;
}

std::vector<Target> chooseTargets(const Recipe& recipe, const Profile& profile, Choices& choose) {
  std::vector<Target> targets = recipe.targets;
  if (!profile.isPerProcessor) return targets;
  erase_if(targets, [&](const Target& target) { return !profile.suits(target); });
  std::string processor = choose.among(targets).processor;
  erase_if(targets, [&](const Target& target) { return target.processor != processor; });
  return targets;
}

/// Swarm testing: a kernel that uses few features uses each often, and in combination.
std::vector<const Feature*> chooseFeatures(ArrayRef<const Profile*> profiles, Builder& b) {
  std::vector<const Feature*> chosen;
  for (const Profile* profile : profiles) {
    std::vector<Weighted<const Feature*>> features;
    for (Family family : profile->families)
      for (const Feature& feature : family)
        if (feature.suits(b)) features.push_back({&feature, feature.weight});
    for (unsigned picks = b.choose.between(3, 10); picks > 0 && !features.empty(); --picks)
      chosen.push_back(b.choose.weighted<const Feature*>(features));
  }
  return chosen;
}

void addStrands(Builder& b, Company company) {
  unsigned size = b.choose.between(70, 240);
  auto hasRoom = [&] { return b.frame.module().getInstructionCount() < size; };
  bool isAlone = company == Company::None;
  for (unsigned left = isAlone ? 1 : mostStrands; left > 0 && hasRoom(); --left) {
    b.beginStrand();
    for (unsigned length = isAlone ? 1 : b.choose.between(1, 6); length > 0 && hasRoom(); --length)
      b.applyAny();
    b.endStrand();
  }
}

} // namespace

Generated generate(const Recipe& recipe, uint64_t seed, uint64_t index) {
  Choices choose(seed, index);
  SmallVector<const Profile*> profiles = chooseProfiles(recipe, choose);
  const Profile& first = *profiles.front();
  Support support{chooseTargets(recipe, first, choose), recipe.llvmVersion, recipe.hasLibdevice};
  Frame frame(recipe.singleThread ? Geometry{} : first.geometry(choose));
  {
    Builder builder(frame, choose, support);
    builder.swarm = chooseFeatures(profiles, builder);
    addStrands(builder, first.company);
    builder.endKernel();
  }
  Generated result{std::move(frame).finish(), support.targets};
  if (first.isPerProcessor)
    result.module->getFunction(result.launch->kernel)
        ->addFnAttr("target-cpu", result.targets.front().processor);
  dropFailingFlags(result);
  return result;
}

} // namespace lanediff::generators
