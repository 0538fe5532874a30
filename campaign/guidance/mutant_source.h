// Changes the IR of known cases, and of kernels that have passed and reached something new.
#pragma once

#include "campaign/feature_set.h"
#include "campaign/guidance/yield.h"
#include "core/random.h"
#include "generators/case_source.h"
#include "generators/generator.h"

namespace lanediff::campaign {

/// Takes turns with another source, by what each has lately brought for its CPU time.
class MutantSource : public CaseSource {
public:
  /// A case to change. Its mutants are for the same targets, as others may lack what it uses.
  struct Parent {
    std::string text;
    std::vector<Target> targets;
    /// How many more mutants it gets. One that fails counts for several, as the next may repeat it.
    int turns = 8;
  };

  MutantSource(std::unique_ptr<CaseSource> other, unsigned llvmVersion, std::vector<Parent> known,
               uint64_t seed)
      : other(std::move(other)), llvmVersion(llvmVersion), known(std::move(known)), seed(seed) {}

  llvm::Expected<SourcedCase> produce(uint64_t index, const Damping& damping) override;

  bool learns() const override { return true; }
  void learn(Feedback&& feedback) override;
  std::chrono::duration<double> collectCpuTime() override { return other->collectCpuTime(); }

private:
  /// Absent if there is no parent, or no change to the one that is drawn can be judged.
  std::optional<SourcedCase> mutant(Random& random);

  std::unique_ptr<CaseSource> other;
  unsigned llvmVersion;
  std::vector<Parent> known, passed;
  uint64_t seed;
  FeatureSet reached;
  Yield ofMutants, ofOthers;
  /// The last kernel, if it could be a parent. And its own parent, if it has one.
  std::optional<Parent> last;
  Parent* lastParent = nullptr;
};

} // namespace lanediff::campaign
