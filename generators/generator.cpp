#include "generators/generator.h"

#include "generators/feature.h"
#include "generators/flags.h"

using namespace llvm;

namespace lanediff::generators {
namespace {

/// Many blocks give uniform operands many values; odd sizes leave warps and waves partly filled.
Frame frameFor(const Recipe& recipe, Choices& choose) {
  if (recipe.singleThread) return {{}, {}};
  auto [blocks, threads] = choose.oneOf<std::pair<unsigned, unsigned>>(
      {{1, 128}, {2, 64}, {2, 64}, {4, 32}, {4, 40}, {2, 70}, {2, 96}, {8, 16}, {1, 160}});
  return {{blocks}, {threads}};
}

/// Swarm testing: a kernel that uses few features uses each often, and in combination.
std::vector<Weighted<const Feature*>> chooseFeatures(const Recipe& recipe, Choices& choose) {
  std::vector<Weighted<const Profile*>> profiles;
  profiles.reserve(recipe.profiles.size());
  for (const Profile* profile : recipe.profiles) profiles.push_back({profile, profile->weight});

  std::vector<Weighted<const Feature*>> chosen;
  for (unsigned count = choose.oneOf({1, 1, 2, 2, 3}); count > 0; --count) {
    std::vector<Weighted<const Feature*>> features;
    for (Family family : choose.weighted<const Profile*>(profiles)->families)
      for (const Feature& feature : family) features.push_back({&feature, feature.weight});
    for (unsigned picks = choose.between(3, 10); picks > 0; --picks)
      chosen.push_back({choose.weighted<const Feature*>(features), 1});
  }
  return chosen;
}

} // namespace

Case generate(const Recipe& recipe, uint64_t seed, uint64_t index) {
  Choices choose(seed, index);
  Frame frame = frameFor(recipe, choose);
  std::vector<Weighted<const Feature*>> features = chooseFeatures(recipe, choose);
  unsigned size = choose.between(70, 240);
  {
    Builder builder(frame, choose, recipe.targets);
    auto hasRoom = [&] { return frame.body().getInstructionCount() < size; };
    while (hasRoom()) {
      builder.beginStrand();
      for (unsigned length = choose.between(1, 6); length > 0 && hasRoom(); --length) {
        const Feature* feature = choose.weighted<const Feature*>(features);
        builder.apply(feature->name, feature->build);
      }
      builder.endStrand();
    }
    builder.CreateRetVoid();
  }
  Case result = std::move(frame).finish();
  dropFailingFlags(result);
  return result;
}

} // namespace lanediff::generators
