// All that a campaign has counted: the contents of summary.json.
#pragma once

#include "kernel/finding.h"

#include <nlohmann/json_fwd.hpp>

#include <map>

namespace lanediff::reports {

inline constexpr unsigned campaignFormat = 1;

/// What decides a campaign's kernels and configurations. It cannot change when one continues.
struct Settings {
  uint64_t seed = 0;
  /// None stands for all.
  std::vector<std::string> profiles;
  std::vector<Target> targets;
  /// One of each is drawn per kernel.
  std::vector<llvm::CodeGenOptLevel> opts;
  std::vector<std::string> passes;
};

/// The runs that could not be judged for one reason.
struct Unjudged {
  uint64_t count = 0;
  /// The first of them.
  uint64_t kernel = 0;
  Configuration configuration;
  std::string detail;
};

struct Summary {
  Settings settings;
  /// Kernels 0 to `kernels` - 1 are done.
  uint64_t kernels = 0;
  std::map<Verdict, uint64_t> verdicts;
  std::map<std::string, std::set<std::string>> opcodes;
  uint64_t writtenBits = 0, comparedBits = 0;
  std::chrono::duration<double> totalCpu{};
  Costs costs;
  std::vector<Finding> findings;
  std::map<std::string, Unjudged> unsupported, undefined;
  /// Runs on each kind of card. The others were on an emulator.
  std::map<std::string, uint64_t> devices;
  std::map<Agreement, uint64_t> crossCheck;

  uint64_t runs() const;
  uint64_t count(Verdict verdict) const;
  double comparedShare() const;
};

nlohmann::json toJson(const Settings& settings);
nlohmann::json toJson(const Finding& finding);
nlohmann::json toJson(const Summary& summary);
llvm::Expected<Summary> parseSummary(llvm::StringRef text);

} // namespace lanediff::reports
