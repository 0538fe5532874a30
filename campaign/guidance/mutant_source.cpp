#include "campaign/guidance/mutant_source.h"

#include "formats/case_file.h"
#include "generators/feature_source.h"

using namespace llvm;

namespace lanediff::campaign {
namespace {

constexpr size_t mostPassed = 256;
constexpr int turnsOfFailure = 4;

/// The mutator links no library, and the oracle of orderings is for kernels of one shape.
bool canMutate(const Module& module, const Launch& launch) {
  return !launch.checksOrderings && none_of(module, [](const Function& function) {
    return function.isDeclaration() && !function.isIntrinsic();
  });
}

bool canMutate(StringRef text) {
  std::optional<CaseFile> input = expectedToOptional(parseCase(text, ""));
  return input && input->launch && backendOf(*input->module) &&
         canMutate(*input->module, *input->launch);
}

} // namespace

std::optional<SourcedCase> MutantSource::mutant(Random& random) {
  std::vector<Parent>& parents =
      passed.empty() || (!known.empty() && random.below(3) == 0) ? known : passed;
  if (parents.empty()) return std::nullopt;
  Parent& parent = parents[random.below(parents.size())];
  if (&parents == &passed || canMutate(parent.text)) {
    generators::Recipe recipe{
        .targets = parent.targets, .llvmVersion = llvmVersion, .originals = {{parent.text}}};
    generators::Generated changed = generate(recipe, random.next(), 0);
    if (!changed.features.empty()) {
      lastParent = &parent;
      return generators::sourcedFrom(std::move(changed), random.next());
    }
  }
  parent.turns = 0;
  return std::nullopt;
}

Expected<SourcedCase> MutantSource::produce(uint64_t index, const Damping& damping) {
  lastParent = nullptr;
  for (std::vector<Parent>* parents : {&known, &passed})
    erase_if(*parents, [](const Parent& parent) { return parent.turns <= 0; });
  Random random(~seed, index);
  std::optional<SourcedCase> changed =
      random.below(100) < ofMutants.percentAgainst(ofOthers) ? mutant(random) : std::nullopt;
  Expected<SourcedCase> kernel =
      changed ? Expected<SourcedCase>(std::move(*changed)) : other->produce(index, damping);
  last.reset();
  if (kernel && canMutate(*kernel->module, kernel->launch))
    last = {printCase(*kernel->module, kernel->launch), kernel->targets};
  return kernel;
}

void MutantSource::learn(Feedback&& feedback) {
  auto news =
      count_if(feedback.features, [&](uint32_t feature) { return reached.insert(feature); });
  (lastParent ? ofMutants : ofOthers).add(double(news), Yield::costOf(feedback.cpuTime), 100);
  if (lastParent) lastParent->turns -= feedback.hasFailed ? turnsOfFailure : 1;
  if (last && news > 0 && !feedback.hasFailed) {
    if (passed.size() == mostPassed) passed.erase(passed.begin());
    passed.push_back(std::move(*last));
  }
  if (!lastParent) other->learn(std::move(feedback));
}

} // namespace lanediff::campaign
