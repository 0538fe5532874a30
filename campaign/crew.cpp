#include "campaign/crew.h"

#include "process/cpu_time.h"

using namespace llvm;

namespace lanediff::campaign {
namespace {

/// Only a bug of ours gets near these; the compiler has its own process and its own limits.
constexpr process::Limits workerLimits{.cpuTime = process::Seconds(600)};

/// The kernel could not be judged, and that is no fault of the compiler's.
Trial failedTrial(const reports::Settings& settings, uint64_t kernel, const process::Death& death) {
  Trial trial{kernel};
  for (const Configuration& configuration : configurationsFor(settings, kernel))
    trial.runs.push_back(
        {configuration,
         {Verdict::Unsupported, "lanediff itself failed: " + death.describeWithLog()}});
  return trial;
}

} // namespace

Crew::Crew(unsigned jobs, const reports::Settings& settings, const generators::Recipe& recipe,
           JudgeOptions options)
    : settings(settings), members(jobs) {
  process::adoptOrphans();
  for (Member& member : members) {
    // The judge does nothing until it is used, and only the child uses it.
    auto serve = [&settings, &recipe, judge = std::make_shared<Judge>(options)](StringRef kernel) {
      return encodeTrial(runTrial(*judge, settings, recipe, std::stoull(kernel.str())));
    };
    member.worker = std::make_unique<process::Worker>(serve, workerLimits);
    ++options.runner.worker;
  }
}

Crew::~Crew() {
  members.clear();
  process::awaitOrphans();
}

bool Crew::hasIdle() const {
  return any_of(members, [](const Member& member) { return !member.kernel; });
}

bool Crew::hasBusy() const {
  return any_of(members, [](const Member& member) { return member.kernel.has_value(); });
}

void Crew::assign(uint64_t kernel) {
  Member& idle = *find_if(members, [](const Member& member) { return !member.kernel; });
  idle.kernel = kernel;
  idle.worker->send(std::to_string(kernel));
}

std::optional<Trial> Crew::collect(process::Seconds timeout) {
  SmallVector<Member*> busy;
  SmallVector<process::Worker*> workers;
  for (Member& member : members)
    if (member.kernel) {
      busy.push_back(&member);
      workers.push_back(member.worker.get());
    }
  std::optional<size_t> ready = process::Worker::waitForAny(workers, timeout);
  if (!ready) return std::nullopt;

  process::Reply reply = workers[*ready]->receive();
  uint64_t kernel = *std::exchange(busy[*ready]->kernel, std::nullopt);
  cpuTime += reply.cpuTime;
  const auto* death = std::get_if<process::Death>(&reply.outcome);
  if (!death) {
    Trial trial = decodeTrial(std::get<std::string>(reply.outcome));
    cpuTime += trial.costs.compile;
    return trial;
  }
  if (death->cause != process::Death::Cause::Killed) return failedTrial(settings, kernel, *death);
  assign(kernel);
  return std::nullopt;
}

} // namespace lanediff::campaign
