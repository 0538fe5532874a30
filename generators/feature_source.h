// The kernels of a seed.
#pragma once

#include "generators/case_source.h"
#include "generators/generator.h"

namespace lanediff::generators {

SourcedCase sourcedFrom(Generated generated, uint64_t configurationChoice);

class FeatureSource : public CaseSource {
public:
  FeatureSource(Recipe recipe, uint64_t seed) : recipe(std::move(recipe)), seed(seed) {}

  llvm::Expected<SourcedCase> produce(uint64_t index, const Damping& damping = {}) override;

private:
  Recipe recipe;
  uint64_t seed;
};

} // namespace lanediff::generators
