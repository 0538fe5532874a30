#include "campaign/campaign.h"

#include "campaign/steering.h"
#include "formats/summary_json.h"
#include "process/cpu_time.h"
#include "process/interrupts.h"

#include <llvm/Support/xxhash.h>
#include <nlohmann/json.hpp>

using namespace llvm;
using namespace std::chrono_literals;

namespace lanediff::campaign {
namespace {

constexpr process::Seconds tick = 200ms, saveInterval = 2s, publishInterval = 60s;
/// For reducing one failure, and for doing so once the campaign's time is up.
constexpr process::Seconds reductionBudget = 300s, overtime = 10s;
/// How far the workers may run ahead of a slow kernel, whose successors wait in memory.
constexpr uint64_t mostAhead = 4096;

Expected<Summary> startOrContinue(const Options& options) {
  Expected<std::optional<Summary>> stored = findings::readCampaign(options.folder);
  if (!stored) return stored.takeError();
  if (!*stored) return Summary{withDefaults(options.request, options.defaultTargets)};
  if (!(*stored)->parts.empty())
    return createStringError(options.folder + ": it holds a merged report, not a campaign");
  if (Error error = checkAgreement(options.request, (*stored)->settings))
    return createFileError(options.folder, std::move(error));
  return std::move(**stored);
}

Expected<WorkerConfig> workerConfigFor(const Options& options, const Settings& settings) {
  WorkerConfig config{settings,
                      {.targets = settings.targets,
                       .llvmVersion = options.judge.compiler.llvmMajor(),
                       .hasLibdevice = settings.libdevice},
                      options.judge};
  config.countsFeatures = options.countsFeatures;
  if (Error error = generators::profilesNamed(settings.profiles, settings.targets)
                        .moveInto(config.recipe.profiles))
    return error;
  if (!settings.guided) return config;

  Settings lasting = settings;
  lasting.seed = 0;
  lasting.shard = {};
  config.seeds.emplace(options.seeds.empty() ? options.folder + "/seeds" : options.seeds,
                       uint32_t(xxh3_64bits(LANEDIFF_VERSION + toJson(lasting).dump())));
  if (Error error = config.seeds->create()) return error;
  return config;
}

class Coordinator {
public:
  Coordinator(const Options& options, const Observer& observer,
              const findings::CampaignFolder& folder, Statistics& statistics, WorkerConfig config)
      : options(options), observer(observer), folder(folder), statistics(statistics),
        pool(options.jobs, std::move(config)), next(statistics.summary().kernels) {}

  /// Works out the signatures of the known cases.
  Error learn(Known known) {
    auto nextCase = [&]() -> std::optional<Task> {
      if (known.cases.empty()) return std::nullopt;
      Task task = std::move(known.cases.back());
      known.cases.pop_back();
      return task;
    };
    if (Error error = serve(nextCase, [&](const CompletedTask& done) {
          if (done.answer.diagnosis.signature)
            known.signatures.push_back(*done.answer.diagnosis.signature);
        }))
      return error;
    if (!process::isInterrupted()) statistics.store.learn(std::move(known));
    start = std::chrono::steady_clock::now();
    savedAt = publishedAt = {};
    return Error::success();
  }

  Error work() {
    if (Error error = serve([&] { return nextTask(); })) return error;
    // Every worker is idle, so each gets one.
    for (unsigned job = 0; job < options.jobs && !process::isInterrupted(); ++job)
      pool.assign(Flush{});
    return serve([&] { return pool.hasBusy() ? std::nullopt : nextTask(); });
  }

  process::Seconds elapsed() const { return std::chrono::steady_clock::now() - start; }

private:
  /// Triage comes first, so that its queue stays short and the generator is steered early.
  std::optional<Task> nextTask() {
    const Summary& summary = statistics.summary();
    process::Seconds left = options.time ? *options.time - elapsed() : reductionBudget;
    if (std::optional<Diagnose> failure =
            statistics.store.nextToDiagnose(std::clamp(left + overtime, 1s * 1.0, reductionBudget)))
      return std::move(*failure);
    uint64_t kernel = summary.settings.shard.kernelAt(next);
    if (kernel >= options.count.value_or(UINT64_MAX) || left <= 0s ||
        next - summary.kernels >= mostAhead)
      return std::nullopt;
    ++next;
    return TryKernel{kernel, dampingFor(summary.features)};
  }

  /// Until there is no task left, or the user says stop.
  Error serve(function_ref<std::optional<Task>()> tasks,
              function_ref<void(const CompletedTask&)> watch = nullptr) {
    while (!process::isInterrupted()) {
      while (pool.hasIdle()) {
        std::optional<Task> task = tasks();
        if (!task) break;
        pool.assign(std::move(*task));
      }
      if (!pool.hasBusy()) break;
      if (std::optional<CompletedTask> done = pool.collect(tick)) {
        if (done->answer.breakdown)
          return joinErrors(createStringError("the campaign stops: " + *done->answer.breakdown),
                            save());
        if (watch) watch(*done);
        if (Error error = statistics.receive(std::move(*done))) return error;
      }
      if (watch) continue;
      observer.progressed(statistics.summary(), elapsed());
      if (statistics.store.isAhead() || elapsed() - savedAt >= saveInterval)
        if (Error error = save()) return error;
    }
    return Error::success();
  }

  Error save() {
    savedAt = elapsed();
    if (Error error = statistics.save(savedAt, process::ownCpuTime() + pool.cpuTime)) return error;
    if (savedAt - publishedAt < publishInterval) return Error::success();
    publishedAt = savedAt;
    return folder.publish(statistics.summary());
  }

  const Options& options;
  const Observer& observer;
  const findings::CampaignFolder& folder;
  Statistics& statistics;
  WorkerPool pool;
  uint64_t next;
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  process::Seconds savedAt{}, publishedAt{};
};

} // namespace

Expected<Summary> run(const Options& options, const Observer& observer) {
  process::catchInterrupts();
  // A script that ends in `exec` leaves us its children's time, such as that of a whole build.
  process::Seconds inherited = process::totalCpuTime() - process::ownCpuTime();
  Expected<findings::CampaignFolder> folder = findings::CampaignFolder::open(options.folder);
  if (!folder) return folder.takeError();
  Expected<Summary> summary = startOrContinue(options);
  if (!summary) return summary;
  if (Error error = options.checkTargets(summary->settings.targets)) return error;
  Expected<WorkerConfig> config = workerConfigFor(options, summary->settings);
  if (!config) return config.takeError();
  Expected<Known> known = readKnown(options.known, summary->settings);
  if (!known) return known.takeError();

  Statistics statistics(*folder, std::move(*summary), options.judge.compiler, observer.found);
  if (Error error = statistics.save({}, {})) return error;
  observer.started(statistics.summary());
  process::Seconds elapsed{};
  {
    Coordinator coordinator(options, observer, *folder, statistics, std::move(*config));
    // After an error the statistics may hold half a kernel, so the last saved summary stands.
    if (!options.known.empty())
      if (Error error = coordinator.learn(std::move(*known))) return error;
    if (Error error = coordinator.work()) return error;
    elapsed = coordinator.elapsed();
  }
  if (Error error = statistics.save(elapsed, process::totalCpuTime() - inherited)) return error;
  if (Error error = folder->publish(statistics.summary())) return error;
  return statistics.summary();
}

} // namespace lanediff::campaign
