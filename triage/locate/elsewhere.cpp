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
  for (const std::string& processor : target.backend == Backend::NVPTX
                                          ? std::vector<std::string>{"sm_80", "sm_90"}
                                          : emulatedProcessors())
    if (processor != target.processor)
      neighbours.emplace_back(configuration).target.processor = processor;
  return neighbours;
}

} // namespace

std::vector<Retrial> tryElsewhere(Reproducer& reproducer, const Observation& failure) {
  std::vector<Retrial> retrials;
  auto tryWith = [&](const Configuration& configuration) {
    if (hasTarget(configuration.compiler, configuration.target))
      retrials.push_back(
          {configuration, reproducer.retry(failure, configuration).result.verdict()});
  };
  for (const Configuration& neighbour : neighboursOf(failure.configuration)) tryWith(neighbour);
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

} // namespace lanediff::triage
