#include "campaign/worker_pool.h"

#include "process/cpu_time.h"

using namespace llvm;

namespace lanediff::campaign {
namespace {

/// Only a bug of ours gets near these; the compiler has its own process and its own limits.
constexpr process::Limits workerLimits{.cpuTime = process::Seconds(600)};

/// The kernel could not be judged, and that is no fault of the compiler's. A failure that could
/// not be diagnosed is kept as it is.
Answer answerFor(const Settings& settings, const Task& task, const process::Death& death) {
  Answer answer;
  if (const auto* tried = std::get_if<TryKernel>(&task))
    for (const Configuration& configuration : configurationsFor(
             settings, settings.targets, configurationChoice(settings, tried->kernel)))
      answer.runs.push_back(
          {tried->kernel,
           configuration,
           {Verdict::Unsupported, "lanediff itself failed: " + death.describeWithLog()}});
  return answer;
}

} // namespace

WorkerPool::WorkerPool(unsigned jobs, WorkerConfig config)
    : settings(config.settings), members(jobs) {
  process::adoptOrphans();
  for (Member& member : members) {
    auto serve = [worker = std::make_shared<Worker>(config)](StringRef task) {
      return encodeAnswer(worker->perform(decodeTask(task)));
    };
    member.worker = std::make_unique<process::Subprocess>(serve, workerLimits);
    ++config.judge.executors.worker;
  }
}

WorkerPool::~WorkerPool() {
  members.clear();
  process::awaitOrphans();
}

bool WorkerPool::hasIdle() const {
  return any_of(members, [](const Member& member) { return !member.task; });
}

bool WorkerPool::hasBusy() const {
  return any_of(members, [](const Member& member) { return member.task.has_value(); });
}

void WorkerPool::assign(Task task) {
  Member& idle = *find_if(members, [](const Member& member) { return !member.task; });
  idle.worker->send(encodeTask(task));
  idle.task = std::move(task);
}

std::optional<CompletedTask> WorkerPool::collect(process::Seconds timeout) {
  SmallVector<Member*> busy;
  SmallVector<process::Subprocess*> workers;
  for (Member& member : members)
    if (member.task) {
      busy.push_back(&member);
      workers.push_back(member.worker.get());
    }
  std::optional<size_t> ready = process::Subprocess::waitForAny(workers, timeout);
  if (!ready) return std::nullopt;

  process::Reply reply = workers[*ready]->receive();
  CompletedTask outcome{*std::exchange(busy[*ready]->task, std::nullopt)};
  const auto* death = std::get_if<process::Death>(&reply.outcome);
  if (death && death->cause == process::Death::Cause::Killed) {
    assign(std::move(outcome.task));
    return std::nullopt;
  }
  outcome.answer = death ? answerFor(settings, outcome.task, *death)
                         : decodeAnswer(std::get<std::string>(reply.outcome));
  cpuTime += totalOf(outcome.answer.costs);
  return outcome;
}

} // namespace lanediff::campaign
