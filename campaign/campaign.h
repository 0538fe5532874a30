// Starts a campaign in a folder, or continues the one that is there.
#pragma once

#include "campaign/protocol.h"
#include "campaign/settings.h"

namespace lanediff::campaign {

struct Options {
  std::string folder;
  Request request;
  /// For a new campaign whose request names none.
  std::vector<Target> defaultTargets, defaultPool;
  /// Says why the campaign, new or continued, cannot run these here.
  std::function<llvm::Error(llvm::ArrayRef<Target>)> checkTargets;
  JudgeOptions judge;
  unsigned jobs = 1;
  /// Kernels in all, those of other shards and of earlier runs in this folder included.
  std::optional<uint64_t> count;
  /// For this run.
  std::optional<process::Seconds> time;
  /// Corpora and earlier campaigns.
  std::vector<std::string> known;
  /// Where a guided campaign keeps libFuzzer's corpus, if not in its own folder.
  std::string seeds;
  bool countsFeatures = false;
  /// For a campaign of files: all its kernels, which the caller has judged.
  std::vector<Answer> judged;
};

struct Observer {
  std::function<void(const Summary&)> started;
  /// Several times a second.
  std::function<void(const Summary&, process::Seconds elapsed)> progressed;
  std::function<void(const Finding&, llvm::StringRef path)> found;
};

/// SIGINT and SIGTERM end it early, with its folder in order. So does a compiler or a device that
/// breaks, which the summary then names.
llvm::Expected<Summary> run(const Options& options, const Observer& observer);

} // namespace lanediff::campaign
