// Hands tasks to workers until the count, the time or the user says stop.
#pragma once

#include "campaign/campaign.h"
#include "campaign/statistics.h"
#include "campaign/steering.h"

namespace lanediff::campaign {

/// It never compiles or touches a driver, since it has to outlive both.
class Coordinator {
public:
  Coordinator(const Options& options, const Observer& observer, findings::CampaignFolder& folder,
              Summary& summary, SteeringLog steering);

  /// No worker outlives it. An error is the folder's; one of the compiler or of a device ends up
  /// in the summary as its breakdown.
  llvm::Error run(WorkerConfig config, findings::Known known);

  /// Stores the summary and its pages, given the CPU time of this run and all its processes.
  llvm::Error finish(process::Seconds cpuTime);

private:
  using Tasks = llvm::function_ref<llvm::Expected<std::optional<Task>>()>;

  llvm::Error learn(findings::Known known);
  llvm::Error work();
  llvm::Expected<std::optional<Task>> nextTask();
  std::optional<Diagnose> nextDiagnosis();
  llvm::Error serve(Tasks tasks, llvm::function_ref<void(const CompletedTask&)> watch = nullptr);
  bool mustStop() const;
  llvm::Error save();
  llvm::Error publishIfDue();
  /// `--time` begins to count once the known cases have been learnt.
  process::Seconds elapsed() const;
  std::optional<process::Seconds> timeLeft() const;

  const Options& options;
  const Observer& observer;
  findings::CampaignFolder& folder;
  Summary& summary;
  SteeringLog steering;
  findings::FindingStore store;
  Statistics statistics;
  std::optional<WorkerPool> pool;
  /// The ordinal of the next kernel in the shard.
  uint64_t next;
  unsigned faultsInARow = 0;
  std::optional<std::chrono::steady_clock::time_point> start;
  process::Seconds savedAt{};
  std::chrono::steady_clock::time_point nextPage;
};

} // namespace lanediff::campaign
