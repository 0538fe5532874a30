// Variations of a seed that know where its strands begin and end.
#pragma once

#include "campaign/guidance/novelty.h"
#include "campaign/guidance/seeds.h"
#include "campaign/guidance/yield.h"

namespace lanediff::campaign {

/// Compiling costs the same however little has changed, so no strand is left as it was. The
/// results have every choice written out.
class Mutator {
public:
  Mutator(generators::Recipe recipe, size_t configurations)
      : recipe(std::move(recipe)), byConfiguration(configurations) {
    this->recipe.onlyChoices = true;
  }

  Seed mutate(const Seed& seed, Random random);
  Seed cross(Seed seed, const Seed& other, Random random);
  /// The seed that was made last reached so many new features of emitted code, in so much CPU time.
  void reward(size_t news, std::chrono::duration<double> time);

  /// The campaign's own, against known bugs.
  Damping steering;

private:
  enum class Origin { Fresh, Varied };

  bool prefersFresh(Random& random) const;
  uint16_t anyConfiguration(Random& random) const;
  void favourRewardingFeatures();
  Seed fresh(Random& random);
  Seed vary(const Seed& seed, Random& random);
  Seed bestOf(Origin origin, uint16_t configuration,
              llvm::function_ref<generators::Generated()> make);

  generators::Recipe recipe;
  std::vector<Yield> byConfiguration;
  std::map<llvm::StringRef, Yield> byFeature;
  std::array<Yield, 2> byOrigin;
  Yield byUse;
  Novelty novelty;
  Origin lastOrigin = Origin::Fresh;
  uint16_t lastConfiguration = 0;
  std::vector<llvm::StringRef> lastFeatures;
};

} // namespace lanediff::campaign
