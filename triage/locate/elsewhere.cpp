#include "triage/locate/elsewhere.h"

#include "compilers/toolchain.h"
#include "core/processor.h"

using namespace llvm;

namespace lanediff::triage {
namespace {

std::vector<Configuration> neighboursOf(const Configuration& configuration) {
  std::vector<Configuration> neighbours;
  for (int level = 0; level <= 3; ++level)
    if (CodeGenOptLevel(level) != configuration.opt)
      neighbours.emplace_back(configuration).opt = CodeGenOptLevel(level);
  if (configuration.passes != noPasses) neighbours.emplace_back(configuration).passes = noPasses;

  const Target& target = configuration.target;
  if (target.backend == Backend::AMDGPU)
    neighbours.emplace_back(configuration).target.selector =
        target.selector == Selector::GlobalISel ? Selector::SelectionDAG : Selector::GlobalISel;
  if (target.hasTwoWaveSizes() && !target.isWave64)
    neighbours.emplace_back(configuration).target.isWave64 = true;
  return neighbours;
}

} // namespace

/// With the same selector and, if the processor can, the same waves.
std::vector<Retrial> tryOtherFamilies(Reproducer& reproducer, const Observation& failure) {
  const Target& own = failure.configuration.target;
  std::vector<Retrial> retrials;
  std::set<std::string> families{own.familyName()};
  Configuration other = failure.configuration;
  for (const Target& target : Target::pool()) {
    if (target.backend != own.backend || !families.insert(target.familyName()).second) continue;
    other.target = {own.backend, target.processor, own.selector,
                    own.isWave64 && target.hasTwoWaveSizes()};
    if (hasTarget(other.compiler, other.target))
      retrials.push_back({other, reproducer.retry(failure, other).result.verdict()});
  }
  return retrials;
}

std::vector<Retrial> tryElsewhere(Reproducer& reproducer, const Observation& failure) {
  std::vector<Retrial> retrials;
  auto tryWith = [&](const Configuration& configuration) {
    if (hasTarget(configuration.compiler, configuration.target))
      retrials.push_back(
          {configuration, reproducer.retry(failure, configuration).result.verdict()});
  };
  for (const Configuration& neighbour : neighboursOf(failure.configuration)) tryWith(neighbour);
  append_range(retrials, tryOtherFamilies(reproducer, failure));
  Configuration other = failure.configuration;
  for (const Toolchain& compiler : toolchainsBesides(failure.configuration.compiler)) {
    if (reproducer.isBroken()) break;
    other.compiler = compiler;
    tryWith(other);
    // One that is installed and broken is not the one under test.
    consumeError(reproducer.takeBreakdown());
  }
  return retrials;
}

void findFirstRelease(Analysis& analysis, const Observation& failure) {
  const std::string& tested = failure.configuration.compiler.version;
  std::vector<Retrial> older = analysis.elsewhere;
  if (failure.baseline)
    older.push_back({failure.baseline->configuration, failure.baseline->result.verdict()});
  auto versionOf = [](const Retrial& retrial) -> StringRef {
    return retrial.configuration.compiler.version;
  };
  erase_if(older, [&](const Retrial& retrial) {
    return versionOf(retrial).compare_numeric(tested) >= 0 ||
           (retrial.verdict != Verdict::Pass && !isFinding(retrial.verdict));
  });
  if (older.empty()) return;
  sort(older, [&](const Retrial& one, const Retrial& other) {
    return versionOf(one).compare_numeric(versionOf(other)) > 0;
  });
  auto without = find_if(
      older, [&](const Retrial& retrial) { return retrial.verdict != failure.result.verdict(); });
  analysis.firstFailing = without == older.begin() ? tested : versionOf(without[-1]).str();
  if (without != older.end()) analysis.lastWithout = versionOf(*without);
}

} // namespace lanediff::triage
