#include "campaign/coordinator.h"

#include "process/cpu_time.h"
#include "process/interrupts.h"

using namespace llvm;
using namespace std::chrono_literals;

namespace lanediff::campaign {
namespace {

constexpr process::Seconds tick = 200ms, saveInterval = 2s;
/// The pages are written often while the campaign is young.
constexpr std::chrono::seconds leastPageInterval = 5s, mostPageInterval = 60s;
/// For reducing one failure, and one known case.
constexpr process::Seconds reductionBudget = 300s, knownCaseBudget = 20s;
/// After the overtime, for a task to wrap up. Then it is dropped, for the next run to do.
constexpr process::Seconds grace = 5s;
/// How far the workers may run ahead of a slow kernel, whose successors wait in memory.
constexpr uint64_t mostAhead = 4096;
constexpr unsigned mostFaultsInARow = 10;

} // namespace

Coordinator::Coordinator(const Options& options, const Observer& observer,
                         findings::CampaignFolder& folder, Summary& summary, SteeringLog steering)
    : options(options), observer(observer), folder(folder), summary(summary),
      steering(std::move(steering)),
      store(folder, summary,
            {observer.found, std::bind_front(blame, std::ref(summary.features)),
             std::bind_front(credit, std::ref(summary.features))}),
      statistics(summary, store, folder), next(summary.kernels) {}

Error Coordinator::run(WorkerConfig config, findings::Known known) {
  statistics.markTime({}, {});
  summary.state = CampaignState::Running;
  if (Error error = store.save()) return error;
  if (Error error = publishIfDue()) return error;
  observer.started(summary);

  pool.emplace(options.jobs, std::move(config));
  Error error = learn(std::move(known));
  start = std::chrono::steady_clock::now();
  if (!error) error = work();
  pool.reset();
  return error;
}

Error Coordinator::finish(process::Seconds cpuTime) {
  statistics.markTime(elapsed(), cpuTime);
  summary.state = summary.breakdown          ? CampaignState::Died
                  : process::isInterrupted() ? CampaignState::Interrupted
                                             : CampaignState::Finished;
  if (Error error = store.save()) return error;
  if (Error error = store.refreshPages()) return error;
  return folder.publish(summary);
}

/// Works out the identities of the known cases, and of the campaign's own that have none stored.
Error Coordinator::learn(findings::Known known) {
  std::vector<findings::KnownCase> cases = std::move(known.cases);
  summary.knownCampaigns = known.campaigns;
  size_t firstOwn = cases.size(), taken = 0;
  append_range(cases, store.unidentified());
  auto nextCase = [&]() -> std::optional<Task> {
    if (taken == cases.size()) return std::nullopt;
    findings::KnownCase& one = cases[taken];
    one.configuration.compiler = options.request.compiler.with(one.configuration.compiler.options);
    return Diagnose{.knownCase = taken++,
                    .text = std::move(one.text),
                    .configuration = one.configuration,
                    .depth = one.needsIdentity ? triage::Depth::Identity : triage::Depth::Verdict,
                    .isReduced = one.isReduced,
                    .hangs = one.runsAway,
                    .budget = knownCaseBudget};
  };
  if (Error error = serve(nextCase, [&](const CompletedTask& done) {
        const findings::Triaged& triaged = done.answer.triaged;
        size_t index = std::get<Diagnose>(done.task).knownCase;
        const findings::KnownCase& one = cases[index];
        if (index >= firstOwn) return store.identify(one.id, triaged.identities);
        if (!triaged.verdict) return;
        if (!one.id.empty()) summary.retried[one.id] = *triaged.verdict;
        if (isFinding(*triaged.verdict) && !one.isFixed)
          known.bugs.push_back({one.name, triaged.signature, triaged.identities});
        else if (triaged.verdict == Verdict::Pass && !one.id.empty())
          known.forget(one.id);
      }))
    return error;
  if (!mustStop() && !summary.known.empty()) store.learn(std::move(known));
  return Error::success();
}

Error Coordinator::work() {
  for (; next < options.judged.size() && !mustStop(); ++next)
    if (Error error = statistics.receive({TryKernel{next}, options.judged[next]})) return error;
  if (Error error = serve([&] { return nextTask(); }); error || mustStop()) return error;
  // Every worker is idle, so each gets one.
  for (unsigned job = 0; job < options.jobs; ++job) pool->assign(Flush{});
  return serve([&] { return pool->hasBusy() ? std::optional<Task>() : nextTask(); });
}

/// Triage comes first, so that its queue stays short and the generator is steered early.
Expected<std::optional<Task>> Coordinator::nextTask() {
  if (std::optional<Diagnose> failure = nextDiagnosis()) return std::move(*failure);
  uint64_t kernel = summary.settings.shard.kernelAt(next);
  std::optional<process::Seconds> left = timeLeft();
  if (kernel >= options.count.value_or(UINT64_MAX) || (left && *left <= 0s) ||
      next - summary.kernels >= mostAhead)
    return std::nullopt;
  ++next;
  if (!summary.settings.triage) return TryKernel{kernel, {}, left};
  if (Error error = steering.advanceTo(kernel, summary.features)) return error;
  return TryKernel{kernel, *steering.dampingAt(kernel), left};
}

std::optional<Diagnose> Coordinator::nextDiagnosis() {
  process::Seconds room = timeLeft() ? *timeLeft() + overtime : process::Seconds(INFINITY);
  std::optional<FindingFiles> files = store.takePending([&](const Finding& failure) {
    // Merely seeing a compiler hang again takes its whole limit.
    return failure.verdict != Verdict::CompileTimeout || room > options.judge.compiler.cpuTime;
  });
  if (!files) return std::nullopt;
  const Finding& failure = files->finding;
  Diagnose task{.id = failure.id,
                .text = std::move(files->data.text),
                .configuration = failure.configuration,
                .seen = store.seenWith(failure.verdict),
                .known = store.knownWith(failure.verdict),
                .isByPtxas = failure.signature.isByPtxas,
                .hangs = failure.signature.cause == triage::symptomOf({Hang{}}).cause ||
                         failure.signature.cause == triage::outOfMemory,
                .budget = std::clamp(room, process::Seconds(1), reductionBudget)};
  if (!failure.kernels.empty()) task.kernel = failure.kernels.front();
  task.configuration.compiler =
      options.request.compiler.with(failure.configuration.compiler.options);
  if (failure.verdict == Verdict::CompileTimeout) task.effort = task.budget;
  return task;
}

/// Until there is no task left.
Error Coordinator::serve(Tasks tasks, function_ref<void(const CompletedTask&)> watch) {
  while (!mustStop()) {
    while (pool->hasIdle()) {
      Expected<std::optional<Task>> task = tasks();
      if (!task) return task.takeError();
      if (!*task) break;
      pool->assign(std::move(**task));
    }
    if (!pool->hasBusy()) break;

    if (std::optional<CompletedTask> done = pool->collect(tick)) {
      const Answer& answer = done->answer;
      summary.breakdown = answer.breakdown;
      if (summary.breakdown) break;
      faultsInARow = answer.ownFault ? faultsInARow + 1 : 0;
      if (faultsInARow == mostFaultsInARow) summary.breakdown = "its workers keep dying";
      if (watch) watch(*done);
      if (Error error = statistics.receive(std::move(*done))) return error;
    }
    if (Error error = publishIfDue()) return error;
    if (!start) continue;
    observer.progressed(summary, elapsed());
    if (store.isAhead() || elapsed() - savedAt >= saveInterval)
      if (Error error = save()) return error;
  }
  return Error::success();
}

bool Coordinator::mustStop() const {
  return process::isInterrupted() || summary.breakdown ||
         (timeLeft() && *timeLeft() + overtime + grace < 0s);
}

Error Coordinator::save() {
  savedAt = elapsed();
  statistics.markTime(savedAt, process::ownCpuTime() + pool->cpuTime);
  return store.save();
}

Error Coordinator::publishIfDue() {
  auto now = std::chrono::steady_clock::now();
  if (now < nextPage) return Error::success();
  auto interval = std::clamp(std::chrono::round<std::chrono::seconds>(elapsed() / 10),
                             leastPageInterval, mostPageInterval);
  nextPage = now + interval;
  if (Error error = store.refreshPages()) return error;
  return folder.publish(summary, 3 * interval);
}

process::Seconds Coordinator::elapsed() const {
  return start ? std::chrono::steady_clock::now() - *start : process::Seconds{};
}

std::optional<process::Seconds> Coordinator::timeLeft() const {
  return options.time ? std::optional(*options.time - elapsed()) : std::nullopt;
}

} // namespace lanediff::campaign
