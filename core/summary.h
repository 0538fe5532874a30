// All that a campaign has counted: the contents of summary.json.
#pragma once

#include "core/campaign_state.h"
#include "core/finding.h"

#include <map>

namespace lanediff {

/// Takes the kernels whose number leaves `index` when divided by `count`.
struct Shard {
  static constexpr uint64_t most = 1 << 20;

  uint64_t index = 0, count = 1;

  uint64_t kernelAt(uint64_t ordinal) const { return index + ordinal * count; }
};

/// What decides a campaign's kernels and configurations. It cannot change when one continues.
struct Settings {
  uint64_t seed = 0;
  /// None stands for all.
  std::vector<std::string> profiles;
  std::vector<Target> targets;
  /// One of each is drawn per kernel.
  std::vector<llvm::CodeGenOptLevel> opts;
  std::vector<std::string> passes;
  /// The version of the compiler under test, and its further options.
  std::string llvm;
  std::vector<std::string> mllvm;
  bool triage = true, guided = false;
  /// Whether kernels may call CUDA's libdevice.
  bool libdevice = false;
  Shard shard;
  /// Whether its kernels are users' files. The seed is then a hash of them.
  bool isOfFiles = false;
  /// The version of the baseline. Empty without one.
  std::string baseline;
  /// Those of the targets of which a kernel gets only one for each backend.
  std::vector<Target> pool;
  /// The features and intrinsics that it is narrowed to.
  std::vector<std::string> features;
  /// If it mutates users' kernels, a hash of them.
  std::optional<uint64_t> originals;
  /// Whether some kernels get other pipelines than `passes`, and options of the backend's.
  bool varies = false;
};

/// The runs that could not be judged for one reason.
struct Unjudged {
  uint64_t count = 0;
  /// The first of them.
  uint64_t kernel = 0;
  Configuration configuration;
  std::string detail;
};

/// A failure that is saved, and waits to be reduced.
struct Pending {
  Finding finding;
  /// The generator's features that made its kernel.
  std::vector<std::string> features;
  /// Whether it is a compilation that the campaign's end cut short, and so may be no failure.
  bool isCutShort = false;
};

/// The runs on one target. One that is `undefined` or `unsupported` was not judged.
struct TargetRuns {
  uint64_t judged = 0, unjudged = 0;
};

/// A worker of the campaign died, which is no fault of the compiler's.
struct OwnFault {
  /// Absent if it was busy with something else.
  std::optional<uint64_t> kernel;
  std::string detail;
};

/// How often a feature of the generator was used, and its share of the repeats of known bugs.
struct FeatureRecord {
  double uses = 0, repeats = 0;
  /// Of the kernels that had it: their CPU time without triage, and the new bugs that they showed.
  double seconds = 0, discoveries = 0;
};

/// The campaign after running for so long.
struct Milestone {
  double seconds = 0;
  uint64_t kernels = 0, findings = 0, opcodes = 0;
  /// CPU seconds: all, and those of triage.
  double cpu = 0, triage = 0;
};

struct Summary {
  Settings settings;
  /// So many of the shard's kernels are done, from the first on.
  uint64_t kernels = 0;
  std::map<Verdict, uint64_t> verdicts;
  std::map<std::string, TargetRuns> targets;
  std::map<std::string, std::set<std::string>> opcodes;
  uint64_t writtenBits = 0, comparedBits = 0;
  std::chrono::duration<double> totalCpu{};
  Costs costs;
  std::vector<Finding> findings;
  std::vector<Pending> pending;
  std::map<std::string, Unjudged> unsupported, undefined;
  std::vector<OwnFault> ownFaults;
  /// Why the campaign could not go on when it last ran.
  std::optional<std::string> breakdown;
  /// The folders that --known last named, as absolute paths.
  std::vector<std::string> known;
  /// The keys of the campaigns in them.
  std::set<std::string> knownCampaigns;
  /// By the id of each of their findings, the verdict that its case gets now.
  std::map<std::string, Verdict> retried;
  /// Since the epoch; in a merged report, the earliest. Absent if release 0.1 began the campaign.
  std::optional<std::chrono::seconds> started;
  /// The failing runs that are no regression, since the baseline fails too.
  uint64_t oldFailures = 0;
  /// Runs on each kind of card. The others were on an emulator.
  std::map<std::string, uint64_t> devices;
  std::map<Agreement, uint64_t> crossCheck;
  std::map<std::string, FeatureRecord> features;
  /// The kernels that had each operation on each kind of type.
  std::map<std::string, std::map<std::string, uint64_t>> exercised;
  /// The most distinct features of emitted code that one run has counted.
  uint64_t codeFeatures = 0;
  /// The last one is the present.
  std::vector<Milestone> timeline;
  /// Only in a merged report: the campaigns that it is made of, and the shards that it lacks.
  std::vector<std::string> parts, missingShards;
  /// In a merged report, the worst among the campaigns of the last night.
  CampaignState state = CampaignState::Finished;

  uint64_t runs() const;
  uint64_t count(Verdict verdict) const;
  uint64_t distinctOpcodes() const;
  /// Those that are not known, whether reduced yet or not.
  uint64_t newFindings() const;
  double comparedShare() const;
  /// Those on which most runs were not judged.
  std::vector<std::string> unjudgedTargets() const;
};

} // namespace lanediff
