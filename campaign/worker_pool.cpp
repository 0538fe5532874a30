#include "campaign/worker_pool.h"

using namespace llvm;

namespace lanediff::campaign {
namespace {

/// Only a bug of ours gets near these; the compiler has its own process and its own limits.
constexpr process::Limits workerLimits{.cpuTime = process::Seconds(600)};

/// A task whose workers are killed this often is taken to be the cause, as by using up the memory.
constexpr unsigned mostKills = 3;

} // namespace

WorkerPool::WorkerPool(unsigned jobs, WorkerConfig config) : members(jobs) {
  for (Member& member : members) {
    auto serve = [worker = std::make_shared<Worker>(config)](StringRef task) {
      return encodeAnswer(worker->perform(decodeTask(task)));
    };
    member.process = std::make_unique<process::Subprocess>(serve, workerLimits);
    ++config.judge.executors.worker;
  }
}

bool WorkerPool::hasIdle() const {
  return any_of(members, [](const Member& member) { return !member.task; });
}

bool WorkerPool::hasBusy() const {
  return any_of(members, [](const Member& member) { return member.task.has_value(); });
}

void WorkerPool::assign(Task task) {
  Member& idle = *find_if(members, [](const Member& member) { return !member.task; });
  idle.process->send(encodeTask(task));
  idle.task = std::move(task);
  idle.kills = 0;
}

std::optional<CompletedTask> WorkerPool::collect(process::Seconds timeout) {
  SmallVector<Member*> busy;
  SmallVector<process::Subprocess*> processes;
  for (Member& member : members)
    if (member.task) {
      busy.push_back(&member);
      processes.push_back(member.process.get());
    }
  std::optional<size_t> ready = process::Subprocess::waitForAny(processes, timeout);
  if (!ready) return std::nullopt;

  Member& member = *busy[*ready];
  process::Reply reply = member.process->receive();
  const auto* death = std::get_if<process::Death>(&reply.outcome);
  if (death && death->cause == process::Death::Cause::Killed && ++member.kills < mostKills) {
    member.process->send(encodeTask(*member.task));
    return std::nullopt;
  }
  CompletedTask done{*std::exchange(member.task, std::nullopt),
                     death ? Answer{.ownFault = death->describeWithLog()}
                           : decodeAnswer(std::get<std::string>(reply.outcome))};
  cpuTime += totalOf(done.answer.costs);
  return done;
}

} // namespace lanediff::campaign
