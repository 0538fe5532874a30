// What the coordinator asks of a worker, and what comes back.
#pragma once

#include "findings/finding_store.h"
#include "generators/case_source.h"
#include "triage/driver.h"

namespace lanediff::campaign {

struct TryKernel {
  uint64_t kernel = 0;
  Damping damping;
  /// Of the campaign, if it has a time.
  std::optional<process::Seconds> timeLeft;
};

struct Diagnose {
  /// The id of the pending failure, and the first kernel that showed it. Absent for a known case.
  std::string id;
  std::optional<uint64_t> kernel;
  /// Of a known case: its place among those. The worker does not need it.
  size_t knownCase = 0;
  std::string text;
  Configuration configuration;
  std::vector<triage::Seen> seen, known;
  triage::Depth depth = triage::Depth::Analysis;
  bool isReduced = false, isByPtxas = false, hangs = false;
  /// On the wall clock, and in CPU time. After either, the smallest case so far stands. A case that
  /// needs many live values can take a hundred times as long as most, and gains little.
  process::Seconds budget{}, effort{10};
};

/// Hand ptxas and the cards the code that waits for a full batch.
struct Flush {};

using Task = std::variant<TryKernel, Diagnose, Flush>;

/// How long work that has begun may go on once the campaign's time is up.
inline constexpr process::Seconds overtime{10};

struct Run {
  uint64_t kernel = 0;
  Configuration configuration;
  Result result;
  /// If the run is worth saving.
  std::optional<FindingFiles> files;
  /// Whether the baseline gets wrong all that it does.
  bool isOld = false;
};

/// What a campaign keeps of an observation.
Run runOf(uint64_t kernel, const triage::Observation& seen);

struct Answer {
  std::vector<Run> runs;
  /// Earlier runs that passed on the emulator, and that ptxas has since rejected or a card has run.
  std::vector<Run> revisions;
  /// The generator's features that made the kernel.
  std::vector<std::string> features;
  /// Its operations, each with a kind of type.
  std::set<std::pair<std::string, std::string>> exercised;
  /// Those features of the emitted code that are new to this worker, if they are looked for.
  std::vector<uint32_t> codeFeatures;
  findings::Triaged triaged;
  Costs costs;
  /// Why the campaign cannot go on. The rest then counts for nothing.
  std::optional<std::string> breakdown;
  /// How the worker died, if it did.
  std::optional<std::string> ownFault;
};

inline process::Seconds totalOf(const Costs& costs) {
  return costs.generate + costs.reference + costs.compile + costs.execute + costs.triage;
}

std::string encodeTask(const Task& task);
Task decodeTask(llvm::StringRef bytes);
std::string encodeAnswer(const Answer& answer);
Answer decodeAnswer(llvm::StringRef bytes);

} // namespace lanediff::campaign
