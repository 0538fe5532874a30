#include "campaign/campaign.h"

#include "campaign/steering.h"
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

Expected<reports::Summary> startOrContinue(const Options& options) {
  Expected<std::optional<reports::Summary>> stored = reports::readCampaign(options.folder);
  if (!stored) return stored.takeError();
  if (!*stored) return reports::Summary{withDefaults(options.request, options.defaultTargets)};
  if (!(*stored)->parts.empty())
    return createStringError(options.folder + ": it holds a merged report, not a campaign");
  if (Error error = checkAgreement(options.request, (*stored)->settings))
    return createFileError(options.folder, std::move(error));
  return std::move(**stored);
}

Expected<Briefing> brief(const Options& options, const reports::Settings& settings) {
  Briefing briefing{settings,
                    {.targets = settings.targets,
                     .llvmVersion = options.judge.compiler.llvmMajor(),
                     .hasLibdevice = settings.libdevice},
                    options.judge};
  briefing.countsFeatures = options.countsFeatures;
  if (Error error = generators::profilesNamed(settings.profiles, settings.targets)
                        .moveInto(briefing.recipe.profiles))
    return error;
  if (!settings.guided) return briefing;

  reports::Settings lasting = settings;
  lasting.seed = 0;
  lasting.shard = {};
  briefing.seeds.emplace(options.seeds.empty() ? options.folder + "/seeds" : options.seeds,
                         uint32_t(xxh3_64bits(LANEDIFF_VERSION + toJson(lasting).dump())));
  if (Error error = briefing.seeds->create()) return error;
  return briefing;
}

class Coordinator {
public:
  Coordinator(const Options& options, const Observer& observer, const reports::Folder& folder,
              Ledger& ledger, Briefing briefing)
      : options(options), observer(observer), folder(folder), ledger(ledger),
        crew(options.jobs, std::move(briefing)), next(ledger.summary().kernels) {}

  /// Works out the signatures of the known cases.
  Error learn(Known known) {
    auto nextCase = [&]() -> std::optional<Order> {
      if (known.cases.empty()) return std::nullopt;
      Order order = std::move(known.cases.back());
      known.cases.pop_back();
      return order;
    };
    if (Error error = serve(nextCase, [&](const Outcome& outcome) {
          if (outcome.answer.diagnosis.signature)
            known.signatures.push_back(*outcome.answer.diagnosis.signature);
        }))
      return error;
    if (!process::isInterrupted()) ledger.docket.learn(std::move(known));
    start = std::chrono::steady_clock::now();
    savedAt = publishedAt = {};
    return Error::success();
  }

  Error work() {
    if (Error error = serve([&] { return nextOrder(); })) return error;
    // Every worker is idle, so each gets one.
    for (unsigned job = 0; job < options.jobs && !process::isInterrupted(); ++job)
      crew.assign(Flush{});
    return serve([&] { return crew.hasBusy() ? std::nullopt : nextOrder(); });
  }

  process::Seconds elapsed() const { return std::chrono::steady_clock::now() - start; }

private:
  /// Triage comes first, so that its queue stays short and the generator is steered early.
  std::optional<Order> nextOrder() {
    const reports::Summary& summary = ledger.summary();
    process::Seconds left = options.time ? *options.time - elapsed() : reductionBudget;
    if (std::optional<Diagnose> failure =
            ledger.docket.nextToDiagnose(std::clamp(left + overtime, 1s * 1.0, reductionBudget)))
      return std::move(*failure);
    uint64_t kernel = summary.settings.shard.kernelAt(next);
    if (kernel >= options.count.value_or(UINT64_MAX) || left <= 0s ||
        next - summary.kernels >= mostAhead)
      return std::nullopt;
    ++next;
    return TryKernel{kernel, dampingFor(summary.features)};
  }

  /// Until there is no order left, or the user says stop.
  Error serve(function_ref<std::optional<Order>()> orders,
              function_ref<void(const Outcome&)> watch = nullptr) {
    while (!process::isInterrupted()) {
      while (crew.hasIdle()) {
        std::optional<Order> order = orders();
        if (!order) break;
        crew.assign(std::move(*order));
      }
      if (!crew.hasBusy()) break;
      if (std::optional<Outcome> outcome = crew.collect(tick)) {
        if (outcome->answer.breakdown)
          return joinErrors(createStringError("the campaign stops: " + *outcome->answer.breakdown),
                            save());
        if (watch) watch(*outcome);
        if (Error error = ledger.receive(std::move(*outcome))) return error;
      }
      if (watch) continue;
      observer.progressed(ledger.summary(), elapsed());
      if (ledger.docket.isAhead() || elapsed() - savedAt >= saveInterval)
        if (Error error = save()) return error;
    }
    return Error::success();
  }

  Error save() {
    savedAt = elapsed();
    if (Error error = ledger.save(savedAt, process::ownCpuTime() + crew.cpuTime)) return error;
    if (savedAt - publishedAt < publishInterval) return Error::success();
    publishedAt = savedAt;
    return folder.publish(ledger.summary());
  }

  const Options& options;
  const Observer& observer;
  const reports::Folder& folder;
  Ledger& ledger;
  Crew crew;
  uint64_t next;
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  process::Seconds savedAt{}, publishedAt{};
};

} // namespace

Expected<reports::Summary> run(const Options& options, const Observer& observer) {
  process::catchInterrupts();
  // A script that ends in `exec` leaves us its children's time, such as that of a whole build.
  process::Seconds inherited = process::totalCpuTime() - process::ownCpuTime();
  Expected<reports::Folder> folder = reports::Folder::open(options.folder);
  if (!folder) return folder.takeError();
  Expected<reports::Summary> summary = startOrContinue(options);
  if (!summary) return summary;
  if (Error error = options.checkTargets(summary->settings.targets)) return error;
  Expected<Briefing> briefing = brief(options, summary->settings);
  if (!briefing) return briefing.takeError();
  Expected<Known> known = readKnown(options.known, summary->settings);
  if (!known) return known.takeError();

  Ledger ledger(*folder, std::move(*summary), options.judge.compiler, observer.found);
  if (Error error = ledger.save({}, {})) return error;
  observer.started(ledger.summary());
  process::Seconds elapsed{};
  {
    Coordinator coordinator(options, observer, *folder, ledger, std::move(*briefing));
    // After an error the ledger may hold half a kernel, so the last saved summary stands.
    if (!options.known.empty())
      if (Error error = coordinator.learn(std::move(*known))) return error;
    if (Error error = coordinator.work()) return error;
    elapsed = coordinator.elapsed();
  }
  if (Error error = ledger.save(elapsed, process::totalCpuTime() - inherited)) return error;
  if (Error error = folder->publish(ledger.summary())) return error;
  return ledger.summary();
}

} // namespace lanediff::campaign
