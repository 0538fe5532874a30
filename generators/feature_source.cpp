#include "generators/feature_source.h"

#include "core/random.h"

namespace lanediff::generators {

SourcedCase sourcedFrom(Generated generated, uint64_t configurationChoice) {
  return {std::move(static_cast<Case&>(generated)), std::move(generated.targets),
          std::move(generated.features), configurationChoice};
}

llvm::Expected<SourcedCase> FeatureSource::produce(uint64_t index, const Damping& damping) {
  recipe.damping = damping;
  // Not the generator's stream, or the level would go hand in hand with its first choices.
  return sourcedFrom(generate(recipe, seed, index), Random(~seed, index).next());
}

} // namespace lanediff::generators
