#include "campaign/campaign.h"

#include "campaign/crew.h"
#include "process/cpu_time.h"

#include <csignal>

using namespace llvm;
using namespace std::chrono_literals;

namespace lanediff::campaign {
namespace {

constexpr process::Seconds tick = 200ms, saveInterval = 5s;
/// How far the workers may run ahead of a slow kernel, whose successors wait in memory.
constexpr uint64_t mostAhead = 4096;

volatile std::sig_atomic_t interrupted = 0;

void catchInterrupts() {
  interrupted = 0;
  for (int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { interrupted = 1; });
}

Expected<reports::Summary> startOrContinue(const reports::Folder& folder, const Options& options) {
  Expected<std::optional<reports::Summary>> stored = folder.load();
  if (!stored) return stored.takeError();
  if (!*stored) return reports::Summary{withDefaults(options.request, options.defaultTargets)};
  if (Error error = checkAgreement(options.request, (*stored)->settings))
    return createFileError(options.folder, std::move(error));
  return std::move(**stored);
}

Error work(Crew& crew, Ledger& ledger, const Options& options, const Observer& observer) {
  auto start = std::chrono::steady_clock::now();
  process::Seconds elapsed{}, savedAt{};
  uint64_t next = ledger.summary().kernels;
  auto wantsMore = [&] {
    return next < options.count.value_or(UINT64_MAX) && (!options.time || elapsed < *options.time);
  };

  while (!interrupted && (wantsMore() || crew.hasBusy())) {
    while (wantsMore() && crew.hasIdle() && next - ledger.summary().kernels < mostAhead)
      crew.assign(next++);
    if (std::optional<Trial> trial = crew.collect(tick)) {
      if (trial->breakdown)
        return joinErrors(createStringError("the campaign stops: " + *trial->breakdown),
                          ledger.save(process::ownCpuTime() + crew.cpuTime));
      if (Error error = ledger.receive(std::move(*trial))) return error;
    }

    elapsed = std::chrono::steady_clock::now() - start;
    observer.progressed(ledger.summary(), elapsed);
    if (elapsed - savedAt < saveInterval) continue;
    savedAt = elapsed;
    if (Error error = ledger.save(process::ownCpuTime() + crew.cpuTime)) return error;
  }
  return Error::success();
}

} // namespace

Expected<reports::Summary> run(const Options& options, const Observer& observer) {
  Expected<reports::Folder> folder = reports::Folder::open(options.folder);
  if (!folder) return folder.takeError();
  Expected<reports::Summary> summary = startOrContinue(*folder, options);
  if (!summary) return summary;
  const reports::Settings settings = summary->settings;
  generators::Recipe recipe{.targets = settings.targets};
  if (Error error = generators::profilesNamed(settings.profiles).moveInto(recipe.profiles))
    return error;

  if (Error error = options.checkTargets(settings.targets)) return error;

  catchInterrupts();
  Ledger ledger(*folder, std::move(*summary), observer.found);
  if (Error error = ledger.save({})) return error;
  observer.started(ledger.summary());
  {
    Crew crew(options.jobs, settings, recipe, options.judge);
    // After an error the ledger may hold half a kernel, so the last saved summary stands.
    if (Error error = work(crew, ledger, options, observer)) return error;
  }
  if (Error error = ledger.save(process::totalCpuTime())) return error;
  return ledger.summary();
}

} // namespace lanediff::campaign
