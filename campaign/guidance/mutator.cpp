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

Seed vary(const generators::Recipe& recipe, Seed seed, Random& random) {
  generators::Genome& genome = seed.genome;
  for (Section& strand : drop_begin(genome)) changeChoices(strand, random);
  if (genome.size() < 3 || random.below(4) == 0) genome.push_back(freshSection(random));
  if (random.below(4) == 0) changeChoices(genome.front(), random);
  if (random.below(2) == 0) seed.configuration = uint16_t(random.next());
  genome = generators::generate(recipe, genome).genome;
  return seed;
}

} // namespace

Seed mutate(const generators::Recipe& recipe, Seed seed, Random random) {
  // Kernels made from nothing keep the features that no seed has within reach.
  if (seed.genome.size() < 2 || random.below(4) == 0)
    return {uint16_t(random.next()), generators::generate(recipe, random.next(), 0).genome};
  return vary(recipe, std::move(seed), random);
}

Seed cross(const generators::Recipe& recipe, Seed seed, const Seed& other, Random random) {
  if (seed.genome.size() < 2 || other.genome.size() < 2)
    return mutate(recipe, std::move(seed), random);
  for (Section& strand : drop_begin(seed.genome))
    if (random.below(2) == 0) strand = other.genome[1 + random.below(other.genome.size() - 1)];
  return vary(recipe, std::move(seed), random);
}

} // namespace lanediff::campaign
