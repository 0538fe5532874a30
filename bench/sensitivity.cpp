// How many generated kernels it takes to catch each planted fault. Takes a seed, a limit and a
// target.
#include "bench/planted_faults.h"
#include "bench/tools.h"
#include "generators/generator.h"
#include "judge/judge.h"

#include <llvm/Support/Regex.h>

using namespace llvm;

namespace lanediff::bench {
namespace {

const ExitOnError orExit("sensitivity: ");

std::string planted(const PlantedFault& fault, StringRef code) {
  Regex pattern(fault.pattern);
  std::string result;
  for (SmallVector<StringRef> match; pattern.match(code, &match);) {
    result.append(code.begin(), match[0].begin());
    result += pattern.sub(fault.replacement, match[0]);
    code = code.drop_front(match[0].end() - code.begin());
  }
  return result + code.str();
}

struct Tally {
  const PlantedFault* fault;
  /// How many kernels held the fault, and the count at which one showed it.
  unsigned planted = 0;
  std::optional<uint64_t> caughtAt;
};

/// A kernel counts only if it passes as it is, and is wrong code with the fault.
void tryFaults(Judge& judge, const Case& kernel, const Target& target, uint64_t count,
               std::vector<Tally>& tallies) {
  auto open = make_filter_range(tallies, [&](const Tally& tally) {
    return !tally.caughtAt && tally.fault->backend == target.backend;
  });
  if (open.empty()) return;
  PreparedCase prepared = orExit(judge.prepare(*kernel.module, kernel.launch, target));
  std::optional<std::string> sound =
      runLlvmTool("llc", {"-O2", "-disable-symbolication", "-mcpu", target.processor}, prepared.ir);
  if (!sound) return;
  std::optional<bool> passes;
  for (Tally& tally : open) {
    std::string faulty = planted(*tally.fault, *sound);
    if (faulty == *sound) continue;
    if (!passes) passes = verdictOfAssembly(judge, prepared, *sound) == Verdict::Pass;
    if (!*passes) return;
    ++tally.planted;
    if (verdictOfAssembly(judge, prepared, faulty) == Verdict::WrongCode) tally.caughtAt = count;
  }
}

void measure(uint64_t seed, uint64_t limit, const std::vector<Target>& targets) {
  generators::Recipe recipe{orExit(generators::profilesNamed({}, targets)), targets};
  std::vector<Tally> tallies;
  for (const PlantedFault& fault : faults)
    if (is_contained(map_range(targets, std::mem_fn(&Target::backend)), fault.backend))
      tallies.push_back({&fault});
  Judge judge;
  for (uint64_t index = 0; index < limit; ++index) {
    generators::Generated kernel = generators::generate(recipe, seed, index);
    for (const Target& target : kernel.targets)
      tryFaults(judge, kernel, target, index + 1, tallies);
  }

  outs()
      << "| backend | kind | fault | kernels | that held it |\n| --- | --- | --- | --- | --- |\n";
  for (const auto& [fault, held, caughtAt] : tallies)
    outs() << formatv("| {0} | {1} | {2} | {3} | {4} |\n", nameOf(fault->backend), fault->kind,
                      fault->name, caughtAt ? std::to_string(*caughtAt) : "missed", held);
  outs() << formatv(
      "\n{0} of {1} faults were caught within {2} kernels of seed {3}. No kernel held {4} of "
      "them.\n",
      count_if(tallies, [](const Tally& tally) { return tally.caughtAt.has_value(); }),
      tallies.size(), limit, seed,
      count_if(tallies, [](const Tally& tally) { return tally.planted == 0; }));
}

} // namespace
} // namespace lanediff::bench

int main(int count, char** arguments) {
  uint64_t seed = 1, limit = 500;
  if (count > 4 || (count > 1 && !to_integer(arguments[1], seed)) ||
      (count > 2 && !to_integer(arguments[2], limit))) {
    errs() << "usage: bench_sensitivity [SEED [KERNELS [TARGET]]]\n";
    return 2;
  }
  using namespace lanediff;
  bench::measure(seed, limit,
                 count > 3 ? std::vector{bench::orExit(Target::parse(arguments[3]))}
                           : Target::defaults());
}
