#include "campaign/guidance/mutator.h"

using namespace llvm;

namespace lanediff::campaign {
namespace {

using Section = generators::Genome::value_type;

/// The generator makes up the rest from a hash of it.
Section freshSection(Random& random) {
  Section section(8);
  random.fill(section);
  return section;
}

void changeChoices(Section& section, Random& random) {
  if (section.empty() || random.below(8) == 0) {
    section = freshSection(random);
    return;
  }
  for (unsigned changes = 1 + random.below(4); changes > 0; --changes)
    section[random.below(section.size())] = uint8_t(random.next());
}

} // namespace

void Mutator::reward(size_t news, std::chrono::duration<double> time) {
  if (lastFeatures.empty()) return;
  double cost = Yield::costOf(time);
  byOrigin[size_t(lastOrigin)].add(double(news), cost, 100);
  byConfiguration[lastConfiguration].add(double(news), cost, 60);
  byUse.add(double(news), cost, 200);
  // Each feature made its share of the kernel, and gets that share of the news.
  double share = 1 / double(lastFeatures.size());
  for (StringRef feature : std::exchange(lastFeatures, {}))
    byFeature[feature].add(share * double(news), share * cost, 3);
}

/// The best of a few that are drawn, so that none is ever left out.
uint16_t Mutator::anyConfiguration(Random& random) const {
  std::array<uint16_t, 3> drawn{};
  for (uint16_t& one : drawn) one = random.below(byConfiguration.size());
  return std::ranges::max(drawn, {},
                          [&](uint16_t one) { return byConfiguration[one].mean(byUse.mean(1)); });
}

/// Early on, kernels from nothing bring more than variations do.
bool Mutator::prefersFresh(Random& random) const {
  return random.below(100) <
         byOrigin[size_t(Origin::Fresh)].percentAgainst(byOrigin[size_t(Origin::Varied)]);
}

void Mutator::favourRewardingFeatures() {
  constexpr double leastFactor = 0.01, bestRatio = 3;
  double usual = byUse.mean(1);
  recipe.damping = steering;
  for (const auto& [feature, yield] : byFeature)
    recipe.damping.try_emplace(feature.str(), 1).first->second *=
        std::clamp(std::pow(yield.mean(usual) / (bestRatio * usual), 3), leastFactor, 1.0);
}

Seed Mutator::bestOf(Origin origin, uint16_t configuration,
                     function_ref<generators::Generated()> make) {
  constexpr unsigned candidates = 3;
  favourRewardingFeatures();
  std::optional<generators::Generated> best;
  double most = -1;
  for (unsigned count = 0; count < candidates; ++count) {
    generators::Generated candidate = make();
    if (double promise = novelty.promiseOf(*candidate.module); promise > most) {
      most = promise;
      best.emplace(std::move(candidate));
    }
  }
  novelty.choose(*best->module);
  lastOrigin = origin;
  lastConfiguration = configuration % byConfiguration.size();
  lastFeatures = std::move(best->features);
  return {configuration, std::move(best->genome)};
}

Seed Mutator::fresh(Random& random) {
  return bestOf(Origin::Fresh, anyConfiguration(random),
                [&] { return generators::generate(recipe, random.next(), 0); });
}

Seed Mutator::vary(const Seed& seed, Random& random) {
  return bestOf(Origin::Varied,
                random.below(2) == 0 ? seed.configuration : anyConfiguration(random), [&] {
                  generators::Genome genome = seed.genome;
                  for (Section& strand : drop_begin(genome)) changeChoices(strand, random);
                  if (genome.size() < 3 || random.below(4) == 0)
                    genome.push_back(freshSection(random));
                  if (random.below(4) == 0) changeChoices(genome.front(), random);
                  return generators::generate(recipe, genome);
                });
}

Seed Mutator::mutate(const Seed& seed, Random random) {
  return seed.genome.size() < 2 || prefersFresh(random) ? fresh(random) : vary(seed, random);
}

Seed Mutator::cross(Seed seed, const Seed& other, Random random) {
  if (seed.genome.size() < 2 || other.genome.size() < 2 || prefersFresh(random))
    return fresh(random);
  for (Section& strand : drop_begin(seed.genome))
    if (random.below(2) == 0) strand = other.genome[1 + random.below(other.genome.size() - 1)];
  return vary(seed, random);
}

} // namespace lanediff::campaign
