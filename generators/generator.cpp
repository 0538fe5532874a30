#include "generators/generator.h"

#include "generators/annotations.h"
#include "generators/feature.h"
#include "generators/flags.h"
#include "generators/mutation/mutant.h"
#include "generators/narrowing.h"

#include <llvm/IR/Verifier.h>

using namespace llvm;

namespace lanediff::generators {
namespace {

/// Ends a kernel whose features add nothing where they are tried.
constexpr unsigned mostStrands = 64;
/// No feature is begun in a kernel that has this many instructions.
constexpr unsigned mostInstructions = 400;

/// In hundredths, and never zero.
unsigned damped(unsigned weight, double factor) {
  return std::max(1U, unsigned(100 * weight * factor));
}

double dampingOf(const Recipe& recipe, std::string_view name) {
  auto entry = recipe.damping.find(name);
  return entry == recipe.damping.end() ? 1 : entry->second;
}

double dampingOf(const Recipe& recipe, const Profile& profile) {
  double kept = 0, whole = 0;
  for (Family family : profile.families)
    for (const Feature& feature : family) {
      kept += feature.weight * dampingOf(recipe, feature.name);
      whole += feature.weight;
    }
  return kept / whole;
}

bool mayJoin(const Profile& profile, const Profile& first) {
  return &profile == &first ||
         (first.company == Company::OtherProfiles && profile.company == Company::OtherProfiles &&
          !profile.isForOneProcessor());
}

template <class Filter>
const Profile* anyProfile(const Recipe& recipe, Choices& choose, Filter isEligible) {
  auto profiles = to_vector(
      make_filter_range(recipe.profiles, [&](const Profile* one) { return isEligible(*one); }));
  std::vector<unsigned> bounds;
  for (unsigned total = 0; const Profile* profile : profiles)
    bounds.push_back(total +=
                     damped(profile->llvmVersion > recipe.llvmVersion ? 0 : profile->weight,
                            dampingOf(recipe, *profile)));
  // A genome names the profile itself, so that it means the same under any damping.
  unsigned preferred = upper_bound(bounds, choose.whim(bounds.back())) - bounds.begin();
  return profiles[choose.steered(profiles.size(), preferred)];
}

/// The first one decides the targets and the launch.
SmallVector<const Profile*> chooseProfiles(const Recipe& recipe, ArrayRef<Target> targets,
                                           Choices& choose) {
  const Profile* first = anyProfile(recipe, choose, [&](const Profile& profile) {
    return any_of(targets, [&](const Target& target) { return profile.suits(target); });
  });
  SmallVector<const Profile*> chosen{first};

  for (unsigned more = choose.oneOf({0, 0, 1, 1, 2}); more > 0; --more)
    chosen.push_back(anyProfile(recipe, choose,
                                [&](const Profile& profile) { return mayJoin(profile, *first); }));
  return chosen;
}

std::vector<Target> chooseTargets(std::vector<Target> targets, const Profile& profile,
                                  Choices& choose) {
  if (!profile.isForOneProcessor()) return targets;
  erase_if(targets, [&](const Target& target) { return !profile.suits(target); });
  Target chosen = choose.among(targets);
  erase_if(targets, [&](const Target& target) {
    return target.processor != chosen.processor || target.isWave64 != chosen.isWave64;
  });
  return targets;
}

/// Swarm testing: a kernel that uses few features uses each often, and in combination.
void chooseFeatures(const Recipe& recipe, ArrayRef<const Profile*> profiles, Builder& b) {
  DenseMap<const Profile*, std::vector<Weighted<unsigned>>> suitable;
  for (const Profile* profile : recipe.profiles) {
    if (!mayJoin(*profile, *profiles.front())) continue;
    for (Family family : profile->families)
      for (const Feature& feature : family) {
        if (!recipe.allows(feature)) continue;
        if (feature.suits(b))
          suitable[profile].push_back({unsigned(b.repertoire.size()),
                                       damped(feature.weight, dampingOf(recipe, feature.name))});
        b.repertoire.push_back(&feature);
      }
  }
  for (Family family : profiles.front()->payloads)
    append_range(b.payloads, make_pointer_range(family));
  for (const Profile* profile : profiles)
    for (unsigned picks = b.choose.between(3, 10); picks > 0 && suitable.contains(profile); --picks)
      b.swarm.push_back(b.choose.weighted<unsigned>(suitable[profile]));
}

void addStrands(Builder& b, Company company) {
  auto isBelow = [&](unsigned size) { return b.frame.module().getInstructionCount() < size; };
  unsigned size = b.choose.followsGenome() ? mostInstructions : 70 + b.choose.whim(170);
  bool isAlone = company == Company::None;
  for (unsigned left = isAlone ? 1 : mostStrands;
       left > 0 && isBelow(size) && b.choose.nextSection(); --left) {
    b.beginStrand();
    unsigned length = 1 + b.choose.whim(6);
    do {
      b.applyAny();
      length -= length > 0;
    } while (!isAlone && isBelow(mostInstructions) &&
             b.choose.steered(4, length > 0 && isBelow(size)) != 0);
    b.endStrand();
  }
}

SmallVector<const Annotation*> chooseAnnotations(const Recipe& recipe, const Profile& first,
                                                 Choices& choose) {
  SmallVector<const Annotation*> chosen;
  for (const Annotation& annotation : allAnnotations()) {
    // Where a budget is tight, pressure comes cheaply.
    unsigned percent =
        annotation.limitsRegisters && first.limitsRegisters ? 70 : annotation.percent;
    bool isWanted = choose.whim(10000) < damped(percent, dampingOf(recipe, annotation.name));
    if (choose.steered(8, isWanted ? 1 : 0) == 1 && recipe.llvmVersion >= 22 &&
        first.company != Company::None && !(annotation.limitsRegisters && first.needs))
      chosen.push_back(&annotation);
  }
  return chosen;
}

Generated generate(const Recipe& recipe, Choices choose) {
  if (!recipe.originals.empty()) return mutate(recipe, std::move(choose));
  std::vector<Target> targets = drawTargets(recipe, choose);
  SmallVector<const Profile*> profiles = chooseProfiles(recipe, targets, choose);
  const Profile& first = *profiles.front();
  Support support{chooseTargets(std::move(targets), first, choose), recipe.llvmVersion,
                  recipe.hasLibdevice && recipe.llvmVersion >= 22};
  Frame frame(recipe.singleThread ? Geometry{} : first.geometry(choose));
  SmallVector<const Annotation*> annotations = chooseAnnotations(recipe, first, choose);
  Choices details(choose.fork().next(), 0);
  std::vector<StringRef> features;
  {
    Builder builder(frame, choose, support);
    chooseFeatures(recipe, profiles, builder);
    addStrands(builder, first.company);
    builder.endKernel();
    features = std::move(builder.applied);
  }
  Generated result{std::move(frame).finish(), support.targets, std::move(features),
                   std::move(choose).takeRecord()};
  for (const Annotation* annotation : annotations) {
    annotation->apply(result, details);
    result.features.push_back(annotation->name);
  }
  if (first.isForOneProcessor()) {
    Function& kernel = *result.module->getFunction(result.launch.kernel);
    kernel.addFnAttr("target-cpu", result.targets.front().processor);
    if (result.targets.front().isWave64) kernel.addFnAttr("target-features", "+wavefrontsize64");
  }
  return result;
}

Generated finished(const Recipe& recipe, Generated kernel) {
  // Otherwise the compiler's complaint would pass for a bug of its own.
  if (verifyModule(*kernel.module, &errs())) reportFatalInternalError("generated invalid IR");
  if (!recipe.onlyChoices && recipe.originals.empty()) dropFailingFlags(kernel);
  return kernel;
}

} // namespace

std::vector<Target> drawTargets(const Recipe& recipe, Choices& choose) {
  std::vector<Target> targets;
  for (Backend backend : allBackends) {
    std::vector<Weighted<const Target*>> offered;
    for (const Target& target : recipe.pool)
      if (target.backend == backend &&
          any_of(recipe.profiles, [&](const Profile* one) { return one->suits(target); }))
        offered.push_back({&target, target.selector == Selector::GlobalISel ? 1U : 4U});
    if (!offered.empty()) targets.push_back(*choose.weighted<const Target*>(offered));
  }
  copy_if(recipe.targets, std::back_inserter(targets),
          [&](const Target& target) { return !is_contained(recipe.pool, target); });
  return targets;
}

Generated generate(const Recipe& recipe, uint64_t seed, uint64_t index) {
  constexpr unsigned mostAttempts = 200;
  for (unsigned attempt = 1;; ++attempt, seed = Random(seed, index).next()) {
    Generated kernel = generate(recipe, Choices(seed, index));
    if (attempt == mostAttempts || isWanted(recipe, kernel))
      return finished(recipe, std::move(kernel));
  }
}

Generated generate(const Recipe& recipe, const Genome& genome) {
  return finished(recipe, generate(recipe, Choices(genome)));
}

} // namespace lanediff::generators
