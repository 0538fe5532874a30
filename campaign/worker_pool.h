// The workers of a campaign, and the task that each is busy with.
#pragma once

#include "campaign/worker.h"
#include "process/descendants.h"

namespace lanediff::campaign {

struct CompletedTask {
  Task task;
  Answer answer;
};

/// No process of the pool outlives it.
class WorkerPool {
public:
  WorkerPool(unsigned jobs, WorkerConfig config);

  bool hasIdle() const;
  bool hasBusy() const;
  /// To the first worker that is idle.
  void assign(Task task);
  /// The next task to be carried out; none on a timeout or a signal.
  std::optional<CompletedTask> collect(process::Seconds timeout);

  /// What the tasks so far have cost, compilers included. The exact total is known only once
  /// all processes have ended.
  process::Seconds cpuTime{};

private:
  struct Member {
    std::unique_ptr<process::Subprocess> process;
    std::optional<Task> task;
    /// How often it has been killed from outside on this task.
    unsigned kills = 0;
  };

  process::DescendantScope descendants;
  std::vector<Member> members;
};

} // namespace lanediff::campaign
