// How many kernels a second one card's process takes from 16 workers. The card is a stand-in with
// delays, so the figures are simulated. Usage: bench_card [SECONDS]
#include "compilers/cuda_toolkit.h"
#include "compilers/ptx_text.h"
#include "executors/drivers.h"
#include "generators/generator.h"
#include "judge/canary.h"
#include "judge/judge.h"
#include "process/cpu_time.h"
#include "tests/stand_ins/machine.h"

#include <unistd.h>

using namespace llvm;
using namespace lanediff;
using Clock = std::chrono::steady_clock;

namespace {

constexpr unsigned workers = 16, batchSize = 16;

/// In microseconds. The JIT's is what ptxas takes for a generated kernel. The others are the order
/// of magnitude that is usual for a card on PCIe, rounded up.
const nlohmann::json delays{
    {"jit", 37000}, {"load", 2000}, {"copy", 30}, {"launch", 10}, {"kernel", 100}};

struct Workload {
  gpu::Module module;
  /// What a worker spends on one kernel, ptxas included if there is one.
  process::Seconds cost{};
};

/// The first default kernels that pass, joined as a worker would.
Workload makeWorkload(const Target& target) {
  Workload workload;
  Judge judge;
  generators::Recipe recipe{cantFail(generators::profilesNamed({}, target)), {target}};
  process::Seconds start = process::ownCpuTime();
  for (uint64_t index = 0; workload.module.launches.size() < batchSize; ++index) {
    generators::Generated kernel = generators::generate(recipe, /*seed=*/1, index);
    PreparedCase prepared = cantFail(judge.prepare(*kernel.module, kernel.launch, target));
    Artifacts artifacts;
    if (cantFail(judge.judge(prepared, {target}, {.artifacts = &artifacts})).failure) continue;
    StringRef ptx = artifacts.code->bytes;
    if (workload.module.image.empty()) workload.module.image = ptxHeaderOf(ptx);
    if (!StringRef(workload.module.image).starts_with(ptxHeaderOf(ptx))) continue;
    appendModule(workload.module.image, ptx, index);
    workload.module.launches.emplace_back(prepared.dispatch).kernel = joinedName("k", index);
  }
  workload.cost = process::ownCpuTime() - start + judge.costs.compile;
  if (std::optional<std::string> path = findPtxas()) {
    start = process::childrenCpuTime();
    Ptxas(*path, {}).cubinOf(workload.module.image, target.processor);
    workload.cost += process::childrenCpuTime() - start;
  }
  workload.cost /= batchSize;
  return workload;
}

/// Workers that have a batch ready at all times, so that only the card's process limits them.
double kernelsPerSecond(const gpu::Card& card, const gpu::Module& module, process::Seconds time) {
  process::Seconds patience{60};
  gpu::Batch batch{.modules = {module}, .loadLimit = patience, .launchLimit = patience};
  cantFail(card.checkHealth());
  Clock::time_point start = Clock::now();
  auto feed = [&](StringRef) {
    uint64_t kernels = 0;
    while (Clock::now() - start < time)
      kernels += std::get<std::vector<Execution>>(cantFail(card.run(batch))).size();
    return utostr(kernels);
  };
  std::deque<process::Subprocess> feeders;
  while (feeders.size() < workers) feeders.emplace_back(feed, process::Limits{}).send("");
  uint64_t total = 0;
  for (process::Subprocess& feeder : feeders)
    total += std::stoull(std::get<std::string>(feeder.receive().outcome));
  return double(total) / process::Seconds(Clock::now() - start).count();
}

} // namespace

int main(int argc, char** argv) try {
  if (!getenv("STAND_IN")) {
    nlohmann::json script{{"cuda", {{"processors", {"sm_90"}}}}, {"delays", delays}};
    setenv("STAND_IN", script.dump().c_str(), /*overwrite=*/1);
    setenv("LD_LIBRARY_PATH", LANEDIFF_STAND_INS, /*overwrite=*/1);
    return execv("/proc/self/exe", argv);
  }
  process::Seconds time{argc > 1 ? std::stod(argv[1]) : 5};
  std::shared_ptr<const gpu::Card> card = openCard(survey(Backend::NVPTX).devices.at(0), time);
  Workload workload = makeWorkload(Target::defaultFor(Backend::NVPTX));
  gpu::Module assembled = workload.module;
  assembled.image.insert(0, stand_in::cubinMark);

  double supplied = workers / workload.cost.count();
  double taken = kernelsPerSecond(*card, assembled, time);
  outs() << "Simulated, in kernels a second:\n"
         << formatv("  {0,6:f0} come from {1} workers on as many cores like these\n", supplied,
                    workers)
         << formatv("  {0,6:f0} are taken by the card's process, which is {1:f1} times that\n",
                    taken, taken / supplied)
         << formatv("  {0,6:f0} are taken without ptxas, by the driver's JIT\n",
                    kernelsPerSecond(*card, workload.module, time));
} catch (const std::exception& error) {
  errs() << "card: " << error.what() << '\n';
  return 2;
}
